//! The kernel as a product of two matrices, which are copied out of the rows for each value.

use cortexbench_core::svm::DIVISOR;
use cortexbench_probe::{Labelled, Scalar, Source};
use ndarray::ArcArray2;

use crate::pictures::Plane;

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("kernel.rs") };

/// A matrix, and one of its rows.
type Row<'a, T> = (&'a ArcArray2<T>, usize);

pub(super) fn kernel<T: Scalar>(left: Row<'_, T>, right: Row<'_, T>) -> T {
    let _function = T::function("kernel");
    let dot = multiply(&copy(left), &transpose(&copy(right))).cells[0].wide();
    T::narrow(dot * dot * dot / T::Wide::of(DIVISOR))
}

/// Σaₘ·yₘ·k(xₘ, row), over the rows that have weight.
pub(super) fn expansion<T: Scalar>(x: &ArcArray2<T>, a: &[T], y: &[T], row: Row<'_, T>) -> T {
    let _function = T::function("expansion");
    let mut sum = T::ZERO;
    for m in T::each("ex.L1", 0..a.len()) {
        if a[m] > T::ZERO {
            sum += a[m] * y[m] * kernel((x, m), row);
        }
    }
    sum
}

#[inline(never)]
fn copy<T: Scalar>((rows, i): Row<'_, T>) -> Plane<T> {
    let row = rows.row(i).to_slice().expect("the layout is standard");
    let mut copy = Plane::zeros([1, row.len()]);
    copy.cells.copy_from_slice(row);
    copy
}

#[inline(never)]
fn transpose<T: Scalar>(matrix: &Plane<T>) -> Plane<T> {
    let mut turned = Plane { height: matrix.width, width: matrix.height, ..matrix.clone() };
    for (i, row) in T::each("tr.L1", matrix.cells.chunks_exact(matrix.width).enumerate()) {
        for (j, &cell) in T::each("tr.L1.1", row.iter().enumerate()) {
            turned[[j, i]] = cell;
        }
    }
    turned
}

#[inline(never)]
fn multiply<T: Scalar>(row: &Plane<T>, column: &Plane<T>) -> Plane<T> {
    let (mut product, length) = (Plane::zeros([1, 1]), row.width);
    let a = Labelled::new("mu.m1", &row.cells[..length], length);
    let b = Labelled::new("mu.m2", &column.cells[..length], 1);
    let mut sum = T::ZERO.named("mu.s1");
    for d in T::each("mu.L1", 0..length) {
        sum = T::statement("K1", sum + a.get(0, d) * b.get(d, 0));
    }
    product[[0, 0]] = sum;
    product
}
