//! Householder reduction A = Q·T·Qᵀ, from the last row up (Martin, Reinsch and Wilkinson, 1968).
//!
//! The reflector of row i is P = I − u·uᵀ/h, with h = uᵀu/2. Row i keeps u, and column i keeps u/h.

use cortexbench_core::Real;
use ndarray::Array2;

pub(super) struct Reduced<T> {
    pub(super) diagonal: Vec<T>,
    /// Element k couples k and k + 1. The last is zero.
    pub(super) off_diagonal: Vec<T>,
    /// Each row's h, or zero where it needed no reflector.
    pub(super) reflector_norms: Vec<T>,
}

pub(super) fn reduce<T: Real>(a: &mut Array2<T>) -> Reduced<T> {
    let m = a.nrows();
    let mut off_diagonal = vec![T::zero(); m];
    let mut reflector_norms = vec![T::zero(); m];
    let mut work = vec![T::zero(); m];
    for i in (1..m).rev() {
        let scale: T = (0..i).map(|k| a[[i, k]].abs()).sum();
        if i == 1 || scale == T::zero() {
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
fn make_reflector<T: Real>(a: &mut Array2<T>, i: usize, scale: T) -> (T, T) {
    let mut squares = T::zero();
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
fn reflect<T: Real>(a: &mut Array2<T>, i: usize, h: T, p: &mut [T]) {
    let mut u_dot_p = T::zero();
    for j in 0..i {
        a[[j, i]] = a[[i, j]] / h;
        let mut sum = T::zero();
        for k in 0..=j {
            sum += a[[j, k]] * a[[i, k]];
        }
        for k in j + 1..i {
            sum += a[[k, j]] * a[[i, k]];
        }
        p[j] = sum / h;
        u_dot_p += p[j] * a[[i, j]];
    }
    let (q, weight) = (p, u_dot_p / (h + h));
    for j in 0..i {
        let u_j = a[[i, j]];
        q[j] -= weight * u_j;
        let q_j = q[j];
        for k in 0..j + 1 {
            let u_k = a[[i, k]];
            a[[j, k]] -= u_j * q[k] + q_j * u_k;
        }
    }
}

/// Replaces the reflectors with their product Q, which grows from the top left corner.
pub(super) fn form_q<T: Real>(a: &mut Array2<T>, reflector_norms: &[T]) {
    for (i, &h) in reflector_norms.iter().enumerate() {
        if h != T::zero() {
            for j in 0..i {
                let mut g = T::zero();
                for k in 0..i {
                    g += a[[i, k]] * a[[k, j]];
                }
                for k in 0..i {
                    a[[k, j]] = a[[k, j]] - g * a[[k, i]];
                }
            }
        }
        a[[i, i]] = T::one();
        for j in 0..i {
            a[[j, i]] = T::zero();
            a[[i, j]] = T::zero();
        }
    }
}
