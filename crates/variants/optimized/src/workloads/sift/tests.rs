//! The keypoints are right across the seams of tiles and bands.

use cortexbench_core::Precision;
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::Input;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..property_config() })]

    #[test]
    fn any_picture_passes_the_checks(
        image in pictures(16..70, 16..600),
    ) {
        let (input, image) = (Input::default().with(IMAGE, image.clone()), image.into_shared());
        assert_right(&Sift::default(), &input, Precision::F32, |engine| {
            detect::<f32>(engine, &image)
        });
        assert_right(&Sift::default(), &input, Precision::F64, |engine| {
            detect::<f64>(engine, &image)
        });
    }
}
