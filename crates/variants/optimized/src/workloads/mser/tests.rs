//! The regions are right across the seams of tiles and bands.

use cortexbench_core::Precision;
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::Input;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_picture_passes_the_checks(
        image in pictures(2..100, 2..600), delta in prop::sample::select(&[1, 2, 5, 90, 255]), invert: bool,
    ) {
        let (input, image) = (Input::default().with(IMAGE, image.clone()), image.into_shared());
        let job = Mser::new(delta, invert);
        assert_right(&job, &input, Precision::F64, |engine| detect(engine, &job, &image, &mut Call::new(1)));
    }
}
