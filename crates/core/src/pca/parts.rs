//! The arrays of an answer.

use ndarray::{ArrayView1, ArrayView2};

use super::{COLUMN_PROJECTIONS, EIGENVALUES, EIGENVECTORS, PROJECTIONS, ROW_PROJECTIONS};
use crate::Arrays;
use crate::check::shaped;

/// An answer whose arrays have the right shapes.
pub(super) struct Parts<'a> {
    pub(super) values: ArrayView1<'a, f64>,
    pub(super) vectors: ArrayView2<'a, f64>,
    pub(super) rows: ArrayView2<'a, f64>,
    pub(super) columns: ArrayView2<'a, f64>,
}

impl<'a> Parts<'a> {
    /// For an input of n rows and m columns.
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
