//! Holds σ to the replay's exactly, and q, v and x to it within what `f32` loses.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, s};

use super::replay::replay;
use super::{ATTITUDE, Kind, Localization, MEANS, PARENTS, PARTICLES, POSITION, Record, VELOCITY};
use crate::check::{if_well_formed, shaped};
use crate::reference::{dot, ratio, worst};
use crate::rounding::{LIMIT, Tolerance};
use crate::{Arrays, Check, Judge, Precision};

pub(super) struct LocalizationJudge {
    parents: Vec<u32>,
    /// The replay's particles, and its means.
    reals: [Array2<f64>; 2],
    tolerance: Tolerance,
}

impl LocalizationJudge {
    /// Each record may add a rounding, and so may each radian of a turn. The last particle's noise turns it
    /// by about nΔ radians, again and again until a resampling replaces it.
    pub(super) fn new(job: &Localization, records: &[Record<f64>]) -> Self {
        let turns = records.iter().filter(|record| record.kind == Kind::Gyroscope);
        let turned: f64 = turns.map(|turn| dot(&turn.vector, &turn.vector).sqrt()).sum();
        let runs = records.split(|record| record.kind != Kind::Gyroscope).map(<[_]>::len);
        let repeats = (runs.max().unwrap_or(0) as f64 / 2.0).max(1.0);
        let roundings = 100.0
            + records.len() as f64
            + job.particles as f64 * (5.0 * job.interval).max(0.05) * repeats
            + turned * job.interval;
        let found = replay(job, records);
        Self {
            parents: found.parents,
            reals: [found.particles, found.means].map(Array2::from),
            tolerance: Tolerance::of_iteration(roundings * Precision::F32.epsilon() / LIMIT),
        }
    }

    /// The worst error in some columns of both arrays, over their largest magnitude.
    fn error(&self, found: [ArrayView2<'_, f64>; 2], columns: Range<usize>) -> f64 {
        let part = s![.., columns];
        let pairs = found.iter().zip(&self.reals);
        let errors = pairs.flat_map(|(found, exact)| &found.slice(part) - &exact.slice(part));
        let exact = self.reals.iter().flat_map(|exact| exact.slice(part));
        ratio(worst(errors.map(f64::abs)), worst(exact.map(|value| value.abs())))
    }
}

impl Judge for LocalizationJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let reals = shaped(answer, PARTICLES, self.reals[0].dim());
        let reals = reals.zip(shaped(answer, MEANS, self.reals[1].dim()));
        let parts = shaped(answer, PARENTS, self.parents.len()).zip(reals);
        if_well_formed(answer, parts, |(parents, (particles, means))| {
            let check = |name, columns| {
                self.tolerance.check(name, self.error([particles.view(), means.view()], columns))
            };
            vec![
                Check::exact(PARENTS, &parents, &self.parents),
                check("attitude", ATTITUDE),
                check("velocity", VELOCITY),
                check("position", POSITION),
            ]
        })
    }

    fn advice(&self) -> Option<String> {
        Some(
            "f32 loses the angles of long runs of turns; try a shorter log, or fewer particles"
                .to_owned(),
        )
    }
}
