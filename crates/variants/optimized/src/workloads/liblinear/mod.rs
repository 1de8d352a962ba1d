//! Coordinate descent on the dual, or Newton's method on the primal, until the duality gap certifies P.

mod descent;
mod newton;
mod rows;
#[cfg(test)]
mod tests;

use cortexbench_core::liblinear::{EXCESS, Examples, Liblinear, LiblinearOutput};
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::Team;
use ndarray::Array2;

use self::rows::Rows;

/// With so many rows for each column, and at most so many columns, the primal is the smaller problem.
const TALL: usize = 4;
const NARROW: usize = 1000;
/// The work of one entry, over a model's passes.
const FLOPS_PER_ENTRY: f64 = 40.0;

pub(crate) fn solve(
    job: &Liblinear,
    examples: &Examples,
    call: &mut Call,
) -> Result<LiblinearOutput, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    Ok(call.stage("train", || train(&engine, examples, job.penalty)))
}

fn train(engine: &Engine, examples: &Examples, penalty: f64) -> LiblinearOutput {
    let (rows, models) = (Rows::new(*engine, &examples.rows), examples.models());
    let mut weights = Array2::zeros((models, rows.columns()));
    let cells = weights.as_slice_mut().expect("the layout is standard");
    let train_one = |team: &mut Team<'_>, model: usize, weights: &mut [f64]| {
        let signs = (0..examples.class_of.len()).map(|row| examples.sign(row, model)).collect();
        Problem { rows: &rows, signs, penalty }.solve(team, weights);
    };
    let flops = FLOPS_PER_ENTRY * models as f64 * examples.rows.values().len() as f64;
    engine.with_team(flops, |team| match models {
        1 => train_one(team, 0, cells),
        _ => team.for_each(cells.chunks_mut(rows.columns()).enumerate(), |(model, weights)| {
            train_one(&mut Team::solo(), model, weights);
        }),
    });
    LiblinearOutput::new(examples.classes.clone(), weights)
}

/// One model's rows, with their y and the price C.
struct Problem<'a> {
    rows: &'a Rows<'a>,
    signs: Vec<f64>,
    penalty: f64,
}

impl Problem<'_> {
    /// Descent is slow where the columns have very different scales, and Newton's method then goes on from it.
    fn solve(&self, team: &mut Team<'_>, weights: &mut [f64]) {
        let is_tall = weights.len() <= NARROW && self.signs.len() >= TALL * weights.len();
        if is_tall || !descent::descend(self, team, weights) {
            newton::minimise(self, team, weights);
        }
    }

    /// Sets each y·x·v.
    fn margins(&self, team: &mut Team<'_>, vector: &[f64], margins: &mut [f64]) {
        const ROWS_PER_TASK: usize = 256;
        team.for_each(margins.chunks_mut(ROWS_PER_TASK).enumerate(), |(task, margins)| {
            for (row, margin) in (task * ROWS_PER_TASK..).zip(margins) {
                *margin = self.signs[row] * self.rows.dot(self.rows.span(row), vector);
            }
        });
    }

    fn objective(&self, weights: &[f64], margins: &[f64]) -> f64 {
        let losses = margins.iter().map(|margin| (1.0 - margin).max(0.0).powi(2));
        self.rows.cpu().dot(weights, weights) / 2.0 + self.penalty * losses.sum::<f64>()
    }

    /// P(0), which a model must do better than.
    fn objective_at_zero(&self) -> f64 {
        self.penalty * self.signs.len() as f64
    }

    /// What the loss adds to the dual's curvature, 1/(2C).
    fn ridge(&self) -> f64 {
        0.5 / self.penalty
    }
}

/// The duality gap at which an objective is near enough to this floor. A little is left for rounding.
fn allowed_gap(floor: f64) -> f64 {
    0.999 * EXCESS * floor
}
