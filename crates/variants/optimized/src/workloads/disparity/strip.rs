//! The search of a narrow strip of a band, for a group of 64 shifts.
//!
//! A saturated sum cannot slide, since nothing can be taken out of it. So both axes are cut into blocks as
//! long as the window, and a window is the end of one block plus the start of the next (van Herk, 1992).
//! That takes under three additions a term, whatever the window.

use std::ops::Range;

use cortexbench_core::disparity::NO_MATCH;
use cortexbench_simd::{WORD_LANES, WordKernel, WordSimd, Words};

use super::Band;

const VECTORS: usize = 4;
/// The shifts that are tried together.
pub(super) const GROUP: usize = VECTORS * WORD_LANES;

/// A sum for each shift of a group.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cell([Words; VECTORS]);

/// Rows of cells. Row 0 sums the current block's rows so far. Row j + 1 sums the last block's rows after its
/// row j, until the current block's row j + 1 takes its place.
pub(super) struct Sums {
    cells: Vec<Cell>,
    side: usize,
    stride: usize,
}

impl Sums {
    pub(super) fn new(side: usize, stride: usize) -> Self {
        Self { cells: vec![Cell([[0; WORD_LANES]; VECTORS]); side * stride], side, stride }
    }
}

/// `SIDE` is the window's side if it is odd, and otherwise a bound on it.
pub(super) struct Strip<'a, const SIDE: usize> {
    pub(super) band: &'a Band,
    pub(super) sums: &'a mut Sums,
    /// The band's answer, with `width` pixels a row. Until the last group, each has its cost in its upper half.
    pub(super) best: &'a mut [u32],
    pub(super) width: usize,
    pub(super) columns: Range<usize>,
    /// The shifts that are still to be tried.
    pub(super) shifts: Range<usize>,
}

