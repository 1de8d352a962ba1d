//! Newton's method on P, with an exact line search (Keerthi and DeCoste, 2005).
//!
//! Only the active rows, whose margin is below 1, enter the gradient g and the Hessian H = I + 2C·Σx·xᵀ.
//! Since H ≥ I, no P is below P(w) − ½‖g‖².

use cortexbench_linalg::Envelope;
use cortexbench_simd::Team;
use itertools::izip;
use ndarray::{Axis, aview1};

use super::{Problem, allowed_gap};

const MOST_STEPS: usize = 1000;
/// Up to so many columns, forming H costs no more than a few products with it.
const LARGEST_FACTORED: usize = 64;
const MOST_PRODUCTS: usize = 500;
/// The conjugate gradients end when the residual has shrunk by this factor.
const FORCING: f64 = 0.1;
/// The share of H's diagonal in the preconditioner, beside I (Hsia, Chiang and Lin, 2018).
const DIAGONAL_SHARE: f64 = 0.01;
/// A sum over rows has parts of at least so many entries, which threads share.
const PART_ENTRIES: usize = 30_000;
const MOST_PARTS: usize = 8;

/// Minimises the objective, starting from the given weights.
pub(super) fn minimise(problem: &Problem<'_>, team: &mut Team<'_>, weights: &mut [f64]) {
    let (rows, cpu, count) = (problem.rows, problem.rows.cpu(), problem.signs.len());
    let (mut margins, mut changes) = (vec![0.0; count], vec![0.0; count]);
    problem.margins(team, weights, &mut margins);
    let mut last = f64::INFINITY;
    for _ in 0..MOST_STEPS {
        let active = Active::new(problem, &margins);
        let gradient = active.sum(team, weights, |row, sum| {
            rows.add_to(
                rows.span(row),
                2.0 * problem.penalty * problem.signs[row] * (margins[row] - 1.0),
                sum,
            );
        });
        let (objective, gap) =
            (problem.objective(weights, &margins), cpu.dot(&gradient, &gradient) / 2.0);
        // On tiny values even w = 0 is near enough to the optimum's P, and yet it predicts nothing.
        let has_moved = gap == 0.0
            || (objective <= problem.objective_at_zero() && weights.iter().any(|&w| w != 0.0));
        if (has_moved && gap <= allowed_gap(objective - gap)) || objective >= last {
            return;
        }
        last = objective;
        let exact = active.exact_direction(&gradient);
        let direction = exact.unwrap_or_else(|| active.direction(team, gradient));
        problem.margins(team, &direction, &mut changes);
        let of_weights = [cpu.dot(weights, &direction), cpu.dot(&direction, &direction)]
            .map(|product| product / problem.penalty);
        let length = best_length(of_weights, &margins, &changes);
        cpu.add_scaled(weights, length, &direction);
        cpu.add_scaled(&mut margins, length, &changes);
    }
}

struct Active<'a> {
    problem: &'a Problem<'a>,
    rows: Vec<usize>,
    /// It depends on the rows alone, so that the order of a sum does not depend on the threads.
    parts: usize,
}

impl<'a> Active<'a> {
    fn new(problem: &'a Problem<'a>, margins: &[f64]) -> Self {
        let rows: Vec<usize> = (0..margins.len()).filter(|&row| margins[row] < 1.0).collect();
        let entries: usize = rows.iter().map(|&row| problem.rows.span(row).len()).sum();
        let parts = entries / PART_ENTRIES.max(8 * problem.rows.columns());
        Self { problem, rows, parts: parts.clamp(1, MOST_PARTS) }
    }

    /// Adds each row's term to `start`.
    fn sum(
        &self,
        team: &mut Team<'_>,
        start: &[f64],
        add: impl Fn(usize, &mut [f64]) + Sync,
    ) -> Vec<f64> {
        let (mut total, mut parts) = (start.to_vec(), vec![0.0; (self.parts - 1) * start.len()]);
        let sums = [&mut total[..]].into_iter().chain(parts.chunks_mut(start.len()));
        let shares = self.rows.chunks(self.rows.len().div_ceil(self.parts).max(1));
        team.for_each(sums.zip(shares), |(sum, rows)| rows.iter().for_each(|&row| add(row, sum)));
        for part in parts.chunks(start.len()) {
            self.problem.rows.cpu().add_scaled(&mut total, 1.0, part);
        }
        total
    }

