//! A = U·B·Vᵀ with B upper bidiagonal, for a matrix that is no wider than it is tall.
//!
//! A reflector is I − τ·v·vᵀ, where v starts with 1. Each v stays where it made its zeros: in a
//! column from the diagonal down, or in a row right of the diagonal.

use cortexbench_probe::Scalar;
use ndarray::{Array2, ArrayViewMut1, Axis};

use super::hot_loops::{Labels, reflect_column, reflect_row};
use crate::cells::cells_mut;

pub(super) struct Bidiagonal<T> {
    pub(super) diagonal: Vec<T>,
    /// Element k couples k − 1 and k. The first is zero.
    pub(super) superdiagonal: Vec<T>,
    pub(super) left_taus: Vec<T>,
    /// Element k is for the reflector in row k − 1.
    pub(super) right_taus: Vec<T>,
}

pub(super) fn bidiagonalise<T: Scalar>(a: &mut Array2<T>) -> Bidiagonal<T> {
    let _function = T::function("bidiagonalise");
    let (n, m) = a.dim();
    let [mut diagonal, mut superdiagonal, mut left_taus, mut right_taus] =
        [(); 4].map(|()| vec![T::ZERO; m]);
    for i in T::each("bi.L1", 0..m) {
        (diagonal[i], left_taus[i]) = make_reflector(a.column_mut(i).split_at(Axis(0), i).1);
        for j in T::each("bi.L1.1", i + 1..m) {
            let labels = [["bi.L1.1.1", "B1"], ["bi.L1.1.2", "B2"]];
            reflect_column(labels, (cells_mut(a), n, m), (i, j), left_taus[i]);
        }
        if i + 1 < m {
            let row = a.row_mut(i).split_at(Axis(0), i + 1).1;
            (superdiagonal[i + 1], right_taus[i + 1]) = make_reflector(row);
            for j in T::each("bi.L1.2", i + 1..n) {
                reflect_row(cells_mut(a), m, i, j, right_taus[i + 1]);
            }
        }
    }
    Bidiagonal { diagonal, superdiagonal, left_taus, right_taus }
}

/// Replaces x by the v whose reflector maps x to β times the first unit vector. Returns (β, τ).
fn make_reflector<T: Scalar>(mut x: ArrayViewMut1<'_, T>) -> (T, T) {
    // Dividing by the 1-norm keeps the squares from underflowing.
    let scale: T::Wide = x.iter().map(|value| value.wide().abs()).sum();
    if scale == T::Wide::ZERO {
        return (T::ZERO, T::ZERO);
    }
    let scaled = |value: T| value.wide() / scale;
    let squares: T::Wide = x.iter().map(|&value| scaled(value) * scaled(value)).sum();
    let first = scaled(x[0]);
    let beta = -squares.sqrt().copysign(first);
    x.mapv_inplace(|value| T::narrow(scaled(value) / (first - beta)));
    x[0] = T::ONE;
    (T::narrow(beta * scale), T::narrow((beta - first) / beta))
}

pub(super) fn form_v<T: Scalar>(a: &Array2<T>, taus: &[T]) -> Array2<T> {
    let _function = T::function("form-v");
    let mut v = Array2::from_shape_fn((a.ncols(), a.ncols()), |(i, j)| {
        if 0 < j && j <= i { a[[j - 1, i]] } else { T::ZERO }
    });
    accumulate(&mut v, taus, ["fv.L1", "fv.L1.1"], [["fv.L1.1.1", "F1"], ["fv.L1.1.2", "F2"]]);
    v
}

pub(super) fn form_u<T: Scalar>(a: &mut Array2<T>, taus: &[T]) {
    let _function = T::function("form-u");
    accumulate(a, taus, ["fu.L1", "fu.L1.1"], [["fu.L1.1.1", "F3"], ["fu.L1.1.2", "F4"]]);
}

/// Replaces the reflectors in the columns with their product, which grows from the last column.
fn accumulate<T: Scalar>(
    a: &mut Array2<T>,
    taus: &[T],
    [outer, inner]: [&'static str; 2],
    labels: [Labels; 2],
) {
    let (n, m) = a.dim();
    for i in T::each(outer, (0..m).rev()) {
        for j in T::each(inner, i + 1..m) {
            a[[i, j]] = T::ZERO;
            reflect_column(labels, (cells_mut(a), n, m), (i, j), taus[i]);
        }
        for k in i + 1..n {
            a[[k, i]] = -taus[i] * a[[k, i]];
        }
        a[[i, i]] = T::ONE - taus[i];
    }
}
