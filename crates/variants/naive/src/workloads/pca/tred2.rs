//! Householder reduction A = Q·T·Qᵀ, from the last row up (Martin, Reinsch and Wilkinson, 1968).
//!
//! The reflector of row i is P = I − u·uᵀ/h, with h = uᵀu/2. Row i keeps u, and column i keeps u/h.

use cortexbench_probe::Scalar;
use ndarray::Array2;

use super::hot_loops::{row_times_column, subtract_column};
use crate::cells::{cells, cells_mut};

pub(crate) struct Reduced<T> {
    pub(crate) diagonal: Vec<T>,
    /// Element k couples k and k + 1. The last is zero.
    pub(crate) off_diagonal: Vec<T>,
    /// Each row's h, or zero where it needed no reflector.
    pub(crate) reflector_norms: Vec<T>,
}

pub(crate) fn reduce<T: Scalar>(a: &mut Array2<T>) -> Reduced<T> {
    let _function = T::function("tred2");
    let m = a.nrows();
    let mut off_diagonal = vec![T::ZERO; m];
    let mut reflector_norms = vec![T::ZERO; m];
    let mut work = vec![T::ZERO; m];
    for i in (1..m).rev() {
        let scale: T = (0..i).map(|k| a[[i, k]].abs()).sum();
        if i == 1 || scale == T::ZERO {
            off_diagonal[i - 1] = a[[i, i - 1]];
        } else {
            (off_diagonal[i - 1], reflector_norms[i]) = make_reflector(a, i, scale);
            reflect(a, i, reflector_norms[i], &mut work[..i]);
        }
    }
    Reduced { diagonal: a.diag().to_vec(), off_diagonal, reflector_norms }
}

/// Turns row i, divided by its 1-norm, into u. Returns the element that the row is reflected onto,
/// and h.
fn make_reflector<T: Scalar>(a: &mut Array2<T>, i: usize, scale: T) -> (T, T) {
    let mut squares = T::ZERO;
    for k in 0..i {
        a[[i, k]] /= scale;
        squares += a[[i, k]] * a[[i, k]];
    }
    let last = a[[i, i - 1]];
    let image = -squares.sqrt().copysign(last);
    a[[i, i - 1]] = last - image;
    (scale * image, squares - last * image)
}

/// A ← P·A·P on the leading i × i triangle, as A − u·qᵀ − q·uᵀ with p = A·u/h and
/// q = p − (uᵀp / 2h)·u.
fn reflect<T: Scalar>(a: &mut Array2<T>, i: usize, h: T, p: &mut [T]) {
    let m = a.ncols();
    let (above, u) = cells_mut(a).split_at_mut(i * m);
    let u = &u[..i];
    let mut u_dot_p = T::ZERO;
    for j in 0..i {
        let (row, below) = above[j * m..].split_at_mut(m);
        row[i] = u[j] / h;
        let mut sum = T::ZERO;
        for (&a_jk, &u_k) in row[..=j].iter().zip(u) {
            sum += a_jk * u_k;
        }
        for (row, &u_k) in below.chunks_exact(m).zip(&u[j + 1..]) {
            sum += row[j] * u_k;
        }
        p[j] = sum / h;
        u_dot_p += p[j] * u[j];
    }
    let (q, weight) = (p, u_dot_p / (h + h));
    for (j, row) in above.chunks_exact_mut(m).enumerate() {
        q[j] -= weight * u[j];
        let (u_j, q_j) = (u[j], q[j]);
        for ((a_jk, &q_k), &u_k) in row[..=j].iter_mut().zip(&*q).zip(u) {
            *a_jk -= u_j * q_k + q_j * u_k;
        }
    }
}

/// Replaces the reflectors with their product Q, which grows from the top left corner.
pub(crate) fn form_q<T: Scalar>(a: &mut Array2<T>, reflector_norms: &[T]) {
    let _function = T::function("tred2");
    let m = a.nrows();
    for i in T::each("tr.L1", 0..m) {
        if reflector_norms[i] != T::ZERO {
            let _reflector = T::branch("tr.L1.1");
            for j in T::each("tr.L1.1.1", 0..i) {
                let g = row_times_column(cells(a), m, i, j);
                subtract_column(cells_mut(a), i, m, i, j, g);
            }
        }
        a[[i, i]] = T::ONE;
        for j in 0..i {
            a[[j, i]] = T::ZERO;
            a[[i, j]] = T::ZERO;
        }
    }
}
