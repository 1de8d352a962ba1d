//! The judges' own arithmetic, in `f64` with compensated sums.
//!
//! No variant uses it, and it uses no variant's: even ndarray's `dot` is avoided, as it becomes
//! OpenBLAS in a build that links it.

use ndarray::{Array2, ArrayView1, ArrayView2};
use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use crate::Real;
use crate::stopping::heed;

/// Rows on each side of a register tile.
const TILE: usize = 3;
/// Rows of the result in one task.
const BAND: usize = 16 * TILE;
/// Terms that are added plainly, across SIMD lanes, before the compensated sum takes them.
const DEPTH: usize = 512;

/// A sum that carries its own rounding error (Knuth's two-sum).
#[derive(Clone, Copy, Default)]
struct Compensated {
    sum: f64,
    error: f64,
}

impl Compensated {
    #[inline(always)]
    fn plus(self, term: f64) -> Self {
        let sum = self.sum + term;
        let absorbed = sum - self.sum;
        Self { sum, error: self.error + ((self.sum - (sum - absorbed)) + (term - absorbed)) }
    }

    fn value(self) -> f64 {
        self.sum + self.error
    }
}

pub(crate) fn sum(terms: impl IntoIterator<Item = f64>) -> f64 {
    heed();
    terms.into_iter().fold(Compensated::default(), Compensated::plus).value()
}

/// The 2-norm.
pub(crate) fn length(vector: ArrayView1<'_, f64>) -> f64 {
    sum(vector.iter().map(|value| value * value)).sqrt()
}

/// The largest value, or NaN if there is one, which `f64::max` would drop. Zero if there are none.
pub(crate) fn worst(errors: impl IntoIterator<Item = f64>) -> f64 {
    errors.into_iter().fold(0.0, |a, b| if b > a || b.is_nan() { b } else { a })
}

/// The 2-norm, from below, by the power method on AᵀA. A singular value that stands out is found at
/// once, and among many like ones the result is within about a tenth of the largest.
pub(crate) fn norm(mut a: Array2<f64>) -> f64 {
    const ITERATIONS: usize = 8;
    let largest = worst(a.iter().map(|value| value.abs()));
    if largest == 0.0 || !largest.is_finite() {
        return largest;
    }
    a /= largest;
    let a = a.as_standard_layout();
    let rows = rows_of(a.view());
    // Any fixed start will do that no structure in A is likely to be orthogonal to.
    let mut v: Vec<f64> = (0..a.ncols()).map(|j| ((j * j) as f64 + 0.5).sin()).collect();
    let mut square = 0.0;
    for _ in 0..ITERATIONS {
        let mut image = vec![0.0; v.len()];
        for row in &rows {
            add_scaled(&mut image, dot(row, &v), row);
        }
        square = length(ArrayView1::from(&image));
        v = image.into_iter().map(|value| ratio(value, square)).collect();
    }
    // The norm is no less than any element.
    largest * square.sqrt().max(1.0)
}

/// Computes ‖I − ZᵀZ‖.
pub(crate) fn orthogonality(vectors: ArrayView2<'_, f64>) -> f64 {
    let rows = vectors.reversed_axes();
    let rows = rows.as_standard_layout();
    let mut defect = symmetric_products(rows.view(), rows.view());
    defect.diag_mut().mapv_inplace(|square| square - 1.0);
    norm(defect)
}

/// Computes Σ term(aᵢ, bᵢ), in lanes that the compiler can vectorise.
#[inline]
fn sum_of_pairs(a: &[f64], b: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    heed();
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|lane| lanes[lane] + term(a[lane], b[lane]));
    }
    lanes.into_iter().chain(a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b))).sum()
}

pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    sum_of_pairs(a, b, |a, b| a * b)
}

/// Runs plain loops with the processor's widest vectors open to the compiler. The closure must be
/// `#[inline(always)]`.
#[inline(always)]
pub(crate) fn vectorized<R>(loops: impl FnOnce() -> R) -> R {
    Arch::new().dispatch(loops)
}

