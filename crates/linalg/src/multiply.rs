//! The general product A·B.
//!
//! B is packed once, into panels. Each task takes a block of A's rows past all of them. Where B is thin,
//! reading A is much of the cost, so A is not copied, and its next rows are fetched during the arithmetic.

use cortexbench_simd::{Buffer, blocks, padded_stride};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, AsArray, Axis, Ix2, s};

use crate::kernels::multiply::{Strided, Update, panel_width};
use crate::packed::{PackedRight, pack_left};
use crate::routines;
use crate::{Engine, Error, Float};

/// B is thin up to so many panels, and A's rows then go past it so many at a time.
const THIN_PANELS: usize = 4;
const THIN_ROWS: usize = 24;

impl Engine {
    /// A·B, for matrices of any layout. A NaN in an operand is carried into the result.
    ///
    /// ```
    /// # use {cortexbench_linalg::Engine, ndarray::array};
    /// let a = array![[1.0, 2.0], [3.0, 4.0]];
    /// assert_eq!(Engine::new()?.multiply(&a, a.t())?, array![[5.0, 11.0], [11.0, 25.0]]);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`], unless B has a row for each column of A.
    pub fn multiply<'a, 'b, T: Float>(
        &self,
        a: impl AsArray<'a, T, Ix2>,
        b: impl AsArray<'b, T, Ix2>,
    ) -> Result<Array2<T>, Error> {
        let (a, b): (ArrayView2<'_, T>, ArrayView2<'_, T>) = (a.into(), b.into());
        if a.ncols() != b.nrows() {
            return Err(Error::ShapeMismatch { expected: a.ncols(), found: b.nrows() });
        }
        let mut product = Array2::zeros((a.nrows(), b.ncols()));
        self.update_with_product(product.view_mut(), Update::Add, a, b);
        Ok(product)
    }

    /// Computes (A − S)·B, where S repeats one row or one column, as `broadcast` makes it. A − S is
    /// never stored. This is for the project's own crates, and is not stable.
    #[doc(hidden)]
    pub fn multiply_shifted<T: Float>(
        &self,
        a: ArrayView2<'_, T>,
        shift: ArrayView2<'_, T>,
        b: ArrayView2<'_, T>,
    ) -> Array2<T> {
        assert!(a.dim() == shift.dim() && a.ncols() == b.nrows());
        let mut product = Array2::zeros((a.nrows(), b.ncols()));
        routines::update_with_product()(self, product.view_mut(), Update::Add, a, Some(shift), b);
        product
    }

    /// Adds A·B to `out`, or subtracts it.
    pub(crate) fn update_with_product<T: Float>(
        &self,
        out: ArrayViewMut2<'_, T>,
        update: Update,
        a: ArrayView2<'_, T>,
        b: ArrayView2<'_, T>,
    ) {
        routines::update_with_product()(self, out, update, a, None, b);
    }

    pub(crate) fn update_with_shifted_product<T: Float>(
        &self,
        mut out: ArrayViewMut2<'_, T>,
        update: Update,
        a: ArrayView2<'_, T>,
        shift: Option<ArrayView2<'_, T>>,
        b: ArrayView2<'_, T>,
    ) {
        if a.is_empty() || b.is_empty() {
            return;
        }
        let (n, inner) = a.dim();
        let is_thin = shift.is_none() && b.ncols() <= THIN_PANELS * panel_width::<T>(self.cpu);
        let in_place = a.to_slice().filter(|_| is_thin);
        self.with_team(2.0 * n as f64 * b.len() as f64, |team| {
            let right = PackedRight::new(self, team, b);
            let tasks = n.div_ceil(self.tuning.product_rows).next_multiple_of(team.size());
            let (rows, stride) = (n.div_ceil(tasks).next_multiple_of(8), right.stride());
            let tasks = blocks(0..n, rows).zip(out.axis_chunks_iter_mut(Axis(0), rows));
            let block_len =
                padded_stride::<T>(rows) * padded_stride::<T>(self.tuning.depth.min(inner));
            let block_len = if in_place.is_some() { 0 } else { block_len };
            let scratch = || (Buffer::zeros(block_len), Buffer::zeros(rows * stride));
            team.for_each_with(tasks, scratch, |(block, sums), (rows, mut out)| {
                if let Some(cells) = in_place {
                    let parts =
                        cells[rows.start * inner..rows.end * inner].chunks(THIN_ROWS * inner);
                    let upcoming = parts.clone().skip(1).chain([&[][..]]);
                    for ((part, upcoming), sums) in
                        parts.zip(upcoming).zip(sums.chunks_mut(THIN_ROWS * stride))
                    {
                        right.multiply(
                            part.len() / inner,
                            Strided::row_major(part, inner),
                            upcoming,
                            sums,
                        );
                    }
                } else {
                    for terms in right.blocks() {
                        let part = s![rows.clone(), terms.clone()];
                        let shift = shift.map(|shift| shift.slice_move(part));
                        let left = pack_left(self.cpu, a.slice(part), shift, block);
                        right.multiply_block(rows.len(), left, terms, None, sums);
                    }
                }
                let sign = if update == Update::Subtract { -T::one() } else { T::one() };
                for (row, sums) in out.rows_mut().into_iter().zip(sums.chunks(stride)) {
                    self.cpu.add_scaled(row.into_slice().expect("`out` is row-major"), sign, sums);
                }
            });
        });
    }
}
