//! The plain twin of the intrinsics: vectors as arrays, which the compiler maps to what it can.

use std::ops::{Add, Div, Mul, Sub};

use crate::{Element, Kernel, Simd, Vector};

#[derive(Clone, Copy)]
pub struct Lanes<T, const N: usize>([T; N]);

macro_rules! operator {
    ($operator:ident, $method:ident) => {
        impl<T: Element, const N: usize> $operator for Lanes<T, N> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..N {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(Div, div);

impl<T: Element, const N: usize> Vector<T> for Lanes<T, N> {
    // Not fused: without the instruction, `mul_add` is a slow library call.
    #[inline(always)]
    fn add_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    #[inline(always)]
    fn sub_product(self, a: Self, b: Self) -> Self {
        self - a * b
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.map(T::sqrt))
    }

    #[inline(always)]
    fn sum(self) -> T {
        self.0.into_iter().sum()
    }

    #[inline(always)]
    fn max(mut self, other: Self) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = if *own > other { *own } else { other };
        }
        self
    }

    #[inline(always)]
    fn min(mut self, other: Self) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = if *own < other { *own } else { other };
        }
        self
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> u32 {
        (0..N).map(|lane| u32::from(self.0[lane] >= other.0[lane]) << lane).sum()
    }

    #[inline(always)]
    unsafe fn write(self, target: *mut T) {
        // SAFETY: the caller vouches for `N` elements, and an array is aligned like them.
        unsafe { target.cast::<[T; N]>().write(self.0) }
    }
}

macro_rules! instruction_set {
    ($name:ident, bytes: $bytes:literal, registers: $registers:literal) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl $name {
            /// This is kept out of line, like the other levels, so that callers stay small.
            #[inline(never)]
            pub(crate) fn run<T, K: Kernel<T>>(self, kernel: K) -> K::Output
            where
                Self: Simd<T>,
            {
                kernel.run(self)
            }
        }

        instruction_set!($name, f32, $bytes / 4, $registers);
        instruction_set!($name, f64, $bytes / 8, $registers);
    };
    ($name:ident, $float:ty, $lanes:expr, $registers:literal) => {
        impl Simd<$float> for $name {
            type Vector = Lanes<$float, { $lanes }>;
            const LANES: usize = $lanes;
            const REGISTERS: usize = $registers;

            #[inline(always)]
            fn splat(self, value: $float) -> Self::Vector {
                Lanes([value; $lanes])
            }

            #[inline(always)]
            unsafe fn read(self, source: *const $float) -> Self::Vector {
                // SAFETY: the caller vouches for the elements, and an array is aligned like them.
                Lanes(unsafe { source.cast::<[$float; $lanes]>().read() })
            }
        }
    };
}

instruction_set!(Portable, bytes: 16, registers: 16);
#[cfg(feature = "wide")]
instruction_set!(Wide, bytes: 64, registers: 32);
