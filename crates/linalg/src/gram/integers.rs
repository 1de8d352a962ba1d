//! The Gram product of rows that, once shifted, are small whole numbers, as pixels and counts are.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cortexbench_simd::{Cpu, Team, even_blocks};
use ndarray::{ArrayView2, s};

use super::{Partial, stripe_tiles};
use crate::Float;
use crate::whole::{Form, LANES, Multiplier, MultiplyWhole, PackWhole, Panel, PanelRow, WIDTH};

/// One packed block of rows, and its column sums.
pub(super) struct IntegerPanels {
    multiplier: Multiplier,
    stride: usize,
    data: Vec<PanelRow>,
    excesses: Vec<PanelRow>,
    sums: Vec<i32>,
}

impl IntegerPanels {
    pub(super) fn are_supported(cpu: Cpu) -> bool {
        Multiplier::of(cpu).is_some()
    }

    pub(super) fn new(cpu: Cpu, rows: usize, columns: usize) -> Option<Self> {
        let multiplier = Multiplier::of(cpu)?;
        let stride = Form::Pairs.len(rows.min(multiplier.depth())) | 1;
        Some(Self {
            multiplier,
            stride,
            data: vec![PanelRow::ZERO; columns.div_ceil(WIDTH) * stride],
            excesses: vec![PanelRow::ZERO; columns.div_ceil(WIDTH)],
            sums: vec![0; columns.next_multiple_of(WIDTH)],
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
        for block in even_blocks(0..x.nrows(), self.multiplier.depth()) {
            let Some(form) = self.pack(team, x.slice(s![block.clone(), ..]), shift) else {
                return block.start;
            };
            let sums = partial.sums.iter_mut().zip(&self.sums);
            sums.for_each(|(sum, &part)| *sum += f64::from(part));
            let panel = |column: usize| Panel {
                rows: &self.data[column / WIDTH * self.stride..][..form.len(block.len())],
                excess: &self.excesses[column / WIDTH],
            };
            let stripes = partial.triangle.chunks_mut(WIDTH * out_stride).enumerate().rev();
            team.for_each(stripes, |(stripe, out)| {
                let first = stripe * WIDTH;
                let stripe = first..first + out.len() / out_stride;
                for (rows, columns) in stripe_tiles(stripe, WIDTH, LANES) {
                    self.multiplier.multiply(MultiplyWhole {
                        form,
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

    /// Returns the form of the panels, or `None` if the block holds another kind of number.
    fn pack<T: Float>(
        &mut self,
        team: &mut Team<'_>,
        block: ArrayView2<'_, T>,
        shift: &[T],
    ) -> Option<Form> {
        let (multiplier, row_len, panel_stride) = (self.multiplier, block.ncols(), self.stride);
        let block = block.as_standard_layout();
        let rows = block.as_slice().expect("the layout is standard");
        let each = row_len.div_ceil(WIDTH).div_ceil(team.size());
        let parts =
            self.data.chunks_mut(each * panel_stride).zip(self.sums.chunks_mut(each * WIDTH));
        let largest = AtomicU32::new(0);
        team.for_each(parts.zip((0..).step_by(each * WIDTH)), |((panels, sums), first)| {
            let columns = first..row_len.min(first + each * WIDTH);
            sums.fill(0);
            let job = PackWhole { rows, row_len, columns, shift, sums, panels, panel_stride };
            largest.fetch_max(multiplier.pack(job).unwrap_or(u32::MAX), Relaxed);
        });
        let form =
            multiplier.form(Some(largest.into_inner()).filter(|&largest| largest < u32::MAX)?);
        let parts = self.data.chunks_mut(each * panel_stride).zip(self.excesses.chunks_mut(each));
        team.for_each(parts, |(panels, excesses)| {
            for (panel, excess) in panels.chunks_mut(panel_stride).zip(excesses) {
                *excess = multiplier.prepare(form, panel, block.nrows());
            }
        });
        Some(form)
    }
}
