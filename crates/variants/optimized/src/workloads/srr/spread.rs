//! Boxᵀ, and the bands of rows that threads take.
//!
//! The weights (1 − s, 1, 1, 1, s) are (1 − s) times a box of four, plus s times the next box. So each
//! Bₖ is four weights on one image S = Box·f, whose element (y, x) is the sum of the 4 × 4 pixels
//! from (y, x). Boxᵀ spreads each element of such an image back over those pixels.

use std::ops::Range;

use cortexbench_core::srr::{SCALE, Warp};
use cortexbench_simd::{Buffer, Float, MAX_LANES, blocks};
use itertools::izip;

/// A box that starts so many pixels before the image still touches it.
pub(super) const OVERHANG: usize = SCALE - 1;
/// The fewest rows of a band, whose neighbours repeat the work for five of them.
const LEAST_ROWS: usize = 32;

/// The four boxes of a warp's sample at (0, 0): each one's row, column and weight.
pub(super) fn boxes(warp: &Warp) -> [(isize, isize, f64); 4] {
    let Warp { offsets: [top, left], fractions: [down, across], .. } = *warp;
    let share = |fraction: f64, next: isize| if next == 0 { 1.0 - fraction } else { fraction };
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| {
        (top + i, left + j, share(down, i) * share(across, j) / (SCALE * SCALE) as f64)
    })
}

/// The image's size, and how its rows are cut into tasks.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    pub(super) height: usize,
    pub(super) width: usize,
    rows: usize,
}

impl Bands {
    pub(super) fn new(height: usize, width: usize, threads: usize) -> Self {
        let rows = if threads == 1 { height } else { height.div_ceil(2 * threads).max(LEAST_ROWS) };
        Self { height, width, rows }
    }

    pub(super) fn pixels(self) -> usize {
        self.height * self.width
    }

    /// A row of boxes, from the overhang on, in whole vectors.
    pub(super) fn padded_width(self) -> usize {
        (OVERHANG + self.width).next_multiple_of(MAX_LANES)
    }

    pub(super) fn split<T>(
        self,
        image: &mut [T],
    ) -> impl Iterator<Item = (Range<usize>, &mut [T])> {
        blocks(0..self.height, self.rows).zip(image.chunks_mut(self.rows * self.width))
    }
}

/// The last four rows of an image of boxes, which are all that one row of pixels needs.
pub(super) struct Spreader<T> {
    rows: [Buffer<T>; SCALE],
    sums: Buffer<T>,
}

impl<T: Float> Spreader<T> {
    pub(super) fn new(bands: Bands) -> Self {
        let row = || Buffer::zeros(bands.padded_width());
        Self { rows: std::array::from_fn(|_| row()), sums: row() }
    }

    /// The place for the next row, which replaces the oldest.
    #[inline(always)]
    pub(super) fn next_row(&mut self) -> &mut [T] {
        self.rows.rotate_left(1);
        &mut self.rows[SCALE - 1]
    }

    /// The rows' sum. Its [`window_sums`] are the newest row's pixels.
    #[inline(always)]
    pub(super) fn spread_down(&mut self) -> &[T] {
        let [a, b, c, d] = &self.rows;
        add_rows(&mut self.sums, [a, b, c, d]);
        &self.sums
    }
}

#[inline(always)]
pub(super) fn add_rows<T: Float>(sums: &mut [T], [a, b, c, d]: [&[T]; SCALE]) {
    for (sum, &a, &b, &c, &d) in izip!(sums, a, b, c, d) {
        *sum = (a + b) + (c + d);
    }
}

/// The sum of each four neighbours.
#[inline(always)]
pub(super) fn window_sums<T: Float>(row: &[T]) -> impl Iterator<Item = T> {
    izip!(row, &row[1..], &row[2..], &row[3..]).map(|(&a, &b, &c, &d)| (a + b) + (c + d))
}
