//! This rung reorders the operations, so that data is used again while in a register or a cache.

use std::array;

use cortexbench_textbook::ql::{self, NoConvergence};

use crate::kernels::Kernels;
use crate::loops::{Element, Rotation, TILE};
use crate::workloads::pca::Rung;

/// The bytes of a column in one pass. A tile's own three stay in the L1 cache.
pub(crate) const DEPTH_BYTES: usize = 4096;
/// The columns that stay in the L2 cache while every later one passes them.
pub(crate) const RESIDENT_COLUMNS: usize = 24 * TILE;
/// The rotations that are saved up, to be applied to one strip after another.
const BATCH: usize = 16_384;

pub(crate) struct Blocked<T>(pub(crate) Kernels<T>);

impl<T: Element> Rung<T> for Blocked<T> {
    const COLUMNS_TOGETHER: usize = 6;

    fn kernels(&self) -> &Kernels<T> {
        &self.0
    }

    fn cross_products(&self, columns: &[T], n: usize, m: usize) -> Vec<T> {
        let mut c = vec![T::ZERO; m * m];
        let depth = DEPTH_BYTES / size_of::<T>();
        for rows in (0..n).step_by(depth).map(|first| first..n.min(first + depth)) {
            // A tile that reaches past the edge repeats the last column.
            let tile = |first: usize| {
                array::from_fn(|k| &columns[(first + k).min(m - 1) * n..][rows.clone()])
            };
            for resident in (0..m).step_by(RESIDENT_COLUMNS) {
                for i in (resident..m).step_by(TILE) {
                    for j in (resident..(i + 1).min(resident + RESIDENT_COLUMNS)).step_by(TILE) {
                        let sums = self.0.dot_tile(tile(i), tile(j));
                        for (row, sums) in c[i * m..].chunks_mut(m).zip(sums) {
                            row[j..].iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
                        }
                    }
                }
            }
        }
        c
    }

    /// A rotation mixes two vectors element by element, so each strip of elements takes a whole
    /// batch of rotations on its own.
    fn diagonalise(
        &self,
        d: &mut [T],
        e: &mut [T],
        vectors: &mut [T],
    ) -> Result<(), NoConvergence> {
        let (m, width) = (d.len(), self.0.strip_width());
        let place = |index: usize| {
            let (vector, element) = (index / m, index % m);
            (element / width * m + vector) * width + element % width
        };
        let mut strips = vec![T::ZERO; m * m.next_multiple_of(width)];
        vectors.iter().enumerate().for_each(|(index, &value)| strips[place(index)] = value);

        let mut batch = Vec::with_capacity(BATCH);
        let mut apply = |batch: &mut Vec<Rotation<T>>| {
            let sweeps: Vec<_> = batch.chunk_by(|a, b| a.index == b.index + 1).collect();
            for strip in strips.chunks_mut(m * width) {
                sweeps.iter().for_each(|sweep| self.0.sweep(strip, sweep));
            }
            batch.clear();
        };
        ql::diagonalise(d, e, |index, s, c| {
            batch.push(Rotation { index, s, c });
            if batch.len() == BATCH {
                apply(&mut batch);
            }
        })?;
        apply(&mut batch);

        vectors.iter_mut().enumerate().for_each(|(index, value)| *value = strips[place(index)]);
        Ok(())
    }
}
