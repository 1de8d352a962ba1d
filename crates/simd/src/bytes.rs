//! Vectors of bytes, with the few operations that adding probabilities by their logarithms needs.

use std::array::from_fn;

use crate::Cpu;
use crate::portable::Portable;

/// The most that a staircase's first step may be high.
const HIGHEST: usize = 7;
const PORTABLE_LANES: usize = 16;

/// An instruction set that the processor is known to have, for bytes.
pub trait ByteSimd: Copy {
    /// A register of bytes.
    type Vector: Copy;
    /// A table in the form in which it is quickest to look up.
    type Staircase: Copy;
    /// The bytes in a vector. They divide a cache line.
    const LANES: usize;

    /// The byte in every lane.
    fn splat(self, byte: u8) -> Self::Vector;
    /// Reads the first `LANES` bytes.
    fn load(self, bytes: &[u8]) -> Self::Vector;
    /// Computes a + b, or 255 where that is larger.
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Computes a − b, which wraps around.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The smaller and the larger of each pair of lanes.
    fn ordered(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
    /// Prepares a table that starts at 7 or less, never rises, and has reached 0 by its last two entries.
    fn staircase(self, table: &[u8; 32]) -> Self::Staircase;
    /// The table's entry at each lane, which is 0 beyond its end.
    fn look_up(self, staircase: Self::Staircase, places: Self::Vector) -> Self::Vector;
    /// Overwrites the first `LANES` words with the sums of three vectors.
    fn store_sums(self, terms: [Self::Vector; 3], sums: &mut [u16]);
}

/// A computation on bytes. As with a [`Kernel`](crate::Kernel), all of it must be `#[inline(always)]`.
pub trait ByteKernel {
    /// Computes, with this instruction set.
    fn run<S: ByteSimd>(self, simd: S);
}

impl Cpu {
    /// Runs the kernel's build for this instruction set. AVX-512 without its byte permutations takes AVX2's.
    #[inline(always)]
    pub fn run_on_bytes(self, kernel: impl ByteKernel) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.run_on_bytes(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.run_on_bytes(kernel),
            _ => kernel.run(Portable),
        }
    }
}

type Bytes = [u8; PORTABLE_LANES];

impl ByteSimd for Portable {
    type Vector = Bytes;
    /// For each height, the first place at which the table is no higher. Comparisons vectorise anywhere.
    type Staircase = [Bytes; HIGHEST];
    const LANES: usize = PORTABLE_LANES;

    #[inline(always)]
    fn splat(self, byte: u8) -> Bytes {
        [byte; PORTABLE_LANES]
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> Bytes {
        bytes.as_chunks().0[0]
    }

    #[inline(always)]
    fn saturating_add(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline(always)]
    fn subtract(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }

    #[inline(always)]
    fn ordered(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        [from_fn(|lane| a[lane].min(b[lane])), from_fn(|lane| a[lane].max(b[lane]))]
    }

    #[inline(always)]
    fn staircase(self, table: &[u8; 32]) -> Self::Staircase {
        from_fn(|height| self.splat(table.partition_point(|&own| usize::from(own) > height) as u8))
    }

    #[inline(always)]
    fn look_up(self, edges: Self::Staircase, places: Bytes) -> Bytes {
        let mut heights = [0_u8; PORTABLE_LANES];
        for edge in edges {
            heights =
                from_fn(|lane| heights[lane].wrapping_add((places[lane] < edge[lane]).into()));
        }
        heights
    }

    #[inline(always)]
    fn store_sums(self, [a, b, c]: [Bytes; 3], sums: &mut [u16]) {
        let sum = |lane: usize| u16::from(a[lane]) + u16::from(b[lane]) + u16::from(c[lane]);
        sums.as_chunks_mut::<PORTABLE_LANES>().0[0] = from_fn(sum);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct LookUp<'a>(&'a [u8; 32], &'a mut [u16; 256]);

    impl ByteKernel for LookUp<'_> {
        #[inline(always)]
        fn run<S: ByteSimd>(self, simd: S) {
            let (staircase, places) = (simd.staircase(self.0), from_fn::<_, 256, _>(|n| n as u8));
            for (places, sums) in places.chunks(S::LANES).zip(self.1.chunks_mut(S::LANES)) {
                let places = simd.load(places);
                simd.store_sums([simd.look_up(staircase, places), places, simd.splat(255)], sums);
            }
        }
    }

    #[test]
    fn every_level_looks_up_every_place() {
        let table = from_fn(|place| (30_usize.saturating_sub(place).pow(2).div_ceil(129)) as u8);
        for cpu in [Cpu::avx512(), Cpu::avx2(), Some(Cpu::PORTABLE)].into_iter().flatten() {
            let mut sums = [0; 256];
            cpu.run_on_bytes(LookUp(&table, &mut sums));
            let wanted = from_fn(|n| u16::from(*table.get(n).unwrap_or(&0)) + n as u16 + 255);
            assert_eq!(sums, wanted, "{cpu:?}");
        }
    }
}
