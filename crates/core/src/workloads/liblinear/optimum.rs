//! A model's objective P, and bounds on its least value.
//!
//! P's Hessian is at least I, so no P is below P(w) − ½‖∇P(w)‖². That holds for any w, however it was
//! found. Newton's method only supplies a w at which the bound is tight.

use super::Examples;
use super::replay::score;
use crate::reference::{add_scaled, dot, sum, worst};

/// The relative gap at which the optimum counts as known.
const KNOWN: f64 = 1e-6;
const MOST_STEPS: usize = 500;
const MOST_PRODUCTS: usize = 500;
/// The conjugate gradients end once the residual's square has shrunk by this factor.
const FORCING: f64 = 1e-8;

#[derive(Clone, Copy)]
pub(super) struct Objective<'a> {
    pub(super) examples: &'a Examples,
    pub(super) model: usize,
    pub(super) penalty: f64,
}

impl Objective<'_> {
    /// Gives each row's margin y·w·x.
    fn margins(self, weights: &[f64]) -> impl Iterator<Item = f64> {
        let Self { examples, model, .. } = self;
        (0..examples.class_of.len())
            .map(move |i| examples.sign(i, model) * score(examples, i, weights))
    }

    /// A NaN stays one.
    pub(super) fn value(self, weights: &[f64]) -> f64 {
        dot(weights, weights) / 2.0
            + self.penalty * sum(self.margins(weights).map(|m| worst([1.0 - m]).powi(2)))
    }

    /// Computes P(0) − P(w), without the cancellation of that difference.
    pub(super) fn descent(self, weights: &[f64]) -> f64 {
        let gains = self.margins(weights).map(|m| if m >= 1.0 { 1.0 } else { m * (2.0 - m) });
        self.penalty * sum(gains) - dot(weights, weights) / 2.0
    }

    /// Adds to `start` each of these rows' values as `term` weighs them.
    fn gather(
        self,
        start: &[f64],
        rows: impl Iterator<Item = (usize, f64)>,
        term: fn(f64) -> f64,
    ) -> Vec<f64> {
        let mut sums = start.to_vec();
        for (i, factor) in rows {
            self.examples
                .rows
                .row(i)
                .for_each(|(column, value)| sums[column] += factor * term(value));
        }
        sums
    }

    fn gradient(self, weights: &[f64]) -> Vec<f64> {
        let pull = |(i, m): (usize, f64)| {
            (i, -2.0 * self.penalty * self.examples.sign(i, self.model) * worst([1.0 - m]))
        };
        self.gather(weights, self.margins(weights).enumerate().map(pull), |x| x)
    }

    /// Whether the rows cancel, so that w = 0 is the optimum but for rounding.
    pub(super) fn is_least_at_zero(self) -> bool {
        let zeros = vec![0.0; self.examples.rows.shape().columns()];
        let sizes = self.gather(
            &zeros,
            (0..self.examples.class_of.len()).map(|i| (i, self.penalty)),
            f64::abs,
        );
        self.gradient(&zeros).iter().zip(sizes).all(|(slope, size)| slope.abs() <= 1e-12 * size)
    }

    /// A value that no P is below.
    pub(super) fn floor_at(self, weights: &[f64]) -> f64 {
        floor_from(self.value(weights), &self.gradient(weights))
    }

    /// The highest floor that Newton's method finds. It is the optimum itself if that becomes known.
    pub(super) fn highest_floor(self) -> f64 {
        let (mut weights, mut floor) = (vec![0.0; self.examples.rows.shape().columns()], 0.0_f64);
        for _ in 0..MOST_STEPS {
            let (value, gradient) = (self.value(&weights), self.gradient(&weights));
            floor = floor.max(floor_from(value, &gradient));
            if value - floor <= KNOWN * floor {
                return value;
            }
            let direction = self.direction(&weights, gradient);
            let moved = |halvings: i32| -> Vec<f64> {
                weights
                    .iter()
                    .zip(&direction)
                    .map(|(w, d)| w + d * 0.5_f64.powi(halvings))
                    .collect()
            };
            // Near the optimum a step that shortens the gradient may change P by less than its rounding.
            match (0..60).map(moved).find(|moved| self.value(moved) <= value * (1.0 + 1e-14)) {
                Some(moved) if moved != weights => weights = moved,
                _ => break,
            }
        }
        floor
    }

    /// Approximates −H⁻¹·∇P, by conjugate gradients with H's diagonal as the preconditioner.
    fn direction(self, weights: &[f64], gradient: Vec<f64>) -> Vec<f64> {
        let active: Vec<usize> =
            self.margins(weights).enumerate().filter(|&(_, m)| m < 1.0).map(|(i, _)| i).collect();
        let diagonal = self.gather(
            &vec![1.0; weights.len()],
            active.iter().map(|&i| (i, 2.0 * self.penalty)),
            |x| x * x,
        );
        let (mut residual, mut direction) = (gradient, vec![0.0; weights.len()]);
        let (mut search, mut last, mut first) = (direction.clone(), f64::INFINITY, None);
        for _ in 0..MOST_PRODUCTS {
            let scaled: Vec<f64> = residual.iter().zip(&diagonal).map(|(r, d)| r / d).collect();
            let square = dot(&residual, &scaled);
            if square <= FORCING * *first.get_or_insert(square) {
                break;
            }
            search
                .iter_mut()
                .zip(scaled)
                .for_each(|(s, scaled)| *s = *s * (square / last) - scaled);
            let pulls =
                active.iter().map(|&i| (i, 2.0 * self.penalty * score(self.examples, i, &search)));
            let image = self.gather(&search, pulls, |x| x);
            let length = square / dot(&search, &image);
            add_scaled(&mut direction, length, &search);
            add_scaled(&mut residual, length, &image);
            last = square;
        }
        direction
    }
}

fn floor_from(value: f64, gradient: &[f64]) -> f64 {
    value - dot(gradient, gradient) / 2.0
}
