//! What the judges' tests share.

use ndarray::Array2;

use crate::task::{Input, MATRIX};
use crate::{Check, Precision};

pub(crate) fn matrix(x: &Array2<f64>, precision: Precision) -> Input {
    Input::default().with(MATRIX, x.clone()).rounded(precision)
}

pub(crate) fn failed(checks: Vec<Check>) -> Vec<&'static str> {
    checks.into_iter().filter(Check::failed).map(|check| check.name).collect()
}

/// A dense orthogonal matrix.
pub(crate) fn reflection(order: usize) -> Array2<f64> {
    let v = Array2::from_shape_fn((order, 1), |(i, _)| (i as f64 + 0.5).sin());
    Array2::eye(order) - (&v * &v.t()) * (2.0 / v.pow2().sum())
}
