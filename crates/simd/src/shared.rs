//! A matrix that threads read and write at once, without locks.
//!
//! Its entries are atomics, so a race may lose an update but is never undefined behaviour. Rust has no atomic
//! vectors, so on x86-64 a vector is moved by assembly. Such a move never tears an aligned entry, and so it
//! does only what a relaxed access of each entry could have done.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::{CACHE_LINE, MAX_LANES, Simd, Vector};

/// A view of a matrix of `f32`, which any number of threads may hold.
#[derive(Clone, Copy)]
pub struct SharedRows<'a> {
    entries: &'a [AtomicU32],
    stride: usize,
}

impl<'a> SharedRows<'a> {
    /// Shares a matrix whose rows are `stride` apart.
    pub fn new(entries: &'a mut [f32], stride: usize) -> Self {
        let entries = std::ptr::from_mut(entries) as *const [AtomicU32];
        // SAFETY: both types have one layout and no invalid bits, and nothing else can use the entries while
        // they are borrowed.
        Self { entries: unsafe { &*entries }, stride }
    }

    /// The `N` vectors of a row that start at a column.
    #[inline(always)]
    pub fn vectors<S: Simd<f32>, const N: usize>(
        self,
        simd: S,
        row: usize,
        column: usize,
    ) -> SharedVectors<'a, S, N> {
        SharedVectors { entries: &self.entries[row * self.stride + column..][..N * S::LANES], simd }
    }
}

/// Some vectors of a shared row.
#[derive(Clone, Copy)]
pub struct SharedVectors<'a, S, const N: usize> {
    entries: &'a [AtomicU32],
    simd: S,
}

impl<S: Simd<f32>, const N: usize> SharedVectors<'_, S, N> {
    /// Reads one of the vectors.
    #[inline(always)]
    pub fn load(self, index: usize) -> S::Vector {
        let entries = &self.entries[index * S::LANES..][..S::LANES];
        self.simd.load_atomics(entries).unwrap_or_else(
            #[inline(always)]
            || {
                let mut lanes = [0.0; MAX_LANES];
                for (lane, entry) in lanes.iter_mut().zip(entries) {
                    *lane = f32::from_bits(entry.load(Relaxed));
                }
                self.simd.load(&lanes)
            },
        )
    }

    /// Overwrites one of the vectors.
    #[inline(always)]
    pub fn store(self, index: usize, vector: S::Vector) {
        let entries = &self.entries[index * S::LANES..][..S::LANES];
        if !self.simd.store_atomics(entries, vector) {
            let mut lanes = [0.0; MAX_LANES];
            vector.store(&mut lanes);
            entries
                .iter()
                .zip(lanes)
                .for_each(|(entry, lane)| entry.store(lane.to_bits(), Relaxed));
        }
    }

    /// Asks for their cache lines, with the right to write them.
    #[inline(always)]
    pub fn prefetch(self) {
        for entry in self.entries.iter().step_by(CACHE_LINE / size_of::<f32>()) {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a prefetch changes nothing, and a processor that lacks this one ignores it.
            unsafe {
                std::arch::asm!("prefetchw [{}]", in(reg) entry, options(nostack, preserves_flags, readonly));
            }
            #[cfg(not(target_arch = "x86_64"))]
            crate::prefetch(entry);
        }
    }
}

/// Declares a module that has the two moves of one kind of register.
#[cfg(target_arch = "x86_64")]
macro_rules! moves {
    ($module:ident, $feature:literal, $register:ident, $class:ident) => {
        pub(crate) mod $module {
            use std::arch::asm;
            use std::arch::x86_64::$register;
            use std::sync::atomic::AtomicU32;

            const LANES: usize = size_of::<$register>() / size_of::<AtomicU32>();

            #[inline]
            #[target_feature(enable = $feature)]
            pub(crate) fn load(entries: &[AtomicU32]) -> $register {
                let vector;
                // SAFETY: the slice is cut to a vector, which is read as the module describes.
                unsafe {
                    asm!(
                        "vmovups {}, [{}]",
                        out($class) vector,
                        in(reg) entries[..LANES].as_ptr(),
                        options(nostack, preserves_flags, readonly),
                    );
                }
                vector
            }

            #[inline]
            #[target_feature(enable = $feature)]
            pub(crate) fn store(entries: &[AtomicU32], vector: $register) {
                // SAFETY: as above, and atomics may be written through a shared reference.
                unsafe {
                    asm!(
                        "vmovups [{}], {}",
                        in(reg) entries[..LANES].as_ptr(),
                        in($class) vector,
                        options(nostack, preserves_flags),
                    );
                }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
moves!(avx2, "avx2", __m256, ymm_reg);
#[cfg(target_arch = "x86_64")]
moves!(avx512, "avx512f", __m512, zmm_reg);
