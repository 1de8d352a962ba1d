//! Corners and steps are right up to the edges, with any window.

use cortexbench_core::Precision;
use cortexbench_core::frames::FRAMES;
use cortexbench_core::task::Input;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..property_config() })]

    #[test]
    fn any_picture_passes_the_checks(
        scene in pictures(20..70, 20..600), half in 1_usize..7, candidates in 1_usize..300, by in 0_usize..3,
    ) {
        let size = (3, scene.nrows() - 4, scene.ncols() - 4);
        let frames = ndarray::Array3::from_shape_fn(size, |(k, y, x)| scene[[y + k, x + k * by]]);
        let (input, frames) = (Input::default().with(FRAMES, frames.clone()), frames.into_shared());
        let mut job = Tracking::default();
        (job.window, job.candidates) = (2 * half, candidates);
        assert_right(&job, &input, Precision::F32, |engine| {
            track::<f32>(engine, &job, &frames, &mut Call::new(1))
        });
        assert_right(&job, &input, Precision::F64, |engine| {
            track::<f64>(engine, &job, &frames, &mut Call::new(1))
        });
    }
}
