//! A run of reflectors in compact-WY form (Schreiber and Van Loan, 1989).
//!
//! Their product is I − V·T·Vᵀ, with their vectors as the columns of V and T triangular, so applying it
//! takes three matrix products.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, MAX_LANES, blocks, even_blocks};

use super::reduce::Reflectors;
use crate::Float;
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};

/// Writes vectors as the columns of a row-major matrix.
pub(super) fn write_columns<'a, T: Float>(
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

/// Both matrices are row-major, with rows `stride` apart.
pub(super) struct WyBlock<T> {
    reflectors: Range<usize>,
    /// The most rows of V in one pass of a product.
    depth: usize,
    stride: usize,
    v: Buffer<T>,
    t: Buffer<T>,
}

impl<T: Float> WyBlock<T> {
    /// Makes room for these reflectors.
    pub(super) fn new(reflectors: Range<usize>, depth: usize) -> Self {
        let stride = reflectors.len().next_multiple_of(MAX_LANES);
        let [v, t] =
            [reflectors.end - 1, reflectors.len()].map(|rows| Buffer::zeros(rows * stride));
        Self { reflectors, depth, stride, v, t }
    }

    /// The length of the longest vector. The block changes no later element.
    pub(super) fn height(&self) -> usize {
        self.reflectors.end - 1
    }

    pub(super) fn vectors(&self) -> &[T] {
        &self.v
    }

    /// Multiplying I − V·T·Vᵀ on the left by I − τ·v·vᵀ gives T the new row (−τ·vᵀV·T, τ).
    pub(super) fn fill(&mut self, cpu: Cpu, reflectors: &Reflectors<T>) {
        let (count, stride) = (self.reflectors.len(), self.stride);
        write_columns(&mut self.v, stride, self.reflectors.clone().map(|i| reflectors.vector(i)));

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
    pub(super) fn apply(
        &self,
        cpu: Cpu,
        strip: &mut [T],
        columns: usize,
        upcoming: &[T],
        products: &mut [T],
    ) {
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
        multiply(count, &self.t, along, &[], Update::Assign, weighted);
        multiply(self.height(), &self.v, weighted, upcoming, Update::Subtract, strip);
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
