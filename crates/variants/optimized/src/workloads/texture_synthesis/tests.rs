//! The texture is right for any reach, where the surroundings span the whole sample, and among many ties.

use cortexbench_core::Precision;
use cortexbench_core::task::Input;
use cortexbench_core::texture_synthesis::SAMPLE;
use ndarray::Array2;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

fn assert_grows_right(job: &TextureSynthesis, sample: Array2<u8>) {
    let (input, sample) = (Input::default().with(SAMPLE, sample.clone()), sample.into_shared());
    assert_right(job, &input, Precision::F64, |engine| {
        grow(engine, job, &sample, &mut Call::new(1))
    });
}

/// It takes as long as all of the narrower windows together, so it gets one sample.
#[test]
fn a_wide_window_passes_the_checks() {
    let mut random = fastrand::Rng::with_seed(1);
    let sample = Array2::from_shape_simple_fn((36, 39), || 85 * random.u8(..4));
    assert_grows_right(&TextureSynthesis::new(1, 35), sample);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..property_config() })]

    #[test]
    fn any_sample_passes_the_checks(
        (window, sample) in prop::sample::select(&[2_usize, 3, 4, 7, 9, 11, 13, 15, 16]).prop_flat_map(|window| {
            let side = window | 1;
            (Just(window), pictures(side..side + 4, side..side + 12))
        }),
        scale in 1_usize..4,
    ) {
        let job = TextureSynthesis::new(if window > 9 { 1 } else { scale }, window);
        assert_grows_right(&job, sample);
    }
}
