//! Why a computation was refused or failed.

use crate::SimdLevel;

/// Why a computation was refused or failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The matrix holds a NaN or an infinity.
    #[error("the element at [{row}, {column}] is NaN or infinite")]
    NotFinite {
        /// Its row, from 0.
        row: usize,
        /// Its column, from 0.
        column: usize,
    },
    /// The input is finite, but the result is too large for its type.
    #[error("the result is too large for this precision; rescale the input")]
    Overflow,
    /// An eigenproblem needs a square matrix.
    #[error("the matrix is {rows} × {columns}, not square")]
    NotSquare {
        /// The matrix's rows.
        rows: usize,
        /// The matrix's columns.
        columns: usize,
    },
    /// An operand does not have one entry for each column of the data.
    #[error("the data has {expected} columns, but an operand is made for {found}")]
    ShapeMismatch {
        /// The data's columns.
        expected: usize,
        /// The operand's length.
        found: usize,
    },
    /// More eigenpairs were asked for than the matrix has.
    #[error("{wanted} eigenpairs were asked of a matrix that has {size}")]
    TooManyPairs {
        /// The number asked for.
        wanted: usize,
        /// The matrix's order.
        size: usize,
    },
    /// An iteration reached its bound.
    #[error("the eigensolver did not converge")]
    NoConvergence,
    /// The text names no SIMD level.
    #[error("unknown SIMD level {0:?}; the levels are avx512, avx2, neon and portable")]
    UnknownSimd(String),
    /// This processor lacks the instructions of the level.
    #[error("this processor cannot run {0}; it can run {levels}", levels = supported_levels())]
    UnsupportedSimd(SimdLevel),
}

fn supported_levels() -> String {
    SimdLevel::supported().map(SimdLevel::name).collect::<Vec<_>>().join(", ")
}
