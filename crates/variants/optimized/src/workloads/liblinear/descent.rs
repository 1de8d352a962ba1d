//! Dual coordinate descent with shrinking (Hsieh and others, 2008), stopped by the duality gap.
//!
//! The dual value is D = Σa − Σa²/(4C) − ½‖w‖². With the slack s = 1 − y·w·x, the gap P − D is the sum over the
//! rows of C·max(0, s)² − a·s + a²/(4C). A pass adds up those terms as it meets them, and the true gap is formed
//! only once that estimate is small.

use std::ops::Range;

use cortexbench_simd::Team;

use super::{Problem, allowed_gap};

/// It gives up after the visits of so many whole passes.
const MOST_PASSES: usize = 100;
/// A row is fetched so many visits before its own.
const AHEAD: usize = 6;

/// All that a visit needs. These are shuffled, so that a pass reads them in order.
struct Coordinate {
    span: Range<usize>,
    row: usize,
    sign: f64,
    dual: f64,
    /// The curvature along a row's variable, ‖x‖² + 1/(2C).
    curvature: f64,
}

struct Descent<'a> {
    problem: &'a Problem<'a>,
    weights: &'a mut [f64],
    coordinates: Vec<Coordinate>,
    /// The first so many are visited.
    active: usize,
    /// A row at a = 0 is shrunk if its gradient is above this.
    threshold: f64,
    dual_value: f64,
}

/// Descends from w = 0. Returns whether the gap has closed.
pub(super) fn descend(problem: &Problem<'_>, team: &mut Team<'_>, weights: &mut [f64]) -> bool {
    let (rows, count) = (problem.rows, problem.signs.len());
    let coordinates = problem.signs.iter().enumerate().map(|(row, &sign)| {
        let span = rows.span(row);
        Coordinate {
            curvature: rows.square(span.clone()) + problem.ridge(),
            span,
            row,
            sign,
            dual: 0.0,
        }
    });
    let (coordinates, threshold) = (coordinates.collect(), f64::INFINITY);
    let mut descent =
        Descent { problem, weights, coordinates, active: count, threshold, dual_value: 0.0 };
    let (mut random, mut margins, mut visits) = (fastrand::Rng::with_seed(1), vec![0.0; count], 0);
    while visits < MOST_PASSES * count {
        visits += descent.active;
        random.shuffle(&mut descent.coordinates[..descent.active]);
        if descent.pass() <= allowed_gap(descent.dual_value) {
            visits += count;
            problem.margins(team, descent.weights, &mut margins);
            let objective = problem.objective(descent.weights, &margins);
            if objective
                <= (descent.dual_value + allowed_gap(descent.dual_value))
                    .min(problem.objective_at_zero())
            {
                return true;
            }
            descent.recall(&margins);
        }
    }
    false
}

impl Descent<'_> {
    /// Returns the estimate of the gap.
    fn pass(&mut self) -> f64 {
        let (rows, penalty, ridge) =
            (self.problem.rows, self.problem.penalty, self.problem.ridge());
        let (mut kept, mut highest, mut gap) = (0, 0.0_f64, 0.0);
        for place in 0..self.active {
            if let Some(later) = self.coordinates.get(place + AHEAD) {
                rows.prefetch(later.span.clone());
            }
            let Coordinate { span, sign, dual, curvature, .. } = &mut self.coordinates[place];
            let slack = 1.0 - *sign * rows.dot(span.clone(), self.weights);
            let gradient = *dual * ridge - slack;
            if *dual > 0.0 || gradient < 0.0 {
                gap += penalty * slack.max(0.0).powi(2) + *dual * (*dual * ridge / 2.0 - slack);
                highest = highest.max(gradient);
                let step = (-gradient / *curvature).max(-*dual);
                *dual += step;
                self.dual_value -= step * (gradient + step * *curvature / 2.0);
                rows.add_to(span.clone(), *sign * step, self.weights);
            } else if gradient > self.threshold {
                continue;
            }
            self.coordinates.swap(kept, place);
            kept += 1;
        }
        (self.active, self.threshold) = (kept, if highest > 0.0 { highest } else { f64::INFINITY });
        gap
    }

    /// Takes back the shrunk rows that have a loss after all.
    fn recall(&mut self, margins: &[f64]) {
        let shrunk = &mut self.coordinates[self.active..];
        self.active += itertools::partition(shrunk, |coordinate| margins[coordinate.row] < 1.0);
    }
}
