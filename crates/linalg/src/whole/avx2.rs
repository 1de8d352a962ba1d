//! The whole-number kernels for AVX2, whose multiplications leave the addition to another unit.
//!
//! Only half of the vector units multiply. So pairs use Winograd's inner product (1968), which trades half
//! of the multiplications for additions: a·b + a′·b′ = (a + b′)(a′ + b) − a·a′ − b·b′. A column's excess is
//! its Σ a·a′. The sums may wrap around on the way, and are exact all the same.
//!
//! Bytes must not be negative, so each is raised by B. Over n rows, a column's excess is B·Σa + n·B²/2.

use std::arch::x86_64::*;
use std::mem::transmute;

use cortexbench_simd::{CACHE_LINE, prefetch};

use super::{DEPTH, Form, LANES, MultiplyWhole, PanelRow, WIDTH};
use crate::Float;

/// The lanes of a vector.
pub(super) const HALF: usize = LANES / 2;
/// The rows of a tile, which is two vectors wide.
const ROWS: usize = 4;
/// This is B. Each 16-bit sum takes the products of half of the rows, which are at most (2B)².
pub(super) const LARGEST_BYTE: i32 = (u16::MAX as i32 / (DEPTH as i32 / 2)).isqrt() / 2;

type Tile = [[__m256i; 2]; ROWS];

/// Returns the excess of an even number of pairs. For bytes, it also joins each two into the first half.
#[target_feature(enable = "avx2")]
pub(super) fn prepare(form: Form, pairs: &mut [PanelRow]) -> PanelRow {
    let (bias, mut excess) =
        (_mm256_set1_epi16(LARGEST_BYTE as i16), [_mm256_setzero_si256(); WIDTH / HALF]);
    for step in 0..pairs.len() / 2 {
        for (vector, excess) in excess.iter_mut().enumerate() {
            let a = vector_of(pairs[2 * step].0.as_chunks().0[vector]);
            let b = vector_of(pairs[2 * step + 1].0.as_chunks().0[vector]);
            let term = if form == Form::Pairs {
                _mm256_madd_epi16(a, b)
            } else {
                let (low, high) = (_mm256_add_epi16(a, bias), _mm256_add_epi16(b, bias));
                let bytes = _mm256_or_si256(low, _mm256_slli_epi16::<8>(high));
                pairs[step].0.as_chunks_mut().0[vector] = lanes(bytes);
                _mm256_madd_epi16(_mm256_add_epi16(low, b), bias)
            };
            *excess = _mm256_add_epi32(*excess, term);
        }
    }
    PanelRow(std::array::from_fn(|column| lanes(excess[column / HALF])[column % HALF]))
}

/// The last tile may reach past `rows`, and the rest of it is dropped.
#[inline(never)]
#[target_feature(enable = "avx2")]
pub(super) fn multiply<T: Float>(job: MultiplyWhole<'_, T>) {
    let MultiplyWhole { form, left, rows, right, columns, assigns, out, out_stride } = job;
    let width = columns.next_multiple_of(CACHE_LINE / size_of::<T>());
    for column in (0..columns).step_by(LANES) {
        let right_excess = two_vectors(right.excess, column);
        for first in rows.clone().step_by(ROWS) {
            let out = &mut out[(first - rows.start) * out_stride + column..];
            for row in 0..ROWS {
                for line in 0..size_of::<T>() / 4 {
                    prefetch(
                        out.as_ptr().wrapping_add(row * out_stride).wrapping_byte_add(64 * line),
                    );
                }
            }
            let sums = match form {
                Form::Pairs => tile_of_pairs(left.rows, first, right.rows, column),
                Form::Bytes => tile_of_bytes(left.rows, first, right.rows, column),
            };
            for (row, sums) in sums.into_iter().enumerate().take(rows.end - first) {
                let left_excess = _mm256_set1_epi32(left.excess.0[first + row]);
                let out =
                    out[row * out_stride..][..LANES.min(width - column)].as_chunks_mut::<HALF>().0;
                for ((out, sums), right_excess) in out.iter_mut().zip(sums).zip(right_excess) {
                    let sums =
                        lanes(_mm256_sub_epi32(sums, _mm256_add_epi32(left_excess, right_excess)));
                    let before = if assigns { [T::zero(); HALF] } else { *out };
                    *out = std::array::from_fn(|lane| before[lane] + T::nearest(sums[lane].into()));
                }
            }
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn tile_of_pairs(left: &[PanelRow], row: usize, right: &[PanelRow], column: usize) -> Tile {
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for ([a, next_a], [b, next_b]) in left.as_chunks().0.iter().zip(right.as_chunks().0) {
        let (b, next_b) = (two_vectors(b, column), two_vectors(next_b, column));
        let factors = a.0[row..row + ROWS].iter().zip(&next_a.0[row..row + ROWS]);
        for (sums, (&a, &next_a)) in sums.iter_mut().zip(factors) {
            let (a, next_a) = (_mm256_set1_epi32(a), _mm256_set1_epi32(next_a));
            for (j, sum) in sums.iter_mut().enumerate() {
                let product = _mm256_madd_epi16(
                    _mm256_add_epi16(a, next_b[j]),
                    _mm256_add_epi16(next_a, b[j]),
                );
                *sum = _mm256_add_epi32(*sum, product);
            }
        }
    }
    sums
}

#[inline]
#[target_feature(enable = "avx2")]
fn tile_of_bytes(left: &[PanelRow], row: usize, right: &[PanelRow], column: usize) -> Tile {
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for (left, right) in left.iter().zip(right) {
        let right = two_vectors(right, column);
        for (sums, &factor) in sums.iter_mut().zip(&left.0[row..row + ROWS]) {
            for (sum, right) in sums.iter_mut().zip(right) {
                *sum =
                    _mm256_add_epi16(*sum, _mm256_maddubs_epi16(_mm256_set1_epi32(factor), right));
            }
        }
    }
    for sum in sums.as_flattened_mut() {
        let low = _mm256_and_si256(*sum, _mm256_set1_epi32(0xffff));
        *sum = _mm256_add_epi32(low, _mm256_srli_epi32::<16>(*sum));
    }
    sums
}

#[inline(always)]
fn two_vectors(row: &PanelRow, column: usize) -> [__m256i; 2] {
    let vectors = row.0[column..column + LANES].as_chunks().0;
    [vector_of(vectors[0]), vector_of(vectors[1])]
}

#[inline(always)]
pub(super) fn lanes(vector: __m256i) -> [i32; HALF] {
    // SAFETY: both are 32 bytes, of any bits.
    unsafe { transmute(vector) }
}

#[inline(always)]
pub(super) fn vector_of(lanes: [i32; HALF]) -> __m256i {
    // SAFETY: as in `lanes`.
    unsafe { transmute(lanes) }
}
