//! Z = Q·S, with Q's reflectors in compact-WY blocks (Schreiber and Van Loan, 1989).
//!
//! A run of reflectors is I − V·T·Vᵀ, with their vectors as the columns of V and T triangular, so
//! applying it takes three matrix products. The blocks are packed once. Each thread then takes a
//! few strips of eigenvectors, each one panel wide, through all of them while they stay in its cache.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, Team, blocks, even_blocks};
use ndarray::{Array2, ArrayViewMut2, Axis};

use super::divide::Basis;
use super::reduce::Reflectors;
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::tuning::look_up;
use crate::{Engine, Float, Tuning};

/// The `chosen` vectors of the basis, multiplied by Q, as columns.
pub(super) fn apply_reflectors<T: Float>(
    &Engine { cpu, tuning, .. }: &Engine,
    team: &mut Team<'_>,
    reflectors: &Reflectors<T>,
    basis: &Basis<T>,
    chosen: &[usize],
) -> Array2<T> {
    let order = basis.values.len();
    let mut vectors = Array2::zeros((order, chosen.len()));
    if vectors.is_empty() {
        return vectors;
    }

    let block_size = look_up(tuning.reflector_blocks, order);
    let ranges = block_ranges(order, block_size);
    let lens: Vec<usize> = ranges.iter().map(WyBlock::<T>::len).collect();
    let mut storage = Buffer::zeros(lens.iter().sum());
    let mut rest = &mut storage[..];
    let mut wy_blocks: Vec<WyBlock<'_, T>> = (ranges.into_iter().zip(lens))
        .map(|(range, len)| {
            WyBlock::new(range, tuning.depth / 2, rest.split_off_mut(..len).expect("it was summed"))
        })
        .collect();
    team.for_each(wy_blocks.iter_mut().rev(), |block| block.fill(cpu, reflectors));

    let width = panel_width::<T>(cpu);
    let group =
        width * strips_per_task::<T>(tuning, order, chosen.len().div_ceil(width), team.size());
    let tasks = chosen.chunks(group).zip(vectors.axis_chunks_iter_mut(Axis(1), group));
    let scratch = || (Buffer::zeros(order * group), Buffer::zeros(2 * block_size * width));
    team.for_each_with(tasks, scratch, |(strips, products), (chosen, mut out)| {
        for (strip, chosen) in strips.chunks_mut(order * width).zip(chosen.chunks(width)) {
            write_columns(strip, width, chosen.iter().map(|&index| basis.vector(index)));
        }
        for (index, block) in wy_blocks.iter().enumerate() {
            // Each strip fetches a share of the next block.
            let next = wy_blocks.get(index + 1).map_or(&[][..], |next| next.v);
            let mut shares = next.chunks(next.len().div_ceil(chosen.len().div_ceil(width)).max(1));
            for (strip, chosen) in strips.chunks_mut(order * width).zip(chosen.chunks(width)) {
                block.apply(cpu, strip, chosen.len(), shares.next().unwrap_or_default(), products);
            }
        }
        for (strip, out) in
            strips.chunks(order * width).zip(out.axis_chunks_iter_mut(Axis(1), width))
        {
            copy_strip(strip, width, out);
        }
    });
    vectors
}

/// Strips that go through the blocks together share the cost of reading them, but every thread
/// must still get its share of tasks.
fn strips_per_task<T>(tuning: &Tuning, order: usize, strips: usize, threads: usize) -> usize {
    let wanted = look_up(tuning.strips_per_pass, order * order / 2 * size_of::<T>());
    strips.div_ceil(strips.div_ceil(wanted).next_multiple_of(threads))
}

/// The reflectors of each block, in the order that they apply. H₀ and H₁ are the identity. Only
/// the first block, whose vectors are short, is not full.
fn block_ranges(order: usize, size: usize) -> Vec<Range<usize>> {
    let ends = (3..order + 1).rev().step_by(size).rev();
    ends.map(|end| end.saturating_sub(size).max(2)..end).collect()
}

/// Writes vectors as the columns of a row-major matrix.
fn write_columns<'a, T: Float>(
    matrix: &mut [T],
    stride: usize,
    vectors: impl Iterator<Item = &'a [T]>,
) {
    const ROWS: usize = 64;
    let vectors: Vec<&[T]> = vectors.collect();
    for (chunk, rows) in matrix.chunks_mut(ROWS * stride).enumerate() {
        for (column, vector) in vectors.iter().enumerate() {
            let values = vector.get(chunk * ROWS..).unwrap_or_default();
            rows.chunks_exact_mut(stride).zip(values).for_each(|(row, &value)| row[column] = value);
        }
    }
}

