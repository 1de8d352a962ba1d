//! The form in which answers are saved and checked.

use indexmap::IndexMap;
use ndarray::{Array, ArrayD, Dimension};

use crate::Real;

/// A workload's output as named arrays, widened to `f64`.
pub type Arrays = IndexMap<String, ArrayD<f64>>;

/// One of the [`Arrays`].
pub(crate) fn widened<T: Real>(
    name: &str,
    array: Array<T, impl Dimension>,
) -> (String, ArrayD<f64>) {
    (name.to_owned(), array.mapv(T::widen).into_dyn())
}
