//! The filter (1, 4, 6, 4, 1) on both axes. Its sums reach 256·255, so 16-bit lanes hold them exactly.

use std::ops::Range;

use cortexbench_simd::{CACHE_LINE, Float, prefetch};
use itertools::izip;
use ndarray::ArrayView2;

use super::{fill_outside, overlap};

/// 256 times a picture's blur, which is zero outside the picture.
pub(crate) struct Blur<'a> {
    greys: &'a [u8],
    width: usize,
    /// The rows that are read, which are also those of the result that are not zero.
    pub(crate) rows: Range<isize>,
    /// The columns of the result that are not zero.
    pub(crate) columns: Range<isize>,
    /// This stands for every other row.
    zeros: Vec<u8>,
}

impl<'a> Blur<'a> {
    /// Both passes set the outer `ring` rows and columns of their result to zero.
    pub(crate) fn new(picture: ArrayView2<'a, u8>, ring: isize) -> Self {
        let (height, width) = picture.dim();
        let [rows, columns] = [height, width].map(|side| ring..side as isize - ring);
        let greys = picture.to_slice().expect("the layout is standard");
        Self { greys, width, rows, columns, zeros: vec![0; width] }
    }

    /// Asks the cache for some columns of a row of the picture. Neither need exist.
    #[inline(always)]
    pub(crate) fn prefetch(&self, y: isize, left: isize, count: usize) {
        let first = self.greys.as_ptr().wrapping_offset(y * self.width as isize + left);
        for line in 0..=count.div_ceil(CACHE_LINE) {
            prefetch(first.wrapping_add(count.min(line * CACHE_LINE)));
        }
    }

    /// Writes row y from column `left` on. `sums` is scratch memory of four places more.
    #[inline(always)]
    pub(crate) fn row<T: Float>(&self, y: isize, left: isize, sums: &mut [u16], row: &mut [T]) {
        let sums = &mut sums[..row.len() + 4];
        let read = overlap(&(0..self.width as isize), left - 2, sums.len());
        if !self.rows.contains(&y) || read.is_empty() {
            return row.fill(T::zero());
        }
        let (first, count) = ((left - 2 + read.start as isize) as usize, read.len());
        let greys = |y: isize| match self.rows.contains(&y) {
            true => &self.greys[y as usize * self.width + first..][..count],
            false => &self.zeros[..count],
        };
        let rows = izip!(greys(y - 2), greys(y - 1), greys(y), greys(y + 1), greys(y + 2));
        for (sum, (&a, &b, &c, &d, &e)) in sums[read.clone()].iter_mut().zip(rows) {
            *sum = binomial_of_words(a.into(), b.into(), c.into(), d.into(), e.into());
        }
        fill_outside(sums, read, 0);
        let columns = izip!(&*sums, &sums[1..], &sums[2..], &sums[3..], &sums[4..]);
        for (value, (&a, &b, &c, &d, &e)) in row.iter_mut().zip(columns) {
            *value = T::nearest(binomial_of_words(a, b, c, d, e).into());
        }
        fill_outside(row, overlap(&self.columns, left, row.len()), T::zero());
    }
}

#[inline(always)]
fn binomial_of_words(a: u16, b: u16, c: u16, d: u16, e: u16) -> u16 {
    a + e + 4 * (b + d) + 6 * c
}

/// The same filter on reals, for a second blur.
#[inline(always)]
pub(crate) fn binomial<T: Float>([a, b, c, d, e]: [T; 5]) -> T {
    a + e + T::nearest(4.0) * (b + d) + T::nearest(6.0) * c
}