fn copy_strip<T: Float>(strip: &[T], width: usize, mut out: ArrayViewMut2<'_, T>) {
    for (row, out) in strip.chunks(width).zip(out.rows_mut()) {
        let out = out.into_slice().expect("the output is row-major");
        out.copy_from_slice(&row[..out.len()]);
    }
}

/// A block of reflectors, I − V·T·Vᵀ. Both matrices are row-major, with rows `stride` apart.
struct WyBlock<'a, T> {
    reflectors: Range<usize>,
    /// The most rows of V in one pass of a product.
    depth: usize,
    stride: usize,
    v: &'a mut [T],
    t: &'a mut [T],
}

impl<'a, T: Float> WyBlock<'a, T> {
    fn stride(reflectors: &Range<usize>) -> usize {
        reflectors.len().next_multiple_of(cortexbench_simd::MAX_LANES)
    }

    /// The elements of V and T.
    fn len(reflectors: &Range<usize>) -> usize {
        (reflectors.end - 1 + reflectors.len()) * Self::stride(reflectors)
    }

    fn new(reflectors: Range<usize>, depth: usize, storage: &'a mut [T]) -> Self {
        let stride = Self::stride(&reflectors);
        let (t, v) = storage.split_at_mut(reflectors.len() * stride);
        Self { reflectors, depth, stride, v, t }
    }

    /// The length of the longest vector.
    fn height(&self) -> usize {
        self.reflectors.end - 1
    }

    /// Multiplying I − V·T·Vᵀ on the left by I − τ·v·vᵀ gives T the new row (−τ·vᵀV·T, τ).
    fn fill(&mut self, cpu: Cpu, reflectors: &Reflectors<T>) {
        let (count, stride) = (self.reflectors.len(), self.stride);
        write_columns(self.v, stride, self.reflectors.clone().map(|i| reflectors.vector(i)));

        let mut overlaps = Buffer::zeros(count * stride);
        for columns in blocks(0..count, panel_width::<T>(cpu)) {
            let out = &mut overlaps[columns.start * (stride + 1)..];
            let right = &self.v[columns.start..];
            self.transposed_times(
                cpu,
                columns.start,
                (right, stride),
                columns.len(),
                (out, stride),
            );
        }

        for (i, &tau) in reflectors.taus[self.reflectors.clone()].iter().enumerate() {
            let (above, row) = self.t.split_at_mut(i * stride);
            let overlaps = &overlaps[i * stride..];
            cpu.vectorize(
                #[inline(always)]
                || {
                    for (earlier, &overlap) in above.chunks_exact(stride).zip(overlaps) {
                        row.iter_mut().zip(earlier).for_each(|(t, &e)| *t -= tau * overlap * e);
                    }
                },
            );
            row[i] = tau;
        }
    }

    /// Replaces the strip by strip − V·(T·(Vᵀ·strip)).
    fn apply(&self, cpu: Cpu, strip: &mut [T], columns: usize, upcoming: &[T], products: &mut [T]) {
        let (count, width) = (self.reflectors.len(), panel_width::<T>(cpu));
        let (along, weighted) = products.split_at_mut(count * width);
        self.transposed_times(cpu, 0, (strip, width), columns, (along, width));
        let multiply = |rows, left, right: &[T], upcoming, update, out: &mut [T]| {
            cpu.run(MultiplyPanel {
                rows,
                depth: count,
                columns,
                left: Strided::row_major(left, self.stride),
                right,
                right_stride: width,
                upcoming,
                update,
                out,
                out_stride: width,
            });
        };
        multiply(count, self.t, along, &[], Update::Assign, weighted);
        multiply(self.height(), self.v, weighted, upcoming, Update::Subtract, strip);
    }

    /// The rows of Vᵀ from `first` on, times a panel. The panel and the output come with strides.
    fn transposed_times(
        &self,
        cpu: Cpu,
        first: usize,
        (right, right_stride): (&[T], usize),
        columns: usize,
        (out, out_stride): (&mut [T], usize),
    ) {
        for depth in even_blocks(0..self.height(), self.depth) {
            cpu.run(MultiplyPanel {
                rows: self.reflectors.len() - first,
                depth: depth.len(),
                columns,
                left: Strided::column_major(
                    &self.v[depth.start * self.stride + first..],
                    self.stride,
                ),
                right: &right[depth.start * right_stride..],
                right_stride,
                upcoming: &[],
                update: Update::for_block_at(depth.start),
                out,
                out_stride,
            });
        }
    }
}
