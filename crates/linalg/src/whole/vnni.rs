//! The whole-number kernel for AVX-512 VNNI, whose `vpdpwssd` also adds the two products to a sum.

use std::arch::x86_64::*;

use cortexbench_simd::prefetch;

use super::{LANES, MultiplyWhole, PackWhole, WIDTH};
use crate::Float;

#[target_feature(enable = "avx512f")]
pub(super) fn pack<T: Float>(job: PackWhole<'_, T>) -> Option<u32> {
    let PackWhole { rows, row_len, columns, shift, sums, panels, panel_stride } = job;
    let (mut whole, mut largest) = (u16::MAX, _mm512_setzero_si512());
    // The same columns of later rows, at least a page on.
    let ahead = (4096 / size_of::<T>()).next_multiple_of(2 * row_len);
    for (pair, rows) in rows.chunks(2 * row_len).enumerate() {
        for (vector, column) in columns.clone().step_by(LANES).enumerate() {
            let mut integers = [_mm512_setzero_si512(); 2];
            for (integers, start) in integers.iter_mut().zip([0, row_len]) {
                let Some(values) = rows.get(start + column..start + row_len) else { break };
                for line in 0..size_of::<T>() / 4 {
                    prefetch(values.as_ptr().wrapping_add(ahead).wrapping_byte_add(64 * line));
                }
                let exact;
                (*integers, exact) = to_integers(values, &shift[column..][..LANES]);
                whole &= exact;
                largest = _mm512_max_epu32(largest, _mm512_abs_epi32(*integers));
            }
            let [low, high] = integers;
            let low_half = _mm512_and_si512(low, _mm512_set1_epi32(0xffff));
            let packed = _mm512_or_si512(low_half, _mm512_slli_epi32::<16>(high));
            let target = &mut panels[vector / 3 * panel_stride + pair].0[vector % 3 * LANES..];
            let sum = sums[vector * LANES..][..LANES].as_mut_ptr().cast();
            // SAFETY: both slices are cut to a vector.
            unsafe {
                _mm512_storeu_si512(target[..LANES].as_mut_ptr().cast(), packed);
                let both = _mm512_add_epi32(low, high);
                _mm512_storeu_si512(sum, _mm512_add_epi32(_mm512_loadu_si512(sum), both));
            }
        }
    }
    (whole == u16::MAX).then_some(_mm512_reduce_max_epu32(largest))
}

/// The first values less `shift`, as integers, and a mask of the lanes where that is exact.
#[inline]
#[target_feature(enable = "avx512f")]
fn to_integers<T: Float>(values: &[T], shift: &[T]) -> (__m512i, u16) {
    assert_eq!(shift.len(), LANES);
    let present = ((1_u32 << values.len().min(LANES)) - 1) as u16;
    // SAFETY: `T` is `f32` or `f64`. `shift` has every lane, and the mask keeps within `values`.
    unsafe {
        if size_of::<T>() == size_of::<f32>() {
            let values = _mm512_maskz_loadu_ps(present, values.as_ptr().cast());
            let shifted = _mm512_sub_ps(values, _mm512_loadu_ps(shift.as_ptr().cast()));
            let integers = _mm512_cvtps_epi32(shifted);
            return (integers, _mm512_cmpeq_ps_mask(_mm512_cvtepi32_ps(integers), shifted));
        }
        let half = |first: usize| {
            let source = values.as_ptr().wrapping_add(first).cast();
            let values = _mm512_maskz_loadu_pd((present >> first) as u8, source);
            let shifted = _mm512_sub_pd(values, _mm512_loadu_pd(shift.as_ptr().add(first).cast()));
            let integers = _mm512_cvtpd_epi32(shifted);
            (integers, _mm512_cmpeq_pd_mask(_mm512_cvtepi32_pd(integers), shifted))
        };
        let (low, high) = (half(0), half(8));
        let integers = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low.0), high.0);
        (integers, u16::from_le_bytes([low.1, high.1]))
    }
}

/// Tiles of 8 rows. The last may reach past `rows`, and the rest of it is dropped.
#[target_feature(enable = "avx512f,avx512vnni")]
pub(super) fn multiply<T: Float, const VECTORS: usize>(job: MultiplyWhole<'_, T>) {
    const ROWS: usize = 8;
    // Two panels overflow the L1 cache, so both are fetched this many pairs of rows ahead.
    const AHEAD: usize = 8;
    let MultiplyWhole { left, rows, right, columns, assigns, out, out_stride, .. } = job;
    let width = columns.next_multiple_of(size_of::<__m512>() / size_of::<T>());
    for first in rows.clone().step_by(ROWS) {
        assert!(first + ROWS <= WIDTH);
        let out = &mut out[(first - rows.start) * out_stride..];
        for row in 0..ROWS {
            for line in 0..VECTORS * size_of::<T>() / 4 {
                prefetch(out.as_ptr().wrapping_add(row * out_stride).wrapping_byte_add(64 * line));
            }
        }
        let mut sums = [[_mm512_setzero_si512(); VECTORS]; ROWS];
        for (left, right) in left.rows.iter().zip(right.rows) {
            for line in 0..VECTORS {
                prefetch(
                    std::ptr::from_ref(right).wrapping_add(AHEAD).wrapping_byte_add(64 * line),
                );
            }
            prefetch(left.0[first..].as_ptr().wrapping_add(AHEAD * WIDTH));
            // SAFETY: a pair of rows is three aligned vectors.
            let right = unsafe { right.0.as_ptr().cast::<[__m512i; VECTORS]>().read() };
            for (sums, &factor) in sums.iter_mut().zip(&left.0[first..first + ROWS]) {
                for (sum, &right) in sums.iter_mut().zip(&right) {
                    *sum = _mm512_dpwssd_epi32(*sum, _mm512_set1_epi32(factor), right);
                }
            }
        }
        // SAFETY: a vector is 16 integers, with any bits.
        let sums: [[[i32; LANES]; VECTORS]; ROWS] = unsafe { std::mem::transmute_copy(&sums) };
        for (sums, out) in sums.iter().zip(out.chunks_mut(out_stride)).take(rows.end - first) {
            write_sums(sums.as_flattened(), assigns, &mut out[..width]);
        }
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn write_sums<T: Float>(sums: &[i32], assigns: bool, out: &mut [T]) {
    let lanes = size_of::<__m512>() / size_of::<T>();
    let kept = if assigns { 0 } else { u16::MAX };
    for (out, sums) in out.chunks_exact_mut(lanes).zip(sums.chunks_exact(lanes)) {
        let (out, sums) = (out.as_mut_ptr(), sums.as_ptr());
        // SAFETY: `T` is `f32` or `f64`, and both chunks have its lanes.
        unsafe {
            if size_of::<T>() == size_of::<f32>() {
                let sums = _mm512_cvtepi32_ps(_mm512_loadu_si512(sums.cast()));
                let before = _mm512_maskz_loadu_ps(kept, out.cast());
                _mm512_storeu_ps(out.cast(), _mm512_add_ps(before, sums));
            } else {
                let sums = _mm512_cvtepi32_pd(_mm256_loadu_si256(sums.cast()));
                let before = _mm512_maskz_loadu_pd(kept as u8, out.cast());
                _mm512_storeu_pd(out.cast(), _mm512_add_pd(before, sums));
            }
        }
    }
}
