//! The judge's own steps of Lloyd's algorithm, and the rounding that a variant's may have.

use ndarray::{Array2, Axis};
use rayon::prelude::*;

use crate::Precision;
use crate::reference::{length, ratio, rows_of, squared_distance, sum, worst};
use crate::rounding::{PLAIN_SUM_SHARE, plain_sum_error};

pub(super) struct Points {
    pub(super) x: Array2<f64>,
    pub(super) k: usize,
    pub(super) precision: Precision,
    /// Each point's distance from the origin, and from the mean of all.
    lengths: Vec<[f64; 2]>,
    /// How far a variant's points may be from these.
    blur: f64,
}

/// The squared distances from a point to its two nearest centres.
pub(super) struct Nearest {
    pub(super) label: usize,
    pub(super) least: f64,
    pub(super) next: f64,
}

impl Points {
    pub(super) fn new(x: Array2<f64>, k: usize, precision: Precision, blur: f64) -> Self {
        // About the first point, so that equal points have no scatter at all.
        let mean = (&x - &x.row(0)).sum_axis(Axis(0)) / x.nrows() as f64 + x.row(0);
        let lengths = x.rows().into_iter().map(|x| [length(x), length((&x - &mean).view())]);
        Self { lengths: lengths.collect(), x, k, precision, blur }
    }

    /// The error of one cluster that holds every point.
    pub(super) fn scatter(&self) -> f64 {
        sum(self.lengths.iter().map(|[_, from_mean]| from_mean * from_mean))
    }

    /// The error of a squared distance d² from point i. Sums about the mean of all points err in
    /// proportion to (‖x − μ‖ + ‖c − μ‖)², and a centre is off by its [`Self::drift`].
    pub(super) fn rounding(&self, i: usize, squared: f64, drift: f64) -> f64 {
        let ([from_origin, from_mean], d) = (self.lengths[i], squared.sqrt());
        let unit = (self.x.ncols() as f64).sqrt() * self.precision.epsilon();
        let shift = drift * (from_origin + d) + self.blur;
        unit * (2.0 * from_mean + d).powi(2) + shift * (2.0 * d + 4.0 * shift)
    }

    /// The error of these clusters' plainly summed means, relative to their points' lengths.
    pub(super) fn drift(&self, labels: &[usize]) -> f64 {
        let mut clusters = vec![Vec::new(); self.k];
        labels.iter().enumerate().for_each(|(i, &label)| clusters[label].push(i));
        let of_cluster = |members: Vec<usize>| {
            let errors =
                self.x.columns().into_iter().map(|column| {
                    plain_sum_error(members.iter().map(|&i| column[i]), self.precision)
                });
            ratio(errors.fold(0.0, f64::hypot), members.iter().map(|&i| self.lengths[i][0]).sum())
        };
        let errors: Vec<f64> = clusters.into_par_iter().map(of_cluster).collect();
        self.precision.epsilon() + PLAIN_SUM_SHARE * worst(errors)
    }

    pub(super) fn nearest(&self, centres: &Array2<f64>) -> Vec<Nearest> {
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

    /// The clusters' means, and whether any is empty. Each is summed about its first point, which is
    /// exact for equal points and keeps the digits of points far from the origin.
    pub(super) fn means(&self, labels: &[usize]) -> (Array2<f64>, bool) {
        let [mut firsts, mut sums] = [(); 2].map(|()| Array2::zeros((self.k, self.x.ncols())));
        let mut counts = vec![0_usize; self.k];
        for (point, &label) in self.x.rows().into_iter().zip(labels) {
            if counts[label] == 0 {
                firsts.row_mut(label).assign(&point);
            }
            counts[label] += 1;
            ndarray::Zip::from(sums.row_mut(label))
                .and(point)
                .and(firsts.row(label))
                .for_each(|sum, x, first| *sum += x - first);
        }
        for (mut sum, &count) in sums.rows_mut().into_iter().zip(&counts) {
            sum /= count.max(1) as f64;
        }
        (firsts + sums, counts.contains(&0))
    }

    /// The squared distance from each point to its own centre.
    pub(super) fn own_distances(&self, centres: &Array2<f64>, labels: &[usize]) -> Vec<f64> {
        let centres = rows_of(centres.view());
        let points = rows_of(self.x.view()).into_iter().zip(labels);
        points.map(|(point, &label)| squared_distance(point, centres[label])).collect()
    }
}
