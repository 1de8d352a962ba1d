//! Support vector machines with the kernel k(x, z) = (x·z)³/256, one for each class against the rest, and
//! their scores of test rows. `docs/workloads/svm.md` gives the original's solver.
//!
//! A model has a weight aᵢ in \[0, C\] for each row, and an offset b. With cᵢ = aᵢ·yᵢ, it scores a row z as
//! Σcᵢ·k(xᵢ, z) − b, and its objective is P = ½ΣΣcᵢ·cⱼ·kᵢⱼ + C·Σmax(0, 1 − yᵢ·score(xᵢ)). Any solver is fair.

mod judge;
mod replay;

use ndarray::{ArcArray1, ArcArray2, Array1, Array2, Ix2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal};

/// The name of the input's training rows.
pub const TRAIN: &str = "train";
/// The name of its array that has each training row's place among the classes.
pub const LABELS: &str = "labels";
/// The name of its test rows.
pub const TEST: &str = "test";
/// The name of its array that has the number by which the user knows each class.
pub const CLASSES: &str = "classes";
/// The name of its array that has that number for each test row. No solver reads it.
pub const TEST_CLASSES: &str = "test_classes";
/// The name of the answer's weights.
pub const ALPHAS: &str = "alphas";
/// The name of its offsets.
pub const OFFSETS: &str = "offsets";
/// The name of its scores.
pub const SCORES: &str = "scores";

/// The kernel is the cube of the dot product over this.
pub const DIVISOR: f64 = 256.0;
/// The original's tolerance τ.
pub const TOLERANCE: f64 = 0.001;
/// The original stops after so many passes.
pub const MOST_PASSES: usize = 1000;
/// How far P may be above the original algorithm's, relatively. A smaller duality gap always passes.
pub const EXCESS: f64 = 0.1;
/// The largest duality gap of the mended job, relative to P.
pub const MENDED_GAP: f64 = 1e-4;

/// The largest C.
pub const LARGEST_PENALTY: f64 = 10_000.0;
/// Larger features of a test row could overflow `f32`.
pub const LARGEST_TEST_FEATURE: f64 = 1e6;

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Svm {
    /// The price C of a row inside the margin.
    pub penalty: f64,
    /// The mended job solves to the optimum.
    #[serde(default, skip_serializing_if = "Quirks::are_kept")]
    pub quirks: Quirks,
}

impl Default for Svm {
    fn default() -> Self {
        Self { penalty: 0.05, quirks: Quirks::Keep }
    }
}

/// The input. Its matrices are in standard layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rows<T> {
    /// The N × D training rows, within ±1.
    pub train: ArcArray2<T>,
    /// Each one's class.
    pub labels: ArcArray1<u32>,
    /// The number K of classes, each of which has a row.
    pub classes: usize,
    /// The M × D test rows.
    pub test: ArcArray2<T>,
}

impl<T: Copy> Rows<T> {
    /// Each training row's y in a model.
    pub fn signs(&self, model: usize) -> impl Iterator<Item = f64> {
        self.labels.iter().map(move |&label| if label as usize == model { 1.0 } else { -1.0 })
    }

    /// The same rows in another number type.
    pub fn map<U: Clone>(&self, convert: impl Fn(T) -> U) -> Rows<U> {
        let [train, test] = [&self.train, &self.test].map(|rows| rows.mapv(&convert).into_shared());
        Rows { train, labels: self.labels.clone(), classes: self.classes, test }
    }
}

/// One class against the rest.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::exhaustive_structs, reason = "a solver builds it")]
pub struct Model<T> {
    /// Each training row's weight a.
    pub alphas: Vec<T>,
    /// The offset b.
    pub offset: T,
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SvmOutput<T> {
    /// A model for each class.
    pub models: Vec<Model<T>>,
    /// A row for each test row, with a score for each model.
    pub scores: Array2<T>,
}

impl<T> SvmOutput<T> {
    /// An answer from its parts.
    pub fn new(models: Vec<Model<T>>, scores: Array2<T>) -> Self {
        Self { models, scores }
    }
}

impl<T: Real> From<SvmOutput<T>> for Arrays {
    fn from(SvmOutput { models, scores }: SvmOutput<T>) -> Self {
        let rows = models.iter().map(|model| model.alphas.len()).min().unwrap_or(0);
        Self::from([
            named(
                ALPHAS,
                Array2::from_shape_fn((models.len(), rows), |(c, i)| models[c].alphas[i]),
            ),
            named(OFFSETS, Array1::from_iter(models.iter().map(|model| model.offset))),
            named(SCORES, scores),
        ])
    }
}

impl Task for Svm {
    const NAME: &'static str = "svm";
    type Data<T: Real> = Rows<T>;
    type Output<T: Real> = SvmOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Rows<T>, Refusal> {
        let (train, test) = (input.array::<T, Ix2>(TRAIN)?, input.array::<T, Ix2>(TEST)?);
        let labels: ArcArray1<u32> = input.array(LABELS)?;
        let [classes] = input.shapes().axes(CLASSES).unwrap_or_default();
        let is_within = |rows: &ArcArray2<T>, most| rows.iter().all(|x| x.widen().abs() <= most);
        let present = std::collections::BTreeSet::from_iter(labels.iter().map(|&c| c as usize));
        let fault = if classes < 2 || !present.into_iter().eq(0..classes) {
            "training needs two classes or more, and a row of each".to_owned()
        } else if labels.len() != train.nrows() || test.ncols() != train.ncols() || test.is_empty()
        {
            "each training row needs a label, and there must be test rows of their length"
                .to_owned()
        } else if !is_within(&train, 1.0) {
            "the training rows' features must be within ±1".to_owned()
        } else if !is_within(&test, LARGEST_TEST_FEATURE) {
            format!("the test rows' features must be within ±{LARGEST_TEST_FEATURE:e}")
        } else {
            return Ok(Rows { train, labels, classes, test });
        };
        Err(Refusal::new(fault))
    }

    /// The optimum's objective can be smaller than the rounding of `f32`.
    fn precision(&self) -> Precision {
        if self.quirks.are_kept() { Precision::F32 } else { Precision::F64 }
    }

    fn has_precision(&self, precision: Precision) -> bool {
        self.quirks.are_kept() || precision == Precision::F64
    }

    /// Any solver may race, so there is no textbook count. The kernel of all pairs of rows is held.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let size = |name| shapes.axes(name).unwrap_or_default().map(|axis| axis as f64);
        let ([train, features], [test, _]) = (size(TRAIN), size(TEST));
        let [classes] = shapes.axes(CLASSES).unwrap_or_default();
        Cost {
            output_elements: classes as f64 * (train + test),
            working_elements: 2.0 * train * train + 3.0 * (train + test) * features,
            unread_bytes: 4.0 * (test + classes as f64),
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("penalty", self.penalty, 0.0001..=LARGEST_PENALTY)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let rows = Self::decode::<f64>(&input.rounded(Precision::F64))?;
        Ok(Box::new(judge::SvmJudge::new(*self, rows, input.precision())))
    }
}
