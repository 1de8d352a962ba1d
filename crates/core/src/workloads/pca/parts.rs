//! The arrays of an answer.

use ndarray::{CowArray, Ix1, Ix2};

use super::{COLUMN_PROJECTIONS, EIGENVALUES, EIGENVECTORS, PROJECTIONS, ROW_PROJECTIONS};
use crate::Arrays;
use crate::check::shaped;

/// An answer whose arrays have the right shapes.
pub(super) struct Parts<'a> {
    pub(super) values: CowArray<'a, f64, Ix1>,
    pub(super) vectors: CowArray<'a, f64, Ix2>,
    pub(super) rows: CowArray<'a, f64, Ix2>,
    pub(super) columns: CowArray<'a, f64, Ix2>,
}

impl<'a> Parts<'a> {
    /// Finds the parts of an answer to an input of n rows and m columns.
    pub(super) fn of(answer: &'a Arrays, n: usize, m: usize) -> Option<Self> {
        let p = PROJECTIONS.min(m);
        Some(Self {
            values: shaped(answer, EIGENVALUES, [m])?,
            vectors: shaped(answer, EIGENVECTORS, [m, m])?,
            rows: shaped(answer, ROW_PROJECTIONS, [n, p])?,
            columns: shaped(answer, COLUMN_PROJECTIONS, [m, p])?,
        })
    }
}
