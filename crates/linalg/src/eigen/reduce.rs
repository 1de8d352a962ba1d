//! Householder reduction to tridiagonal form (Golub and Van Loan, *Matrix Computations*, §8.3.1).
//!
//! From the last row up, Hᵢ = I − τ·v·vᵀ zeroes row i left of its subdiagonal, and is applied to
//! both sides of the rows above:
//!
//! H·A·H = A − v·wᵀ − w·vᵀ, where y = A·v and w = τ·y − ½τ²(yᵀv)·v.
//!
//! That update is put off until the next row's product A·v, and both are done in one [`Sweep`].
//! Only the next row is brought up to date early, to find its reflector. While the triangle is too
//! large for the cache, updates are put off for longer, in a [`Backlog`].

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, Team, padded_stride};

use super::backlog::Backlog;
use super::triangle::Triangle;
use crate::kernels::sweep::{BAND, Sweep};
use crate::{Engine, Float, Tuning};

pub(super) struct Reduction<T> {
    pub(super) diagonal: Vec<T>,
    /// Element i couples rows i and i + 1. The last is zero.
    pub(super) off_diagonal: Vec<T>,
    pub(super) reflectors: Reflectors<T>,
}

/// Q = Hₘ₋₁ ⋯ H₁. The vector of Hᵢ has i elements, and has replaced row i.
pub(super) struct Reflectors<T> {
    vectors: Triangle<T>,
    pub(super) taus: Vec<T>,
}

impl<T: Float> Reflectors<T> {
    pub(super) fn vector(&self, index: usize) -> &[T] {
        &self.vectors.row(index)[..index]
    }
}

pub(super) fn tridiagonalize<T: Float>(
    &Engine { cpu, tuning, .. }: &Engine,
    team: &mut Team<'_>,
    mut a: Triangle<T>,
) -> Reduction<T> {
    let m = a.order;
    let [mut diagonal, mut off_diagonal, mut taus] = [(); 3].map(|()| vec![T::zero(); m]);
    let mut work = Vectors::new(tuning, a.shape.width(m));
    let shape = a.shape;
    let cached = |rows: usize| shape.start(rows) * size_of::<T>() <= tuning.cached_triangle_bytes;
    let mut backlog = (!cached(m)).then(|| Backlog::new(tuning.backlog, shape.width(m)));
    for i in (0..m).rev() {
        let row = a.row_mut(i);
        work.update_row(cpu, row, i);
        if let Some(backlog) = &mut backlog {
            backlog.update_row(cpu, row, i);
        }
        diagonal[i] = row[i];
        if i > 0 {
            row[i..].fill(T::zero());
            (off_diagonal[i - 1], taus[i]) = make_reflector(cpu, row, i);
            work.v[..row.len()].copy_from_slice(row);
            if let Some(backlog) = &mut backlog {
                backlog.push(&work.u, &work.w);
                if backlog.is_full() || cached(i) {
                    backlog.apply(cpu, team, &mut a, i);
                }
            }
            work.sweep(cpu, team, &mut a, i, backlog.as_ref());
            backlog.take_if(|_| cached(i));
            work.defer_update(cpu, taus[i], i, shape.width(i));
        }
    }
    Reduction { diagonal, off_diagonal, reflectors: Reflectors { vectors: a, taus } }
}

/// Replaces x, `len` elements and then zeros, by the v whose reflector maps x to β times the last
/// unit vector. Returns (β, τ).
fn make_reflector<T: Float>(cpu: Cpu, x: &mut [T], len: usize) -> (T, T) {
    let last = std::mem::replace(&mut x[len - 1], T::zero());
    let others = cpu.dot(x, x);
    // The matrix has norm 1 or more, so elements below ε² are far inside its rounding error.
    if others < T::epsilon().powi(4) {
        x.fill(T::zero());
        return (last, T::zero());
    }
    let last = last.widened();
    let beta = -(last * last + others.widened()).sqrt().copysign(last);
    cpu.scale(x, T::nearest((last - beta).recip()));
    x[len - 1] = T::one();
    (T::nearest(beta), T::nearest((beta - last) / beta))
}

/// The vectors of a step. All are zero past the rows still to be reduced, so a sweep that runs on
/// to the end of a band or a vector changes nothing there.
struct Vectors<T> {
    tuning: &'static Tuning,
    /// The update that is put off is −u·wᵀ − w·uᵀ.
    u: Buffer<T>,
    w: Buffer<T>,
    v: Buffer<T>,
    /// A·v as partial sums, one for each part of the sweep, `stride` apart.
    products: Buffer<T>,
    stride: usize,
}

