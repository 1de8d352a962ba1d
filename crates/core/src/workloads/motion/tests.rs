//! The checker, on frames whose vectors are known.

use ndarray::{Array3, s};

use super::*;
use crate::frames::FRAMES;
use crate::testing::failed;

fn failures(frames: &Array3<u8>, answer: &MotionOutput<f64>) -> Vec<&'static str> {
    let judge = Motion::default().judge(&Input::default().with(FRAMES, frames.clone())).unwrap();
    failed(judge.check(&answer.clone().into()))
}

#[test]
fn a_whole_shift_is_found_and_each_part_is_checked() {
    // Every frame after the first has the vector (2, −1).
    let frames = Array3::from_shape_fn((COUNT, 15, 20), |(k, row, column)| {
        let (row, column) = if k == 0 { (row + 1, column) } else { (row, column + 2) };
        ((row * 31 + column + 5).pow(3) % 251) as u8
    });
    let mut answer = MotionOutput::new(Array4::zeros((COUNT, 2, 2, 2)), Array2::zeros((COUNT, 2)));
    answer
        .blocks
        .slice_mut(s![1.., .., .., ..])
        .assign(&ndarray::array![[[2.0, -1.0]], [[-2.0, 1.0]]]);
    answer.motion.slice_mut(s![1.., ..]).assign(&ndarray::array![2.0, -1.0]);
    assert_eq!(failures(&frames, &answer), [""; 0]);

    answer.blocks[[3, 0, 0, 0]] += 1e-13;
    assert_eq!(failures(&frames, &answer), ["blocks"]);
    answer.motion[[9, 1]] += 1e-15;
    assert_eq!(failures(&frames, &answer), ["blocks", "median"]);
}

#[test]
fn on_a_tie_the_first_offset_wins() {
    let frames = Array3::from_elem((COUNT, 15, 15), 7);
    let answer = |each: f64| {
        MotionOutput::new(
            Array4::from_elem((COUNT, 2, 1, 2), each),
            Array2::from_elem((COUNT, 2), -each),
        )
    };
    assert_eq!(failures(&frames, &answer(-5.0)), [""; 0]);
    assert_eq!(failures(&frames, &answer(0.0)), ["blocks"]);
}
