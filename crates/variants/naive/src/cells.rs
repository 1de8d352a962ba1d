//! Matrices as the slices that the hot loops take.

use ndarray::Array2;

const LAYOUT: &str = "every matrix here is made in row-major order";

pub(crate) fn cells<T>(matrix: &Array2<T>) -> &[T] {
    matrix.as_slice().expect(LAYOUT)
}

pub(crate) fn cells_mut<T>(matrix: &mut Array2<T>) -> &mut [T] {
    matrix.as_slice_mut().expect(LAYOUT)
}
