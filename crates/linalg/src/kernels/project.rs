//! Dot products of shifted rows with a few directions, reading each row once.

use cortexbench_simd::{Kernel, Simd, Vector, prefetch};

use crate::Float;

/// The directions of one call.
pub(crate) const DIRECTIONS: usize = 3;

/// `out[i][k]` = (row i − `shift`) · direction k.
///
/// `shift` and each direction have `padded_len` elements: whole vectors, zero past `row_len`.
pub(crate) struct ProjectRows<'a, T> {
    pub(crate) rows: &'a [T],
    pub(crate) row_len: usize,
    pub(crate) shift: &'a [T],
    pub(crate) directions: &'a [T],
    pub(crate) padded_len: usize,
    pub(crate) out: &'a mut [[T; DIRECTIONS]],
}

impl<T: Float> Kernel<T> for ProjectRows<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) {
        assert!(self.row_len.next_multiple_of(S::LANES) <= self.padded_len);
        assert!(self.shift.len() == self.padded_len);
        assert!(self.directions.len() == DIRECTIONS * self.padded_len);
        let (count, mut row) = (self.out.len(), 0);
        while row + 3 <= count {
            self.project::<S, 3>(simd, row);
            row += 3;
        }
        for row in row..count {
            self.project::<S, 1>(simd, row);
        }
    }
}

#[expect(clippy::needless_range_loop, reason = "the indices also address memory")]
impl<T: Float> ProjectRows<'_, T> {
    #[inline(always)]
    fn project<S: Simd<T>, const ROWS: usize>(&mut self, simd: S, first: usize) {
        let rows = &self.rows[first * self.row_len..][..ROWS * self.row_len];
        let zero = simd.splat(T::zero());
        let mut sums = [[zero; DIRECTIONS]; ROWS];
        let mut values = [zero; ROWS];
        let mut column = 0;
        while column + S::LANES <= self.row_len {
            for i in 0..ROWS {
                prefetch(rows.as_ptr_range().end.wrapping_add(ROWS * column + i * S::LANES));
                // SAFETY: the vector ends within its row.
                values[i] = unsafe { simd.read(rows.as_ptr().add(i * self.row_len + column)) };
            }
            // SAFETY: `column` is a multiple of the lanes below `row_len`.
            unsafe { self.accumulate(simd, column, values, &mut sums) };
            column += S::LANES;
        }
        if column < self.row_len {
            for i in 0..ROWS {
                values[i] = simd.load_padded(&rows[i * self.row_len..][column..self.row_len]);
            }
            // SAFETY: as above.
            unsafe { self.accumulate(simd, column, values, &mut sums) };
        }
        for i in 0..ROWS {
            for k in 0..DIRECTIONS {
                self.out[first + i][k] = sums[i][k].sum();
            }
        }
    }

    /// # Safety
    /// A vector at `column` must end within `padded_len`, which `run` has held the operands to.
    #[inline(always)]
    unsafe fn accumulate<S: Simd<T>, const ROWS: usize>(
        &self,
        simd: S,
        column: usize,
        values: [S::Vector; ROWS],
        sums: &mut [[S::Vector; DIRECTIONS]; ROWS],
    ) {
        // SAFETY: the caller vouches for `column`.
        let shift = unsafe { simd.read(self.shift.as_ptr().add(column)) };
        for k in 0..DIRECTIONS {
            // SAFETY: as above.
            let along =
                unsafe { simd.read(self.directions.as_ptr().add(k * self.padded_len + column)) };
            for i in 0..ROWS {
                sums[i][k] = sums[i][k].add_product(values[i] - shift, along);
            }
        }
    }
}
