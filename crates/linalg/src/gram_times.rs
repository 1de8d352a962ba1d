//! The product XᵀX·B for a thin B, which reads X once and never forms XᵀX.
//!
//! A few rows at a time are shifted into the cache, where they serve twice: for their scores X·B, and for
//! their share of Xᵀ·scores. The rows are cut into shards by the shape alone, each with sums of its own.

use cortexbench_simd::{Buffer, blocks, padded_stride};
use ndarray::{Array2, ArrayView1, ArrayView2, Axis, aview1};

use crate::kernels::multiply::{MultiplyPanel, Update, panel_width};
use crate::packed::{PackedRight, pack_left};
use crate::routines;
use crate::{Engine, Float};

/// The bytes of the rows that are shifted together, within these bounds on their number.
const BLOCK_BYTES: usize = 2 << 20;
const BLOCK_ROWS: [usize; 2] = [24, 192];
/// The shards' sums together are at most this share of the size of X.
const SUMS_SHARE: usize = 16;
const MOST_SHARDS: usize = 32;

impl Engine {
    /// Computes Yᵀ·(Y·B − 1·offsetsᵀ), where Y = X − 1·shiftᵀ. This is for the project's own crates, and
    /// is not stable.
    #[doc(hidden)]
    pub fn gram_times<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
        shift: &[T],
        b: ArrayView2<'_, T>,
        offsets: &[T],
    ) -> Array2<T> {
        assert!([shift.len(), b.nrows()] == [x.ncols(); 2] && offsets.len() == b.ncols());
        routines::gram_times()(self, x, aview1(shift), b, offsets)
    }

    pub(crate) fn gram_times_in_shards<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
        shift: ArrayView1<'_, T>,
        b: ArrayView2<'_, T>,
        offsets: &[T],
    ) -> Array2<T> {
        let ((n, m), mut product) = (x.dim(), Array2::zeros(b.dim()));
        if x.is_empty() || b.is_empty() {
            return product;
        }
        let (cpu, width) = (self.cpu, panel_width::<T>(self.cpu));
        let rows = (BLOCK_BYTES / (m * size_of::<T>())).clamp(BLOCK_ROWS[0], BLOCK_ROWS[1]) / 8 * 8;
        let count = (n / (SUMS_SHARE * b.ncols())).clamp(2, MOST_SHARDS);
        let mut shards = Vec::from_iter(
            x.axis_chunks_iter(Axis(0), n.div_ceil(1 << count.ilog2())).map(|x| (x, None)),
        );
        let padded = b.ncols().next_multiple_of(cpu.lanes::<T>());
        self.with_team(4.0 * n as f64 * b.len() as f64, |team| {
            let right = PackedRight::new(self, team, b);
            let (stride, block_len) =
                (right.stride(), padded_stride::<T>(rows) * padded_stride::<T>(m));
            let scratch = || (Buffer::zeros(block_len), Buffer::zeros(rows * stride));
            team.for_each_with(shards.iter_mut(), scratch, |(block, scores), (x, sums)| {
                let sums = sums.insert(Buffer::zeros(m * padded));
                let mut upcoming = x.axis_chunks_iter(Axis(0), rows).skip(1);
                for x in x.axis_chunks_iter(Axis(0), rows) {
                    let left = pack_left(cpu, x, shift.broadcast(x.dim()), block);
                    let upcoming = upcoming.next().and_then(|next| next.to_slice());
                    right.multiply(x.nrows(), left, upcoming.unwrap_or_default(), scores);
                    scores
                        .chunks_mut(stride)
                        .for_each(|row| cpu.add_scaled(row, -T::one(), offsets));
                    for part in blocks(0..m, self.tuning.depth) {
                        let left = left.transposed().skip(part.start, 0);
                        for columns in blocks(0..b.ncols(), width) {
                            cpu.run(MultiplyPanel {
                                rows: part.len(),
                                depth: x.nrows(),
                                columns: columns.len(),
                                left,
                                right: &scores[columns.start..],
                                right_stride: stride,
                                upcoming: &[],
                                update: Update::Add,
                                out: &mut sums[part.start * padded + columns.start..],
                                out_stride: padded,
                            });
                        }
                    }
                }
            });
            let parts = product
                .axis_chunks_iter_mut(Axis(0), self.tuning.depth)
                .zip((0..).step_by(self.tuning.depth));
            team.for_each(parts, |(mut part, first)| {
                for sums in shards.iter().flat_map(|(_, sums)| sums) {
                    for (row, sums) in
                        part.rows_mut().into_iter().zip(sums[first * padded..].chunks(padded))
                    {
                        cpu.add_scaled(
                            row.into_slice().expect("the product is row-major"),
                            T::one(),
                            sums,
                        );
                    }
                }
            });
        });
        product
    }
}
