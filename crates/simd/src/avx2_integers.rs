//! Vectors of eight 32-bit integers in AVX2.

use std::arch::x86_64::*;

use crate::x86::Avx2;
use crate::{INTEGER_LANES, IntegerKernel, IntegerSimd, Integers};

impl Avx2 {
    #[inline(always)]
    pub(crate) fn run_on_integers(self, kernel: impl IntegerKernel) {
        #[target_feature(enable = "avx2")]
        fn with_avx2(simd: Avx2, kernel: impl IntegerKernel) {
            kernel.run(simd);
        }
        // SAFETY: `self` proves the instruction set.
        unsafe { with_avx2(self, kernel) }
    }
}

impl IntegerSimd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn splat(self, integer: i32) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm256_set1_epi32(integer) }
    }

    #[inline(always)]
    fn load(self, integers: &Integers) -> __m256i {
        // SAFETY: as above, and the integers are a whole vector.
        unsafe { _mm256_loadu_si256(integers.as_ptr().cast()) }
    }

    #[inline(always)]
    fn load_bytes(self, bytes: &[u8; INTEGER_LANES]) -> __m256i {
        // SAFETY: as above, and eight bytes are read.
        unsafe { _mm256_cvtepu8_epi32(_mm_loadl_epi64(bytes.as_ptr().cast())) }
    }

    #[inline(always)]
    fn load_words(self, words: &[u16; INTEGER_LANES]) -> __m256i {
        // SAFETY: as above, and eight words are read.
        unsafe { _mm256_cvtepu16_epi32(_mm_loadu_si128(words.as_ptr().cast())) }
    }

    #[inline(always)]
    fn integers(self, vector: __m256i) -> Integers {
        // SAFETY: both types are 32 bytes of any value.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_min_epi32(a, b) }
    }

    #[inline(always)]
    fn less(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_cmpgt_epi32(b, a) }
    }

    #[inline(always)]
    fn select(self, mask: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_blendv_epi8(b, a, mask) }
    }

    #[inline(always)]
    fn bits(self, mask: __m256i) -> u32 {
        // SAFETY: as above.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(mask)).cast_unsigned() }
    }

    #[inline(always)]
    fn permute(self, vector: __m256i, lanes: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_permutevar8x32_epi32(vector, lanes) }
    }

    #[inline(always)]
    fn least(self, vector: __m256i) -> i32 {
        // SAFETY: as above.
        unsafe {
            let high = _mm256_extracti128_si256::<1>(vector);
            let four = _mm_min_epi32(_mm256_castsi256_si128(vector), high);
            let two = _mm_min_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
            _mm_cvtsi128_si32(_mm_min_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
