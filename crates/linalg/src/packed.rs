//! The operands of a general product, in the forms that its kernel reads.

use std::ops::Range;

use cortexbench_simd::{Buffer, CACHE_LINE, Cpu, Team, even_blocks, padded_stride, prefetch};
use ndarray::{ArrayView1, ArrayView2, Axis, Zip};

use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::{Engine, Float};

/// The processor fetches ahead by itself within a page of so many bytes.
const PAGE: usize = 4096;

/// The right operand, in panels.
pub(crate) struct PackedRight<T> {
    cpu: Cpu,
    /// The most terms in one pass of the kernel.
    depth: usize,
    rows: usize,
    columns: usize,
    panels: Buffer<T>,
}

impl<T: Float> PackedRight<T> {
    pub(crate) fn new(engine: &Engine, team: &mut Team<'_>, b: ArrayView2<'_, T>) -> Self {
        let (cpu, (rows, columns), width) = (engine.cpu, b.dim(), panel_width::<T>(engine.cpu));
        let mut panels = Buffer::zeros(rows * columns.next_multiple_of(width));
        let strips = b.axis_chunks_iter(Axis(1), width);
        team.for_each(panels.chunks_mut(rows * width).zip(strips), |(panel, strip)| {
            copy_rows(strip, panel, width)
        });
        Self { cpu, depth: engine.tuning.depth, rows, columns, panels }
    }

    /// The distance between the rows of a product with it.
    pub(crate) fn stride(&self) -> usize {
        padded_stride::<T>(self.columns.next_multiple_of(panel_width::<T>(self.cpu)))
    }

    /// The blocks of terms that a product is summed in.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        even_blocks(0..self.rows, self.depth)
    }

    /// Writes the whole product of so many rows to `sums`, and meanwhile fetches `upcoming`.
    pub(crate) fn multiply(
        &self,
        rows: usize,
        left: Strided<'_, T>,
        upcoming: &[T],
        sums: &mut [T],
    ) {
        let mut shares = upcoming.chunks(upcoming.len().div_ceil(self.blocks().count()).max(1));
        for terms in self.blocks() {
            self.multiply_block(rows, left.skip(0, terms.start), terms, shares.next(), sums);
        }
    }

    /// Adds one block of terms to `sums`, or for the first block writes it. Meanwhile it fetches `upcoming`,
    /// or without that each next panel.
    pub(crate) fn multiply_block(
        &self,
        rows: usize,
        left: Strided<'_, T>,
        terms: Range<usize>,
        upcoming: Option<&[T]>,
        sums: &mut [T],
    ) {
        let width = panel_width::<T>(self.cpu);
        let panels = self
            .panels
            .chunks(self.rows * width)
            .map(|all| &all[terms.start * width..terms.end * width]);
        let mut next_panels = panels.clone().skip(1);
        let mut shares = upcoming.map(|all| all.chunks(all.len().div_ceil(panels.len()).max(1)));
        for (right, first) in panels.zip((0..).step_by(width)) {
            let upcoming = shares.as_mut().map_or_else(|| next_panels.next(), Iterator::next);
            self.cpu.run(MultiplyPanel {
                rows,
                depth: terms.len(),
                columns: width.min(self.columns - first),
                left,
                right,
                right_stride: width,
                upcoming: upcoming.unwrap_or_default(),
                update: Update::for_block_at(terms.start),
                out: &mut sums[first..],
                out_stride: self.stride(),
            });
        }
    }
}

/// Copies a block, less its shift, along whichever of its axes is the closer in memory.
pub(crate) fn pack_left<'a, T: Float>(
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
                for line in (0..PAGE.min(block.ncols() * size_of::<T>())).step_by(CACHE_LINE) {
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