/// A short dot product in either precision, for a [`vectorized`] loop.
#[inline(always)]
pub(crate) fn lane_dot<T: Real>(a: &[T], b: &[T]) -> T {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [T::zero(); 8];
    for (a, b) in a.iter().zip(b) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    let rest: T = a_rest.iter().zip(b_rest).map(|(&a, &b)| a * b).sum();
    lanes.into_iter().sum::<T>() + rest
}

/// Adds a·x to y.
#[inline(always)]
pub(crate) fn add_scaled<T: Real>(y: &mut [T], a: T, x: &[T]) {
    y.iter_mut().zip(x).for_each(|(y, &x)| *y += a * x);
}

pub(crate) fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    sum_of_pairs(a, b, |a, b| (a - b) * (a - b))
}

/// Whether Cholesky's factorisation of a symmetric, row-major matrix finds only positive pivots.
pub(crate) fn is_positive_definite(mut a: Array2<f64>) -> bool {
    let order = a.nrows();
    let mut factor: Vec<&[f64]> = Vec::new();
    for row in a.as_slice_mut().expect("the layout is standard").chunks_mut(order) {
        for (j, above) in factor.iter().enumerate() {
            row[j] = (row[j] - dot(&row[..j], &above[..j])) / above[j];
        }
        let i = factor.len();
        let pivot = row[i] - dot(&row[..i], &row[..i]);
        if pivot.is_nan() || pivot <= 0.0 {
            return false;
        }
        row[i] = pivot.sqrt();
        factor.push(row);
    }
    true
}

/// Computes error / unit, where no error passes even against a unit of zero.
pub(crate) fn ratio(error: f64, unit: f64) -> f64 {
    if error == 0.0 { 0.0 } else { error / unit }
}

/// Computes A·Bᵀ.
pub(crate) fn row_products(a: ArrayView2<'_, f64>, b: ArrayView2<'_, f64>) -> Array2<f64> {
    products(a, b, false)
}

/// A·Bᵀ, where that is known to be symmetric.
pub(crate) fn symmetric_products(a: ArrayView2<'_, f64>, b: ArrayView2<'_, f64>) -> Array2<f64> {
    let mut lower = products(a, b, true);
    for i in 0..lower.nrows() {
        for j in 0..i {
            lower[[j, i]] = lower[[i, j]];
        }
    }
    lower
}

fn products(a: ArrayView2<'_, f64>, b: ArrayView2<'_, f64>, lower_only: bool) -> Array2<f64> {
    assert_eq!(a.ncols(), b.ncols());
    let (a, b) = (a.as_standard_layout(), b.as_standard_layout());
    let (left, right) = (rows_of(a.view()), rows_of(b.view()));
    let mut out = vec![0.0; left.len() * right.len()];
    let bands = out.par_chunks_mut(BAND * right.len().max(1)).zip(left.par_chunks(BAND));
    bands.enumerate().for_each(|(band, (out, left))| {
        let needed = if lower_only { band * BAND + left.len() } else { right.len() };
        Arch::new().dispatch(Band { left, right: &right[..needed], out });
    });
    Array2::from_shape_vec((left.len(), right.len()), out).expect("one product per pair of rows")
}

/// The rows of a matrix in standard layout, as slices.
pub(crate) fn rows_of(a: ArrayView2<'_, f64>) -> Vec<&[f64]> {
    a.into_outer_iter().map(|row| row.to_slice().expect("the layout is standard")).collect()
}

/// Every row of `left` times every row of `right`, into the first columns of `out`.
struct Band<'a> {
    left: &'a [&'a [f64]],
    right: &'a [&'a [f64]],
    out: &'a mut [f64],
}

