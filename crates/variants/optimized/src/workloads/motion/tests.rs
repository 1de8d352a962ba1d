//! Any frames pass the checker, with the same bits at any level and on any number of threads.

use cortexbench_core::frames::FRAMES;
use cortexbench_core::task::{Input, Task};
use ndarray::Array3;
use proptest::prelude::*;

use super::*;
use crate::testing::{engines, property_config};

proptest! {
    #![proptest_config(property_config())]

    /// Few greys give ties, and the two extremes give the largest sums.
    #[test]
    fn any_frames_get_the_checkers_vectors(
        height in 15_usize..27, width in 15_usize..110, greys in prop::sample::select(&[1_u8, 3, 255]), seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let frames = Array3::from_shape_simple_fn((COUNT, height, width), || random.u8(..=greys) * (255 / greys));
        let input = Input::default().with(FRAMES, frames);
        let frames = Motion::decode::<f64>(&input).unwrap();
        let answer = estimate::<f64>(&engines()[0].with_threads(3), &frames);
        for engine in engines() {
            assert_eq!(estimate(&engine, &frames), answer);
        }
        let judge = Motion::default().judge(&input).unwrap();
        assert_eq!(judge.explain(&judge.check(&answer.into())), None);
    }
}
