//! Z = Q·S, with Q's reflectors in blocks.
//!
//! The blocks are packed once. Each thread then takes a few strips of eigenvectors, each one panel wide,
//! through all of them while they stay in its cache.
//!
//! Hᵢ changes only a vector's first i elements, which saves work in two ways. The first half of the
//! reflectors can go before the last merge, when only half of the vectors have those elements. And many
//! eigenvectors of T are negligible up to some element, so the reflectors before it are skipped.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, Team};
use ndarray::{Array2, ArrayViewMut2, Axis};

use super::reduce::Reflectors;
use super::wy_block::{WyBlock, write_columns};
use crate::kernels::multiply::panel_width;
use crate::tuning::look_up;
use crate::{Engine, Float, Tuning};

/// H₀ and H₁ are the identity.
const FIRST_REFLECTOR: usize = 2;
/// The start of a unit vector is negligible while its length is under so many ε.
const NEGLIGIBLE: f64 = 2.0;

/// The product of a range of reflectors.
pub(super) struct Transform<T> {
    cpu: Cpu,
    tuning: &'static Tuning,
    /// The length of the vectors that it applies to.
    order: usize,
    block_size: usize,
    /// The blocks are in the order that they apply.
    blocks: Vec<WyBlock<T>>,
}

/// A thread's strips, and room for a block's products with one of them.
struct Scratch<T> {
    strips: Buffer<T>,
    products: Buffer<T>,
}

impl<T: Float> Transform<T> {
    /// Only the first block, whose vectors are the shortest, may not be full.
    pub(super) fn new(
        &Engine { cpu, tuning, .. }: &Engine,
        team: &mut Team<'_>,
        reflectors: &Reflectors<T>,
        range: Range<usize>,
    ) -> Self {
        let (first, order) = (range.start.max(FIRST_REFLECTOR), range.end);
        let block_size = look_up(tuning.reflector_blocks, order);
        let ends = (first + 1..order + 1).rev().step_by(block_size).rev();
        let ranges = ends.map(|end| end.saturating_sub(block_size).max(first)..end);
        let mut blocks = Vec::from_iter(ranges.map(|range| WyBlock::new(range, tuning.depth / 2)));
        team.for_each(blocks.iter_mut().rev(), |block| block.fill(cpu, reflectors));
        Self { cpu, tuning, order, block_size, blocks }
    }

    /// Transforms the vectors, and returns them as columns.
    pub(super) fn columns(&self, team: &mut Team<'_>, vectors: &[&[T]]) -> Array2<T> {
        let (width, group) = (panel_width::<T>(self.cpu), self.group(vectors.len(), team.size()));
        let mut columns = Array2::zeros((self.order, vectors.len()));
        let tasks = vectors.chunks(group).zip(columns.axis_chunks_iter_mut(Axis(1), group));
        team.for_each_with(
            tasks,
            || self.scratch(group),
            |scratch, (vectors, mut out)| {
                let strips = self.strips(vectors, scratch);
                for (strip, out) in strips.zip(out.axis_chunks_iter_mut(Axis(1), width)) {
                    copy_strip(strip, width, out);
                }
            },
        );
        columns
    }

    /// Transforms the start of each row, in place.
    pub(super) fn apply_to_rows(&self, team: &mut Team<'_>, rows: &mut [T], stride: usize) {
        let width = panel_width::<T>(self.cpu);
        let group = self.group(rows.len() / stride, team.size());
        team.for_each_with(
            rows.chunks_mut(group * stride),
            || self.scratch(group),
            |scratch, rows| {
                let vectors = Vec::from_iter(rows.chunks(stride).map(|row| &row[..self.order]));
                for (strip, rows) in
                    self.strips(&vectors, scratch).zip(rows.chunks_mut(width * stride))
                {
                    for (column, row) in rows.chunks_mut(stride).enumerate() {
                        let lines = row.iter_mut().zip(strip.chunks_exact(width));
                        lines.for_each(|(value, line)| *value = line[column]);
                    }
                }
            },
        );
    }

    /// The vectors of a task. Strips that go through the blocks together share the cost of reading
    /// them, but every thread must still get its share of tasks.
    fn group(&self, vectors: usize, threads: usize) -> usize {
        let (width, bytes) = (panel_width::<T>(self.cpu), self.order.pow(2) / 2 * size_of::<T>());
        let (strips, wanted) =
            (vectors.div_ceil(width).max(1), look_up(self.tuning.strips_per_pass, bytes));
        width * strips.div_ceil(strips.div_ceil(wanted).next_multiple_of(threads))
    }

    fn scratch(&self, group: usize) -> Scratch<T> {
        let products = Buffer::zeros(2 * self.block_size * panel_width::<T>(self.cpu));
        Scratch { strips: Buffer::zeros(self.order * group), products }
    }

    /// Transforms the vectors, as the columns of strips.
    fn strips<'a>(
        &self,
        vectors: &[&[T]],
        Scratch { strips, products }: &'a mut Scratch<T>,
    ) -> std::slice::Chunks<'a, T> {
        let width = panel_width::<T>(self.cpu);
        let mut work = Vec::new();
        for (strip, vectors) in strips.chunks_mut(self.order * width).zip(vectors.chunks(width)) {
            write_columns(strip, width, vectors.iter().copied());
            let skipped = vectors
                .iter()
                .fold(self.blocks.len(), |most, vector| self.idle_blocks(vector, most));
            work.push((strip, vectors.len(), skipped));
        }
        for (index, block) in self.blocks.iter().enumerate() {
            // Each strip fetches a share of the next block.
            let next = self.blocks.get(index + 1).map_or(&[][..], WyBlock::vectors);
            let mut shares = next.chunks(next.len().div_ceil(work.len()).max(1));
            for (strip, columns, _) in work.iter_mut().filter(|(_, _, skipped)| index >= *skipped) {
                block.apply(self.cpu, strip, *columns, shares.next().unwrap_or_default(), products);
            }
        }
        strips.chunks(self.order * width)
    }

    /// Counts the first blocks, up to `most`, that reach only a negligible part of a unit vector.
    fn idle_blocks(&self, vector: &[T], most: usize) -> usize {
        let (limit, mut squares, mut start) = (T::nearest(NEGLIGIBLE) * T::epsilon(), T::zero(), 0);
        let is_idle = |block: &&WyBlock<T>| {
            let part = &vector[std::mem::replace(&mut start, block.height())..block.height()];
            squares += self.cpu.dot(part, part);
            squares <= limit * limit
        };
        self.blocks[..most].iter().take_while(is_idle).count()
    }
}

fn copy_strip<T: Float>(strip: &[T], width: usize, mut out: ArrayViewMut2<'_, T>) {
    for (row, out) in strip.chunks(width).zip(out.rows_mut()) {
        let out = out.into_slice().expect("the output is row-major");
        out.copy_from_slice(&row[..out.len()]);
    }
}
