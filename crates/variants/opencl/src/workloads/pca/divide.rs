//! The eigenpairs of a tridiagonal matrix. The launches depend on its order alone, so the host reads nothing.

use cortexbench_core::{Failure, Real};

use super::Job;
use super::reduce::Tridiagonal;
use crate::runtime::Memory;

impl<'a> Job<'a> {
    /// The eigenvalues in ascending order, and the eigenvectors as columns.
    pub(super) fn diagonalise<T: Real>(
        &self,
        Tridiagonal { diagonal: values, couplings }: Tridiagonal<'a, T>,
    ) -> Result<(Memory<'a, T>, Memory<'a, T>), Failure> {
        let Self { queue, m, width, tiling, .. } = self;
        let (zeros, cells) = (|| queue.filled(*width, T::zero()), width * width);
        let (poles, z, units, lengths) = (zeros()?, zeros()?, zeros()?, zeros()?);
        let (origin_poles, origin_places, offsets) = (zeros()?, zeros()?, zeros()?);
        let sources = queue.filled(*width, 0_u32)?;
        let mut vectors = queue.filled(cells, T::zero())?;
        let (mixes, mut merged) = (queue.allocate::<T>(cells)?, queue.allocate(cells)?);

        let an_item_each = [m.div_ceil(queue.layout.group())];
        queue.launch("tear", an_item_each, &[&values, &couplings, &vectors, m, width])?;
        let halvings = |count: usize| count.next_power_of_two().ilog2() as usize;
        for depth in (0..halvings(self.tiles()) + halvings(tiling.tile.min(*m))).rev() {
            let depth = &depth;
            queue.launch(
                "sort_poles",
                an_item_each,
                &[&values, &couplings, &vectors, &poles, &z, &sources, &units, depth, m, width],
            )?;
            queue.launch(
                "find_roots",
                [*m],
                &[&poles, &z, &units, &origin_poles, &origin_places, &offsets, &values, depth, m],
            )?;
            queue.launch(
                "correct_z",
                [*m],
                &[&poles, &origin_poles, &origin_places, &offsets, &z, depth, m],
            )?;
            queue.launch(
                "measure_vectors",
                [*m],
                &[&poles, &z, &origin_poles, &origin_places, &offsets, &lengths, depth, m],
            )?;
            queue.launch(
                "write_mixes",
                [*width],
                &[
                    &poles,
                    &z,
                    &sources,
                    &origin_poles,
                    &origin_places,
                    &offsets,
                    &lengths,
                    &mixes,
                    depth,
                    m,
                    width,
                ],
            )?;
            let tiles = [self.tiles(), self.tiles().div_ceil(1 << depth)];
            queue.launch("mix_vectors", tiles, &[&vectors, &mixes, &merged, depth, m, width])?;
            std::mem::swap(&mut vectors, &mut merged);
        }
        Ok((values, vectors))
    }
}
