//! The keypoints of one block of rows. Vectors test the threshold and the nearest neighbours, and the few
//! samples that pass are examined one by one.

use std::convert::identity;
use std::ops::Range;

use cortexbench_core::sift::{CANDIDATE_THRESHOLD, EDGE_RATIO, Keypoint, THRESHOLD, is_site};
use cortexbench_simd::{Float, Kernel, MAX_LANES, Simd, Vector};

use super::ring::{MARGIN, ROWS, Rows, STRIDE};
use crate::bits::set_bits;

/// The reach of the last level's taps, and the whole vectors that hold the columns of three of its samples.
const LAST_REACH: usize = 13;
const SPAN: usize = 32;

/// D at 3 × 3 samples, by row and column.
type Square<T> = [[T; 3]; 3];

pub(super) struct Search<'a, T> {
    /// G₀ to G₄.
    pub(super) levels: [Rows<'a, T, 3>; 5],
    /// G₄ again, as far as G₅ needs it.
    pub(super) fourth: Rows<'a, T, 9>,
    pub(super) last_taps: &'a [T],
    pub(super) octave: usize,
    pub(super) size: [usize; 2],
    /// The block's first row.
    pub(super) top: usize,
    pub(super) columns: Range<usize>,
    pub(super) keypoints: &'a mut Vec<Keypoint<T>>,
}

impl<T: Float> Kernel<T> for Search<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        // Each entry has a vector's place and row, and a bit for each level and lane that passed.
        let (mut passed, mut count) = ([(0_u32, 0_u32, 0_u64); ROWS * STRIDE / 2], 0);
        let mut x = MARGIN;
        while x < (MARGIN + self.columns.len()).min(STRIDE - 2 * MAX_LANES) {
            let mut above = self.differences(simd, -1, x);
            let mut own = self.differences(simd, 0, x);
            for row in 0..ROWS as isize {
                let below = self.differences(simd, row + 1, x);
                let sides =
                    [self.differences(simd, row, x - 1), self.differences(simd, row, x + 1)];
                let mut bits = 0;
                for l in 1..=3 {
                    let threshold = T::nearest(CANDIDATE_THRESHOLD);
                    // D₄ is not made yet, so for l = 3 the level below stands in for it.
                    let [a, b, c, d] = [above[l], below[l], sides[0][l], sides[1][l]];
                    let [e, f] = [own[l - 1], own[if l < 3 { l + 1 } else { 2 }]];
                    let high = a.max(b).max(c.max(d)).max(e.max(f).max(simd.splat(threshold)));
                    let low = a.min(b).min(c.min(d)).min(e.min(f).min(simd.splat(-threshold)));
                    bits |=
                        u64::from(own[l].at_least(high) | low.at_least(own[l])) << (l * MAX_LANES);
                }
                passed[count] = (x as u32, row as u32, bits);
                count += usize::from(bits != 0);
                (above, own) = (own, below);
            }
            x += S::LANES;
        }
        for &(x, row, bits) in &passed[..count] {
            for bit in set_bits(bits) {
                let keypoint =
                    self.examine(simd, bit / MAX_LANES, x as usize + bit % MAX_LANES, row as isize);
                self.keypoints.extend(keypoint);
            }
        }
    }
}

impl<T: Float> Search<'_, T> {
    /// D₀ to D₃, from a place on.
    #[inline(always)]
    fn differences<S: Simd<T>>(&self, simd: S, row: isize, x: usize) -> [S::Vector; 4] {
        let at = identity(
            #[inline(always)]
            |l: usize| simd.load(&self.levels[l].row(row)[x..]),
        );
        [at(1) - at(0), at(2) - at(1), at(3) - at(2), at(4) - at(3)]
    }

    #[inline(always)]
    fn square(&self, l: usize, x: usize, row: isize) -> Square<T> {
        let line = |row: isize| {
            let (upper, lower) = (
                &self.levels[l + 1].row(row)[x - 1..x + 2],
                &self.levels[l].row(row)[x - 1..x + 2],
            );
            [upper[0] - lower[0], upper[1] - lower[1], upper[2] - lower[2]]
        };
        [line(row - 1), line(row), line(row + 1)]
    }

    /// D₄ at a place and beside it.
    #[inline(always)]
    fn last_line<S: Simd<T>>(&self, simd: S, x: usize, row: isize) -> [T; 3] {
        let (taps, left) = (&self.last_taps[..=LAST_REACH], x - 1 - LAST_REACH);
        let line = |by: isize| &self.fourth.row(row + by)[left..left + SPAN];
        let mut sums = [T::zero(); SPAN];
        for (sum, &own) in sums.iter_mut().zip(line(0)) {
            *sum = taps[0] * own;
        }
        for (&tap, i) in taps[1..].iter().zip(1..) {
            let (above, below) = (line(-i), line(i));
            for n in (0..SPAN).step_by(S::LANES) {
                let pair = simd.load(&above[n..]) + simd.load(&below[n..]);
                simd.load(&sums[n..]).add_product(simd.splat(tap), pair).store(&mut sums[n..]);
            }
        }
        let mut differences = [T::zero(); 3];
        for (j, difference) in differences.iter_mut().enumerate() {
            let middle = LAST_REACH + j;
            let pairs = (1..=LAST_REACH).map(|i| taps[i] * (sums[middle - i] + sums[middle + i]));
            *difference = pairs.sum::<T>() + taps[0] * sums[middle] - line(0)[middle];
        }
        differences
    }

    /// The tests that need the level above come last, since for l = 3 that level has to be made.
    #[inline(always)]
    fn examine<S: Simd<T>>(&self, simd: S, l: usize, x: usize, row: isize) -> Option<Keypoint<T>> {
        let (own, below) = (self.square(l, x, row), self.square(l - 1, x, row));
        let (value, half) = (own[1][1], T::nearest(0.5));
        let sign = T::one().copysign(value);
        let rivals = |others: &[T]| {
            others.iter().map(|&other| u32::from(sign * other >= sign * value)).sum::<u32>()
        };
        let (a, c) =
            (own[1][0] + own[1][2] - (value + value), own[0][1] + own[2][1] - (value + value));
        let b = T::nearest(0.25) * (own[2][2] + own[0][0] - own[0][2] - own[2][0]);
        let is_round = T::nearest(EDGE_RATIO) * (a * c - b * b) > (a + c) * (a + c);
        let site = [l, self.columns.start + x - MARGIN, self.top + row as usize];
        let is_alone = rivals(own.as_flattened()) + rivals(below.as_flattened()) == 1;
        if !(is_alone & is_round && site[1] < self.columns.end && is_site(self.size, site)) {
            return None;
        }
        let mut above = if l < 3 { self.square(l + 1, x, row) } else { [[T::zero(); 3]; 3] };
        for i in [1, 0, 2] {
            if l == 3 {
                above[i] = self.last_line(simd, x, row + i as isize - 1);
            }
            if rivals(&above[i]) > 0 {
                return None;
            }
        }
        let offset = [own[1][0] - own[1][2], own[0][1] - own[2][1], below[1][1] - above[1][1]]
            .map(|by| half * by);
        let refined = value - half * offset.iter().map(|&by| by * by).sum();
        let site = [self.octave, site[0], site[1], site[2]].map(|index| index as u32);
        (refined.abs() > T::nearest(THRESHOLD)).then_some(Keypoint { site, value, offset })
    }
}
