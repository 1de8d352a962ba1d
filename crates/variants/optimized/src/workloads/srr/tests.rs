//! Any frames and vectors pass the checker, with the same bits on any number of threads.

use cortexbench_core::Precision;
use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::srr::VECTORS;
use cortexbench_core::task::{Input, Task};
use ndarray::Array3;
use proptest::prelude::*;

use super::*;
use crate::testing::{engines, property_config};

/// Half of the vectors are whole quarters, where the quirks lie.
fn random_input(height: usize, width: usize, seed: u64) -> Input {
    let mut random = fastrand::Rng::with_seed(seed);
    let frames = Array3::from_shape_simple_fn((COUNT, height, width), || random.u8(..));
    let vectors = Array2::from_shape_simple_fn((COUNT, 2), || {
        f64::from(random.i8(-12..=12)) / 4.0 + f64::from(random.bool()) * random.f64()
    });
    Input::default().with(FRAMES, frames).with(VECTORS, vectors)
}

fn assert_solves<T: Real + Float>(input: &Input) {
    let data = Srr::decode::<T>(input).unwrap();
    for (srr, engine) in itertools::iproduct!([Quirks::Keep, Quirks::Mend].map(Srr::new), engines())
    {
        let image = reconstruct(&engine, &srr, &data, &mut Call::new(1));
        assert_eq!(reconstruct(&engine.with_threads(3), &srr, &data, &mut Call::new(1)), image);
        let judge = srr.judge(input).unwrap();
        let residual = judge.check(&SrrOutput::new(image).into()).pop().unwrap();
        assert!(residual.value.unwrap() <= 1.0, "{residual:?}");
    }
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_small_frames_are_solved(height in 1_usize..9, width in 1_usize..12, seed: u64) {
        let input = random_input(height, width, seed);
        assert_solves::<f64>(&input);
        assert_solves::<f32>(&input.rounded(Precision::F32));
    }
}

#[test]
fn frames_that_threads_share_are_solved() {
    assert_solves::<f64>(&random_input(43, 21, 1));
}