impl<T: Float> Vectors<T> {
    fn new(tuning: &'static Tuning, len: usize) -> Self {
        let stride = padded_stride::<T>(len);
        let [u, w, v] = [(); 3].map(|()| Buffer::zeros(len));
        Self { tuning, u, w, v, products: Buffer::zeros(tuning.sweep_parts * stride), stride }
    }

    /// Applies the deferred update to row i alone, and takes that row out of it.
    fn update_row(&mut self, cpu: Cpu, row: &mut [T], i: usize) {
        let (u, w) = (&self.u[..], &self.w[..]);
        let (u_i, w_i) = (u[i], w[i]);
        cpu.vectorize(
            #[inline(always)]
            || row.iter_mut().zip(u).zip(w).for_each(|((a, &u), &w)| *a = *a - u_i * w - w_i * u),
        );
        (self.u[i], self.w[i]) = (T::zero(), T::zero());
    }

    /// Leaves A·v for the first `size` rows in the first partial sum. With a backlog the rows are only read, and
    /// each part corrects for a share of that. Without one they are updated.
    fn sweep(
        &mut self,
        cpu: Cpu,
        team: &mut Team<'_>,
        a: &mut Triangle<T>,
        size: usize,
        backlog: Option<&Backlog<T>>,
    ) {
        let (shape, end) = (a.shape, size.next_multiple_of(BAND));
        let (u, w, v) = (&self.u[..], &self.w[..], &self.v[..]);
        // Turning round each time starts a sweep on the rows that are still in the cache.
        let upwards = size.is_multiple_of(2);
        let count = part_count(self.tuning, shape.start(end) * size_of::<T>());
        let sweep_part = move |Part { index, rows, elements, y }: &mut Part<'_, T>| {
            y.fill(T::zero());
            let updates = backlog.is_none();
            cpu.run(Sweep { rows: rows.clone(), elements, upwards, updates, u, w, v, y });
            if let Some(backlog) = backlog {
                backlog.correct(cpu, &mut y[..size], &v[..size], [*index, count]);
            }
        };
        if count == 1 {
            let y = &mut self.products[..shape.width(end - 1)];
            return sweep_part(&mut Part { index: 0, rows: 0..end, elements: &mut a.elements, y });
        }
        let mut rest = &mut a.elements[..];
        let mut parts: Vec<_> = equal_areas(end, count)
            .zip(self.products.chunks_mut(self.stride).take(count).enumerate().rev())
            .map(|(rows, (index, y))| {
                let len = shape.start(rows.end) - shape.start(rows.start);
                let elements = rest.split_off_mut(..len).expect("the parts tile the triangle");
                let y = &mut y[..shape.width(if backlog.is_some() { end } else { rows.end } - 1)];
                Part { index, rows, elements, y }
            })
            .collect();
        team.for_each_run(&mut parts, move |run| {
            if upwards {
                run.iter_mut().rev().for_each(sweep_part);
            } else {
                run.iter_mut().for_each(sweep_part);
            }
        });
        let (total, others) = parts.split_last_mut().expect("there are several parts");
        for other in others {
            cpu.add_scaled(total.y, T::one(), other.y);
        }
    }

    /// Makes v and w = τ·y − ½τ²(yᵀv)·v the deferred update.
    fn defer_update(&mut self, cpu: Cpu, tau: T, size: usize, width: usize) {
        let (y, v, w) = (&self.products[..width], &self.v[..width], &mut self.w[..width]);
        let along_v = T::nearest(0.5) * tau * tau * cpu.dot(y, v);
        cpu.vectorize(
            #[inline(always)]
            || w.iter_mut().zip(y).zip(v).for_each(|((w, &y), &v)| *w = tau * y - along_v * v),
        );
        w[size..].fill(T::zero());
        std::mem::swap(&mut self.u, &mut self.v);
    }
}

/// Some rows of a sweep, and their partial sum.
struct Part<'a, T> {
    index: usize,
    rows: Range<usize>,
    elements: &'a mut [T],
    y: &'a mut [T],
}

fn part_count(tuning: &Tuning, bytes: usize) -> usize {
    1 << (bytes / tuning.sweep_part_bytes).clamp(1, tuning.sweep_parts).ilog2()
}

/// Cuts the first `rows` of a triangle, between bands, into `count` parts of about one area.
fn equal_areas(rows: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let bands = (rows / BAND) as f64;
    let bound = move |part: usize| (bands * (part as f64 / count as f64).sqrt()) as usize * BAND;
    (0..count).map(move |part| bound(part)..bound(part + 1))
}
