//! Smooths one block of rows, down and then across. The taps are symmetric, so each pair of terms is added
//! before it is weighed.

use std::convert::identity;
use std::ops::Range;

use cortexbench_simd::{Float, Kernel, MAX_LANES, Simd, Vector};

use super::ring::{Block, ROWS, Rows, STRIDE};

/// The vectors that the pass across sums together.
const VECTORS: usize = 4;

/// Repeats a statement for each distance up to the reach. Only written out so are all of a kernel's loads in
/// sight of the compiler, which then shares them between outputs.
macro_rules! for_distance {
    ($i:ident in [$($distance:literal),*], $reach:expr, $body:block) => {
        $(if $distance <= $reach {
            let $i: usize = $distance;
            $body
        })*
    };
}

/// The taps reach `REACH` rows and columns either way, which is at most 10.
pub(super) struct Smooth<'a, T, const REACH: usize> {
    pub(super) taps: &'a [T],
    pub(super) source: Rows<'a, T, 7>,
    /// The places in a row that are needed. Some more may be written.
    pub(super) places: Range<usize>,
    pub(super) partial: &'a mut Block<T>,
    pub(super) target: &'a mut Block<T>,
}

impl<T: Float, const REACH: usize> Kernel<T> for Smooth<'_, T, REACH> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { taps, source, places, partial, target } = self;
        let (taps, chunk) = (&taps[..=REACH], VECTORS * S::LANES);
        let mut x = (places.start - REACH) / S::LANES * S::LANES;
        while x < (places.end + REACH).min(STRIDE - MAX_LANES) {
            let at = identity(
                #[inline(always)]
                |row: usize, by: isize| simd.load(&source.row(row as isize + by)[x..]),
            );
            let mut sums = [simd.splat(taps[0]); ROWS];
            for (row, sum) in sums.iter_mut().enumerate() {
                *sum = *sum * at(row, 0);
            }
            for_distance!(i in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], REACH, {
                for (row, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add_product(simd.splat(taps[i]), at(row, -(i as isize)) + at(row, i as isize));
                }
            });
            for (sum, partial) in sums.into_iter().zip(&mut *partial) {
                sum.store(&mut partial[x..]);
            }
            x += S::LANES;
        }

        for (partial, target) in partial.iter().zip(target) {
            for x in (places.start / S::LANES * S::LANES..places.end).step_by(chunk) {
                let near = &partial[x - REACH..][..chunk + 2 * REACH];
                let at = identity(
                    #[inline(always)]
                    |v: usize, place: usize| simd.load(&near[v * S::LANES + place..]),
                );
                let mut sums = [simd.splat(taps[0]); VECTORS];
                for (v, sum) in sums.iter_mut().enumerate() {
                    *sum = *sum * at(v, REACH);
                }
                // Distances that add up to a vector's length, or differ by it, have their loads in common.
                for_distance!(i in [8, 1, 7, 9, 2, 6, 10, 3, 5, 4], REACH, {
                    for (v, sum) in sums.iter_mut().enumerate() {
                        *sum = sum.add_product(simd.splat(taps[i]), at(v, REACH - i) + at(v, REACH + i));
                    }
                });
                for (sum, part) in
                    sums.into_iter().zip(target[x..][..chunk].chunks_exact_mut(S::LANES))
                {
                    sum.store(part);
                }
            }
        }
    }
}
