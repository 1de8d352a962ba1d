//! NEON on AArch64.

use std::arch::aarch64::*;

use crate::intrinsics::vector;

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

vector! {
    F32x4(float32x4_t): f32, Neon, registers: 32,
    splat: vdupq_n_f32, read: vld1q_f32, write: vst1q_f32,
    add: vaddq_f32, sub: vsubq_f32, mul: vmulq_f32, div: vdivq_f32,
    sqrt: vsqrtq_f32,
    add_product: |a, b, sum| vfmaq_f32(sum, a, b),
    sub_product: |a, b, sum| vfmsq_f32(sum, a, b),
    sum: vaddvq_f32, max: vmaxq_f32, min: vminq_f32,
    at_least: |a, b| vaddvq_u32(vandq_u32(vcgeq_f32(a, b), vld1q_u32([1, 2, 4, 8].as_ptr()))),
}

vector! {
    F64x2(float64x2_t): f64, Neon, registers: 32,
    splat: vdupq_n_f64, read: vld1q_f64, write: vst1q_f64,
    add: vaddq_f64, sub: vsubq_f64, mul: vmulq_f64, div: vdivq_f64,
    sqrt: vsqrtq_f64,
    add_product: |a, b, sum| vfmaq_f64(sum, a, b),
    sub_product: |a, b, sum| vfmsq_f64(sum, a, b),
    sum: vaddvq_f64, max: vmaxq_f64, min: vminq_f64,
    at_least: |a, b| vaddvq_u64(vandq_u64(vcgeq_f64(a, b), vld1q_u64([1, 2].as_ptr()))),
}
