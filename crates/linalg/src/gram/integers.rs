//! The Gram product of rows that, once shifted, are small whole numbers, as pixels and counts are.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cortexbench_simd::{Cpu, Team, even_blocks};
use ndarray::{ArrayView2, s};

use super::{Partial, stripe_tiles};
use crate::Float;
use crate::whole::{DEPTH, LANES, Multiplier, MultiplyWhole, PackWhole, RowPair, WIDTH};

/// One packed block of rows, and its column sums.
pub(super) struct IntegerPanels {
    multiplier: Multiplier,
    stride: usize,
    data: Vec<RowPair>,
    sums: Vec<i32>,
}

impl IntegerPanels {
    pub(super) fn are_supported(cpu: Cpu) -> bool {
        Multiplier::of(cpu).is_some()
    }

    pub(super) fn new(cpu: Cpu, rows: usize, columns: usize) -> Option<Self> {
        let stride = rows.min(DEPTH).div_ceil(2) | 1;
        Some(Self {
            multiplier: Multiplier::of(cpu)?,
            stride,
            data: vec![RowPair::ZERO; columns.div_ceil(WIDTH) * stride],
            sums: vec![0; columns.next_multiple_of(LANES)],
        })
    }

    /// Adds blocks of rows until one holds another kind of number, and returns the rows added.
    pub(super) fn accumulate<T: Float>(
        &mut self,
        team: &mut Team<'_>,
        x: ArrayView2<'_, T>,
        shift: &[T],
        partial: &mut Partial<'_, T>,
    ) -> usize {
        let out_stride = partial.triangle.len() / x.ncols();
        for block in even_blocks(0..x.nrows(), DEPTH) {
            if !self.pack(team, x.slice(s![block.clone(), ..]), shift) {
                return block.start;
            }
            let sums = partial.sums.iter_mut().zip(&self.sums);
            sums.for_each(|(sum, &part)| *sum += f64::from(part));
            let panel = |column: usize| {
                &self.data[column / WIDTH * self.stride..][..block.len().div_ceil(2)]
            };
            let stripes = partial.triangle.chunks_mut(WIDTH * out_stride).enumerate().rev();
            team.for_each(stripes, |(stripe, out)| {
                let first = stripe * WIDTH;
                let stripe = first..first + out.len() / out_stride;
                for (rows, columns) in stripe_tiles(stripe, WIDTH, LANES) {
                    self.multiplier.multiply(MultiplyWhole {
                        left: panel(first),
                        rows: rows.start - first..rows.end - first,
                        right: panel(columns.start),
                        columns: columns.len(),
                        assigns: block.start == 0,
                        out: &mut out[(rows.start - first) * out_stride + columns.start..],
                        out_stride,
                    });
                }
            });
        }
        x.nrows()
    }

    fn pack<T: Float>(
        &mut self,
        team: &mut Team<'_>,
        block: ArrayView2<'_, T>,
        shift: &[T],
    ) -> bool {
        let (multiplier, row_len, panel_stride) = (self.multiplier, block.ncols(), self.stride);
        let block = block.as_standard_layout();
        let rows = block.as_slice().expect("the layout is standard");
        let each = row_len.div_ceil(WIDTH).div_ceil(team.size());
        let parts =
            self.data.chunks_mut(each * panel_stride).zip(self.sums.chunks_mut(each * WIDTH));
        let whole = AtomicBool::new(true);
        team.for_each(parts.zip((0..).step_by(each * WIDTH)), |((panels, sums), first)| {
            let columns = first..row_len.min(first + each * WIDTH);
            sums.fill(0);
            let job = PackWhole { rows, row_len, columns, shift, sums, panels, panel_stride };
            whole.fetch_and(multiplier.pack(job), Relaxed);
        });
        whole.into_inner()
    }
}
