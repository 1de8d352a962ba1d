//! The element types.

use std::fmt::{Debug, Display};
use std::iter::Sum;

use num_traits::NumAssign;

use crate::simd::{Cpu, Kernel};

/// `f32` or `f64`. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Float:
    Element + num_traits::Float + NumAssign + Sum + Debug + Display + Send + Sync + 'static
{
}

pub(crate) trait Element: Sized {
    /// The nearest value.
    fn of(value: f64) -> Self;
    fn widen(self) -> f64;
    /// The largest magnitude, which is not finite if any of the values is not.
    fn max_magnitude(values: &[Self]) -> Self;
    fn dispatch<K: Kernel<Self>>(cpu: Cpu, kernel: K) -> K::Output;
}

macro_rules! impl_float {
    ($float:ty, $signed:ty) => {
        impl Float for $float {}

        impl Element for $float {
            #[inline(always)]
            fn of(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            /// Magnitudes order like their bits, NaN above infinity, and integer maxima vectorise.
            #[inline(always)]
            fn max_magnitude(values: &[Self]) -> Self {
                let mut largest: $signed = 0;
                for value in values {
                    largest = largest.max(value.abs().to_bits().cast_signed());
                }
                Self::from_bits(largest.cast_unsigned())
            }

            #[inline(always)]
            fn dispatch<K: Kernel<Self>>(cpu: Cpu, kernel: K) -> K::Output {
                match cpu {
                    #[cfg(target_arch = "x86_64")]
                    Cpu::Avx512(simd) => simd.run(kernel),
                    #[cfg(target_arch = "x86_64")]
                    Cpu::Avx2(simd) => simd.run(kernel),
                    #[cfg(target_arch = "aarch64")]
                    Cpu::Neon(simd) => kernel.run(simd),
                    Cpu::Portable(simd) => simd.run(kernel),
                    #[cfg(test)]
                    Cpu::Wide(simd) => simd.run(kernel),
                }
            }
        }
    };
}

impl_float!(f32, i32);
impl_float!(f64, i64);

/// The largest power of two that is at most `magnitude`, or the smallest normal `f64` if that is
/// larger. Scaling by it is exact.
pub(crate) fn binade(magnitude: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    f64::from_bits(magnitude.max(f64::MIN_POSITIVE).to_bits() & EXPONENT_BITS)
}
