//! Sets every block's vector against the checker's own, and the medians against the answer's blocks.

use ndarray::Array4;

use super::replay::{self, Component};
use super::{BLOCKS, MOTION};
use crate::check::{if_well_formed, shaped};
use crate::frames::{COUNT, Frames};
use crate::reference::worst;
use crate::rounding::LIMIT;
use crate::{Arrays, Check, Judge, Precision};

pub(super) struct MotionJudge {
    blocks: Array4<Component>,
    precision: Precision,
}

impl MotionJudge {
    pub(super) fn new(frames: &Frames, precision: Precision) -> Self {
        Self { blocks: replay::blocks(frames), precision }
    }
}

impl Judge for MotionJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts =
            shaped(answer, BLOCKS, self.blocks.dim()).zip(shaped(answer, MOTION, [COUNT, 2]));
        if_well_formed(answer, parts, |(blocks, motion)| {
            let errors =
                blocks.iter().zip(&self.blocks).map(|(given, Component { value, size })| {
                    (given - value).abs() / (self.precision.epsilon() * size)
                });
            let differing =
                replay::motion(blocks).iter().zip(motion).filter(|(a, b)| a != b).count();
            vec![Check::new("blocks", worst(errors), LIMIT), Check::count("median", differing)]
        })
    }

    /// Each answer has already been set against the same vectors.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }
}
