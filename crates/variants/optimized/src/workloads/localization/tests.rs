//! The particles are right across the seams of pieces, for any order of records.

use cortexbench_core::Precision;
use cortexbench_core::localization::{KINDS, READINGS, RECORD_LENGTH};
use cortexbench_core::task::{Input, Task};
use ndarray::{Array1, Array2};
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, property_config};

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_records_pass_the_checks(
        particles in prop_oneof![1_usize..40, 250_usize..1100],
        interval in prop::sample::select(&[0.01, 0.1, 1.0]),
        kinds in prop::collection::vec(1_u32..=4, 1..30),
        scale in prop::sample::select(&[0.0, 0.1, 300.0]),
        seed: u64,
    ) {
        let (mut job, mut random) = (Localization::default(), fastrand::Rng::with_seed(seed));
        (job.particles, job.interval) = (particles, interval);
        let draw = || scale * (random.f64() - 0.5);
        let readings = Array2::from_shape_simple_fn((kinds.len(), RECORD_LENGTH), draw);
        let input = Input::default().with(KINDS, Array1::from(kinds)).with(READINGS, readings);
        let records = Localization::decode(&input.rounded(Precision::F32)).unwrap();
        assert_right(&job, &input, Precision::F32, |engine| {
            filter(engine, &job, &records, &mut Call::new(1))
        });
    }
}
