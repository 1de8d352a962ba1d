//! The quirks, and the checker on an image that is known.

use ndarray::{Array2, Array3};

use super::*;
use crate::frames::FRAMES;
use crate::testing::failed;

#[test]
fn vectors_have_the_originals_quirks() {
    let warp = |offsets, fractions, shifts| Warp { offsets, fractions, shifts };
    assert_eq!(Warp::new(0.3125, 0.625), warp([2, 1], [0.25, 0.5], [0, 0]));
    assert_eq!(Warp::new(1.0, -1.0), warp([-4, 0], [0.0, 0.0], [0, 0]));
    assert_eq!(Warp::new(2.5, 1.25), warp([1, 2], [0.0, 0.0], [2, 2]));
    assert_eq!(Warp::new(-2.125, -1.5), warp([-2, -1], [0.5, 0.0], [-2, -2]));
}

/// With no vectors, every tile stands alone. Frames of 13 then give 13/6.5 everywhere.
fn failures(grey: u8, image: Array2<f64>) -> Vec<&'static str> {
    let frames = Array3::from_elem((COUNT, 2, 3), grey);
    let input =
        Input::default().with(FRAMES, frames).with(VECTORS, Array2::<f64>::zeros((COUNT, 2)));
    failed(Srr::default().judge(&input).unwrap().check(&SrrOutput::new(image).into()))
}

#[test]
fn only_the_solution_passes() {
    let mut image = Array2::from_elem((8, 12), 2.0);
    assert_eq!(failures(13, image.clone()), [""; 0]);
    assert_eq!(failures(13, image.t().to_owned()), ["shapes"]);
    image[[7, 0]] += 1e-10;
    assert_eq!(failures(13, image), ["residual"]);
}

#[test]
fn black_frames_need_a_black_image() {
    assert_eq!(failures(0, Array2::zeros((8, 12))), [""; 0]);
    assert_eq!(failures(0, Array2::from_elem((8, 12), 1e-200)), ["residual"]);
}
