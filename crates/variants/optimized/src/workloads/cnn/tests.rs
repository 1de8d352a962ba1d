use cortexbench_core::cnn::{CnnInfer, CnnTrain, IMAGES, LABELS, PROBES, WEIGHT_COUNT, WEIGHTS};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Precision, Real};
use cortexbench_simd::Float;
use ndarray::{Array1, Array3};

use super::{infer, train};
use crate::testing::assert_right;

fn noise(images: usize, probes: usize) -> Input {
    let mut random = fastrand::Rng::with_seed(images as u64);
    Input::default()
        .with(WEIGHTS, Array1::from_shape_simple_fn(WEIGHT_COUNT, || (random.f64() - 0.5) / 10.0))
        .with(IMAGES, Array3::from_shape_simple_fn((images, 28, 28), || random.u8(..)))
        .with(LABELS, Array1::from_shape_simple_fn(images, || random.u8(..10)))
        .with(PROBES, Array3::from_shape_simple_fn((probes, 29, 29), || random.f64()))
}

fn assert_both_are_right<T: Real + Float>(precision: Precision) {
    // These leave a part of a batch, and of a block.
    for (images, probes, batch) in [(1, 1, 1), (7, 5, 3), (35, 2, 4)] {
        let (input, mut job) = (noise(images, probes), CnnTrain::default());
        job.batch = batch;
        let lessons = CnnTrain::decode::<T>(&input.rounded(precision)).unwrap();
        assert_right(&job, &input, precision, |engine| {
            train::train(engine.cpu(), batch, &lessons, &mut Call::new(1))
        });
        let pictures = CnnInfer::decode::<T>(&input.rounded(precision)).unwrap();
        assert_right(&CnnInfer::default(), &input, precision, |engine| {
            infer::classify(engine, &pictures)
        });
    }
}

#[test]
fn every_level_trains_and_classifies() {
    assert_both_are_right::<f32>(Precision::F32);
    assert_both_are_right::<f64>(Precision::F64);
}
