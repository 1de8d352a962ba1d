//! A tall sparse matrix of few columns, which is summed a dense block of rows at a time.
//!
//! An iteration would hold vectors as long as its columns, and so take more memory than a dense copy.

use ndarray::Array2;
use sprs::{CsMatViewI, SpIndex};

use crate::moments::Moments;
use crate::routines::routines;
use crate::{Engine, Error, Float};

const MOST_COLUMNS: usize = 64;
pub(crate) const BLOCK_CELLS: usize = 1 << 18;

pub(crate) fn is_narrow(rows: usize, columns: usize) -> bool {
    columns <= MOST_COLUMNS && columns < rows
}

pub(super) fn moments<T: Float, I: SpIndex, P: SpIndex>(
    engine: Engine,
    x: CsMatViewI<'_, T, I, P>,
) -> Result<Moments, Error> {
    let mut parts = cortexbench_simd::blocks(0..x.rows(), BLOCK_CELLS / x.cols()).map(|rows| {
        let mut block = Array2::zeros((rows.len(), x.cols()));
        if x.is_csr() {
            super::for_each_entry(x.slice_outer(rows), |i, j, value| block[[i, j]] = value);
        } else {
            for (j, column) in x.outer_iterator().enumerate() {
                let first = column.indices().partition_point(|i| i.index() < rows.start);
                let entries = column.indices()[first..].iter().zip(&column.data()[first..]);
                for (i, value) in entries.take_while(|(i, _)| i.index() < rows.end) {
                    block[[i.index() - rows.start, j]] = value.widened();
                }
            }
        }
        (routines().moments)(engine, block.view())
    });
    let mut all = parts.next().expect("there is a row")?;
    parts.try_for_each(|part| part.map(|part| all.merge(&part)))?;
    Ok(all)
}
