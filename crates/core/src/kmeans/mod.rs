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

use ndarray::{Array1, Array2, ArrayD, ArrayView2, Axis, arr0};
use serde::Deserialize;

use crate::arrays::widened;
use crate::workload::{admit_above, admit_squares};
use crate::{
    Arrays, Cost, Judge, Matrix, Parameters, Precision, Real, Refusal, Shape, Solvable, Workload,
};

/// The most passes.
pub const MAX_PASSES: usize = 1000;

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Kmeans {
    k: NonZeroUsize,
}

impl Kmeans {
    /// For k clusters.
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

pub(crate) fn named_labels(labels: &Array1<usize>) -> (String, ArrayD<f64>) {
    widened(LABELS, labels.mapv(|label| label as f64))
}

impl<T: Real> From<KmeansOutput<T>> for Arrays {
    fn from(output: KmeansOutput<T>) -> Self {
        Self::from([named_labels(&output.labels), widened(ERROR, arr0(output.error))])
    }
}

impl Solvable for Kmeans {
    const NAME: &'static str = "kmeans";
    type Output<T: Real> = KmeansOutput<T>;
}

impl Workload for Kmeans {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn parameters(&self) -> Parameters {
        Parameters::from_iter([("k".to_owned(), self.k().into())])
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// The passes depend on the numbers, so there is no textbook count.
    fn cost(&self, shape: Shape) -> Cost {
        let (n, k) = (shape.rows() as f64, self.k().min(shape.rows()) as f64);
        Cost {
            output_elements: n,
            working_elements: 3.0 * shape.cells() + n * k,
            ..Cost::default()
        }
    }

    fn admit(&self, x: ArrayView2<'_, f64>, precision: Precision) -> Result<(), Refusal> {
        self.admit_count(x.nrows())?;
        admit_above(x, precision, |precision| (precision.smallest() / precision.epsilon()).sqrt())?;
        admit_squares(x, precision)
    }

    fn judge(&self, x: &Matrix) -> Box<dyn Judge> {
        Box::new(judge::KmeansJudge::new(*self, x.widened(), x.precision(), 0.0))
    }
}
