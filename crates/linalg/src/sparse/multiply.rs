//! The product A·B, where A may be sparse.

use cortexbench_simd::Buffer;
use ndarray::{Array2, ArrayView2, Axis, aview1};

use super::lists::Lists;
use super::{LISTED_CELLS, cell_cost, strip_shape};
use crate::centre::sample_densities;
use crate::kernels::sparse::STRIP_ROWS;
use crate::packed::copy_rows;
use crate::{Engine, Error, Float};

impl Engine {
    /// Computes A·B for a finite B, and skips the zeros of A if that is faster.
    pub(crate) fn multiply_skipping_zeros<T: Float>(
        &self,
        a: ArrayView2<'_, T>,
        b: ArrayView2<'_, T>,
    ) -> Result<Array2<T>, Error> {
        let (cpu, (depth, width)) = (self.cpu, strip_shape::<T>(self));
        let vectors = (b.ncols() / cpu.lanes::<T>()) as f64;
        let density = || sample_densities(cpu, a).iter().sum::<f64>() / a.ncols() as f64;
        if a.is_empty() || b.ncols() < width || cell_cost(density(), vectors) > vectors {
            return self.multiply(a, b);
        }
        let (rows, zeros) =
            ((LISTED_CELLS / a.ncols().max(width)).clamp(1, a.nrows()), vec![T::zero(); a.nrows()]);
        let mut lists = Vec::from_iter((0..a.ncols().div_ceil(depth)).map(|_| Lists::<T>::empty()));
        let mut product = Array2::zeros((a.nrows(), b.ncols()));
        self.with_team(a.len() as f64 * b.ncols() as f64 / 2.0, |team| {
            for (a, mut out) in
                a.axis_chunks_iter(Axis(0), rows).zip(product.axis_chunks_iter_mut(Axis(0), rows))
            {
                team.for_each(
                    lists.iter_mut().zip(a.axis_chunks_iter(Axis(1), depth)),
                    |(lists, block)| {
                        lists.fill(cpu, block.t(), &zeros);
                    },
                );
                let tasks = b
                    .axis_chunks_iter(Axis(1), width)
                    .zip(out.axis_chunks_iter_mut(Axis(1), width));
                let scratch = || (Buffer::zeros(STRIP_ROWS * width), Buffer::zeros(rows * width));
                team.for_each_with(tasks, scratch, |(strip, sums), (b, mut out)| {
                    sums.fill(T::zero());
                    for (lists, block) in lists.iter().zip(b.axis_chunks_iter(Axis(0), depth)) {
                        copy_rows(block, strip, width);
                        lists.multiply(cpu, 0, strip, sums);
                    }
                    for (mut row, sums) in out.rows_mut().into_iter().zip(sums.chunks(width)) {
                        row.assign(&aview1(&sums[..b.ncols()]));
                    }
                });
            }
        });
        Ok(product)
    }
}
