//! Why a fit, a transform or a load was refused.

/// Why a fit, a transform or a load was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are only so many rows.
    #[error("PCA needs at least 2 rows, and the data has {0}")]
    TooFewRows(usize),
    /// There are no columns.
    #[error("PCA needs at least 1 column")]
    NoColumns,
    /// The input holds a NaN or an infinity.
    #[error("the element at [{row}, {column}] is NaN or infinite")]
    NotFinite {
        /// Its row in the array that was passed, from 0.
        row: usize,
        /// Its column, from 0.
        column: usize,
    },
    /// An array, an accumulator or a list of names has the wrong number of columns.
    #[error("expected {expected} columns, found {found}")]
    WrongColumns {
        /// The number that fits.
        expected: usize,
        /// The number that was given.
        found: usize,
    },
    /// Two columns have this name.
    #[error("two columns are named {0:?}")]
    DuplicateName(String),
    /// The number of components is zero, or more than the rows or the columns.
    #[error("{wanted} components were asked for, and this data allows from 1 to {most}")]
    ComponentCount {
        /// The number asked for.
        wanted: usize,
        /// The lesser of the rows and the columns.
        most: usize,
    },
    /// The share of variance is not above 0 and at most 1.
    #[error("a share of the variance is above 0 and at most 1, not {0}")]
    VarianceShare(f64),
    /// The tolerance is not a positive number.
    #[error("a tolerance is a positive number, not {0}")]
    Tolerance(f64),
    /// The iteration for the leading components did not reach the tolerance.
    #[error(
        "the components did not converge; allow a larger tolerance, or ask for another number of them"
    )]
    NoConvergence,
    /// The named column's variance is too large for the precision.
    #[error("the variance of column {0:?} overflows; rescale it, or use correlations")]
    Overflow(String),
    /// Even the named column's variance, which is the largest, is too small for the precision.
    #[error("the variance of column {0:?} underflows; rescale the data, or use correlations")]
    Underflow(String),
    /// The result for this row, from 0, is too large for the precision.
    #[error("the result for the row at index {0} overflows")]
    RowOverflow(usize),
    /// Only so many components stand out from rounding error, and more were to be whitened.
    #[error("only {0} components have a variance above rounding error, so no more can be whitened")]
    WhiteningNoise(usize),
    /// The file is no model that this version can load, for this reason.
    #[error("not a usable model: {0}")]
    BadModel(String),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The kernels could not run.
    #[error(transparent)]
    Linalg(#[from] cortexbench_linalg::Error),
}

pub(crate) fn check_columns(expected: usize, found: usize) -> Result<(), Error> {
    if expected == found { Ok(()) } else { Err(Error::WrongColumns { expected, found }) }
}

pub(crate) fn check_finite<T: crate::Float>(x: ndarray::ArrayView2<'_, T>) -> Result<(), Error> {
    if x.fold(true, |finite, value| finite & value.is_finite()) {
        return Ok(());
    }
    let found = x.indexed_iter().find(|(_, value)| !value.is_finite());
    found.map_or(Ok(()), |((row, column), _)| Err(Error::NotFinite { row, column }))
}
