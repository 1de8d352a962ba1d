//! Householder reduction C = Q·T·Qᵀ, and the product with Q that takes T's eigenvectors back to C's.

use cortexbench_core::{Failure, Real};

use super::Job;
use crate::runtime::Memory;

/// The rows that a group updates in one step. They share its reads of the reflector. With more, a GPU's
/// items need so many registers that only one group fits a unit.
pub(super) const STEP_ROWS: usize = 4;

pub(super) struct Tridiagonal<'a, T> {
    pub(super) diagonal: Memory<'a, T>,
    /// Element i joins i − 1 and i. The first is zero, and so are those from m on.
    pub(super) couplings: Memory<'a, T>,
}

/// Q is the product of these, with the last leftmost.
pub(super) struct Reflectors<'a, T> {
    rows: Memory<'a, T>,
    columns: Memory<'a, T>,
}

impl<'a> Job<'a> {
    pub(super) fn tridiagonalise<T: Real>(
        &self,
        a: Memory<'a, T>,
    ) -> Result<(Tridiagonal<'a, T>, Reflectors<'a, T>), Failure> {
        let Self { queue, m, width, .. } = self;
        let zeros = |len| queue.filled(len, T::zero());
        let (rows, columns) = (zeros((width + 1) * width)?, zeros(width * width)?);
        let (diagonal, couplings) = (zeros(*width)?, zeros(width + 1)?);
        let products = [zeros(*width)?, zeros(*width)?];
        for i in (0..*m).rev() {
            let (p, next_p) = (&products[i % 2], &products[1 - i % 2]);
            queue.launch(
                "reflect",
                [i.div_ceil(STEP_ROWS).max(1)],
                &[&a, &rows, &columns, p, next_p, &diagonal, &couplings, &i, width],
            )?;
        }
        Ok((Tridiagonal { diagonal, couplings }, Reflectors { rows, columns }))
    }

    /// Z ← Q·Z, a block of reflectors at a time. With the block in the columns of V, and its images in those
    /// of Y, that is Z ← Z + Y·(VᵀZ).
    pub(super) fn back_transform<T: Real>(
        &self,
        reflectors: Reflectors<'a, T>,
        z: &Memory<'a, T>,
    ) -> Result<(), Failure> {
        let Self { queue, m, width, tiling, .. } = self;
        let (tile, tiles) = (&tiling.tile, self.tiles());
        let images = queue.allocate::<T>(width * width)?;
        queue.launch("find_images", [*width], &[&reflectors.rows, &images, m, width])?;

        // A block's reflectors are zero past its own last row.
        let parts = |block: usize| tiling.parts((block + 1) * tile, tiles, 1);
        let most_parts = (0..tiles).map(|block| parts(block).count).fold(1, usize::max);
        let products = queue.allocate::<T>(most_parts * tile * width)?;
        for block in 0..tiles {
            let (first, parts) = (block * tile, parts(block));
            queue.launch(
                "multiply",
                [tiles, 1, parts.count],
                &[
                    &reflectors.columns,
                    &first,
                    z,
                    &products,
                    &(first + tile),
                    &parts.depth,
                    width,
                    &0,
                ],
            )?;
            parts.add(queue, &products, tile * width)?;
            queue.launch(
                "multiply",
                [tiles, block + 1],
                &[&images, &(first * width), &products, z, tile, tile, width, &1],
            )?;
        }
        Ok(())
    }
}
