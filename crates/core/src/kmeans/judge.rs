//! Runs Lloyd's algorithm here, in `f64`, and demands its labels.
//!
//! That is too much to ask if a cluster empties, which libraries treat in their own ways, or if two
//! distances tie within rounding, after which runs part for good. A fixed point then passes if its
//! error is no higher than it was where they could part, since no pass raises the error.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis};
use rayon::prelude::*;

use super::{ERROR, Kmeans, LABELS, MAX_PASSES};
use crate::check::{after_form, shaped};
use crate::reference::{length, ratio, rows_of, squared_distance, sum, worst};
use crate::{Arrays, Check, Judge};

/// In units of [`Points::rounding`].
const LIMIT: f64 = 10.0;
/// The share of the error that one more pass may still remove, where the cap ended the run.
const PROGRESS_LIMIT: f64 = 1e-3;

pub(crate) struct KmeansJudge {
    points: Points,
    /// The labels, unless another run could rightly differ.
    labels: Option<Vec<usize>>,
    /// The error in the last pass that all runs share.
    ceiling: f64,
    settled: bool,
}

struct Points {
    x: Array2<f64>,
    k: usize,
    /// Each point's distance from the origin, and from the mean of all.
    lengths: Vec<[f64; 2]>,
    /// max(m, 64, n/16)·ε.
    unit: f64,
    /// How far a variant's points may be from these.
    blur: f64,
}

/// The squared distances from a point to its two nearest centres.
struct Nearest {
    label: usize,
    least: f64,
    next: f64,
}

impl Points {
    /// The error of a squared distance d² from point i. Sums about the mean of all points err in
    /// proportion to (‖x − μ‖ + ‖c − μ‖)², and a centre is itself rounded.
    fn rounding(&self, i: usize, squared: f64) -> f64 {
        let ([from_origin, from_mean], d) = (self.lengths[i], squared.sqrt());
        let shift = self.unit * (from_origin + d) + self.blur;
        self.unit * (2.0 * from_mean + d).powi(2) + shift * (2.0 * d + shift)
    }

    fn nearest(&self, centres: &Array2<f64>) -> Vec<Nearest> {
        let centres = rows_of(centres.view());
        let of_point = |point: &[f64]| {
            let mut found = Nearest { label: 0, least: f64::INFINITY, next: f64::INFINITY };
            for (label, centre) in centres.iter().enumerate() {
                let squared = squared_distance(point, centre);
                found.next = found.next.min(found.least.max(squared));
                if squared < found.least {
                    (found.label, found.least) = (label, squared);
                }
            }
            found
        };
        rows_of(self.x.view()).into_par_iter().map(of_point).collect()
    }

    /// The clusters' means, and whether any is empty.
    fn means(&self, labels: &[usize]) -> (Array2<f64>, bool) {
        let (mut means, mut counts) = (Array2::zeros((self.k, self.x.ncols())), vec![0; self.k]);
        // A running mean is exact for equal points.
        for (point, &label) in self.x.rows().into_iter().zip(labels) {
            counts[label] += 1;
            let share = f64::from(counts[label]).recip();
            means.row_mut(label).zip_mut_with(&point, |mean, x| *mean += (x - *mean) * share);
        }
        (means, counts.contains(&0))
    }
}

impl KmeansJudge {
    pub(crate) fn new(kmeans: Kmeans, x: Array2<f64>, epsilon: f64, blur: f64) -> Self {
        let (n, m) = x.dim();
        let mean = x.sum_axis(Axis(0)) / n as f64;
        let lengths = x.rows().into_iter().map(|x| [length(x), length((&x - &mean).view())]);
        let unit = (m.max(64) as f64).max(n as f64 / 16.0) * epsilon;
        let points = Points { lengths: lengths.collect(), x, k: kmeans.k(), unit, blur };

        let mut centres = kmeans.first_centres(points.x.view()).as_standard_layout().into_owned();
        let (mut labels, mut clear, mut settled, mut ceiling) = (Vec::new(), true, false, 0.0);
        for _ in 0..MAX_PASSES {
            let nearest = points.nearest(&centres);
            if clear {
                ceiling = sum(nearest.iter().map(|found| found.least));
            }
            clear &= nearest.iter().enumerate().all(|(i, &Nearest { least, next, .. })| {
                next - least > 2.0 * LIMIT * points.rounding(i, least)
            });
            settled = nearest.iter().map(|found| &found.label).eq(&labels);
            if settled {
                break;
            }
            labels = nearest.into_iter().map(|found| found.label).collect();
            let (means, emptied) = points.means(&labels);
            (centres, clear) = (means, clear && !emptied);
        }
        Self { points, labels: clear.then_some(labels), ceiling, settled }
    }

    /// Whether only one set of labels is right.
    pub(crate) fn is_clear(&self) -> bool {
        self.labels.is_some()
    }

    /// Checks labels, and the error that is claimed for them.
    pub(crate) fn check_labels(
        &self,
        given: ArrayView1<'_, f64>,
        error: Option<f64>,
    ) -> Vec<Check> {
        let points = &self.points;
        let labels = given.mapv(|label| label as usize).to_vec();
        let is_valid = |(&label, &given): (&usize, &f64)| label < points.k && label as f64 == given;
        let invalid = labels.iter().zip(given).filter(|&pair| !is_valid(pair)).count();
        let mut checks = vec![Check::count("label-range", invalid)];
        if invalid > 0 {
            return checks;
        }
        let (means, _) = points.means(&labels);
        let own = own_distances(points.x.view(), means.view(), &labels);
        let roundings = own.iter().enumerate().map(|(i, &squared)| points.rounding(i, squared));
        let (total, total_rounding) = (sum(own.iter().copied()), roundings.clone().sum());
        let of_total = |name, excess| Check::new(name, ratio(excess, total_rounding), LIMIT);
        checks.extend(error.map(|error| of_total("error", (error - total).abs())));
        checks.push(of_total("descent", (total - self.ceiling).max(0.0)));

        let gains = points.nearest(&means).into_iter().zip(&own).map(|(to, own)| own - to.least);
        checks.push(if self.settled {
            let excess = gains.zip(roundings).map(|(gain, rounding)| ratio(gain, rounding));
            Check::new("fixed-point", worst(excess), 2.0 * LIMIT)
        } else {
            Check::new("progress-left", ratio(gains.sum(), total), PROGRESS_LIMIT)
        });
        let differing =
            |ours: &Vec<usize>| ours.iter().zip(&labels).filter(|(a, b)| a != b).count();
        checks.push(Check::new("labels", self.labels.as_ref().map(|l| differing(l) as f64), 0.0));
        checks
    }
}

fn own_distances(
    x: ArrayView2<'_, f64>,
    means: ArrayView2<'_, f64>,
    labels: &[usize],
) -> Array1<f64> {
    let means = rows_of(means);
    rows_of(x)
        .into_iter()
        .zip(labels)
        .map(|(x, &label)| squared_distance(x, means[label]))
        .collect()
}

impl Judge for KmeansJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts = shaped(answer, LABELS, [self.points.x.nrows()]).zip(shaped(answer, ERROR, []));
        after_form(answer, parts, |(labels, error)| self.check_labels(labels, Some(error[()])))
    }

    /// Where two answers must agree, each has already been held to the same labels.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }
}
