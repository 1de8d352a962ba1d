//! Seeded test matrices.

use fastrand::Rng;
use ndarray::{Array1, Array2, Axis};

use super::times::Times;

/// Uniform in (−1, 1).
pub(super) fn random(rows: usize, columns: usize, seed: u64) -> Array2<f64> {
    let mut rng = Rng::with_seed(seed);
    Array2::from_shape_simple_fn((rows, columns), || 2.0 * rng.f64() - 1.0)
}

pub(super) fn symmetrize(a: &Array2<f64>) -> Array2<f64> {
    Array2::from_shape_fn(a.dim(), |(i, j)| a[[i.max(j), i.min(j)]])
}

pub(super) fn random_symmetric(order: usize, seed: u64) -> Array2<f64> {
    symmetrize(&random(order, order, seed))
}

pub(super) fn diagonal(order: usize, value: impl Fn(usize) -> f64) -> Array2<f64> {
    Array2::from_diag(&Array1::from_shape_fn(order, value))
}

pub(super) fn tridiagonal(diagonal: &[f64], coupling: &[f64]) -> Array2<f64> {
    Array2::from_shape_fn((diagonal.len(), diagonal.len()), |(i, j)| match i.abs_diff(j) {
        0 => diagonal[i],
        1 => coupling[i.min(j)],
        _ => 0.0,
    })
}

/// Q·A·Qᵀ for a random orthogonal Q, from Gram–Schmidt done twice.
pub(super) fn rotated(a: &Array2<f64>, seed: u64) -> Array2<f64> {
    let mut q = random(a.nrows(), a.nrows(), seed);
    for i in 0..q.nrows() {
        let (done, mut rest) = q.view_mut().split_at(Axis(0), i);
        let mut row = rest.row_mut(0);
        for earlier in done.rows().into_iter().chain(done.rows()) {
            let overlap = (&earlier * &row).sum();
            row.scaled_add(-overlap, &earlier);
        }
        row /= row.pow2().sum().sqrt();
    }
    symmetrize(&q.times(a).times(&q.t()))
}

pub(super) fn permuted(a: &Array2<f64>, seed: u64) -> Array2<f64> {
    let mut order: Vec<usize> = (0..a.nrows()).collect();
    Rng::with_seed(seed).shuffle(&mut order);
    a.select(Axis(0), &order).select(Axis(1), &order)
}

/// Copies of Wilkinson's matrix W⁺ of odd order `size`, joined by `glue`.
pub(super) fn glued_wilkinson(size: usize, copies: usize, glue: f64) -> Array2<f64> {
    let rows = 0..size * copies;
    let diagonal: Vec<f64> = rows.clone().map(|i| (i % size).abs_diff(size / 2) as f64).collect();
    let coupling: Vec<f64> = rows.map(|i| if (i + 1) % size == 0 { glue } else { 1.0 }).collect();
    tridiagonal(&diagonal, &coupling)
}

/// The families that LAPACK tests its own solvers on, for a precision of `epsilon`.
pub(super) fn standard(order: usize, epsilon: f64) -> Vec<(String, Array2<f64>)> {
    let place = |i: usize| i as f64 / (order - 1).max(1) as f64;
    let sign = |i: usize| if i.is_multiple_of(3) { -1.0 } else { 1.0 };
    let spectra = [
        ("evenly spaced", diagonal(order, |i| sign(i) * (1.0 - place(i) * (1.0 - epsilon)))),
        ("geometric", diagonal(order, |i| sign(i) * epsilon.powf(place(i)))),
        ("clustered at 0", diagonal(order, |i| if i == 0 { 1.0 } else { sign(i) * epsilon })),
        ("clustered at 1", diagonal(order, |i| if i == 0 { epsilon } else { 1.0 })),
    ];
    let dense = random_symmetric(order, 1);
    let shaped = |factor: &dyn Fn(usize, usize) -> f64| {
        symmetrize(&Array2::from_shape_fn(dense.dim(), |(i, j)| dense[[i, j]] * factor(i, j)))
    };
    let mut families = vec![
        ("zero".to_owned(), Array2::zeros((order, order))),
        ("identity".to_owned(), Array2::eye(order)),
        ("banded".to_owned(), shaped(&|i, j| f64::from(i.abs_diff(j) <= 3))),
        ("graded down".to_owned(), shaped(&|i, j| epsilon.powf(place(i) + place(j)))),
        ("graded up".to_owned(), shaped(&|i, j| epsilon.powf(2.0 - place(i) - place(j)))),
        ("random".to_owned(), dense.clone()),
    ];
    for (name, matrix) in spectra {
        families.push((format!("{name}, rotated"), rotated(&matrix, 2)));
        families.push((name.to_owned(), matrix));
    }
    families
}
