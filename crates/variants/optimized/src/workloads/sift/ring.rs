//! The last few blocks of rows of one level of a tile.

use cortexbench_simd::{Buffer, Float};

/// The rows of a block.
pub(super) const ROWS: usize = 4;
/// The most columns of a tile.
pub(super) const TILE: usize = 512;
/// The place in a row of the tile's first column. The columns around the tile lie before and after it.
pub(super) const MARGIN: usize = 80;
/// A row's length is fixed, so that a kernel reaches all the rows of a block from one address. It has room
/// for whole vectors, and is an odd number of cache lines.
pub(super) const STRIDE: usize = TILE + 2 * MARGIN + 48;

pub(super) type Block<T> = [[T; STRIDE]; ROWS];

pub(super) struct Ring<T> {
    cells: Buffer<T>,
    blocks: isize,
}

impl<T: Float> Ring<T> {
    pub(super) fn new(blocks: usize) -> Self {
        Self { cells: Buffer::zeros(blocks * ROWS * STRIDE), blocks: blocks as isize }
    }

    /// Block b has the rows from 4b on.
    #[inline]
    pub(super) fn block(&self, b: isize) -> &Block<T> {
        &self.cells.as_chunks().0.as_chunks().0[b.rem_euclid(self.blocks) as usize]
    }

    #[inline]
    pub(super) fn block_mut(&mut self, b: isize) -> &mut Block<T> {
        &mut self.cells.as_chunks_mut().0.as_chunks_mut().0[b.rem_euclid(self.blocks) as usize]
    }

    /// The N blocks of which block b is the middle one.
    #[inline]
    pub(super) fn around<const N: usize>(&self, b: isize) -> Rows<'_, T, N> {
        Rows(std::array::from_fn(|n| self.block(b + n as isize - N as isize / 2)))
    }
}

/// Some blocks around a middle one.
pub(super) struct Rows<'a, T, const N: usize>([&'a Block<T>; N]);

impl<'a, T, const N: usize> Rows<'a, T, N> {
    /// Row 0 is the first of the middle block.
    #[inline(always)]
    pub(super) fn row(&self, row: isize) -> &'a [T; STRIDE] {
        let row = (row + (N / 2 * ROWS) as isize) as usize;
        &self.0[row / ROWS][row % ROWS]
    }
}
