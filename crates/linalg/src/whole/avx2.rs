//! The whole-number kernel for AVX2, whose `vpmaddwd` leaves the addition to another unit.

use std::arch::x86_64::*;
use std::mem::transmute;

use cortexbench_simd::{CACHE_LINE, prefetch};

use super::{LANES, LARGEST, MultiplyWhole, PackWhole, RowPair};
use crate::Float;

/// The lanes of a vector.
const HALF: usize = LANES / 2;
/// The rows of a tile, which is two vectors wide.
const ROWS: usize = 4;

#[target_feature(enable = "avx2")]
pub(super) fn pack<T: Float>(job: PackWhole<'_, T>) -> bool {
    let PackWhole { rows, row_len, columns, shift, sums, panels, panel_stride } = job;
    let (mut whole, mut largest) = (_mm256_set1_epi32(-1), _mm256_setzero_si256());
    // The same columns of later rows, at least a page on.
    let ahead = (4096 / size_of::<T>()).next_multiple_of(2 * row_len);
    let shift = shift[columns.start..].as_chunks::<HALF>().0;
    let sums = &mut sums.as_chunks_mut::<HALF>().0[..2 * columns.len().div_ceil(LANES)];
    for (pair, rows) in rows.chunks(2 * row_len).enumerate() {
        let (first, second) = rows.split_at(row_len);
        for (vector, (sum, shift)) in sums.iter_mut().zip(shift).enumerate() {
            let column = columns.start + vector * HALF;
            let mut integers = [_mm256_setzero_si256(); 2];
            for (integers, row) in integers.iter_mut().zip([first, second]) {
                let values = row.get(column..).unwrap_or_default();
                prefetch(values.as_ptr().wrapping_add(ahead));
                let exact;
                (*integers, exact) = match values.first_chunk() {
                    Some(values) => to_integers(values, shift),
                    None => to_integers(&padded(values, shift), shift),
                };
                whole = _mm256_and_si256(whole, exact);
                largest = _mm256_max_epu32(largest, _mm256_abs_epi32(*integers));
            }
            let [low, high] = integers;
            let panel = &mut panels[vector / 6 * panel_stride + pair].0;
            let packed = _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high));
            panel.as_chunks_mut().0[vector % 6] = lanes(packed);
            *sum = lanes(_mm256_add_epi32(vector_of(*sum), _mm256_add_epi32(low, high)));
        }
    }
    lanes(whole) == [-1; HALF] && lanes(largest).iter().all(|lane| (0..=LARGEST).contains(lane))
}

/// The end of a row, followed by what the shift turns to zero.
#[cold]
fn padded<T: Float>(values: &[T], shift: &[T; HALF]) -> [T; HALF] {
    std::array::from_fn(|lane| *values.get(lane).unwrap_or(&shift[lane]))
}

/// The values less `shift`, as integers, and bits that are all set if that is exact.
#[inline]
#[target_feature(enable = "avx2")]
fn to_integers<T: Float>(values: &[T; HALF], shift: &[T; HALF]) -> (__m256i, __m256i) {
    let (values, shift) = (values.as_ptr(), shift.as_ptr());
    // SAFETY: `T` is `f32` or `f64`, and both arrays have every lane.
    unsafe {
        if size_of::<T>() == size_of::<f32>() {
            let shifted =
                _mm256_sub_ps(_mm256_loadu_ps(values.cast()), _mm256_loadu_ps(shift.cast()));
            let integers = _mm256_cvtps_epi32(shifted);
            let exact = _mm256_cmp_ps::<_CMP_EQ_OQ>(_mm256_cvtepi32_ps(integers), shifted);
            return (integers, _mm256_castps_si256(exact));
        }
        let half = |first: usize| {
            let load = |source: *const T| _mm256_loadu_pd(source.add(first).cast());
            let shifted = _mm256_sub_pd(load(values), load(shift));
            let integers = _mm256_cvtpd_epi32(shifted);
            (integers, _mm256_cmp_pd::<_CMP_EQ_OQ>(_mm256_cvtepi32_pd(integers), shifted))
        };
        let (low, high) = (half(0), half(4));
        (_mm256_set_m128i(high.0, low.0), _mm256_castpd_si256(_mm256_and_pd(low.1, high.1)))
    }
}

/// The last tile may reach past `rows`, and the rest of it is dropped.
#[inline(never)]
#[target_feature(enable = "avx2")]
pub(super) fn multiply<T: Float>(job: MultiplyWhole<'_, T>) {
    let MultiplyWhole { left, rows, right, columns, assigns, out, out_stride } = job;
    let width = columns.next_multiple_of(CACHE_LINE / size_of::<T>());
    for column in (0..columns).step_by(LANES) {
        for first in rows.clone().step_by(ROWS) {
            let out = &mut out[(first - rows.start) * out_stride + column..];
            for row in 0..ROWS {
                for line in 0..size_of::<T>() / 4 {
                    prefetch(
                        out.as_ptr().wrapping_add(row * out_stride).wrapping_byte_add(64 * line),
                    );
                }
            }
            let sums = tile(left, first, right, column);
            for (row, sums) in sums.into_iter().enumerate().take(rows.end - first) {
                let out = &mut out[row * out_stride..][..LANES.min(width - column)];
                for (out, sums) in out.as_chunks_mut::<HALF>().0.iter_mut().zip(sums) {
                    let (before, sums) =
                        (if assigns { [T::zero(); HALF] } else { *out }, lanes(sums));
                    *out = std::array::from_fn(|lane| before[lane] + T::nearest(sums[lane].into()));
                }
            }
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn tile(left: &[RowPair], row: usize, right: &[RowPair], column: usize) -> [[__m256i; 2]; ROWS] {
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for (left, right) in left.iter().zip(right) {
        let right = right.0[column..column + LANES].as_chunks().0;
        let right = [vector_of(right[0]), vector_of(right[1])];
        for (sums, &factor) in sums.iter_mut().zip(&left.0[row..row + ROWS]) {
            for (sum, right) in sums.iter_mut().zip(right) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(factor), right));
            }
        }
    }
    sums
}

#[inline(always)]
fn lanes(vector: __m256i) -> [i32; HALF] {
    // SAFETY: both are 32 bytes, of any bits.
    unsafe { transmute(vector) }
}

#[inline(always)]
fn vector_of(lanes: [i32; HALF]) -> __m256i {
    // SAFETY: as in `lanes`.
    unsafe { transmute(lanes) }
}
