//! AVX2 with FMA, and AVX-512.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use crate::intrinsics::vector;
use crate::{Kernel, Simd, avx2_tile, avx512_tile};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }

    #[inline(always)]
    pub(crate) fn run<T, K: Kernel<T>>(self, kernel: K) -> K::Output
    where
        Self: Simd<T>,
    {
        // SAFETY: `self` comes only from `detect`.
        unsafe { with_avx2(self, kernel) }
    }
}

#[target_feature(enable = "avx2,fma")]
pub(crate) fn with_avx2<T, S: Simd<T>, K: Kernel<T>>(simd: S, kernel: K) -> K::Output {
    align_stack();
    kernel.run(simd)
}

/// Makes the calling function's frame start on a cache line. LLVM does not do so for the vectors that it
/// spills, so in half of all processes they would straddle two lines, and load at half the rate.
#[inline(always)]
fn align_stack() {
    #[repr(align(64))]
    struct Line(MaybeUninit<u8>);
    let line = Line(MaybeUninit::uninit());
    std::hint::black_box(&line.0);
}

#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Avx512 {
    /// `detect` has found AVX2 too.
    pub(crate) fn avx2(self) -> Avx2 {
        Avx2(())
    }

    pub(crate) fn detect() -> Option<Self> {
        Avx2::detect().and(is_x86_feature_detected!("avx512f").then_some(Self(())))
    }

    #[cfg(not(feature = "wide"))]
    #[inline(always)]
    pub(crate) fn run<T, K: Kernel<T>>(self, kernel: K) -> K::Output
    where
        Self: Simd<T>,
    {
        // SAFETY: `self` comes only from `detect`.
        unsafe { with_avx512(self, kernel) }
    }
}

#[target_feature(enable = "avx512f,avx2,fma")]
pub(crate) fn with_avx512<T, S: Simd<T>, K: Kernel<T>>(simd: S, kernel: K) -> K::Output {
    align_stack();
    kernel.run(simd)
}

vector! {
    F32x8(__m256): f32, Avx2, registers: 16,
    splat: _mm256_set1_ps, read: _mm256_loadu_ps, write: _mm256_storeu_ps,
    add: _mm256_add_ps, sub: _mm256_sub_ps, mul: _mm256_mul_ps, div: _mm256_div_ps,
    sqrt: _mm256_sqrt_ps,
    add_product: _mm256_fmadd_ps, sub_product: _mm256_fnmadd_ps, sum: sum_f32x8,
    max: _mm256_max_ps, min: _mm256_min_ps,
    at_least: at_least_f32x8,
    load_padded: load_padded_f32x8, tile: avx2_tile::tile_f32, rows: 4,
    atomics: avx2,
}

vector! {
    F64x4(__m256d): f64, Avx2, registers: 16,
    splat: _mm256_set1_pd, read: _mm256_loadu_pd, write: _mm256_storeu_pd,
    add: _mm256_add_pd, sub: _mm256_sub_pd, mul: _mm256_mul_pd, div: _mm256_div_pd,
    sqrt: _mm256_sqrt_pd,
    add_product: _mm256_fmadd_pd, sub_product: _mm256_fnmadd_pd, sum: sum_f64x4,
    max: _mm256_max_pd, min: _mm256_min_pd,
    at_least: at_least_f64x4,
    load_padded: load_padded_f64x4, tile: avx2_tile::tile_f64, rows: 4,
}

vector! {
    F32x16(__m512): f32, Avx512, registers: 32,
    splat: _mm512_set1_ps, read: _mm512_loadu_ps, write: _mm512_storeu_ps,
    add: _mm512_add_ps, sub: _mm512_sub_ps, mul: _mm512_mul_ps, div: _mm512_div_ps,
    sqrt: _mm512_sqrt_ps,
    add_product: _mm512_fmadd_ps, sub_product: _mm512_fnmadd_ps, sum: _mm512_reduce_add_ps,
    max: _mm512_max_ps, min: _mm512_min_ps,
    at_least: _mm512_cmp_ps_mask::<_CMP_GE_OQ>,
    load_padded: load_padded_f32x16, tile: avx512_tile::tile_f32, rows: 8,
    atomics: avx512,
}

vector! {
    F64x8(__m512d): f64, Avx512, registers: 32,
    splat: _mm512_set1_pd, read: _mm512_loadu_pd, write: _mm512_storeu_pd,
    add: _mm512_add_pd, sub: _mm512_sub_pd, mul: _mm512_mul_pd, div: _mm512_div_pd,
    sqrt: _mm512_sqrt_pd,
    add_product: _mm512_fmadd_pd, sub_product: _mm512_fnmadd_pd, sum: _mm512_reduce_add_pd,
    max: _mm512_max_pd, min: _mm512_min_pd,
    at_least: _mm512_cmp_pd_mask::<_CMP_GE_OQ>,
    load_padded: load_padded_f64x8, tile: avx512_tile::tile_f64, rows: 8,
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum_f32x8(lanes: __m256) -> f32 {
    let four = _mm_add_ps(_mm256_castps256_ps128(lanes), _mm256_extractf128_ps::<1>(lanes));
    let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
    _mm_cvtss_f32(_mm_add_ss(two, _mm_movehdup_ps(two)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum_f64x4(lanes: __m256d) -> f64 {
    let two = _mm_add_pd(_mm256_castpd256_pd128(lanes), _mm256_extractf128_pd::<1>(lanes));
    _mm_cvtsd_f64(_mm_add_sd(two, _mm_unpackhi_pd(two, two)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn at_least_f32x8(a: __m256, b: __m256) -> i32 {
    _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GE_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx2")]
fn at_least_f64x4(a: __m256d, b: __m256d) -> i32 {
    _mm256_movemask_pd(_mm256_cmp_pd::<_CMP_GE_OQ>(a, b))
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_padded_f32x8(source: &[f32]) -> __m256 {
    let count = _mm256_set1_epi32(source.len().min(8) as i32);
    let mask = _mm256_cmpgt_epi32(count, _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    // SAFETY: only the lanes within the slice are read.
    unsafe { _mm256_maskload_ps(source.as_ptr(), mask) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_padded_f64x4(source: &[f64]) -> __m256d {
    let count = _mm256_set1_epi64x(source.len().min(4) as i64);
    let mask = _mm256_cmpgt_epi64(count, _mm256_setr_epi64x(0, 1, 2, 3));
    // SAFETY: only the lanes within the slice are read.
    unsafe { _mm256_maskload_pd(source.as_ptr(), mask) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_padded_f32x16(source: &[f32]) -> __m512 {
    let mask = (1_u32 << source.len().min(16)) - 1;
    // SAFETY: only the lanes within the slice are read.
    unsafe { _mm512_maskz_loadu_ps(mask as __mmask16, source.as_ptr()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_padded_f64x8(source: &[f64]) -> __m512d {
    let mask = (1_u32 << source.len().min(8)) - 1;
    // SAFETY: only the lanes within the slice are read.
    unsafe { _mm512_maskz_loadu_pd(mask as __mmask8, source.as_ptr()) }
}
