//! The choice of instruction set at run time.

#[cfg(target_arch = "aarch64")]
use crate::neon;
#[cfg(target_arch = "x86_64")]
use crate::x86;
use crate::{Element, Kernel, Simd, portable};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Cpu {
    /// AVX-512F.
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    /// AVX2 with FMA.
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    /// NEON.
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    /// Plain Rust.
    Portable(portable::Portable),
    /// AVX-512's vector width and tile shapes, in plain Rust.
    #[cfg(feature = "wide")]
    Wide(portable::Wide),
}

/// A type that kernels are compiled for, which is `f32` or `f64`. The trait is sealed.
pub trait Float: Element + sealed::Dispatch {}

mod sealed {
    pub trait Dispatch: Sized {
        fn dispatch_kernel<K: crate::Kernel<Self>>(cpu: super::Cpu, kernel: K) -> K::Output;
    }
}

macro_rules! impl_float {
    ($($float:ty),*) => {$(
        impl Float for $float {}

        impl sealed::Dispatch for $float {
            #[inline(always)]
            fn dispatch_kernel<K: Kernel<Self>>(cpu: Cpu, kernel: K) -> K::Output {
                match cpu {
                    #[cfg(all(target_arch = "x86_64", not(feature = "wide")))]
                    Cpu::Avx512(simd) => simd.run(kernel),
                    #[cfg(all(target_arch = "x86_64", feature = "wide"))]
                    Cpu::Avx512(_) => unreachable!("this build never detects AVX-512"),
                    #[cfg(target_arch = "x86_64")]
                    Cpu::Avx2(simd) => simd.run(kernel),
                    #[cfg(target_arch = "aarch64")]
                    Cpu::Neon(simd) => kernel.run(simd),
                    Cpu::Portable(simd) => simd.run(kernel),
                    #[cfg(feature = "wide")]
                    Cpu::Wide(simd) => simd.run(kernel),
                }
            }
        }
    )*};
}

impl_float!(f32, f64);

impl Cpu {
    /// Plain Rust, which any processor runs.
    pub const PORTABLE: Self = Self::Portable(portable::Portable);

    /// What tests run in place of AVX-512, in a build with the feature `wide`.
    pub fn stand_in() -> Option<Self> {
        #[cfg(feature = "wide")]
        return Some(Self::Wide(portable::Wide));
        #[cfg(not(feature = "wide"))]
        None
    }

    /// Detects AVX-512, and returns `None` if this processor lacks it.
    pub fn avx512() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return x86::Avx512::detect().filter(|_| !cfg!(feature = "wide")).map(Self::Avx512);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// Detects AVX2 with FMA, and returns `None` if this processor lacks it.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return x86::Avx2::detect().map(Self::Avx2);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// Detects NEON, and returns `None` if this processor lacks it.
    pub fn neon() -> Option<Self> {
        #[cfg(target_arch = "aarch64")]
        return neon::Neon::detect().map(Self::Neon);
        #[cfg(not(target_arch = "aarch64"))]
        None
    }

    /// Whether a multiply-add is one instruction. Where it is not, `mul_add` is a call to the C library.
    pub fn has_fused_multiply_add(self) -> bool {
        !matches!(self, Self::Portable(_))
    }

    /// Runs the kernel's build for this instruction set.
    #[inline(always)]
    pub fn run<T: Float, K: Kernel<T>>(self, kernel: K) -> K::Output {
        T::dispatch_kernel(self, kernel)
    }

    /// The function that [`Self::run`] calls.
    #[cfg(target_arch = "x86_64")]
    pub fn code<K: Kernel<f32>>(self) -> *const () {
        match self {
            Self::Avx512(_) => x86::with_avx512::<f32, x86::Avx512, K> as _,
            Self::Avx2(_) => x86::with_avx2::<f32, x86::Avx2, K> as _,
            _ => portable::Portable::run::<f32, K> as _,
        }
    }

    /// Runs plain loops with this instruction set open to the compiler's vectoriser. The closure
    /// must be `#[inline(always)]`.
    #[inline(always)]
    pub fn vectorize<R>(self, loops: impl FnOnce() -> R) -> R {
        struct Loops<F>(F);
        impl<R, F: FnOnce() -> R> Kernel<f32> for Loops<F> {
            type Output = R;
            #[inline(always)]
            fn run<S: Simd<f32>>(self, _: S) -> R {
                self.0()
            }
        }
        self.run(Loops(loops))
    }

    /// The elements in a vector.
    pub fn lanes<T: Float>(self) -> usize {
        struct Lanes;
        impl<T> Kernel<T> for Lanes {
            type Output = usize;
            #[inline(always)]
            fn run<S: Simd<T>>(self, _: S) -> usize {
                S::LANES
            }
        }
        self.run::<T, _>(Lanes)
    }
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
