//! X to A, and A to C = AᵀA. Every sum runs down a column of a row-major matrix.

use cortexbench_core::Real;
use cortexbench_core::pca::{Mode, SMALL_DEVIATION};
use ndarray::{Array2, ArrayView2};

pub(super) fn standardise<T: Real>(x: ArrayView2<'_, T>, mode: Mode) -> Array2<T> {
    let mut data = x.to_owned();
    if mode == Mode::SumsOfSquares {
        return data;
    }
    let (n, m) = x.dim();
    let count = T::of(n as f64);
    let means: Vec<T> = (0..m).map(|j| (0..n).map(|i| x[[i, j]]).sum::<T>() / count).collect();
    let divisor = |j: usize| {
        let squares: T = (0..n).map(|i| (x[[i, j]] - means[j]).powi(2)).sum();
        let deviation = (squares / count).sqrt();
        count.sqrt() * if deviation.widen() <= SMALL_DEVIATION { T::one() } else { deviation }
    };
    let divisors: Option<Vec<T>> =
        (mode == Mode::Correlation).then(|| (0..m).map(divisor).collect());
    for i in 0..n {
        for j in 0..m {
            data[[i, j]] -= means[j];
            if let Some(divisors) = &divisors {
                data[[i, j]] /= divisors[j];
            }
        }
    }
    data
}

/// One pass down the rows for each pair of columns.
pub(super) fn cross_products<T: Real>(data: &Array2<T>, mode: Mode) -> Array2<T> {
    let (n, m) = data.dim();
    // A correlation matrix's diagonal is 1, and is not summed.
    let skip = usize::from(mode == Mode::Correlation);
    let mut symmat = Array2::eye(m);
    for j1 in 0..m - skip {
        for j2 in j1 + skip..m {
            symmat[[j1, j2]] = T::zero();
            for i in 0..n {
                symmat[[j1, j2]] += data[[i, j1]] * data[[i, j2]];
            }
            symmat[[j2, j1]] = symmat[[j1, j2]];
        }
    }
    symmat
}
