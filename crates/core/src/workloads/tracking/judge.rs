//! Tests the corners, and replays each step from the answer's own last position.

use ndarray::{ArrayView2, Axis};
use rayon::prelude::*;

use super::corners::Strengths;
use super::replay::Start;
use super::{CORNERS, FOLLOWED, TRACKS, Tracking};
use crate::check::{Doubt, if_well_formed, shaped};
use crate::frames::Frames;
use crate::pictures::places::{Place, listed, places};
use crate::reference::worst;
use crate::{Arrays, Check, Judge, Precision, rounding};

/// The pixels by which a position may differ from the replay's. Honest ones stay within a tenth of it.
const POSITION_LIMIT: f64 = 0.005;
/// A move's rounding is ε times its position, and ε times this for the greys of its patches.
const GREYS: f64 = 256.0;
/// A step that converges ends within so many times that rounding.
const AMPLIFIED: f64 = 4.0;
/// With a larger share of the steps excused, too little has been checked.
const MOST_EXCUSED: f64 = 0.25;

pub(super) struct TrackingJudge {
    pub(super) job: Tracking,
    pub(super) frames: Frames,
    pub(super) strengths: Strengths,
    pub(super) precision: Precision,
}

/// What the replay makes of one track.
#[derive(Default)]
struct Findings {
    steps: usize,
    excused: usize,
    wrong_losses: usize,
    error: f64,
}

impl TrackingJudge {
    fn replay(&self, corner: Place, track: ArrayView2<'_, f64>, followed: f64) -> Findings {
        let (mut findings, mut start) = (Findings::default(), corner.map(|at| at as f64));
        let survived = followed as usize;
        let is_zero_once_lost = track.iter().skip(survived.saturating_mul(2)).all(|&at| at == 0.0);
        if survived as f64 != followed || survived > track.nrows() || !is_zero_once_lost {
            return Findings { wrong_losses: 1, ..findings };
        }
        for (k, given) in track.rows().into_iter().enumerate().take(survived + 1) {
            let from = Start { job: &self.job, frames: &self.frames, k, point: start };
            let (step, rounding) =
                (from.replay(), self.precision.epsilon() * (start[0].max(start[1]) + GREYS));
            start = [given[0], given[1]];
            // Far out in a wide frame, f32 cannot hold a position as closely as the limit asks.
            let coarseness = (AMPLIFIED * rounding / POSITION_LIMIT).max(1.0);
            let error = match step.position {
                Some([x, y]) if k < survived => {
                    Some((x - start[0]).hypot(y - start[1]) / coarseness)
                }
                None if k == survived => Some(0.0),
                _ => None,
            };
            let differs = error.is_none_or(|error| error > POSITION_LIMIT);
            let wanders = || {
                from.straying(&step, rounding) > (AMPLIFIED * rounding).max(POSITION_LIMIT / 10.0)
            };
            findings.steps += 1;
            match error {
                _ if step.is_excused || (differs && wanders()) => findings.excused += 1,
                Some(error) => findings.error = worst([findings.error, error]),
                None => findings.wrong_losses += 1,
            }
        }
        findings
    }
}

impl Judge for TrackingJudge {
    /// Sums that slide in `f32` leave a residue on a flat area, where λ then divides by almost nothing.
    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }

    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let (steps, height, width) = self.frames.dim();
        let parts = listed(answer, CORNERS, 2).and_then(|corners| {
            let tracks = shaped(answer, TRACKS, [steps, corners.nrows(), 2])?;
            Some((shaped(answer, FOLLOWED, corners.nrows())?, corners, tracks))
        });
        if_well_formed(answer, parts, |(followed, corners, tracks)| {
            let Some(places) = places(corners.view(), [height, width]) else {
                return vec![Check::count(CORNERS, 1)];
            };
            let replay = |(n, &corner): (usize, &Place)| {
                self.replay(corner, tracks.index_axis(Axis(1), n), followed[n])
            };
            let all: Vec<Findings> = places.par_iter().enumerate().map(replay).collect();
            let total = |count: fn(&Findings) -> usize| all.iter().map(count).sum::<usize>();
            let excused = total(|f| f.excused) as f64 / total(|f| f.steps).max(1) as f64;
            vec![
                Check::count(CORNERS, self.strengths.faults(&places))
                    .explained_up_to(f64::INFINITY),
                Check::new(TRACKS, worst(all.iter().map(|f| f.error)), POSITION_LIMIT),
                Check::count(FOLLOWED, total(|f| f.wrong_losses)),
                Check::new("excused", excused, MOST_EXCUSED).in_doubt(Some(Doubt::Excused)),
            ]
        })
    }
}
