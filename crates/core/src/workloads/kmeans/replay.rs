//! Runs Lloyd's algorithm in `f64`, and finds how much of that run every honest one must share.
//!
//! Runs part for good if a cluster empties, which libraries treat in their own ways, or if two
//! distances tie within rounding.

use ndarray::Array2;

use super::points::{Nearest, Points};
use super::{Kmeans, MAX_PASSES};
use crate::reference::{rows_of, squared_distance, sum, worst};
use crate::rounding::LIMIT;

/// Ties among up to this share of the points move borders, and cannot make clusters change places.
const FEW_TIES: f64 = 0.05;

pub(super) struct Replay {
    pub(super) labels: Vec<usize>,
    /// Whether every run has these labels.
    pub(super) is_clear: bool,
    /// Whether a run that finds these clusters must also give them these numbers.
    pub(super) is_numbered: bool,
    /// Whether it ended before the cap on passes.
    pub(super) is_settled: bool,
    /// The most error that a run can have where the runs part. No later pass raises it.
    pub(super) ceiling: f64,
}

impl Replay {
    pub(super) fn of(kmeans: Kmeans, points: &Points) -> Self {
        let mut centres = kmeans.first_centres(points.x.view()).as_standard_layout().into_owned();
        let mut replay = Self {
            labels: Vec::new(),
            is_clear: true,
            is_numbered: true,
            is_settled: false,
            ceiling: 0.0,
        };
        let mut drift = points.precision.epsilon();
        for pass in 1..=MAX_PASSES {
            let nearest = points.nearest(&centres);
            let labels: Vec<usize> = nearest.iter().map(|found| found.label).collect();
            let (means, emptied) = points.means(&labels);
            replay.is_settled = labels == replay.labels;
            if replay.is_numbered {
                let ties = ties(points, &nearest, drift);
                let is_last = replay.is_settled || pass == MAX_PASSES;
                if replay.is_clear && (is_last || emptied || !ties.is_empty()) {
                    let before = sum(nearest.iter().map(|found| found.least));
                    replay.ceiling =
                        before.min(worst_error(points, [&centres, &means], &labels, &ties));
                }
                replay.is_clear &= ties.is_empty() && !emptied;
                replay.is_numbered =
                    ties.len() as f64 <= FEW_TIES * labels.len() as f64 && !emptied;
                // The clusters change less and less, and so does their drift.
                if pass.is_power_of_two() {
                    drift = drift.max(points.drift(&labels));
                }
            }
            (replay.labels, centres) = (labels, means);
            if replay.is_settled {
                break;
            }
        }
        replay
    }
}

/// A point that could go to any centre within this squared distance.
struct Tie {
    point: usize,
    reach: f64,
}

fn ties(points: &Points, nearest: &[Nearest], drift: f64) -> Vec<Tie> {
    let tie = |(point, found): (usize, &Nearest)| {
        let reach = found.least + 2.0 * LIMIT * points.rounding(point, found.least, drift);
        (found.next <= reach).then_some(Tie { point, reach })
    };
    nearest.iter().enumerate().filter_map(tie).collect()
}

/// The error about these means if every tie goes the worst way. A run's own means can only do better.
fn worst_error(
    points: &Points,
    [centres, means]: [&Array2<f64>; 2],
    labels: &[usize],
    ties: &[Tie],
) -> f64 {
    let mut errors = points.own_distances(means, labels);
    let [x, centres, means] = [&points.x, centres, means].map(|rows| rows_of(rows.view()));
    for &Tie { point, reach } in ties {
        let to = |centre: &[f64]| squared_distance(x[point], centre);
        let reached = centres.iter().zip(&means).filter(|(centre, _)| to(centre) <= reach);
        errors[point] = worst(reached.map(|(_, mean)| to(mean)));
    }
    sum(errors)
}
