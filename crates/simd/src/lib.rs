//! What tuned kernels are written on: vectors for an instruction set that is chosen at run time, a
//! team of threads, and aligned buffers.
//!
//! An internal part of cortexbench, with no stable interface of its own.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod avx2_integers;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "assembly")]
mod avx2_tile;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod avx2_words;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "assembly")]
mod avx512_tile;
mod buffer;
mod bytes;
mod cores;
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "intrinsics"))]
mod cpu;
mod float;
mod integers;
mod interruption;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod intrinsics;
#[cfg(target_arch = "aarch64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod neon;
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "intrinsics"))]
mod pairs;
#[expect(unsafe_code, reason = "unchecked loads and stores")]
mod portable;
#[expect(unsafe_code, reason = "assembly")]
mod shared;
mod slices;
#[expect(unsafe_code, reason = "a job is lent to threads that outlive it")]
mod team;
#[expect(unsafe_code, reason = "unchecked loads and stores")]
mod vector;
mod words;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod x86;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "intrinsics")]
mod x86_bytes;

pub use buffer::{Buffer, CACHE_LINE, blocks, even_blocks, padded_stride};
pub use bytes::{ByteKernel, ByteSimd};
pub use cpu::{Cpu, Float, prefetch};
pub use float::{Element, in_precision};
pub use integers::{INTEGER_LANES, IntegerKernel, IntegerSimd, Integers};
pub use interruption::Interruption;
pub use pairs::{PAIR_COLUMNS, PAIR_ROWS, Pair, PairTile, PairsOfColumns};
pub use shared::{SharedRows, SharedVectors};
pub use team::Team;
pub use vector::{Kernel, MAX_LANES, Simd, TileOperands, Vector};
pub use words::{WORD_LANES, WordKernel, WordSimd, Words};
