//! The loop that measures the processor's peak.

use std::hint::black_box;

use cortexbench_simd::{Kernel, Simd, Vector};

use crate::Float;

/// Independent multiply-adds on three quarters of the registers, with no memory traffic. The output
/// is the number of flops done.
pub(crate) struct SaturateMultipliers {
    pub(crate) steps: usize,
}

impl<T: Float> Kernel<T> for SaturateMultipliers {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> usize {
        let chains = S::REGISTERS * 3 / 4;
        let factor = simd.splat(black_box(T::nearest(0.5)));
        let mut values = [factor; 24];
        for value in &mut values[..chains] {
            *value = black_box(factor);
        }
        for _ in 0..self.steps {
            for value in &mut values[..chains] {
                *value = factor.add_product(*value, factor);
            }
        }
        for &value in &values[..chains] {
            black_box(value);
        }
        2 * S::LANES * chains * self.steps
    }
}