impl<const SIDE: usize> WordKernel for Strip<'_, SIDE> {
    #[inline(always)]
    fn run<S: WordSimd>(self, simd: S) {
        let Self { band, sums, best, width, columns, shifts } = self;
        let (side, stride) = (if SIDE % 2 == 1 { SIDE } else { sums.side }, sums.stride);
        let length = columns.len().next_multiple_of(side);
        // A lane past the last shift starts saturated.
        let mut start = Cell([[0; WORD_LANES]; VECTORS]);
        start.0.as_flattened_mut()[shifts.len().min(GROUP)..].fill(u16::MAX);
        let rows = band.left.rows().into_iter().zip(band.right.rows());
        for (y, (left, right)) in rows.enumerate().take(best.len() / width + side).skip(1) {
            let (j, [left, right]) =
                (y % side, [left, right].map(|row| row.to_slice().expect("it is a row")));
            let left = &left[columns.start..][..length + side];
            let right = &right[..band.length - columns.start + shifts.start + GROUP];
            sum_across::<S, SIDE>(
                simd,
                left,
                right,
                &start,
                &mut sums.cells[j * stride..][..length],
                side,
            );

            if let Some(y) = y.checked_sub(side) {
                let best = &mut best[y * width..][columns.clone()];
                match (shifts.start == 0, shifts.len() <= GROUP) {
                    (true, true) => {
                        sum_down(simd, sums, j, best, |_, found| shift_of(found, &shifts))
                    }
                    (is_first, is_last) => sum_down(simd, sums, j, best, |old, (cost, place)| {
                        let new = u32::from(cost) << 16 | (shifts.start as u32 + place);
                        let least = if is_first { new } else { old.min(new) };
                        if is_last {
                            shift_of(((least >> 16) as u16, least & 0xffff), &shifts)
                        } else {
                            least
                        }
                    }),
                }
            }
            if j == side - 1 {
                for j in (1..side - 1).rev() {
                    let (row, below) = sums.cells[j * stride..].split_at_mut(stride);
                    for (cell, below) in row[..length].iter_mut().zip(below) {
                        add_to(simd, cell, below);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn shift_of((cost, shift): (u16, u32), shifts: &Range<usize>) -> u32 {
    if cost < NO_MATCH { shift } else { shifts.end as u32 }
}

#[inline(always)]
fn add_to<S: WordSimd>(simd: S, sum: &mut Cell, term: &Cell) {
    for v in 0..VECTORS {
        sum.0[v] = simd.words(simd.saturating_add(simd.load(&sum.0[v]), simd.load(&term.0[v])));
    }
}

/// Sums the squared differences of one row over each window. `left` starts a pixel before the first window,
/// and `right` ends with that pixel's group of shifts.
#[inline(always)]
fn sum_across<S: WordSimd, const SIDE: usize>(
    simd: S,
    left: &[u16],
    right: &[u16],
    start: &Cell,
    cells: &mut [Cell],
    side: usize,
) {
    for v in 0..VECTORS {
        let right = &right[..right.len() - GROUP + (v + 1) * WORD_LANES];
        // Place j holds term j of a block, and then the sum of its terms from j on.
        let (mut held, square) = ([simd.splat(0); SIDE], squares(simd, left, right, 0, side));
        for (j, term) in held[..side].iter_mut().enumerate() {
            *term = square(j);
        }
        for (block, cells) in cells.chunks_exact_mut(side).enumerate() {
            for j in (1..side - 1).rev() {
                held[j] = simd.saturating_add(held[j], held[j + 1]);
            }
            let (square, mut prefix) =
                (squares(simd, left, right, block + 1, side), simd.load(&start.0[v]));
            for j in 0..side {
                held[j] = square(j);
                prefix = simd.saturating_add(prefix, held[j]);
                let sum =
                    if j + 1 < side { simd.saturating_add(prefix, held[j + 1]) } else { prefix };
                cells[j].0[v] = simd.words(sum);
            }
        }
    }
}

/// Gives the squared differences of a block's pixel j, for a vector of shifts.
#[inline(always)]
fn squares<S: WordSimd>(
    simd: S,
    left: &[u16],
    right: &[u16],
    block: usize,
    side: usize,
) -> impl Fn(usize) -> S::Vector {
    let (left, end) = (&left[block * side..][..side], right.len() - block * side);
    let right = &right[end + 1 - side - WORD_LANES..][..side - 1 + WORD_LANES];
    #[inline(always)]
    move |j| {
        let others = right[side - 1 - j..].first_chunk().expect("the block has its shifts");
        simd.squared_difference(simd.splat(left[j]), simd.load(others))
    }
}

/// Adds row j of a block to those before it, and gives `choose` each pixel's old answer and its best in the group.
#[inline(always)]
fn sum_down<S: WordSimd>(
    simd: S,
    sums: &mut Sums,
    j: usize,
    best: &mut [u32],
    choose: impl Fn(u32, (u16, u32)) -> u32,
) {
    let (prefixes, rest) = sums.cells.split_at_mut(sums.stride);
    let row = |j: usize| rest.get(j.checked_sub(1)? * sums.stride..)?.get(..best.len());
    let (terms, suffixes) = (row(j), row(j + 1));
    // A pixel's place is sought a turn after its least cost, so that the search never waits for that.
    let mut waiting = ([simd.splat(0); VECTORS], simd.splat(0));
    let finish = std::convert::identity(
        #[inline(always)]
        |best: &mut u32, (costs, least)| {
            *best = choose(*best, (simd.words(least)[0], simd.first_equal(costs, least)));
        },
    );
    for (x, prefix) in prefixes[..best.len()].iter_mut().enumerate() {
        if let Some(terms) = terms {
            add_to(simd, prefix, &terms[x]);
        }
        let mut costs = *prefix;
        if let Some(suffixes) = suffixes {
            add_to(simd, &mut costs, &suffixes[x]);
        }
        let [a, b, c, d] = &costs.0;
        let costs = [simd.load(a), simd.load(b), simd.load(c), simd.load(d)];
        let earlier = std::mem::replace(&mut waiting, (costs, simd.least(costs)));
        if x > 0 {
            finish(&mut best[x - 1], earlier);
        }
    }
    finish(&mut best[best.len() - 1], waiting);
}
