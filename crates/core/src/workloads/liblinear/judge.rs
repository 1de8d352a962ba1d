//! Sets each model's objective against the replay's, if that is shown to be near the optimum, and
//! otherwise against the optimum itself.

use ndarray::{CowArray, Ix2, aview1};

use super::optimum::Objective;
use super::replay::{replay, score};
use super::{CLASSES, EXCESS, Examples, WEIGHTS, predict};
use crate::check::{Doubt, if_well_formed, shaped};
use crate::reference::{rows_of, worst};
use crate::{Arrays, Check, Judge, Parameters};

/// The replay is a reference if its P is at most this far above a floor, relatively. Where it converges,
/// it stops up to half as far above.
const SOUND_GAP: f64 = 0.01;

pub(super) struct LiblinearJudge {
    examples: Examples,
    penalty: f64,
    references: Vec<Reference>,
}

/// What one model is set against.
struct Reference {
    /// The replay's P, if it is sound.
    replayed: Option<f64>,
    /// A value that no P is below.
    floor: f64,
}

impl LiblinearJudge {
    pub(super) fn new(examples: Examples, penalty: f64) -> Self {
        let references = replay(&examples, penalty).enumerate().map(|(model, found)| {
            let objective = Objective { examples: &examples, model, penalty };
            let value = objective.value(&found.weights);
            let is_sound = |floor: f64| value <= (1.0 + SOUND_GAP) * floor;
            let floor = if is_sound(found.dual) { found.dual } else { objective.highest_floor() };
            Reference { replayed: is_sound(floor).then_some(value), floor }
        });
        Self { references: references.collect(), examples, penalty }
    }

    fn objective(&self, model: usize) -> Objective<'_> {
        Objective { examples: &self.examples, model, penalty: self.penalty }
    }

    /// The better of the floors that the checker and the answer give.
    fn floor(&self, model: usize, weights: &[f64]) -> f64 {
        self.references[model].floor.max(self.objective(model).floor_at(weights))
    }

    /// The worst model decides, and one that is wrong is worse than any that is in doubt.
    fn check_objectives(&self, models: &[&[f64]]) -> Check {
        let checks = models.iter().enumerate().map(|(model, weights)| {
            let replayed = self.references[model].replayed;
            let reference = replayed.unwrap_or_else(|| self.floor(model, weights));
            let excess = worst([self.objective(model).value(weights) / reference - 1.0]);
            Check::new("objective", excess, EXCESS)
                .in_doubt(replayed.is_none().then_some(Doubt::Unconverged))
        });
        let worse =
            |a: Check, b: Check| if (b.failed(), b.value) > (a.failed(), a.value) { b } else { a };
        checks.reduce(worse).expect("there is a model")
    }

    fn weights<'a>(&self, answer: &'a Arrays) -> Option<CowArray<'a, f64, Ix2>> {
        shaped(answer, WEIGHTS, [self.examples.models(), self.examples.rows.shape().columns()])
    }

    fn correct_rows(&self, models: &[&[f64]]) -> usize {
        let scores =
            |row| Vec::from_iter(models.iter().map(|weights| score(&self.examples, row, weights)));
        self.examples
            .class_of
            .iter()
            .enumerate()
            .filter(|&(i, &c)| predict(&scores(i)) == c)
            .count()
    }
}

impl Judge for LiblinearJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let right = aview1(&self.examples.classes).mapv(f64::from);
        let parts = shaped(answer, CLASSES, right.len()).zip(self.weights(answer));
        if_well_formed(answer, parts, |(classes, weights)| {
            let weights = weights.as_standard_layout();
            let models = rows_of(weights.view());
            // On tiny values, or labels that are noise, even w = 0 is near enough to the optimum's P.
            let is_idle = |&model: &usize| {
                let objective = self.objective(model);
                objective.descent(models[model]) <= 0.0 && !objective.is_least_at_zero()
            };
            vec![
                Check::count("classes", classes.iter().zip(&right).filter(|(a, b)| a != b).count()),
                self.check_objectives(&models),
                Check::count("descent", (0..models.len()).filter(is_idle).count())
                    .in_doubt(Some(Doubt::Unconverged)),
            ]
        })
    }

    fn hints(&self) -> Parameters {
        let limits =
            self.references.iter().map(|own| own.replayed.unwrap_or(own.floor) * (1.0 + EXCESS));
        Parameters::from_iter([("objective_limits".to_owned(), limits.collect())])
    }

    fn advice(&self) -> Option<String> {
        let has_stalled = self.references.iter().any(|reference| reference.replayed.is_none());
        let lower = if self.penalty > 1.0 { ", or lower the penalty" } else { "" };
        has_stalled.then(|| format!("Scale the columns to like sizes{lower}"))
    }

    fn remarks(&self, answer: &Arrays) -> Vec<String> {
        let Some(weights) = self.weights(answer) else { return Vec::new() };
        let weights = weights.as_standard_layout();
        let models = rows_of(weights.view());
        let (correct, rows) = (self.correct_rows(&models), self.examples.class_of.len());
        let percent = 100.0 * correct as f64 / rows as f64;
        let accuracy = format!("Training accuracy: {percent:.2}%, {correct} of {rows} rows");
        let gaps = models.iter().enumerate().map(|(model, weights)| {
            let objective = self.objective(model).value(weights);
            let gap = objective - self.floor(model, weights);
            format!(
                "Class {} against the rest: objective {objective:.6}, duality gap {:.1e} of it",
                self.examples.classes[model],
                gap.max(0.0) / objective
            )
        });
        [accuracy].into_iter().chain(gaps).collect()
    }
}
