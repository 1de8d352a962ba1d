//! Vectors of 16-bit words in AVX2.

use std::arch::x86_64::*;

use crate::x86::Avx2;
use crate::{WordKernel, WordSimd, Words};

impl Avx2 {
    #[inline(always)]
    pub(crate) fn run_on_words(self, kernel: impl WordKernel) {
        #[target_feature(enable = "avx2")]
        fn with_avx2(simd: Avx2, kernel: impl WordKernel) {
            kernel.run(simd);
        }
        // SAFETY: `self` proves the instruction set.
        unsafe { with_avx2(self, kernel) }
    }
}

impl WordSimd for Avx2 {
    type Vector = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn splat(self, word: u16) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm256_set1_epi16(word.cast_signed()) }
    }

    #[inline(always)]
    fn load(self, words: &Words) -> __m256i {
        // SAFETY: as above, and the words are a whole vector.
        unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
    }

    #[inline(always)]
    fn words(self, vector: __m256i) -> Words {
        // SAFETY: both types are 32 bytes of any value.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn squared_difference(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe {
            let difference = _mm256_sub_epi16(a, b);
            _mm256_mullo_epi16(difference, difference)
        }
    }

    #[inline(always)]
    fn saturating_add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_adds_epu16(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn equal(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_cmpeq_epi16(a, b) }
    }

    #[inline(always)]
    fn at_most(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_cmpeq_epi16(_mm256_min_epu16(a, b), a) }
    }

    #[inline(always)]
    fn bits(self, [a, b]: [__m256i; 2]) -> u32 {
        // SAFETY: as above.
        unsafe {
            // Packing interleaves the two vectors' halves, which the permutation undoes.
            let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(a, b));
            _mm256_movemask_epi8(bytes).cast_unsigned()
        }
    }

    #[inline(always)]
    fn zero_sums(self) -> __m256i {
        WordSimd::splat(self, 0)
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn totals(self, [a, b, c, d]: [__m256i; 4]) -> [u32; 4] {
        // SAFETY: as above, and both types are 16 bytes of any value.
        unsafe {
            let ab = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let cd = _mm256_add_epi32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
            let all =
                _mm256_add_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
            let halves =
                _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            std::mem::transmute(halves)
        }
    }

    #[inline(always)]
    fn least(self, [a, b, c, d]: [__m256i; 4]) -> __m256i {
        // SAFETY: as above.
        unsafe {
            let sixteen = _mm256_min_epu16(_mm256_min_epu16(a, b), _mm256_min_epu16(c, d));
            let eight = _mm_min_epu16(
                _mm256_castsi256_si128(sixteen),
                _mm256_extracti128_si256::<1>(sixteen),
            );
            _mm256_broadcastw_epi16(_mm_minpos_epu16(eight))
        }
    }

    #[inline(always)]
    fn first_equal(self, [a, b, c, d]: [__m256i; 4], other: __m256i) -> u32 {
        // SAFETY: as above.
        let bits = unsafe { equal_bits(a, b, other) | equal_bits(c, d, other) << 32 };
        // Packing interleaves the two vectors' halves, so the middle two of every four bytes change places.
        let swapped = (bits ^ bits >> 8) & 0x0000_ff00_0000_ff00;
        (bits ^ swapped ^ swapped << 8).trailing_zeros()
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal_bits(a: __m256i, b: __m256i, other: __m256i) -> u64 {
    let bytes = _mm256_packs_epi16(_mm256_cmpeq_epi16(a, other), _mm256_cmpeq_epi16(b, other));
    _mm256_movemask_epi8(bytes).cast_unsigned().into()
}
