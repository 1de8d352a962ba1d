//! Any window and any number of shifts give the exact map.

use cortexbench_core::Precision;
use cortexbench_core::frames::FRAMES;
use cortexbench_core::task::Input;
use proptest::prelude::*;

use super::*;
use crate::testing::{assert_right, pictures, property_config};

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_picture_passes_the_checks(
        left in pictures(2..12, 2..160), by in 0_usize..80,
        window in prop::sample::select(&[2, 4, 6, 8, 8, 8, 22, 64]), shifts in 1_usize..140,
    ) {
        let frames = ndarray::Array3::from_shape_fn((2, left.nrows(), left.ncols()), |(k, y, x)| {
            left[[y, (x + k * by) % left.ncols()]]
        });
        let (job, input) = (Disparity::new(window, shifts), Input::default().with(FRAMES, frames.clone()));
        assert_right(&job, &input, Precision::F64, |engine| search(engine, &job, &frames.to_shared()));
    }
}
