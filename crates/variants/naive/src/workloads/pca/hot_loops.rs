//! The four loops where the time goes, under their published labels. Every matrix is row-major,
//! with m columns.
//!
//! Each is a function that is not inlined, so that tools can find its machine code.

use cortexbench_probe::{Labelled, Scalar, Source};

/// This file.
pub const SOURCE: Source = Source { file: file!(), text: include_str!("hot_loops.rs") };

#[inline(never)]
pub(crate) fn sum_products<T: Scalar>(
    data: &[T],
    symmat: &mut [T],
    n: usize,
    m: usize,
    j1: usize,
    j2: usize,
) {
    let data = Labelled::new("co.m1", &data[..n * m], m);
    let mut symmat = Labelled::new("co.m2", symmat, m);
    for (i, data) in T::each("co.L1.1.1", data.rows_from(0)) {
        let sum = symmat.get(j1, j2) + data.get(i, j1) * data.get(i, j2);
        symmat.set(j1, j2, T::statement("P1", sum));
    }
}

#[inline(never)]
pub(crate) fn rotate_columns<T: Scalar>(z: &mut [T], rows: usize, m: usize, i: usize, s: T, c: T) {
    let mut z = Labelled::new("tq.m1", z, m);
    let s = s.named("tq.s1");
    let c = c.named("tq.s2");
    for (k, mut z) in T::each("tq.L1.1.1.1.1", z.rows(0..rows)) {
        let (left, right) = (z.get(k, i), z.get(k, i + 1));
        z.set(k, i + 1, T::statement("P2", s * left + c * right));
        z.set(k, i, T::statement("P3", c * left - s * right));
    }
}

#[inline(never)]
pub(crate) fn row_times_column<T: Scalar>(a: &[T], m: usize, i: usize, j: usize) -> T {
    let (above, a) = (Labelled::new("tr.m1", &a[..i * m], m), Labelled::new("tr.m1", a, m));
    let mut g = T::ZERO.named("tr.s1");
    for (k, above) in T::each("tr.L1.1.1.1", above.rows_from(0)) {
        g = T::statement("P4", g + a.get(i, k) * above.get(k, j));
    }
    g
}

#[inline(never)]
pub(crate) fn subtract_column<T: Scalar>(
    a: &mut [T],
    rows: usize,
    m: usize,
    i: usize,
    j: usize,
    g: T,
) {
    let mut a = Labelled::new("tr.m1", a, m);
    let g = g.named("tr.s1");
    for (k, mut a) in T::each("tr.L1.1.1.2", a.rows(0..rows)) {
        a.set(k, j, T::statement("P5", a.get(k, j) - g * a.get(k, i)));
    }
}
