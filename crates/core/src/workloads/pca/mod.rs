//! Principal component analysis, as CortexSuite's `pca` defines it.
//!
//! The [`Mode`] turns an n × m matrix X into A. The answer is every eigenpair of C = AᵀA, and the
//! projections of the rows and columns on the leading ones.

mod agreement;
mod judge;
mod parts;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use ndarray::{ArcArray2, Array1, Array2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::magnitudes::{admit_above, admit_squares};
use crate::task::{Input, MATRIX, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal, stage};

/// How many leading eigenvectors are projected on, if there are that many.
pub const PROJECTIONS: usize = 3;
/// In mode R, a standard deviation up to this is replaced by 1.
pub const SMALL_DEVIATION: f64 = 0.005;
/// The column projection is zero for an eigenvalue up to this.
pub const SMALL_EIGENVALUE: f64 = 0.0005;

/// How X becomes A. Upstream has these three, so the set is closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// R: A = (X − mean) / (√n · sd), where sd divides by n. C's diagonal is then set to 1.
    #[default]
    #[serde(rename = "R")]
    Correlation,
    /// V: A = X − mean. C is not divided by n.
    #[serde(rename = "V")]
    Covariance,
    /// S: A = X.
    #[serde(rename = "S")]
    SumsOfSquares,
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Correlation => "R",
            Self::Covariance => "V",
            Self::SumsOfSquares => "S",
        })
    }
}

impl FromStr for Mode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "R" | "r" => Ok(Self::Correlation),
            "V" | "v" => Ok(Self::Covariance),
            "S" | "s" => Ok(Self::SumsOfSquares),
            _ => Err(Refusal::new(
                "the modes are R (correlation), V (covariance) and S (sums of squares)",
            )),
        }
    }
}

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pca {
    /// How X becomes A.
    pub mode: Mode,
}

impl Pca {
    /// PCA in a mode.
    pub fn new(mode: Mode) -> Self {
        Self { mode }
    }
}

/// The answer. Its arrays may have any layout. Below, p = min([`PROJECTIONS`], m).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PcaOutput<T> {
    /// All m, descending.
    pub eigenvalues: Array1<T>,
    /// The eigenvectors, as an m × m matrix. Column k belongs to eigenvalue k.
    pub eigenvectors: Array2<T>,
    /// The n × p matrix of A·z for each leading eigenvector z.
    pub row_projections: Array2<T>,
    /// The m × p matrix of C·z / √λ, with zeros where λ is at most [`SMALL_EIGENVALUE`].
    pub column_projections: Array2<T>,
}

impl<T> PcaOutput<T> {
    /// An answer from its parts.
    pub fn new(
        eigenvalues: Array1<T>,
        eigenvectors: Array2<T>,
        row_projections: Array2<T>,
        column_projections: Array2<T>,
    ) -> Self {
        Self { eigenvalues, eigenvectors, row_projections, column_projections }
    }
}

const EIGENVALUES: &str = "eigenvalues";
const EIGENVECTORS: &str = "eigenvectors";
const ROW_PROJECTIONS: &str = "row_projections";
const COLUMN_PROJECTIONS: &str = "column_projections";

impl<T: Real> From<PcaOutput<T>> for Arrays {
    fn from(output: PcaOutput<T>) -> Self {
        Self::from([
            named(EIGENVALUES, output.eigenvalues),
            named(EIGENVECTORS, output.eigenvectors),
            named(ROW_PROJECTIONS, output.row_projections),
            named(COLUMN_PROJECTIONS, output.column_projections),
        ])
    }
}

impl Task for Pca {
    const NAME: &'static str = "pca";
    type Data<T: Real> = ArcArray2<T>;
    type Output<T: Real> = PcaOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<ArcArray2<T>, Refusal> {
        input.array(MATRIX)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        let Some(shape) = shapes.matrix() else { return Cost::default() };
        let (n, m) = (shape.rows() as f64, shape.columns() as f64);
        let (gram, cube) = (n * m * m, m * m * m);
        Cost {
            flops: gram + 14.0 / 3.0 * cube,
            stage_flops: vec![
                (stage::GRAM, gram),
                (stage::TRIDIAGONALISE, 4.0 / 3.0 * cube),
                (stage::DIAGONALISE, 4.0 / 3.0 * cube),
                (stage::BACK_TRANSFORM, 2.0 * cube),
                (stage::EIGEN, 14.0 / 3.0 * cube),
            ],
            output_elements: m * (m + 1.0) + PROJECTIONS as f64 * (n + m),
            working_elements: n * m + 5.0 * m * m,
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        let x = Self::decode::<f64>(input)?;
        // In f32 the checks see an underflow. In f64 their own squares would vanish too.
        if self.mode != Mode::Correlation && precision == Precision::F64 {
            admit_above(x.view(), precision, |precision| precision.smallest().sqrt())?;
        }
        admit_squares(x.view(), precision)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::PcaJudge::new(self.mode, input)?))
    }
}
