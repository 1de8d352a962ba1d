//! The pass over a table that gives its scores.

use anyhow::ensure;
use cortexbench_pca::Error;
use cortexbench_table::{Batch, Table};
use ndarray::Array2;

use super::Model;
use super::progress::{advance, progress, tell_dropped};
use crate::args::table::tell_notes;

/// Gives `visit` each batch with its scores, and returns the number of rows that had any.
pub(super) fn project(
    table: &mut Table,
    model: &Model,
    was_fitted: bool,
    mut visit: impl FnMut(&Batch, &Array2<f64>) -> anyhow::Result<()>,
) -> anyhow::Result<usize> {
    let (bar, path, mut used) = (progress("scoring"), table.path().display().to_string(), 0);
    let mut give = |batch: Batch, scores| {
        advance(&bar, &batch);
        used += batch.values.nrows();
        match scores {
            Err(Error::RowOverflow(i)) => {
                anyhow::bail!("{path}: the scores of data row {} overflow", batch.numbers[i])
            }
            scores => visit(&batch, &scores?),
        }
    };
    let found = if let Some((matrix, labels)) = table.sparse().zip(table.sparse_labels()) {
        give(labels, model.transform_sparse(matrix.view()))?;
        matrix.rows()
    } else {
        table.read(true, |batch| {
            let scores = model.transform(&batch.values);
            give(batch, scores)
        })?
    };
    drop(bar);
    tell_notes(table);
    if was_fitted {
        ensure!(used == model.rows(), "{path} changed while it was being read");
    } else {
        tell_dropped(found, used);
    }
    Ok(used)
}
