//! The register-tiled matrix product behind every cubic stage but the reduction.
//!
//! A tile of the output, a few rows by up to three vectors, stays in registers. Each step of the
//! sum loads a row of the right operand as vectors and broadcasts a column of the left one. The
//! left operand may therefore have any strides, and never needs packing.

use cortexbench_simd::{CACHE_LINE, Cpu, Kernel, Simd, TileOperands, Vector, prefetch};

use crate::Float;

/// The vectors across a panel, the widest right operand of one call.
pub(crate) const PANEL_VECTORS: usize = 3;

pub(crate) fn panel_width<T: Float>(cpu: Cpu) -> usize {
    PANEL_VECTORS * cpu.lanes::<T>()
}

/// A matrix whose element (i, k) is `data[i·row_stride + k·column_stride]`.
#[derive(Clone, Copy)]
pub(crate) struct Strided<'a, T> {
    data: &'a [T],
    row_stride: usize,
    column_stride: usize,
}

impl<'a, T> Strided<'a, T> {
    pub(crate) fn row_major(data: &'a [T], stride: usize) -> Self {
        Self { data, row_stride: stride, column_stride: 1 }
    }

    pub(crate) fn column_major(data: &'a [T], stride: usize) -> Self {
        Self { data, row_stride: 1, column_stride: stride }
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row_stride: self.column_stride, column_stride: self.row_stride, ..self }
    }

    /// Leaves out so many of the first rows and columns.
    pub(crate) fn skip(self, rows: usize, columns: usize) -> Self {
        Self { data: &self.data[rows * self.row_stride + columns * self.column_stride..], ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Update {
    Assign,
    Add,
    Subtract,
}

impl Update {
    /// The update for one block of a sum. The first block assigns, and the others add.
    pub(crate) fn for_block_at(start: usize) -> Self {
        if start == 0 { Self::Assign } else { Self::Add }
    }
}

/// Updates `out` (rows × columns) with `left` (rows × depth) times `right` (depth × columns).
///
/// `right` and `out` are row-major. `columns` is at most a panel, and is rounded up to whole
/// vectors, for which both must have room.
pub(crate) struct MultiplyPanel<'a, T> {
    pub(crate) rows: usize,
    pub(crate) depth: usize,
    pub(crate) columns: usize,
    pub(crate) left: Strided<'a, T>,
    pub(crate) right: &'a [T],
    pub(crate) right_stride: usize,
    /// What the next call reads first, if that may be outside the L2 cache.
    pub(crate) upcoming: &'a [T],
    pub(crate) update: Update,
    pub(crate) out: &'a mut [T],
    pub(crate) out_stride: usize,
}

impl<T: Float> Kernel<T> for MultiplyPanel<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) {
        match self.columns.div_ceil(S::LANES) {
            1 => self.tiles::<S, 1>(simd),
            2 => self.tiles::<S, 2>(simd),
            PANEL_VECTORS => self.tiles::<S, PANEL_VECTORS>(simd),
            vectors => unreachable!("a panel of {vectors} vectors"),
        }
    }
}

impl<T: Float> MultiplyPanel<'_, T> {
    /// Covers the rows with the tallest tiles that the registers hold.
    #[inline(always)]
    fn tiles<S: Simd<T>, const VECTORS: usize>(&mut self, simd: S) {
        let (Self { rows, depth, left, .. }, width) = (&*self, VECTORS * S::LANES);
        assert!(*rows > 0 && *depth > 0);
        assert!((rows - 1) * left.row_stride + (depth - 1) * left.column_stride < left.data.len());
        assert!((depth - 1) * self.right_stride + width <= self.right.len());
        assert!((rows - 1) * self.out_stride + width <= self.out.len());

        let mut row = 0;
        // SAFETY: the operands' extents are asserted above.
        unsafe {
            if 9 * VECTORS < S::REGISTERS {
                self.tiles_of::<S, 8, VECTORS>(simd, &mut row);
            } else if 7 * VECTORS < S::REGISTERS && self.rows.is_multiple_of(6) {
                self.tiles_of::<S, 6, VECTORS>(simd, &mut row);
            }
            self.tiles_of::<S, 4, VECTORS>(simd, &mut row);
            self.tiles_of::<S, 2, VECTORS>(simd, &mut row);
            self.tiles_of::<S, 1, VECTORS>(simd, &mut row);
        }
    }

    /// Computes as many tiles of `ROWS` as fit from `row` on, and advances `row`.
    ///
    /// # Safety
    /// The operands must cover `rows`, `depth` and `VECTORS` vectors.
    #[inline(always)]
    unsafe fn tiles_of<S: Simd<T>, const ROWS: usize, const VECTORS: usize>(
        &mut self,
        simd: S,
        row: &mut usize,
    ) {
        // Every step of every tile fetches an equal share, of at most a line.
        let share = (self.upcoming.len() * ROWS).div_ceil(self.rows * self.depth);
        let upcoming_stride = share.min(CACHE_LINE / size_of::<T>());
        // An empty slice has no valid address, and a prefetch of an invalid one is slow.
        let mut upcoming =
            if self.upcoming.is_empty() { self.right } else { self.upcoming }.as_ptr();
        while *row + ROWS <= self.rows {
            let operands = TileOperands {
                depth: self.depth,
                left: self.left.data.as_ptr().wrapping_add(*row * self.left.row_stride),
                left_row_stride: self.left.row_stride,
                left_column_stride: self.left.column_stride,
                right: self.right.as_ptr(),
                right_stride: self.right_stride,
                upcoming,
                upcoming_stride,
            };
            upcoming = upcoming.wrapping_add(self.depth * upcoming_stride);
            let out = self.out.as_mut_ptr().wrapping_add(*row * self.out_stride);
            for i in 0..ROWS {
                let row = out.wrapping_add(i * self.out_stride);
                for line in 0..(VECTORS * S::LANES * size_of::<T>()).div_ceil(CACHE_LINE) {
                    prefetch(row.wrapping_byte_add(line * CACHE_LINE));
                }
            }
            // SAFETY: the tile's rows are below `rows`.
            unsafe {
                let sums = simd.tile::<ROWS, VECTORS>(operands);
                // One arm each, so that no branch is left among the stores.
                match self.update {
                    Update::Assign => write(simd, sums, Update::Assign, out, self.out_stride),
                    Update::Add => write(simd, sums, Update::Add, out, self.out_stride),
                    Update::Subtract => write(simd, sums, Update::Subtract, out, self.out_stride),
                }
            }
            *row += ROWS;
        }
    }
}

/// # Safety
/// `out` must be valid for the tile, with its rows `stride` apart.
#[inline(always)]
unsafe fn write<T, S: Simd<T>, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    sums: [[S::Vector; VECTORS]; ROWS],
    update: Update,
    out: *mut T,
    stride: usize,
) {
    for (i, row) in sums.iter().enumerate() {
        for (j, &sum) in row.iter().enumerate() {
            // SAFETY: the caller vouches for the tile.
            unsafe {
                let target = out.add(i * stride + j * S::LANES);
                match update {
                    Update::Assign => sum.write(target),
                    Update::Add => (simd.read(target) + sum).write(target),
                    Update::Subtract => (simd.read(target) - sum).write(target),
                }
            }
        }
    }
}
