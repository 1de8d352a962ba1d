//! Vectors of bytes in AVX2, and in AVX-512 with VBMI.

use std::arch::x86_64::*;
use std::array::from_fn;

use crate::x86::{Avx2, Avx512};
use crate::{ByteKernel, ByteSimd};

impl Avx2 {
    #[inline(always)]
    pub(crate) fn run_on_bytes(self, kernel: impl ByteKernel) {
        #[target_feature(enable = "avx2")]
        fn with_avx2(simd: Avx2, kernel: impl ByteKernel) {
            kernel.run(simd);
        }
        // SAFETY: `self` proves the instruction set.
        unsafe { with_avx2(self, kernel) }
    }
}

/// A value proves AVX-512's BW and VBMI.
#[derive(Clone, Copy)]
struct Vbmi(());

impl Avx512 {
    #[inline(always)]
    pub(crate) fn run_on_bytes(self, kernel: impl ByteKernel) {
        #[target_feature(enable = "avx512bw,avx512vbmi")]
        fn with_vbmi(kernel: impl ByteKernel) {
            kernel.run(Vbmi(()));
        }
        if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi") {
            // SAFETY: both were just detected.
            unsafe { with_vbmi(kernel) }
        } else {
            self.avx2().run_on_bytes(kernel);
        }
    }
}

impl ByteSimd for Avx2 {
    type Vector = __m256i;
    /// A shuffle has 16 entries, so an entry is the sum of two. With x = 30 − place, the first is at x mod 16,
    /// and the second mends it from x = 16 on.
    type Staircase = [__m256i; 2];
    const LANES: usize = 32;

    #[inline(always)]
    fn splat(self, byte: u8) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm256_set1_epi8(byte.cast_signed()) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m256i {
        // SAFETY: as above, and the slice is cut to a whole vector.
        unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn saturating_add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm256_adds_epu8(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_sub_epi8(a, b) }
    }

    #[inline(always)]
    fn ordered(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        // SAFETY: as above.
        unsafe { [_mm256_min_epu8(a, b), _mm256_max_epu8(a, b)] }
    }

    #[inline(always)]
    fn staircase(self, table: &[u8; 32]) -> [__m256i; 2] {
        let first = |x: usize| table[30 - x % 16];
        let second = |beyond: usize| table[15 - beyond % 16].wrapping_sub(first(15 + beyond));
        [self.load(&from_fn::<_, 32, _>(first)), self.load(&from_fn::<_, 32, _>(second))]
    }

    #[inline(always)]
    fn look_up(self, [first, second]: [__m256i; 2], places: __m256i) -> __m256i {
        // SAFETY: as above.
        unsafe {
            let x = _mm256_subs_epu8(self.splat(30), places);
            let beyond = _mm256_subs_epu8(x, self.splat(15));
            _mm256_add_epi8(_mm256_shuffle_epi8(first, x), _mm256_shuffle_epi8(second, beyond))
        }
    }

    #[inline(always)]
    fn store_sums(self, terms: [__m256i; 3], sums: &mut [u16]) {
        // SAFETY: as above, and the slice is cut to two whole vectors.
        unsafe {
            let [mut low, mut high] = [_mm256_setzero_si256(); 2];
            for term in terms {
                let halves = [_mm256_castsi256_si128(term), _mm256_extracti128_si256::<1>(term)];
                low = _mm256_add_epi16(low, _mm256_cvtepu8_epi16(halves[0]));
                high = _mm256_add_epi16(high, _mm256_cvtepu8_epi16(halves[1]));
            }
            sums[..32].as_mut_ptr().cast::<[__m256i; 2]>().write_unaligned([low, high]);
        }
    }
}

impl ByteSimd for Vbmi {
    type Vector = __m512i;
    type Staircase = __m512i;
    const LANES: usize = 64;

    #[inline(always)]
    fn splat(self, byte: u8) -> __m512i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm512_set1_epi8(byte.cast_signed()) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m512i {
        // SAFETY: as above, and the slice is cut to a whole vector.
        unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) }
    }

    #[inline(always)]
    fn saturating_add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves the instruction set.
        unsafe { _mm512_adds_epu8(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: as above.
        unsafe { _mm512_sub_epi8(a, b) }
    }

    #[inline(always)]
    fn ordered(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: as above.
        unsafe { [_mm512_min_epu8(a, b), _mm512_max_epu8(a, b)] }
    }

    #[inline(always)]
    fn staircase(self, table: &[u8; 32]) -> __m512i {
        self.load([*table; 2].as_flattened())
    }

    #[inline(always)]
    fn look_up(self, table: __m512i, places: __m512i) -> __m512i {
        // SAFETY: as above.
        unsafe { _mm512_permutexvar_epi8(_mm512_min_epu8(places, self.splat(31)), table) }
    }

    #[inline(always)]
    fn store_sums(self, terms: [__m512i; 3], sums: &mut [u16]) {
        // SAFETY: as above, and the slice is cut to two whole vectors.
        unsafe {
            let [mut low, mut high] = [_mm512_setzero_si512(); 2];
            for term in terms {
                let halves = [_mm512_castsi512_si256(term), _mm512_extracti64x4_epi64::<1>(term)];
                low = _mm512_add_epi16(low, _mm512_cvtepu8_epi16(halves[0]));
                high = _mm512_add_epi16(high, _mm512_cvtepu8_epi16(halves[1]));
            }
            sums[..64].as_mut_ptr().cast::<[__m512i; 2]>().write_unaligned([low, high]);
        }
    }
}
