//! Well-spread Harris corners and their descriptors, which is all that SD-VBS's `stitch` computes.
//! `docs/workloads/stitch.md` gives every step.
//!
//! A candidate is a positive local maximum of the response R. From the strongest down, each is kept
//! unless a kept one covers it: lies within [`REACH`], and has [`COVER`]·R at least the candidate's.

mod judge;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::pictures::{self, Picture};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the answer's array of corners.
pub const CORNERS: &str = "corners";
/// The name of its array of descriptors.
pub const DESCRIPTORS: &str = "descriptors";

/// This is added to the trace that the determinant is divided by.
pub const TRACE_FLOOR: f64 = 2.2204e-16;
/// A corner covers pixels up to this distance.
pub const REACH: usize = 24;
/// A corner covers responses up to this share of its own.
pub const COVER: f64 = 0.9;
/// The pixels from one of a descriptor's samples to the next.
pub const STEP: usize = 5;
/// A descriptor's samples along each axis.
pub const SAMPLES: usize = 8;
/// A descriptor's length.
pub const LENGTH: usize = SAMPLES * SAMPLES;

/// The first of a corner's samples on one axis, in steps. They are moved in from the picture's edges.
#[inline]
pub fn first_sample(at: usize, side: usize) -> usize {
    (at / STEP).clamp(3, side / STEP - 5) - 3
}

/// The workload, which has no settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stitch {}

/// The answer, for corners in any order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StitchOutput<T> {
    /// Each corner's x and y.
    pub corners: Vec<[u32; 2]>,
    /// Each corner's samples, column by column, less their mean and over their deviation.
    pub descriptors: Vec<[T; LENGTH]>,
}

impl<T> StitchOutput<T> {
    /// An answer from its parts.
    pub fn new(corners: Vec<[u32; 2]>, descriptors: Vec<[T; LENGTH]>) -> Self {
        Self { corners, descriptors }
    }
}

impl<T: Real> From<StitchOutput<T>> for Arrays {
    fn from(output: StitchOutput<T>) -> Self {
        Self::from([
            named(CORNERS, Array2::from(output.corners)),
            named(DESCRIPTORS, Array2::from(output.descriptors)),
        ])
    }
}

impl Task for Stitch {
    const NAME: &'static str = "stitch";
    type Data<T: Real> = Picture;
    type Output<T: Real> = StitchOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Picture, Refusal> {
        pictures::image(input, SAMPLES * STEP)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// Much of the job is sorting, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        Cost { working_elements: 8.0 * pictures::pixels(shapes), ..Cost::default() }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::StitchJudge::new(&Self::decode::<f64>(input)?, input.precision())))
    }
}
