//! Packs pairs of rows as 16-bit integers, with AVX2.

use std::arch::x86_64::*;

use cortexbench_simd::prefetch;

use super::avx2::{HALF, lanes, vector_of};
use super::{PackWhole, PanelRow, WIDTH};
use crate::Float;

/// Returns the largest magnitude, if all the values were whole.
#[target_feature(enable = "avx2")]
pub(super) fn pack<T: Float>(job: PackWhole<'_, T>) -> Option<u32> {
    let PackWhole { rows, row_len, columns, shift, sums, panels, panel_stride } = job;
    let mut seen = Seen { whole: _mm256_set1_epi32(-1), largest: _mm256_setzero_si256() };
    // The same columns of later rows, at least a page on.
    let ahead = (4096 / size_of::<T>()).next_multiple_of(2 * row_len);
    let (shifts, last_shift) = shift[columns.clone()].as_chunks::<WIDTH>();
    // The shift stands in for whatever is missing, since it packs as zero.
    let mut padded = [[T::zero(); WIDTH]; 3];
    padded[2][..last_shift.len()].copy_from_slice(last_shift);
    let sums = sums.as_chunks_mut::<WIDTH>().0;
    for (pair, rows) in rows.chunks(2 * row_len).enumerate() {
        let (first, second) = rows.split_at(row_len);
        let second = if second.is_empty() { shift } else { second };
        let (firsts, first_end) = first[columns.clone()].as_chunks::<WIDTH>();
        let (seconds, second_end) = second[columns.clone()].as_chunks::<WIDTH>();
        for (panel, ((first, second), shift)) in firsts.iter().zip(seconds).zip(shifts).enumerate()
        {
            for line in (0..WIDTH).step_by(64 / size_of::<T>()) {
                prefetch(first.as_ptr().wrapping_add(ahead + line));
                prefetch(first.as_ptr().wrapping_add(ahead + row_len + line));
            }
            seen.pack(
                [first, second, shift],
                &mut sums[panel],
                &mut panels[panel * panel_stride + pair],
            );
        }
        if !last_shift.is_empty() {
            padded[0][..first_end.len()].copy_from_slice(first_end);
            padded[1][..second_end.len()].copy_from_slice(second_end);
            seen.pack(
                [&padded[0], &padded[1], &padded[2]],
                &mut sums[shifts.len()],
                &mut panels[shifts.len() * panel_stride + pair],
            );
        }
    }
    let halves =
        lanes(seen.largest).into_iter().flat_map(|lane| [lane as u32 & 0xffff, lane as u32 >> 16]);
    halves.max().filter(|_| lanes(seen.whole) == [-1; HALF])
}

struct Seen {
    /// All its bits are set while every value has been whole.
    whole: __m256i,
    /// The largest magnitudes, in 16 bits. Those that do not fit saturate.
    largest: __m256i,
}

impl Seen {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn pack<T: Float>(
        &mut self,
        rows: [&[T; WIDTH]; 3],
        sums: &mut [i32; WIDTH],
        out: &mut PanelRow,
    ) {
        let [first, second, shift] =
            [rows[0].as_chunks().0, rows[1].as_chunks().0, rows[2].as_chunks().0];
        let interleave = _mm256_broadcastsi128_si256(_mm_setr_epi8(
            0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15,
        ));
        let targets = out.0.as_chunks_mut().0.iter_mut().zip(sums.as_chunks_mut().0);
        for (vector, (out, sum)) in targets.enumerate() {
            let (low, low_is_whole) = to_integers(&first[vector], &shift[vector]);
            let (high, high_is_whole) = to_integers(&second[vector], &shift[vector]);
            let packed = _mm256_shuffle_epi8(_mm256_packs_epi32(low, high), interleave);
            self.whole =
                _mm256_and_si256(self.whole, _mm256_and_si256(low_is_whole, high_is_whole));
            self.largest = _mm256_max_epu16(self.largest, _mm256_abs_epi16(packed));
            *out = lanes(packed);
            *sum = lanes(_mm256_add_epi32(vector_of(*sum), _mm256_add_epi32(low, high)));
        }
    }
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
