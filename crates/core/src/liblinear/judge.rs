//! Sets each model's objective against the replay's.

use ndarray::{ArrayView2, aview1};

use super::replay::{replay, score};
use super::{CLASSES, EXCESS, Examples, WEIGHTS};
use crate::check::{if_well_formed, shaped};
use crate::reference::{rows_of, sum, worst};
use crate::{Arrays, Check, Judge, Parameters};

pub(super) struct LiblinearJudge {
    examples: Examples,
    /// The replay's, for each model.
    objectives: Vec<f64>,
    duals: Vec<f64>,
}

impl LiblinearJudge {
    pub(super) fn new(examples: Examples) -> Self {
        let (objectives, duals) = replay(&examples)
            .enumerate()
            .map(|(model, found)| (objective(&examples, model, &found.weights), found.dual))
            .unzip();
        Self { examples, objectives, duals }
    }

    fn weights<'a>(&self, answer: &'a Arrays) -> Option<ArrayView2<'a, f64>> {
        shaped(answer, WEIGHTS, [self.examples.models(), self.examples.rows.shape().columns()])
    }

    /// Two classes are told apart by the sign of the score, and more by the highest.
    fn correct_rows(&self, models: &[&[f64]]) -> usize {
        let predict = |row| {
            let scores = models.iter().map(|weights| score(&self.examples, row, weights));
            let (best, score) = scores.enumerate().reduce(|a, b| if b.1 > a.1 { b } else { a })?;
            Some(if models.len() == 1 { usize::from(score <= 0.0) } else { best })
        };
        self.examples.class_of.iter().enumerate().filter(|&(i, &c)| predict(i) == Some(c)).count()
    }
}

/// max(0, 1 − y·w·x). A NaN stays one.
fn slack(examples: &Examples, model: usize, row: usize, weights: &[f64]) -> f64 {
    worst([1.0 - examples.sign(row, model) * score(examples, row, weights)])
}

fn objective(examples: &Examples, model: usize, weights: &[f64]) -> f64 {
    let losses = (0..examples.class_of.len()).map(|i| slack(examples, model, i, weights).powi(2));
    sum(weights.iter().map(|w| w * w)) / 2.0 + sum(losses)
}

/// ½‖∇P‖², which is the duality gap for a = 2·slack.
fn own_gap(examples: &Examples, model: usize, weights: &[f64]) -> f64 {
    let mut gradient = weights.to_vec();
    for i in 0..examples.class_of.len() {
        let pull = 2.0 * examples.sign(i, model) * slack(examples, model, i, weights);
        examples.rows.row(i).for_each(|(column, value)| gradient[column] -= pull * value);
    }
    sum(gradient.iter().map(|slope| slope * slope)) / 2.0
}

impl Judge for LiblinearJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let right = aview1(&self.examples.classes).mapv(f64::from);
        let parts = shaped(answer, CLASSES, right.len()).zip(self.weights(answer));
        if_well_formed(answer, parts, |(classes, weights)| {
            let excesses = weights.rows().into_iter().enumerate().map(|(model, weights)| {
                objective(&self.examples, model, &weights.to_vec()) / self.objectives[model] - 1.0
            });
            vec![
                Check::count("classes", classes.iter().zip(&right).filter(|(a, b)| a != b).count()),
                Check::new("objective", worst(excesses), EXCESS),
            ]
        })
    }

    /// Two models that pass may still be far apart, where the replay did not converge.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }

    fn hints(&self) -> Parameters {
        let limits = self.objectives.iter().map(|objective| objective * (1.0 + EXCESS));
        Parameters::from_iter([("objective_limits".to_owned(), limits.collect())])
    }

    fn remarks(&self, answer: &Arrays) -> Vec<String> {
        let Some(weights) = self.weights(answer) else { return Vec::new() };
        let weights = weights.as_standard_layout();
        let models = rows_of(weights.view());
        let (correct, rows) = (self.correct_rows(&models), self.examples.class_of.len());
        let percent = 100.0 * correct as f64 / rows as f64;
        let accuracy = format!("Training accuracy: {percent:.2}%, {correct} of {rows} rows");
        let gaps = models.iter().enumerate().map(|(model, weights)| {
            let objective = objective(&self.examples, model, weights);
            let gap = (objective - self.duals[model]).min(own_gap(&self.examples, model, weights));
            format!(
                "Class {} against the rest: objective {objective:.6}, duality gap {:.1e} of it",
                self.examples.classes[model],
                gap.max(0.0) / objective
            )
        });
        [accuracy].into_iter().chain(gaps).collect()
    }
}