impl WithSimd for Band<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { left, right, out } = self;
        let len = left[0].len();
        let mut sums = vec![Compensated::default(); left.len() * right.len()];
        for start in (0..len).step_by(DEPTH) {
            // A short tile repeats its last row, and the repeats are not stored.
            let pieces = |rows: &[_]| -> [&[f64]; TILE] {
                std::array::from_fn(|i| {
                    let row: &[f64] = rows[i.min(rows.len() - 1)];
                    &row[start..len.min(start + DEPTH)]
                })
            };
            for (b, j0) in right.chunks(TILE).zip((0..).step_by(TILE)) {
                heed();
                for (a, i0) in left.chunks(TILE).zip((0..).step_by(TILE)) {
                    let dots = tile(simd, pieces(a), pieces(b));
                    for (i, dots) in dots[..a.len()].iter().enumerate() {
                        let sums = &mut sums[(i0 + i) * right.len() + j0..][..b.len()];
                        sums.iter_mut().zip(dots).for_each(|(sum, &dot)| *sum = sum.plus(dot));
                    }
                }
            }
        }
        let stride = out.len() / left.len();
        for (out, sums) in out.chunks_mut(stride).zip(sums.chunks(right.len())) {
            out.iter_mut().zip(sums).for_each(|(out, sum)| *out = sum.value());
        }
    }
}

#[inline(always)]
fn tile<S: Simd>(simd: S, a: [&[f64]; TILE], b: [&[f64]; TILE]) -> [[f64; TILE]; TILE] {
    let (a, b) = (a.map(S::as_simd_f64s), b.map(S::as_simd_f64s));
    let mut lanes = [[simd.splat_f64s(0.0); TILE]; TILE];
    for k in 0..a[0].0.len() {
        for i in 0..TILE {
            for j in 0..TILE {
                lanes[i][j] = simd.mul_add_e_f64s(a[i].0[k], b[j].0[k], lanes[i][j]);
            }
        }
    }
    let mut dots = [[0.0; TILE]; TILE];
    for i in 0..TILE {
        for j in 0..TILE {
            let tail: f64 = a[i].1.iter().zip(b[j].1).map(|(a, b)| a * b).sum();
            dots[i][j] = simd.reduce_sum_f64s(lanes[i][j]) + tail;
        }
    }
    dots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_keep_what_plain_addition_loses() {
        assert_eq!(sum([1.0, 1e100, 1.0, -1e100]), 2.0);
    }

    #[test]
    fn the_norm_is_the_largest_singular_value_at_any_scale() {
        for scale in [1e-300, 1.0, 1e300] {
            let a = ndarray::array![[3.0, -3.0], [4.0, -4.0], [0.0, 0.0]] * scale;
            assert!((norm(a) / scale - 50.0_f64.sqrt()).abs() < 1e-12);
        }
        assert!(norm(ndarray::array![[1.0, f64::NAN]]).is_nan());
    }

    #[test]
    fn the_worst_error_keeps_a_nan() {
        assert!(worst([1.0, f64::NAN, 2.0]).is_nan());
    }

    #[test]
    fn products_of_integers_are_exact_at_every_edge() {
        let fill = |rows, len, seed: usize| {
            Array2::from_shape_fn((rows, len), |(i, k)| ((i * seed + k * k) % 19) as f64 - 9.0)
        };
        let plain = |a: &Array2<f64>, b: &Array2<f64>| {
            Array2::from_shape_fn((a.nrows(), b.nrows()), |(i, j)| (&a.row(i) * &b.row(j)).sum())
        };
        for (rows, others, len) in [(1, 1, 1), (4, 2, 9), (BAND + 1, 5, DEPTH + 3), (100, 7, 31)] {
            let (a, b) = (fill(rows, len, 7), fill(others, len, 11));
            assert_eq!(row_products(a.view(), b.view()), plain(&a, &b));
            assert_eq!(symmetric_products(a.view(), a.view()), plain(&a, &a));
        }
    }
}
