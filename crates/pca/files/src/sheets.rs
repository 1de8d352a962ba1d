//! Scores, loadings and correlations as CSV.

use std::io::Write;

use cortexbench_sheet::Sheet;
use cortexbench_table::{Batch, Table};
use itertools::Itertools;
use ndarray::{Array2, ArrayView2};

use crate::Model;

pub(crate) fn component_names(count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(|k| format!("PC{k}"))
}

/// Writes a row for each name, with a number for each component. NaN leaves a cell empty.
pub(crate) fn write_by_column(
    writer: &mut dyn Write,
    names: &[String],
    numbers: ArrayView2<'_, f64>,
) -> anyhow::Result<()> {
    let header = ["column".to_owned()].into_iter().chain(component_names(numbers.ncols()));
    let mut sheet = Sheet::begin(writer, header)?;
    for (name, row) in names.iter().zip(numbers.rows()) {
        sheet.row([name], row.iter().map(|x| (!x.is_nan()).then_some(x)).collect_vec())?;
    }
    Ok(sheet.finish()?)
}

pub(crate) struct Scores<'a> {
    sheet: Sheet<'a>,
    numbered: bool,
}

impl<'a> Scores<'a> {
    /// Rows are `numbered` where some may be left out.
    pub(crate) fn begin(
        writer: &'a mut dyn Write,
        table: &Table,
        model: &Model,
        numbered: bool,
    ) -> anyhow::Result<Self> {
        let leading = numbered.then_some("row").into_iter().chain(table.labels()).map(String::from);
        let header = leading.chain(component_names(model.eigenvalues().len()));
        Ok(Self { sheet: Sheet::begin(writer, header)?, numbered })
    }

    pub(crate) fn add(&mut self, batch: &Batch, scores: &Array2<f64>) -> anyhow::Result<()> {
        for ((number, labels), row) in batch.numbers.iter().zip(&batch.labels).zip(scores.rows()) {
            let number = self.numbered.then(|| number.to_string());
            self.sheet.row(number.iter().chain(labels), row.to_vec())?;
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> anyhow::Result<()> {
        Ok(self.sheet.finish()?)
    }
}