    /// −H⁻¹g by Cholesky's method, if H is small and rounding leaves it positive definite.
    fn exact_direction(&self, gradient: &[f64]) -> Option<Vec<f64>> {
        let (engine, order) = (self.problem.rows.engine().with_threads(1), gradient.len());
        if order > LARGEST_FACTORED {
            return None;
        }
        let products = engine.gram(&self.problem.rows.select(&self.rows)?).ok()?;
        let weight = 2.0 * self.problem.penalty;
        let scales = products.diag().mapv(|square| (1.0 + weight * square).sqrt().recip());
        let mut hessian = Envelope::identity(&engine, &vec![0; order]);
        for j in 0..order {
            let above = (0..j).map(|i| (i, weight * products[[j, i]] * scales[i] * scales[j]));
            hessian.set_column(j, 1.0, above);
        }
        let scaled = (&aview1(gradient) * &scales).insert_axis(Axis(1));
        Some(
            hessian
                .factor()?
                .solve(scaled.view())
                .iter()
                .zip(scales)
                .map(|(x, scale)| -x * scale)
                .collect(),
        )
    }

    /// Approximates −H⁻¹g.
    fn direction(&self, team: &mut Team<'_>, mut residual: Vec<f64>) -> Vec<f64> {
        let (rows, cpu, weight) =
            (self.problem.rows, self.problem.rows.cpu(), 2.0 * self.problem.penalty);
        let diagonal = self.sum(team, &vec![1.0; residual.len()], |row, sum| {
            rows.add_mapped(rows.span(row), sum, |x| weight * DIAGONAL_SHARE * x * x);
        });
        let (mut direction, mut search) = (vec![0.0; residual.len()], vec![0.0; residual.len()]);
        let (mut last, mut first) = (f64::INFINITY, None);
        for _ in 0..MOST_PRODUCTS {
            let scaled: Vec<f64> = residual.iter().zip(&diagonal).map(|(r, d)| r / d).collect();
            let square = cpu.dot(&residual, &scaled);
            if square <= FORCING * FORCING * *first.get_or_insert(square) {
                break;
            }
            let keep = square / std::mem::replace(&mut last, square);
            search
                .iter_mut()
                .zip(scaled)
                .for_each(|(search, scaled)| *search = keep * *search - scaled);
            let image = self.sum(team, &search, |row, sum| {
                rows.add_to(rows.span(row), weight * rows.dot(rows.span(row), &search), sum);
            });
            let length = square / cpu.dot(&search, &image);
            cpu.add_scaled(&mut direction, length, &search);
            cpu.add_scaled(&mut residual, length, &image);
        }
        direction
    }
}

/// The t that minimises P(w + t·d), given w·d/C and d·d/C. The slope is piecewise linear and rises, so
/// Newton's method finds its zero, inside a bracket.
fn best_length([along, square]: [f64; 2], margins: &[f64], changes: &[f64]) -> f64 {
    let (mut t, mut low, mut high) = (1.0, 0.0, f64::INFINITY);
    for _ in 0..60 {
        let (mut slope, mut curvature) = ((along + t * square) / 2.0, square / 2.0);
        for (margin, &change) in izip!(margins, changes) {
            let slack = 1.0 - margin - t * change;
            let change = if slack > 0.0 { change } else { 0.0 };
            (slope, curvature) = (slope - slack * change, curvature + change * change);
        }
        let next = t - slope / curvature;
        if (next - t).abs() <= 1e-12 * t {
            break;
        }
        (low, high) = if slope < 0.0 { (t, high) } else { (low, t) };
        t = if low < next && next < high { next } else { (low + high) / 2.0 };
    }
    t
}
