//! The corners are right across the seams of tiles and bands, and among many ties.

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
        image in pictures(40..70, 40..700),
    ) {
        let (input, image) = (Input::default().with(IMAGE, image.clone()), image.into_shared());
        assert_right(&Stitch::default(), &input, Precision::F32, |engine| {
            describe::<f32>(engine, &image, &mut Call::new(1))
        });
        assert_right(&Stitch::default(), &input, Precision::F64, |engine| {
            describe::<f64>(engine, &image, &mut Call::new(1))
        });
    }
}
