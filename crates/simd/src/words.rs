//! Vectors of 16-bit words, with the few operations that matching blocks of pixels needs.

use crate::Cpu;
use crate::portable::Portable;

/// The words in a vector.
pub const WORD_LANES: usize = 16;

/// A vector's words in memory.
pub type Words = [u16; WORD_LANES];

/// An instruction set that the processor is known to have, for words.
pub trait WordSimd: Copy {
    /// A register of words.
    type Vector: Copy;
    /// A register of 32-bit sums, which wrap around.
    type Sums: Copy;

    /// The word in every lane.
    fn splat(self, word: u16) -> Self::Vector;
    /// Reads a vector.
    fn load(self, words: &Words) -> Self::Vector;
    /// Gives a vector's words.
    fn words(self, vector: Self::Vector) -> Words;
    /// Computes (a − b)², for lanes that hold bytes.
    fn squared_difference(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Computes a + b, or the largest word where that is larger.
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Computes a − b, which wraps around.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits that both have.
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Sets all the bits of each lane where a = b.
    fn equal(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Sets all the bits of each lane where a ≤ b.
    fn at_most(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The top bit of each of 32 words, from the lowest.
    fn bits(self, vectors: [Self::Vector; 2]) -> u32;
    /// Sums of nothing.
    fn zero_sums(self) -> Self::Sums;
    /// Adds each a·b to one of the sums, for lanes that hold bytes.
    fn add_products(self, sums: Self::Sums, a: Self::Vector, b: Self::Vector) -> Self::Sums;
    /// The total of each of four registers of sums.
    fn totals(self, sums: [Self::Sums; 4]) -> [u32; 4];
    /// The least of 64 words, in every lane.
    fn least(self, vectors: [Self::Vector; 4]) -> Self::Vector;
    /// The place of the first of 64 words that is the word in every lane of `other`, or 64.
    fn first_equal(self, vectors: [Self::Vector; 4], other: Self::Vector) -> u32;
}

/// A computation on words. As with a [`Kernel`](crate::Kernel), all of it must be `#[inline(always)]`.
pub trait WordKernel {
    /// Computes, with this instruction set.
    fn run<S: WordSimd>(self, simd: S);
}

impl Cpu {
    /// Runs the kernel's build for this instruction set. AVX-512F has no words, so it takes AVX2's.
    #[inline(always)]
    pub fn run_on_words(self, kernel: impl WordKernel) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.avx2().run_on_words(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.run_on_words(kernel),
            _ => kernel.run(Portable),
        }
    }
}

#[inline(always)]
fn lanewise(mut a: Words, b: Words, operation: impl Fn(u16, u16) -> u16) -> Words {
    for lane in 0..WORD_LANES {
        a[lane] = operation(a[lane], b[lane]);
    }
    a
}

impl WordSimd for Portable {
    type Vector = Words;
    type Sums = [u32; WORD_LANES / 2];

    #[inline(always)]
    fn splat(self, word: u16) -> Words {
        [word; WORD_LANES]
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Words {
        *words
    }

    #[inline(always)]
    fn words(self, vector: Words) -> Words {
        vector
    }

    #[inline(always)]
    fn squared_difference(self, a: Words, b: Words) -> Words {
        lanewise(a, b, |a, b| a.wrapping_sub(b).wrapping_mul(a.wrapping_sub(b)))
    }

    #[inline(always)]
    fn saturating_add(self, a: Words, b: Words) -> Words {
        lanewise(a, b, u16::saturating_add)
    }

    #[inline(always)]
    fn subtract(self, a: Words, b: Words) -> Words {
        lanewise(a, b, u16::wrapping_sub)
    }

    #[inline(always)]
    fn and(self, a: Words, b: Words) -> Words {
        lanewise(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn equal(self, a: Words, b: Words) -> Words {
        lanewise(a, b, |a, b| u16::from(a == b).wrapping_neg())
    }

    #[inline(always)]
    fn at_most(self, a: Words, b: Words) -> Words {
        lanewise(a, b, |a, b| u16::from(a <= b).wrapping_neg())
    }

    #[inline(always)]
    fn bits(self, vectors: [Words; 2]) -> u32 {
        vectors.as_flattened().iter().rfold(0, |bits, &word| bits << 1 | u32::from(word >> 15))
    }

    #[inline(always)]
    fn zero_sums(self) -> Self::Sums {
        [0; WORD_LANES / 2]
    }

    #[inline(always)]
    fn add_products(self, sums: Self::Sums, a: Words, b: Words) -> Self::Sums {
        let (products, half) = (lanewise(a, b, u16::wrapping_mul).map(u32::from), WORD_LANES / 2);
        std::array::from_fn(|n| sums[n].wrapping_add(products[n] + products[half + n]))
    }

    #[inline(always)]
    fn totals(self, sums: [Self::Sums; 4]) -> [u32; 4] {
        sums.map(|own| own.into_iter().fold(0, u32::wrapping_add))
    }

    #[inline(always)]
    fn least(self, vectors: [Words; 4]) -> Words {
        self.splat(least(&vectors))
    }

    #[inline(always)]
    fn first_equal(self, vectors: [Words; 4], other: Words) -> u32 {
        first_equal(&vectors, other[0]).into()
    }
}

/// The compiler vectorises these two only out of line. SSE2 has a minimum of signed words alone, so the top
/// bits are flipped.
#[inline(never)]
fn least(vectors: &[Words; 4]) -> u16 {
    let flipped = vectors.as_flattened().iter().map(|&word| (word ^ 0x8000).cast_signed());
    flipped.fold(i16::MAX, i16::min).cast_unsigned() ^ 0x8000
}

#[inline(never)]
fn first_equal(vectors: &[Words; 4], sought: u16) -> u16 {
    let places = vectors.as_flattened().iter().zip(0..64);
    places.map(|(&word, n)| n | -i16::from(word != sought) & 64).fold(64, i16::min).cast_unsigned()
}
