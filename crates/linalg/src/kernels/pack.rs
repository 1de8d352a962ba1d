//! Copies rows into panels: narrow row-major matrices that the product reads in one stream.

use std::ops::Range;

use cortexbench_simd::{Kernel, Simd, Vector, prefetch};

use super::multiply::PANEL_VECTORS;
use crate::Float;

/// Where the `vector`-th vector of a packed row goes, relative to the row's place in panel 0.
#[inline(always)]
fn place<T, S: Simd<T>>(vector: usize, panel_stride: usize) -> usize {
    vector / PANEL_VECTORS * panel_stride + vector % PANEL_VECTORS * S::LANES
}

/// Packs `columns` of each row less `shift`, and adds the packed rows to `sums`.
///
/// `shift` is for whole rows, and `sums` for those columns. Both are padded to whole vectors,
/// `shift` with zeros.
pub(crate) struct PackShifted<'a, T> {
    pub(crate) rows: &'a [T],
    pub(crate) row_len: usize,
    pub(crate) columns: Range<usize>,
    pub(crate) shift: &'a [T],
    pub(crate) sums: &'a mut [T],
    pub(crate) panels: &'a mut [T],
    pub(crate) panel_stride: usize,
}

impl<T: Float> Kernel<T> for PackShifted<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) {
        let (count, mut row) = (self.rows.len() / self.row_len, 0);
        while row + 4 <= count {
            self.pack::<S, 4>(simd, row);
            row += 4;
        }
        for row in row..count {
            self.pack::<S, 1>(simd, row);
        }
    }
}

impl<T: Float> PackShifted<'_, T> {
    #[inline(always)]
    fn pack<S: Simd<T>, const ROWS: usize>(&mut self, simd: S, first: usize) {
        let width = PANEL_VECTORS * S::LANES;
        let rows = &self.rows[first * self.row_len..][..ROWS * self.row_len];
        let panels = &mut self.panels[first * width..];
        // The same columns of later rows, at least a page on.
        let ahead = (4096 / size_of::<T>()).next_multiple_of(ROWS * self.row_len);
        for vector in 0..self.columns.len().div_ceil(S::LANES) {
            let column = self.columns.start + vector * S::LANES;
            let whole = column + S::LANES <= self.row_len;
            let target = &mut panels[place::<T, S>(vector, self.panel_stride)..];
            let target = &mut target[..(ROWS - 1) * width + S::LANES];
            let shift = simd.load(&self.shift[column..]);
            let mut sum = simd.load(&self.sums[vector * S::LANES..]);
            for row in 0..ROWS {
                let source = rows.as_ptr().wrapping_add(row * self.row_len + column);
                prefetch(source.wrapping_add(ahead));
                let value = if whole {
                    // SAFETY: the vector ends within its row.
                    unsafe { simd.read(source) }
                } else {
                    simd.load_padded(&rows[row * self.row_len..][column..self.row_len])
                };
                (value - shift).store(&mut target[row * width..]);
                sum = sum + (value - shift);
            }
            sum.store(&mut self.sums[vector * S::LANES..]);
        }
    }
}

/// Packs the same columns of chosen rows of a matrix into one panel. They are rounded up to whole
/// vectors.
pub(crate) struct PackChosen<'a, T> {
    /// The matrix, from the first column to pack.
    pub(crate) matrix: &'a [T],
    pub(crate) stride: usize,
    pub(crate) rows: &'a [usize],
    pub(crate) columns: usize,
    pub(crate) panel: &'a mut [T],
}

impl<T: Float> Kernel<T> for PackChosen<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let targets = self.panel.chunks_exact_mut(PANEL_VECTORS * S::LANES);
        for (target, row) in targets.zip(self.rows) {
            let source = &self.matrix[row * self.stride..];
            for vector in 0..PANEL_VECTORS {
                let column = vector * S::LANES;
                if column < self.columns {
                    simd.load(&source[column..]).store(&mut target[column..]);
                }
            }
        }
    }
}
