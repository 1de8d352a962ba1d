//! The pass over a table that gives its scores.

use std::io::{BufWriter, Write};

use anyhow::{Context, ensure};
use cortexbench_pca::Error;
use cortexbench_table::{Batch, Table};
use ndarray::Array2;

use crate::host::tell_notes;
use crate::sheets::Scores;
use crate::{Host, Model};

/// A table, and the model that gives its rows their scores.
pub struct Scoring<'a> {
    /// The table, which is read once for each use.
    pub table: &'a mut Table,
    /// The model.
    pub model: &'a Model,
    /// Whether the model was fitted on this table, rather than loaded.
    pub was_fitted: bool,
    /// Whether the sheet gives each row's place, as it must where some may be left out.
    pub numbers_rows: bool,
    /// The program.
    pub host: &'a dyn Host,
}

impl Scoring<'_> {
    /// Writes the scores as CSV, and shows each batch to `watch`. Returns the number of rows that have any.
    ///
    /// # Errors
    /// If a row cannot be read or scored. A failure to write gets the context `cannot_write`.
    pub fn write_sheet(
        &mut self,
        writer: &mut dyn Write,
        cannot_write: &str,
        watch: &mut dyn FnMut(&Batch, &Array2<f64>),
    ) -> anyhow::Result<usize> {
        let context = || cannot_write.to_owned();
        let sheet = Scores::begin(writer, self.table, self.model, self.numbers_rows);
        let mut sheet = sheet.with_context(context)?;
        let rows = self.for_each(&mut |batch, scores| {
            watch(batch, scores);
            sheet.add(batch, scores).with_context(context)
        })?;
        sheet.finish().with_context(context).map(|()| rows)
    }

    /// Writes the scores as a JSON list of lists. Returns the number of rows that have any.
    ///
    /// # Errors
    /// If a row cannot be read or scored. A failure to write gets the context `cannot_write`.
    pub fn write_json(
        &mut self,
        writer: &mut dyn Write,
        cannot_write: &str,
    ) -> anyhow::Result<usize> {
        let (mut writer, mut separator) = (BufWriter::new(writer), "");
        let context = || cannot_write.to_owned();
        write!(writer, "[").with_context(context)?;
        let rows = self.for_each(&mut |_, scores| {
            scores.rows().into_iter().try_for_each(|row| {
                let before = std::mem::replace(&mut separator, ",");
                write!(writer, "{before}{}", serde_json::json!(row.to_vec())).with_context(context)
            })
        })?;
        write!(writer, "]").and_then(|()| writer.flush()).with_context(context).map(|()| rows)
    }

    fn for_each(&mut self, visit: &mut Visit<'_>) -> anyhow::Result<usize> {
        let Self { ref mut table, model, host, .. } = *self;
        let (path, mut used) = (table.path().display().to_string(), 0);
        let mut give = |batch: Batch, scores| {
            host.show_progress("scoring", batch.progress.unwrap_or(0.0));
            used += batch.values.nrows();
            match scores {
                Err(Error::RowOverflow(i)) => {
                    anyhow::bail!("{path}: the scores of data row {} overflow", batch.numbers[i])
                }
                scores => visit(&batch, &scores?),
            }
        };
        if let Some((matrix, labels)) = table.sparse().zip(table.sparse_labels()) {
            give(labels, model.transform_sparse(matrix.view()))?;
        } else {
            table.read(true, |batch| {
                let scores = model.transform(&batch.values);
                give(batch, scores)
            })?;
        }
        tell_notes(host, table);
        if self.was_fitted {
            ensure!(used == model.rows(), "{path} changed while it was being read");
        }
        Ok(used)
    }
}

/// Takes a batch with its scores.
type Visit<'a> = dyn FnMut(&Batch, &Array2<f64>) -> anyhow::Result<()> + 'a;
