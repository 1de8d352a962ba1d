//! The loops where the time goes. Every matrix is row-major, with m columns.
//!
//! Several places use each, and name the loop and its statements themselves.

use cortexbench_probe::{Labelled, Scalar, Source};

pub(crate) const SOURCE: Source = Source { file: file!(), text: include_str!("hot_loops.rs") };

/// The label of a loop, and that of its statement.
pub(super) type Labels = [&'static str; 2];

/// Applies the reflector I − τ·v·vᵀ in column i to column j, from row i down.
#[inline(never)]
pub(super) fn reflect_column<T: Scalar>(
    [dot, update]: [Labels; 2],
    (a, n, m): (&mut [T], usize, usize),
    (i, j): (usize, usize),
    tau: T,
) {
    let mut a = Labelled::new("sv.m1", a, m);
    let mut sum = T::Wide::ZERO.named("sv.s1");
    for (k, a) in T::each(dot[0], a.rows_from(i)) {
        sum = T::Wide::statement(dot[1], sum + a.get(k, i).wide() * a.get(k, j).wide());
    }
    let f = T::narrow(sum * tau.wide()).named("sv.s2");
    for (k, mut a) in T::each(update[0], a.rows(i..n)) {
        a.set(k, j, T::statement(update[1], a.get(k, j) - f * a.get(k, i)));
    }
}

/// Applies the reflector in row i, right of the diagonal, to row j.
#[inline(never)]
pub(super) fn reflect_row<T: Scalar>(a: &mut [T], m: usize, i: usize, j: usize, tau: T) {
    let mut a = Labelled::new("sv.m1", a, m);
    let mut sum = T::Wide::ZERO.named("sv.s1");
    for k in T::each("bi.L1.2.1", i + 1..m) {
        sum = T::Wide::statement("B3", sum + a.get(i, k).wide() * a.get(j, k).wide());
    }
    let f = T::narrow(sum * tau.wide()).named("sv.s2");
    for k in T::each("bi.L1.2.2", i + 1..m) {
        a.set(j, k, T::statement("B4", a.get(j, k) - f * a.get(i, k)));
    }
}

/// Replaces columns i and j, x and y, with c·x + s·y and c·y − s·x.
#[inline(never)]
pub(super) fn rotate_columns<T: Scalar>(
    [label, first, second]: [&'static str; 3],
    (z, m): (&mut [T], usize),
    (i, j): (usize, usize),
    (c, s): (T, T),
) {
    let rows = z.len() / m;
    let mut z = Labelled::new("qr.m1", z, m);
    let s = s.named("qr.s1");
    let c = c.named("qr.s2");
    for (k, mut z) in T::each(label, z.rows(0..rows)) {
        let (x, y) = (z.get(k, i), z.get(k, j));
        z.set(k, i, T::statement(first, c * x + s * y));
        z.set(k, j, T::statement(second, c * y - s * x));
    }
}
