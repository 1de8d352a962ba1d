//! Rank-2 updates that have not yet been applied to the triangle (Dongarra, Hammarling and
//! Sorensen, 1989).
//!
//! A triangle that has outgrown the cache is costly to write back for every reflector. So the true
//! matrix is held as A − Lᵀ·R, where the rows of L are u₁, w₁, u₂, w₂, … and those of R are
//! w₁, u₁, w₂, u₂, …. Sweeps only read A, and one matrix product applies many updates.

use cortexbench_simd::{Buffer, Cpu, Team, blocks, padded_stride};

use super::triangle::Triangle;
use crate::Float;
use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};

pub(super) struct Backlog<T> {
    left: Buffer<T>,
    right: Buffer<T>,
    stride: usize,
    /// The rows of L in use.
    depth: usize,
}

impl<T: Float> Backlog<T> {
    /// Makes room for so many updates by vectors of `len` elements.
    pub(super) fn new(updates: usize, len: usize) -> Self {
        let stride = padded_stride::<T>(len);
        let [left, right] = [(); 2].map(|()| Buffer::zeros(2 * updates * stride));
        Self { left, right, stride, depth: 0 }
    }

    pub(super) fn is_full(&self) -> bool {
        self.depth * self.stride == self.left.len()
    }

    /// Adds the update −u·wᵀ − w·uᵀ.
    pub(super) fn push(&mut self, u: &[T], w: &[T]) {
        for (left, right) in [(u, w), (w, u)] {
            self.left[self.depth * self.stride..][..left.len()].copy_from_slice(left);
            self.right[self.depth * self.stride..][..right.len()].copy_from_slice(right);
            self.depth += 1;
        }
    }

    /// Applies the updates to row i alone, and takes that row out of them.
    pub(super) fn update_row(&mut self, cpu: Cpu, row: &mut [T], i: usize) {
        let pairs = self.left.chunks_mut(self.stride).zip(self.right.chunks_mut(self.stride));
        for (left, right) in pairs.take(self.depth) {
            cpu.add_scaled(row, -left[i], right);
            (left[i], right[i]) = (T::zero(), T::zero());
        }
    }

    /// Subtracts a share of Lᵀ·R·v from y: that of every `parts`-th row of L, from row `part` on.
    pub(super) fn correct(&self, cpu: Cpu, y: &mut [T], v: &[T], [part, parts]: [usize; 2]) {
        let pairs = self.left.chunks(self.stride).zip(self.right.chunks(self.stride));
        for (left, right) in pairs.take(self.depth).skip(part).step_by(parts) {
            cpu.add_scaled(y, -cpu.dot(&right[..v.len()], v), left);
        }
    }

    /// Applies the updates to the first `rows` rows, and forgets them.
    pub(super) fn apply(
        &mut self,
        cpu: Cpu,
        team: &mut Team<'_>,
        a: &mut Triangle<T>,
        rows: usize,
    ) {
        let (shape, depth) = (a.shape, std::mem::take(&mut self.depth));
        let mut rest = &mut a.elements[..];
        let steps = blocks(0..rows, shape.width(0)).map(|rows| {
            let len = rows.len() * shape.width(rows.start);
            (rows, rest.split_off_mut(..len).expect("the steps tile the triangle"))
        });
        team.for_each(steps, |(rows, out)| {
            let out_stride = shape.width(rows.start);
            for columns in blocks(0..out_stride, panel_width::<T>(cpu)) {
                cpu.run(MultiplyPanel {
                    rows: rows.len(),
                    depth,
                    columns: columns.len(),
                    left: Strided::column_major(&self.left[rows.start..], self.stride),
                    right: &self.right[columns.start..],
                    right_stride: self.stride,
                    upcoming: &[],
                    update: Update::Subtract,
                    out: &mut out[columns.start..],
                    out_stride,
                });
            }
        });
    }
}
