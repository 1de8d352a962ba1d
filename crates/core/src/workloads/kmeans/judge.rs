//! Demands the labels of the judge's own run.
//!
//! That is too much to ask where honest runs can part. A fixed point then passes if its error is no
//! higher than it was where they parted. A fault that rounding could explain, but that is too large
//! to overlook, leaves the answer unverified.

use ndarray::{Array2, ArrayView1};

use super::points::Points;
use super::replay::Replay;
use super::{ERROR, Kmeans, LABELS};
use crate::check::{if_well_formed, shaped};
use crate::reference::{ratio, sum, worst};
use crate::rounding::{self, LIMIT, PLAIN_SUM_SHARE, Tolerance, plain_sum_error};
use crate::{Arrays, Check, Judge, Precision};

/// The share of the error that one more pass may still remove, where the cap ended the run.
const CAPPED_PROGRESS: f64 = 1e-3;
/// The share of the error that one more pass may remove where the run should have settled. Centres
/// that lie about 1% of a cluster's radius from their place leave this much.
const SETTLED_PROGRESS: f64 = 1e-4;
/// Two clusterings are the same if so many of the points fall alike.
const SAME_CLUSTERS: f64 = 0.95;

pub(crate) struct KmeansJudge {
    points: Points,
    replay: Replay,
}

impl KmeansJudge {
    /// A variant's points may be up to `blur` from these.
    pub(crate) fn new(kmeans: Kmeans, x: Array2<f64>, precision: Precision, blur: f64) -> Self {
        let points = Points::new(x, kmeans.k(), precision, blur);
        Self { replay: Replay::of(kmeans, &points), points }
    }

    /// Whether only one set of labels is right.
    pub(crate) fn is_clear(&self) -> bool {
        self.replay.is_clear
    }

    /// Checks labels, and the error that is claimed for them.
    pub(crate) fn check_labels(
        &self,
        given: ArrayView1<'_, f64>,
        error: Option<f64>,
    ) -> Vec<Check> {
        let Self { points, replay } = self;
        let labels = given.mapv(|label| label as usize).to_vec();
        let is_valid = |(&label, &given): (&usize, &f64)| label < points.k && label as f64 == given;
        let invalid = labels.iter().zip(given).filter(|&pair| !is_valid(pair)).count();
        let mut checks = vec![Check::count("label-range", invalid)];
        if invalid > 0 {
            return checks;
        }

        let ((means, _), drift) = (points.means(&labels), points.drift(&labels));
        let own = points.own_distances(&means, &labels);
        let total = sum(own.iter().copied());
        let roundings = own.iter().enumerate().map(|(i, &own)| points.rounding(i, own, drift));
        let summing = PLAIN_SUM_SHARE * plain_sum_error(own.iter().copied(), points.precision);
        let rounding = roundings.clone().sum::<f64>() + summing;
        // Errors are relative to the total, unless that is itself lost in rounding.
        let size = match points.scatter() {
            0.0 => rounding / points.precision.epsilon(),
            scatter => total.max(scatter * points.precision.epsilon()),
        };
        let tolerance = Tolerance::of_iteration(ratio(rounding, size));
        let of_total = |name, excess| tolerance.check(name, ratio(excess, size));
        checks.extend(error.map(|error| of_total("error", (error - total).abs())));
        checks.push(of_total("descent", (total - replay.ceiling).max(0.0)));

        let nearest = points.nearest(&means);
        let gains = nearest.iter().zip(&own).map(|(to, own)| own - to.least);
        let progress = ratio(gains.clone().sum(), size);
        if replay.is_settled {
            let excess = gains.zip(roundings).map(|(gain, rounding)| ratio(gain, rounding));
            checks.push(Check::new("fixed-point", worst(excess), 2.0 * LIMIT));
            let progress = Check::new("progress-left", progress, SETTLED_PROGRESS);
            checks.push(progress.in_doubt_up_to(f64::INFINITY));
        } else {
            let progress = Check::new("progress-left", progress, CAPPED_PROGRESS);
            checks.push(progress.in_doubt_up_to(2.0 * LIMIT * ratio(rounding, size)));
        }
        let differing = replay.labels.iter().zip(&labels).filter(|(a, b)| a != b).count();
        if !replay.is_clear {
            let renumbered = replay.is_numbered.then(|| self.renumbered_clusters(&labels) as f64);
            checks.push(Check::new("numbering", renumbered, 0.0));
        }
        checks.push(Check::new("labels", replay.is_clear.then_some(differing as f64), 0.0));
        checks
    }

    /// How many clusters have another number, if these are the judge's own clusters.
    fn renumbered_clusters(&self, labels: &[usize]) -> usize {
        let mut clusters = vec![Vec::new(); self.points.k];
        self.replay
            .labels
            .iter()
            .zip(labels)
            .for_each(|(&ours, &given)| clusters[ours].push(given));
        let mut renumbered = 0;
        for (ours, mut given) in clusters.into_iter().enumerate() {
            // A label that most points have is their median.
            let middle = given.len() / 2;
            let usual = *given.select_nth_unstable(middle).1;
            let alike = given.iter().filter(|&&label| label == usual).count();
            if (alike as f64) < SAME_CLUSTERS * given.len() as f64 {
                return 0;
            }
            renumbered += usize::from(usual != ours);
        }
        renumbered
    }
}

impl Judge for KmeansJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts = shaped(answer, LABELS, [self.points.x.nrows()]).zip(shaped(answer, ERROR, []));
        if_well_formed(answer, parts, |(labels, error)| {
            self.check_labels(labels.view(), Some(error[()]))
        })
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.points.precision)
    }
}
