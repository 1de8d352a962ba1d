//! Vectors of eight 32-bit integers, with the few operations that a search through costs needs.

use std::array::from_fn;

use crate::Cpu;
use crate::portable::Portable;

/// The integers in a vector.
pub const INTEGER_LANES: usize = 8;

/// A vector's integers in memory.
pub type Integers = [i32; INTEGER_LANES];

/// An instruction set that the processor is known to have, for integers. A *mask* has all or none of the bits of
/// each lane.
pub trait IntegerSimd: Copy {
    /// A register of integers.
    type Vector: Copy;

    /// The integer in every lane.
    fn splat(self, integer: i32) -> Self::Vector;
    /// Reads a vector.
    fn load(self, integers: &Integers) -> Self::Vector;
    /// Reads a vector from bytes.
    fn load_bytes(self, bytes: &[u8; INTEGER_LANES]) -> Self::Vector;
    /// Reads a vector from 16-bit words.
    fn load_words(self, words: &[u16; INTEGER_LANES]) -> Self::Vector;
    /// Gives a vector's integers.
    fn integers(self, vector: Self::Vector) -> Integers;
    /// Computes a + b, which wraps around.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The smaller of each pair of lanes.
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The mask of the lanes where a < b.
    fn less(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Takes a's lanes where the mask is set, and b's elsewhere.
    fn select(self, mask: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A bit for each lane of a mask, from the lowest.
    fn bits(self, mask: Self::Vector) -> u32;
    /// Each lane takes the lane of `vector` that it names, modulo eight.
    fn permute(self, vector: Self::Vector, lanes: Self::Vector) -> Self::Vector;
    /// The least of the lanes.
    fn least(self, vector: Self::Vector) -> i32;
}

/// A computation on integers. As with a [`Kernel`](crate::Kernel), all of it must be `#[inline(always)]`.
pub trait IntegerKernel {
    /// Computes, with this instruction set.
    fn run<S: IntegerSimd>(self, simd: S);
}

impl Cpu {
    /// Runs the kernel's build for this instruction set. AVX-512 takes AVX2's, whose vectors are of this length.
    #[inline(always)]
    pub fn run_on_integers(self, kernel: impl IntegerKernel) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.avx2().run_on_integers(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.run_on_integers(kernel),
            _ => kernel.run(Portable),
        }
    }
}

impl IntegerSimd for Portable {
    type Vector = Integers;

    #[inline(always)]
    fn splat(self, integer: i32) -> Integers {
        [integer; INTEGER_LANES]
    }

    #[inline(always)]
    fn load(self, integers: &Integers) -> Integers {
        *integers
    }

    #[inline(always)]
    fn load_bytes(self, bytes: &[u8; INTEGER_LANES]) -> Integers {
        bytes.map(i32::from)
    }

    #[inline(always)]
    fn load_words(self, words: &[u16; INTEGER_LANES]) -> Integers {
        words.map(i32::from)
    }

    #[inline(always)]
    fn integers(self, vector: Integers) -> Integers {
        vector
    }

    #[inline(always)]
    fn add(self, a: Integers, b: Integers) -> Integers {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn min(self, a: Integers, b: Integers) -> Integers {
        from_fn(|lane| a[lane].min(b[lane]))
    }

    #[inline(always)]
    fn less(self, a: Integers, b: Integers) -> Integers {
        from_fn(|lane| -i32::from(a[lane] < b[lane]))
    }

    #[inline(always)]
    fn select(self, mask: Integers, a: Integers, b: Integers) -> Integers {
        from_fn(|lane| a[lane] & mask[lane] | b[lane] & !mask[lane])
    }

    #[inline(always)]
    fn bits(self, mask: Integers) -> u32 {
        mask.iter().rfold(0, |bits, &lane| bits << 1 | u32::from(lane < 0))
    }

    #[inline(always)]
    fn permute(self, vector: Integers, lanes: Integers) -> Integers {
        lanes.map(|lane| vector[lane as usize % INTEGER_LANES])
    }

    #[inline(always)]
    fn least(self, vector: Integers) -> i32 {
        vector.into_iter().fold(i32::MAX, i32::min)
    }
}
