//! The Gram product of any rows, in floating point.

use std::ops::Range;

use cortexbench_simd::{Buffer, CACHE_LINE, Cpu, Team, blocks, even_blocks, padded_stride};
use ndarray::{ArrayView2, Axis, Zip, aview_mut1, s};

use super::{Partial, WriteColumn, stripe_tiles};
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::kernels::pack::PackShifted;
use crate::{Engine, Float};

/// One packed block of rows, and its column sums.
pub(super) struct Panels<T> {
    cpu: Cpu,
    /// The most rows in a block.
    depth: usize,
    lanes: usize,
    width: usize,
    stride: usize,
    data: Buffer<T>,
    sums: Buffer<T>,
}

impl<T: Float> Panels<T> {
    pub(super) fn new(engine: &Engine, rows: usize, columns: usize) -> Self {
        let (cpu, depth) = (engine.cpu, engine.tuning.depth);
        let (lanes, width) = (cpu.lanes::<T>(), panel_width::<T>(cpu));
        let stride = padded_stride::<T>(rows.min(depth) * width);
        let data = Buffer::zeros(columns.div_ceil(width) * stride);
        Self {
            cpu,
            depth,
            lanes,
            width,
            stride,
            data,
            sums: Buffer::zeros(columns.next_multiple_of(lanes)),
        }
    }

    /// Adds the shifted rows from `start` on.
    pub(super) fn accumulate(
        &mut self,
        team: &mut Team<'_>,
        x: ArrayView2<'_, T>,
        start: usize,
        shift: &[T],
        Partial { triangle, sums }: Partial<'_, T>,
    ) {
        let stride = triangle.len() / x.ncols();
        for block in even_blocks(start..x.nrows(), self.depth) {
            self.pack(team, x.slice(s![block.clone(), ..]), shift);
            sums.iter_mut().zip(&*self.sums).for_each(|(sum, part)| *sum += part.widened());
            self.multiply(team, &block, triangle, stride);
        }
    }

    /// Adds all the rows of a matrix that is not stored.
    pub(super) fn accumulate_written(
        &mut self,
        team: &mut Team<'_>,
        (n, m): (usize, usize),
        write: &WriteColumn<'_, T>,
        triangle: &mut [T],
    ) {
        let (width, stride) = (self.width, triangle.len() / m);
        for block in even_blocks(0..n, self.depth) {
            let panels = self.data.chunks_mut(self.stride).zip(blocks(0..m, width));
            team.for_each_with(
                panels,
                || vec![T::zero(); block.len()],
                |part, (panel, columns)| {
                    for (place, column) in columns.enumerate() {
                        write(column, block.start, part);
                        panel
                            .chunks_exact_mut(width)
                            .zip(&*part)
                            .for_each(|(row, &value)| row[place] = value);
                    }
                },
            );
            self.multiply(team, &block, triangle, stride);
        }
    }

    /// The longest stripes go first, so that the threads finish together.
    fn multiply(
        &self,
        team: &mut Team<'_>,
        block: &Range<usize>,
        triangle: &mut [T],
        stride: usize,
    ) {
        let stripes = triangle.chunks_mut(self.width * stride).enumerate().rev();
        team.for_each(stripes, |(stripe, out)| {
            self.add_stripe(block, stripe * self.width, out, stride)
        });
    }

    fn pack(&mut self, team: &mut Team<'_>, block: ArrayView2<'_, T>, shift: &[T]) {
        let (cpu, m, panel_stride) = (self.cpu, block.ncols(), self.stride);
        if block.strides()[0].abs() < block.strides()[1].abs() {
            return self.pack_by_columns(team, block, shift);
        }
        let block = block.as_standard_layout();
        let rows = block.as_slice().expect("the layout is standard");
        let panels = m.div_ceil(self.width).div_ceil(team.size());
        let width = panels * self.width;
        let targets = self.data.chunks_mut(panels * panel_stride).zip(self.sums.chunks_mut(width));
        team.for_each(targets.enumerate(), |(part, (panels, sums))| {
            let columns = part * width..m.min((part + 1) * width);
            sums.fill(T::zero());
            cpu.run(PackShifted { rows, row_len: m, columns, shift, sums, panels, panel_stride });
        });
    }

    /// Makes the same panels and sums from a block whose columns lie together.
    fn pack_by_columns(&mut self, team: &mut Team<'_>, block: ArrayView2<'_, T>, shift: &[T]) {
        let (cpu, width) = (self.cpu, self.width);
        let targets = self.data.chunks_mut(self.stride).zip(self.sums.chunks_mut(width));
        let sources = block.axis_chunks_iter(Axis(1), width).zip(shift.chunks(width));
        team.for_each(targets.zip(sources), |((panel, sums), (strip, shift))| {
            let panel = &mut panel[..block.nrows() * width];
            for (j, (column, &shift)) in strip.columns().into_iter().zip(shift).enumerate() {
                let target = aview_mut1(&mut panel[j..]).slice_move(s![..;width]);
                Zip::from(target).and(column).for_each(|target, &value| *target = value - shift);
            }
            sums.fill(T::zero());
            cpu.vectorize(
                #[inline(always)]
                || {
                    for row in panel.chunks_exact(width) {
                        sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += value);
                    }
                },
            );
        });
    }

    /// The packed data from `column` to the end of its panel.
    fn from(&self, column: usize) -> &[T] {
        &self.data[column / self.width * self.stride..][column % self.width..self.stride]
    }

    /// The first `rows` of the panel after that of `column`, to be fetched ahead. The last panel has none.
    /// Nor is there one for narrow vectors, whose two panels would be pushed out of the L1 cache.
    fn panel_after(&self, column: usize, rows: usize) -> &[T] {
        if self.lanes * size_of::<T>() < CACHE_LINE {
            return &[];
        }
        let start = (column / self.width + 1) * self.stride;
        self.data.get(start..start + rows * self.width).unwrap_or_default()
    }

    /// Adds the packed block's products to `out`: a panel's worth of the triangle's rows.
    fn add_stripe(&self, block: &Range<usize>, first: usize, out: &mut [T], stride: usize) {
        let stripe = first..first + out.len() / stride;
        for (rows, columns) in stripe_tiles(stripe, self.width, self.lanes) {
            self.cpu.run(MultiplyPanel {
                rows: rows.len(),
                depth: block.len(),
                columns: columns.len(),
                left: Strided::column_major(self.from(rows.start), self.width),
                right: self.from(columns.start),
                right_stride: self.width,
                upcoming: self.panel_after(columns.start, block.len()),
                update: Update::for_block_at(block.start),
                out: &mut out[(rows.start - first) * stride + columns.start..],
                out_stride: stride,
            });
        }
    }
}
