//! Sets every block's vector against the checker's own, and the medians against the answer's blocks.

use super::replay::{Component, Replay};
use super::{BLOCKS, MOTION, VOTES};
use crate::check::{if_well_formed, shaped};
use crate::frames::COUNT;
use crate::reference::worst;
use crate::rounding::LIMIT;
use crate::{Arrays, Check, Judge, Precision};

pub(super) struct MotionJudge {
    pub(super) replay: Replay,
    pub(super) precision: Precision,
}

impl Judge for MotionJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let Self { replay, precision } = self;
        let parts =
            shaped(answer, BLOCKS, replay.blocks.dim()).zip(shaped(answer, MOTION, [COUNT, 2]));
        if_well_formed(answer, parts, |(blocks, motion)| {
            let errors =
                blocks.iter().zip(&replay.blocks).map(|(given, Component { value, size })| {
                    (given - value).abs() / (precision.epsilon() * size)
                });
            let differing =
                replay.motion(blocks.view()).iter().zip(&motion).filter(|(a, b)| a != b).count();
            let votes = replay.votes.as_ref().map(|right| {
                let are_right = shaped(answer, VOTES, right.dim())
                    .is_some_and(|given| given == right.mapv(f64::from));
                Check::count("votes", (!are_right).into())
            });
            let checks =
                [Check::new("blocks", worst(errors), LIMIT), Check::count("median", differing)];
            checks.into_iter().chain(votes).collect()
        })
    }
}
