//! Lloyd's algorithm on the rows of a matrix, as CortexSuite's `kmeans` defines it.
//!
//! The centres start at [`Kmeans::first_centres`]. A pass gives each point its nearest centre, the
//! lowest on a tie, and moves each centre to its points' mean, or to the origin if it has none. The
//! last pass is the first that changes no label, or else number [`MAX_PASSES`].

pub(crate) mod judge;
mod points;
mod replay;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use ndarray::{ArcArray2, Array1, Array2, ArrayView2, Axis, arr0};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::magnitudes::{admit_above, admit_squares};
use crate::task::{Input, MATRIX, Shapes, Task};
use crate::{AnyArray, Arrays, Cost, Judge, Precision, Real, Refusal};

/// The most passes.
pub const MAX_PASSES: usize = 1000;

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kmeans {
    k: NonZeroUsize,
}

impl Kmeans {
    /// The workload that finds k clusters.
    pub fn new(k: NonZeroUsize) -> Self {
        Self { k }
    }

    /// The number of clusters.
    pub fn k(&self) -> usize {
        self.k.get()
    }

    /// Centre i is row i·⌊n/k⌋.
    ///
    /// # Panics
    /// If there are no rows.
    pub fn first_centres<T: Clone>(&self, x: ArrayView2<'_, T>) -> Array2<T> {
        let rows: Vec<usize> = (0..self.k()).map(|i| i * (x.nrows() / self.k())).collect();
        x.select(Axis(0), &rows)
    }

    pub(crate) fn admit_count(&self, n: usize) -> Result<(), Refusal> {
        let k = self.k();
        if k > n {
            let reason = format!("k is {k}, and cannot exceed the number of points, {n}");
            return Err(Refusal::new(reason));
        }
        Ok(())
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct KmeansOutput<T> {
    /// Each point's cluster, from 0.
    pub labels: Array1<usize>,
    /// The sum of the squared distances from the points to their clusters' means.
    pub error: T,
}

impl<T> KmeansOutput<T> {
    /// An answer from its parts.
    pub fn new(labels: Array1<usize>, error: T) -> Self {
        Self { labels, error }
    }
}

pub(crate) const LABELS: &str = "labels";
const ERROR: &str = "error";

pub(crate) fn named_labels(labels: &Array1<usize>) -> (String, AnyArray) {
    named(LABELS, labels.mapv(|label| u32::try_from(label).unwrap_or(u32::MAX)))
}

impl<T: Real> From<KmeansOutput<T>> for Arrays {
    fn from(output: KmeansOutput<T>) -> Self {
        Self::from([named_labels(&output.labels), named(ERROR, arr0(output.error))])
    }
}

impl Task for Kmeans {
    const NAME: &'static str = "kmeans";
    type Data<T: Real> = ArcArray2<T>;
    type Output<T: Real> = KmeansOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<ArcArray2<T>, Refusal> {
        input.array(MATRIX)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// The passes depend on the numbers, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let Some(shape) = shapes.matrix() else { return Cost::default() };
        let (n, k) = (shape.rows() as f64, self.k().min(shape.rows()) as f64);
        Cost {
            output_elements: n,
            working_elements: 3.0 * shape.cells() + n * k,
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        let x = Self::decode::<f64>(input)?;
        self.admit_count(x.nrows())?;
        admit_above(x.view(), precision, |precision| {
            (precision.smallest() / precision.epsilon()).sqrt()
        })?;
        admit_squares(x.view(), precision)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::KmeansJudge::new(
            *self,
            input.widened_matrix()?,
            input.precision(),
            0.0,
        )))
    }
}
