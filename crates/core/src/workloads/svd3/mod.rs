//! The thin singular value decomposition A = U·Σ·Vᵀ, as CortexSuite's `svd3` defines it.

mod judge;
#[cfg(test)]
mod tests;

use ndarray::{ArcArray2, Array1, Array2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::magnitudes::{admit_above, admit_squares};
use crate::task::{Input, MATRIX, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The workload. It has no settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Svd3 {}

/// The answer for an n × m matrix, with p = min(n, m). Its arrays may have any layout.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Svd3Output<T> {
    /// All p, descending.
    pub singular_values: Array1<T>,
    /// The n × p matrix U, with orthonormal columns.
    pub u: Array2<T>,
    /// The m × p matrix V, with orthonormal columns.
    pub v: Array2<T>,
    /// The product U·Σ.
    pub u_sigma: Array2<T>,
    /// The product V·Σ.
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
            named(SINGULAR_VALUES, output.singular_values),
            named(U, output.u),
            named(V, output.v),
            named(U_SIGMA, output.u_sigma),
            named(V_SIGMA, output.v_sigma),
        ])
    }
}

impl Task for Svd3 {
    const NAME: &'static str = "svd3";
    type Data<T: Real> = ArcArray2<T>;
    type Output<T: Real> = Svd3Output<T>;

    fn decode<T: Real>(input: &Input) -> Result<ArcArray2<T>, Refusal> {
        input.array(MATRIX)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// The count is for bidiagonalisation, divide and conquer, and both back-transformations.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let Some(shape) = shapes.matrix() else { return Cost::default() };
        let (n, m) = (shape.rows() as f64, shape.columns() as f64);
        let p = n.min(m);
        Cost {
            flops: 8.0 * n * m * p + 4.0 / 3.0 * p * p * p,
            stage_flops: Vec::new(),
            output_elements: p * (2.0 * (n + m) + 1.0),
            working_elements: 4.0 * n * m + 5.0 * p * p,
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        let x = Self::decode::<f64>(input)?;
        admit_above(x.view(), precision, |precision| precision.smallest() / precision.epsilon())?;
        admit_squares(x.view(), precision)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::Svd3Judge::new(input.widened_matrix()?, input.precision())))
    }
}
