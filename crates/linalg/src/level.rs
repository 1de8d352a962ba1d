//! The names of the instruction sets.

use std::fmt;

use cortexbench_simd::Cpu;

/// An instruction set that the kernels are compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// x86-64 with AVX-512F.
    Avx512,
    /// x86-64 with AVX2 and FMA.
    Avx2,
    /// AArch64.
    Neon,
    /// Plain Rust, for any processor.
    Portable,
}

impl SimdLevel {
    pub(crate) const FASTEST_FIRST: [Self; 4] =
        [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable];

    /// The levels that this processor can run, fastest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|level| level.cpu().is_some())
    }

    /// The level's instruction set, or `None` if this processor lacks it.
    pub(crate) fn cpu(self) -> Option<Cpu> {
        match self {
            Self::Avx512 => Cpu::avx512(),
            Self::Avx2 => Cpu::avx2(),
            Self::Neon => Cpu::neon(),
            Self::Portable => Some(Cpu::PORTABLE),
        }
    }

    /// The level's name in `CORTEXBENCH_SIMD`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
