//! `cortexbench._native`, on which the Python package's estimator stands. `_native.pyi` describes it.

#![cfg(feature = "extension")]

mod accumulator;
mod job;
mod matrix;
mod model;
mod projection;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::accumulator::Accumulator;
    #[pymodule_export]
    use crate::job::NotFiniteError;
    #[pymodule_export]
    use crate::model::{Model, fit};
    #[pymodule_export]
    use crate::projection::{inverse_transform, transform};
}

/// A thing in one of the two precisions.
enum Either<S, D> {
    Single(S),
    Double(D),
}

/// Evaluates an expression for whichever precision it has.
macro_rules! for_either {
    ($either:expr, $inner:ident => $body:expr) => {
        match $either {
            $crate::Either::Single($inner) => $body,
            $crate::Either::Double($inner) => $body,
        }
    };
}
use for_either;

/// A type of reals, which is `f32` or `f64`.
trait Real: cortexbench_pca::Float + numpy::Element {}

impl<T: cortexbench_pca::Float + numpy::Element> Real for T {}
