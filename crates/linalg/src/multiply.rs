//! The general product A·B.
//!
//! B is packed once, into panels. Each task takes a block of A's rows past all of them.

use cortexbench_simd::{Buffer, CACHE_LINE, Cpu, blocks, even_blocks, padded_stride, prefetch};
use ndarray::{Array2, ArrayView1, ArrayView2, ArrayViewMut2, AsArray, Axis, Ix2, Zip, s};

use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_rows, panel_width};
use crate::routines::routines;
use crate::{Engine, Error, Float};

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
        (routines().update_with_product)(self, product.view_mut(), Update::Add, a, Some(shift), b);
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
        (routines().update_with_product)(self, out, update, a, None, b);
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
        let ((n, inner), width) = (a.dim(), panel_width::<T>(self.cpu));
        let padded = b.ncols().next_multiple_of(width);
        let (mut panels, stride) = (Buffer::zeros(inner * padded), padded_stride::<T>(padded));
        self.with_team(2.0 * n as f64 * b.len() as f64, |team| {
            let strips = b.axis_chunks_iter(Axis(1), width);
            team.for_each(panels.chunks_mut(inner * width).zip(strips), |(panel, strip)| {
                copy_rows(strip, panel, width);
            });

            let tasks = n.div_ceil(self.tuning.product_rows).next_multiple_of(team.size());
            let rows = n.div_ceil(tasks).next_multiple_of(8);
            let tasks = blocks(0..n, rows).zip(out.axis_chunks_iter_mut(Axis(0), rows));
            let block_len =
                padded_stride::<T>(rows) * padded_stride::<T>(self.tuning.depth.min(inner));
            let scratch = || (Buffer::zeros(block_len), Buffer::zeros(rows * stride));
            team.for_each_with(tasks, scratch, |(block, sums), (rows, mut out)| {
                for depth in even_blocks(0..inner, self.tuning.depth) {
                    let part = s![rows.clone(), depth.clone()];
                    let shift = shift.map(|shift| shift.slice_move(part));
                    let left = pack_left(self.cpu, a.slice(part), shift, block);
                    let panels = panel_rows(&panels, (inner, width), depth.clone());
                    for ((right, upcoming), first) in panels.zip((0..).step_by(width)) {
                        self.cpu.run(MultiplyPanel {
                            rows: rows.len(),
                            depth: depth.len(),
                            columns: width.min(b.ncols() - first),
                            left,
                            right,
                            right_stride: width,
                            upcoming,
                            update: Update::for_block_at(depth.start),
                            out: &mut sums[first..],
                            out_stride: stride,
                        });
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

/// Copies a block, less its shift, along whichever of its axes is the closer in memory.
fn pack_left<'a, T: Float>(
    cpu: Cpu,
    block: ArrayView2<'_, T>,
    shift: Option<ArrayView2<'_, T>>,
    target: &'a mut [T],
) -> Strided<'a, T> {
    let by_rows = block.strides()[1].abs() <= block.strides()[0].abs();
    let block = if by_rows { block } else { block.reversed_axes() };
    let stride = padded_stride::<T>(block.ncols());
    let shift = shift.map(|shift| if by_rows { shift } else { shift.reversed_axes() });
    cpu.vectorize(
        #[inline(always)]
        || {
            for (i, target) in target.chunks_mut(stride).take(block.nrows()).enumerate() {
                // Each row starts on another page, which the processor does not foresee.
                let ahead = block.as_ptr().wrapping_offset((i + 2) as isize * block.strides()[0]);
                for line in (0..block.ncols() * size_of::<T>()).step_by(CACHE_LINE) {
                    prefetch(ahead.wrapping_byte_add(line));
                }
                copy_shifted(block.row(i), shift.as_ref().map(|shift| shift.row(i)), target);
            }
        },
    );
    if by_rows { Strided::row_major(target, stride) } else { Strided::column_major(target, stride) }
}

#[inline(always)]
fn copy_shifted<T: Float>(
    row: ArrayView1<'_, T>,
    shift: Option<ArrayView1<'_, T>>,
    target: &mut [T],
) {
    let target = &mut target[..row.len()];
    match (row.to_slice(), shift.map(|shift| (shift.to_slice(), shift))) {
        (Some(row), None) => target.copy_from_slice(row),
        (None, None) => row.assign_to(target),
        (Some(row), Some((Some(shift), _))) => {
            for ((target, &value), &shift) in target.iter_mut().zip(row).zip(shift) {
                *target = value - shift;
            }
        }
        (Some(row), Some((None, shift))) if shift.strides() == [0] => {
            let shift = shift[0];
            target.iter_mut().zip(row).for_each(|(target, &value)| *target = value - shift);
        }
        (_, Some((_, shift))) => {
            Zip::from(target)
                .and(row)
                .and(shift)
                .for_each(|target, &x, &shift| *target = x - shift);
        }
    }
}

pub(crate) fn copy_rows<T: Float>(matrix: ArrayView2<'_, T>, target: &mut [T], stride: usize) {
    for (row, target) in matrix.rows().into_iter().zip(target.chunks_mut(stride)) {
        row.assign_to(&mut target[..row.len()]);
    }
}
