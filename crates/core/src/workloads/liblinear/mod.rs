//! A linear support vector machine with squared hinge loss, as CortexSuite's `liblinear` trains it.
//!
//! A model minimises P(w) = ½‖w‖² + C·Σ max(0, 1 − yᵢ·w·xᵢ)², with no bias. Two classes need one model, with
//! the first as y = +1. More need one each, against the rest. P is convex, so any solver is fair.

mod judge;
mod optimum;
mod replay;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use ndarray::{Array1, Array2, Ix1};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::sparse::{self, SparseRows};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's array that has each row's label, beside its [sparse rows](crate::sparse).
pub const LABELS: &str = "labels";
/// The name of the answer's labels.
pub const CLASSES: &str = "classes";
/// The name of its models.
pub const WEIGHTS: &str = "weights";
/// How far P may be above the original algorithm's, relatively. A duality gap of this much always passes.
pub const EXCESS: f64 = 1e-3;
/// The largest magnitude of a value.
pub const LARGEST_VALUE: f64 = 1e30;
/// The largest magnitude of a label.
pub const LARGEST_LABEL: f64 = i32::MAX as f64;

/// The range of C.
pub const PENALTIES: RangeInclusive<f64> = 1e-9..=1e9;

/// The models that so many classes need.
pub fn models_for(classes: usize) -> usize {
    if classes == 2 { 1 } else { classes }
}

/// The place among the classes that a row's scores w·x predict, with one score for each model. Two classes
/// are told apart by the sign, and more by the first of the highest.
pub fn predict(scores: &[f64]) -> usize {
    match scores {
        [only] => usize::from(*only <= 0.0),
        _ => (0..scores.len()).fold(0, |best, k| if scores[k] > scores[best] { k } else { best }),
    }
}

/// The workload, with its setting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Liblinear {
    /// The price C of a row inside the margin. The parameters hold it unless it is the original's 1.
    #[serde(skip_serializing_if = "is_one")]
    pub penalty: f64,
}

fn is_one(penalty: &f64) -> bool {
    *penalty == 1.0
}

impl Default for Liblinear {
    fn default() -> Self {
        Self { penalty: 1.0 }
    }
}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examples {
    /// Each has ascending columns.
    pub rows: SparseRows,
    /// The labels, truncated to integers, in the order in which they first appear.
    pub classes: Vec<i32>,
    /// Each row's place in `classes`.
    pub class_of: Vec<usize>,
}

impl Examples {
    /// The models that are to be trained.
    pub fn models(&self) -> usize {
        models_for(self.classes.len())
    }

    /// A row's y in a model.
    #[inline]
    pub fn sign(&self, row: usize, model: usize) -> f64 {
        if self.class_of[row] == model { 1.0 } else { -1.0 }
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LiblinearOutput {
    /// The labels, in the order of [`Examples::classes`].
    pub classes: Vec<i32>,
    /// A row for each model, and a column for each of the input's.
    pub weights: Array2<f64>,
}

impl LiblinearOutput {
    /// An answer from its parts.
    pub fn new(classes: Vec<i32>, weights: Array2<f64>) -> Self {
        Self { classes, weights }
    }
}

impl From<LiblinearOutput> for Arrays {
    fn from(output: LiblinearOutput) -> Self {
        let classes = Array1::from(output.classes);
        Self::from([named(CLASSES, classes), named(WEIGHTS, output.weights)])
    }
}

impl Task for Liblinear {
    const NAME: &'static str = "liblinear";
    type Data<T: Real> = Examples;
    type Output<T: Real> = LiblinearOutput;

    fn decode<T: Real>(input: &Input) -> Result<Examples, Refusal> {
        let (rows, labels) = (SparseRows::decode(input)?, input.array::<f64, Ix1>(LABELS)?);
        let ascends = |row| rows.indices()[rows.span(row)].is_sorted_by(|a, b| a < b);
        let is_sound = labels.len() == rows.shape().rows()
            && (0..labels.len()).all(ascends)
            && labels.iter().all(|label| label.abs() <= LARGEST_LABEL)
            && rows.values().iter().all(|value| value.abs() <= LARGEST_VALUE);
        if !is_sound {
            return Err(Refusal::new(format!(
                "each row needs a label within ±{LARGEST_LABEL}, ascending columns, and values \
                 within ±{LARGEST_VALUE:e}"
            )));
        }
        let mut classes = IndexSet::new();
        let class_of = labels.iter().map(|&label| classes.insert_full(label as i32).0).collect();
        if classes.len() == 1 {
            let class = classes[0];
            return Err(Refusal::new(format!(
                "there is a single class, {class}, and training needs two"
            )));
        }
        Ok(Examples { rows, classes: classes.into_iter().collect(), class_of })
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// This is the cost of one model, as the shapes do not tell the classes. Any solver may race,
    /// so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [rows, columns, entries] = sparse::size(shapes);
        let working_elements = 8.0 * (rows + columns) + 2.0 * entries;
        Cost { output_elements: columns, working_elements, ..Cost::default() }
    }

    fn cost_of(&self, input: &Input) -> Cost {
        let models = Self::decode::<f64>(input).map_or(1, |examples| examples.models());
        let one = self.cost(&input.shapes());
        let output_elements = models as f64 * one.output_elements;
        Cost { output_elements, working_elements: one.working_elements + output_elements, ..one }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::LiblinearJudge::new(Self::decode::<f64>(input)?, self.penalty)))
    }
}
