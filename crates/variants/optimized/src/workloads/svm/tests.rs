//! Both jobs pass for any penalty, with rows that are repeated in other classes.

use cortexbench_core::Precision;
use cortexbench_core::svm::{CLASSES, LABELS, TEST, TRAIN};
use cortexbench_core::task::{Input, Task};
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, property_config};

fn assert_right_in<T: Real + Float>(job: &Svm, input: &Input, precision: Precision) {
    let rows = Svm::decode::<T>(&input.rounded(precision)).unwrap();
    assert_right(job, input, precision, |engine| {
        classify(engine, job, &rows, &mut Call::new(1)).unwrap()
    });
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_rows_pass_the_checks(
        (count, classes) in (4_usize..60, 2_u32..5),
        features in prop::sample::select(&[1_usize, 5, 40, 300]),
        distinct in 1_usize..120,
        penalty in prop::sample::select(&[0.001, 0.05, 3.0]),
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut draw = |rows| Array2::from_shape_simple_fn((rows, features), || 2.0 * random.f64() - 1.0);
        let train = draw(distinct).select(Axis(0), &Vec::from_iter((0..count).map(|i| i % distinct)));
        let input = Input::default()
            .with(TRAIN, train)
            .with(TEST, draw(7))
            .with(LABELS, Array1::from_shape_fn(count, |i| i as u32 % classes))
            .with(CLASSES, Array1::from_iter(0..classes as i32));
        let mut job = Svm::default();
        job.penalty = penalty;
        assert_right_in::<f32>(&job, &input, Precision::F32);
        assert_right_in::<f64>(&job, &input, Precision::F64);
        job.quirks = Quirks::Mend;
        assert_right_in::<f64>(&job, &input, Precision::F64);
    }
}
