//! The few vector operations that the kernels need, and the choice of instruction set at run time.
//!
//! A kernel is written once, against [`Simd`] and [`Vector`]. A value of a `Simd` type proves that
//! the processor has its instructions, and vectors come only from such a value, so their
//! arithmetic is safe.

#[cfg(target_arch = "x86_64")]
mod avx2_tile;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod intrinsics;
mod level;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod tile;
#[cfg(target_arch = "x86_64")]
pub(crate) mod whole;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, Div, Mul, Sub};

use crate::Float;
pub use level::SimdLevel;
pub(crate) use tile::TileOperands;

/// The lanes of the widest vector: AVX-512 in `f32`.
pub(crate) const MAX_LANES: usize = 16;

/// An instruction set that the processor is known to have.
pub(crate) trait Simd<T>: Copy {
    type Vector: Vector<T>;
    const LANES: usize;
    const REGISTERS: usize;

    fn splat(self, value: T) -> Self::Vector;

    /// # Safety
    /// `source` must be valid for reading `LANES` elements.
    unsafe fn read(self, source: *const T) -> Self::Vector;

    /// The first `LANES` elements.
    #[inline(always)]
    fn load(self, source: &[T]) -> Self::Vector {
        // SAFETY: the slice is cut to `LANES` elements.
        unsafe { self.read(source[..Self::LANES].as_ptr()) }
    }

    /// Up to `LANES` elements, followed by zeros.
    #[inline(always)]
    fn load_padded(self, source: &[T]) -> Self::Vector
    where
        T: Float,
    {
        let mut lanes = [T::zero(); MAX_LANES];
        for (index, lane) in lanes[..Self::LANES].iter_mut().enumerate() {
            *lane = source.get(index).copied().unwrap_or(T::zero());
        }
        self.load(&lanes)
    }

    /// One register tile of a matrix product.
    ///
    /// # Safety
    /// The operands must cover `ROWS` rows, `VECTORS` vectors and their depth, which is not zero.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const VECTORS: usize>(
        self,
        operands: TileOperands<T>,
    ) -> [[Self::Vector; VECTORS]; ROWS]
    where
        T: Float,
    {
        // SAFETY: the caller vouches for the operands.
        unsafe { tile::outer_products(self, operands) }
    }
}

pub(crate) trait Vector<T>:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// self + a·b
    fn add_product(self, a: Self, b: Self) -> Self;
    /// self − a·b
    fn sub_product(self, a: Self, b: Self) -> Self;
    /// The sum of the lanes.
    fn sum(self) -> T;

    /// # Safety
    /// `target` must be valid for writing a whole vector.
    unsafe fn write(self, target: *mut T);

    /// Overwrites the start of `target`.
    #[inline(always)]
    fn store(self, target: &mut [T]) {
        let lanes = size_of::<Self>() / size_of::<T>();
        // SAFETY: the slice is cut to a whole vector.
        unsafe { self.write(target[..lanes].as_mut_ptr()) }
    }
}

/// A computation and its operands, compiled once for each instruction set.
///
/// `run` and all that it calls must be `#[inline(always)]`: only code inlined into the dispatching
/// function is compiled with that function's target features.
pub(crate) trait Kernel<T> {
    type Output;
    fn run<S: Simd<T>>(self, simd: S) -> Self::Output;
}

/// The instruction set in use.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cpu {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    Portable(portable::Portable),
    #[cfg(test)]
    Wide(portable::Wide),
}

impl Cpu {
    /// `None` if this processor lacks the level's instructions.
    pub(crate) fn new(level: SimdLevel) -> Option<Self> {
        match level {
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx512 => x86::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            SimdLevel::Avx2 => x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            SimdLevel::Neon => neon::Neon::detect().map(Self::Neon),
            SimdLevel::Portable => Some(Self::Portable(portable::Portable)),
            _ => None,
        }
    }

    /// AVX-512's vector width and tile shapes, on any processor.
    #[cfg(test)]
    pub(crate) fn wide() -> Self {
        Self::Wide(portable::Wide)
    }

    #[inline(always)]
    pub(crate) fn run<T: Float, K: Kernel<T>>(self, kernel: K) -> K::Output {
        T::dispatch(self, kernel)
    }

    /// The function that [`Self::run`] calls.
    #[cfg(all(feature = "inspect", target_arch = "x86_64"))]
    pub(crate) fn code<K: Kernel<f32>>(self) -> *const () {
        match self {
            Self::Avx512(_) => x86::with_avx512::<f32, x86::Avx512, K> as _,
            Self::Avx2(_) => x86::with_avx2::<f32, x86::Avx2, K> as _,
            _ => portable::Portable::run::<f32, K> as _,
        }
    }

    /// Runs plain loops with this instruction set open to the compiler's vectoriser. The closure
    /// must be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorize<R>(self, loops: impl FnOnce() -> R) -> R {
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

    pub(crate) fn lanes<T: Float>(self) -> usize {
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
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
