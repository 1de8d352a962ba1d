//! Both jobs are right for any settings, on pictures with flat parts and many ties.

use cortexbench_core::Precision;
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::Input;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..property_config() })]

    #[test]
    fn any_picture_passes_the_checks(
        image in pictures(5..30, 5..140),
        quirks in prop::sample::select(&[Quirks::Keep, Quirks::Mend]),
        k in prop::sample::select(&[0.0, 0.5, 4.0, 17.3, 500.0, 1e9]),
        min_size in prop::sample::select(&[1_usize, 2, 10, 50, 400, 100_000]),
    ) {
        let mut job = MultiNcut::new(quirks);
        (job.k, job.min_size) = (k, min_size);
        let (input, image) = (Input::default().with(IMAGE, image.clone()), image.into_shared());
        assert_right(&job, &input, Precision::F32, |engine| segment(engine, &job, &image, &mut Call::new(1)));
    }
}
