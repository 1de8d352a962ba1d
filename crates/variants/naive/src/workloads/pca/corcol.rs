//! X to A, and A to C = AᵀA. Every sum runs down a column of a row-major matrix.

use cortexbench_core::pca::{Mode, SMALL_DEVIATION};
use cortexbench_probe::Scalar;
use ndarray::{Array2, ArrayView2};

use super::hot_loops::sum_products;
use crate::cells::{cells, cells_mut};

pub(super) fn standardise<T: Scalar>(x: ArrayView2<'_, T>, mode: Mode) -> Array2<T> {
    let _function = T::function("corcol");
    let mut data = x.as_standard_layout().into_owned();
    if mode == Mode::SumsOfSquares {
        return data;
    }
    let (n, m) = x.dim();
    let count = T::of(n as f64);
    let means: Vec<T> = (0..m).map(|j| (0..n).map(|i| x[[i, j]]).sum::<T>() / count).collect();
    let divisor = |j: usize| {
        let squares: T = (0..n).map(|i| x[[i, j]] - means[j]).map(|d| d * d).sum();
        let deviation = (squares / count).sqrt();
        count.sqrt() * if deviation.widen() <= SMALL_DEVIATION { T::ONE } else { deviation }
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
pub(super) fn cross_products<T: Scalar>(data: &Array2<T>, mode: Mode) -> Array2<T> {
    let _function = T::function("corcol");
    let (n, m) = data.dim();
    // A correlation matrix's diagonal is 1, and is not summed.
    let skip = usize::from(mode == Mode::Correlation);
    let mut symmat = Array2::from_elem((m, m), T::ONE);
    for j1 in T::each("co.L1", 0..m - skip) {
        for j2 in T::each("co.L1.1", j1 + skip..m) {
            symmat[[j1, j2]] = T::ZERO;
            sum_products(cells(data), cells_mut(&mut symmat), n, m, j1, j2);
            symmat[[j2, j1]] = symmat[[j1, j2]];
        }
    }
    symmat
}
