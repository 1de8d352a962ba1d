//! The thin singular value decomposition A = U·Σ·Vᵀ, as CortexSuite's `svd3` defines it.

mod judge;
#[cfg(test)]
mod tests;

use ndarray::{Array1, Array2, ArrayView2};
use serde::Deserialize;

use crate::arrays::widened;
use crate::workload::{admit_above, admit_squares};
use crate::{
    Arrays, Cost, Judge, Matrix, Parameters, Precision, Real, Refusal, Shape, Solvable, Workload,
};

/// The workload. It has no settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Svd3 {}

/// The answer for an n × m matrix, with p = min(n, m). Its arrays may have any layout.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Svd3Output<T> {
    /// All p, descending.
    pub singular_values: Array1<T>,
    /// n × p, with orthonormal columns.
    pub u: Array2<T>,
    /// m × p, with orthonormal columns.
    pub v: Array2<T>,
    /// U·Σ.
    pub u_sigma: Array2<T>,
    /// V·Σ.
    pub v_sigma: Array2<T>,
}

impl<T> Svd3Output<T> {
    /// An answer from its parts.
    pub fn new(
        singular_values: Array1<T>,
        u: Array2<T>,
        v: Array2<T>,
        u_sigma: Array2<T>,
        v_sigma: Array2<T>,
    ) -> Self {
        Self { singular_values, u, v, u_sigma, v_sigma }
    }
}

const SINGULAR_VALUES: &str = "singular_values";
const U: &str = "u";
const V: &str = "v";
const U_SIGMA: &str = "u_sigma";
const V_SIGMA: &str = "v_sigma";

impl<T: Real> From<Svd3Output<T>> for Arrays {
    fn from(output: Svd3Output<T>) -> Self {
        Self::from([
            widened(SINGULAR_VALUES, output.singular_values),
            widened(U, output.u),
            widened(V, output.v),
            widened(U_SIGMA, output.u_sigma),
            widened(V_SIGMA, output.v_sigma),
        ])
    }
}

impl Solvable for Svd3 {
    const NAME: &'static str = "svd3";
    type Output<T: Real> = Svd3Output<T>;
}

impl Workload for Svd3 {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn parameters(&self) -> Parameters {
        Parameters::new()
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// The count is for bidiagonalisation, divide and conquer, and both back-transformations.
    fn cost(&self, shape: Shape) -> Cost {
        let (n, m) = (shape.rows() as f64, shape.columns() as f64);
        let p = n.min(m);
        Cost {
            flops: 8.0 * n * m * p + 4.0 / 3.0 * p * p * p,
            stage_flops: Vec::new(),
            output_elements: p * (2.0 * (n + m) + 1.0),
            working_elements: 4.0 * n * m + 5.0 * p * p,
        }
    }

    fn admit(&self, x: ArrayView2<'_, f64>, precision: Precision) -> Result<(), Refusal> {
        admit_above(x, precision, |precision| precision.smallest() / precision.epsilon())?;
        admit_squares(x, precision)
    }

    fn judge(&self, x: &Matrix) -> Box<dyn Judge> {
        Box::new(judge::Svd3Judge::new(x))
    }
}
