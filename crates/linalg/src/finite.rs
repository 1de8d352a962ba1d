//! Finds the element that an error is about.

use ndarray::ArrayView2;

use crate::{Error, Float};

/// The error for a result that is not finite: the input's first such element, or else overflow.
pub(crate) fn blame<T: Float>(input: ArrayView2<'_, T>) -> Error {
    match input.indexed_iter().find(|(_, value)| !value.is_finite()) {
        Some(((row, column), _)) => Error::NotFinite { row, column },
        None => Error::Overflow,
    }
}
