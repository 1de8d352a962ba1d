//! Scores and loadings as CSV, in which a user's text stays text.

use std::borrow::Cow;
use std::io::Write;

use cortexbench_report::document::is_control;
use cortexbench_table::{Batch, Table};
use itertools::Itertools;
use ndarray::Array2;

use crate::Model;

pub(crate) fn component_names(count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(|k| format!("PC{k}"))
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula.
fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse().is_ok_and(f64::is_finite);
    let text = with_visible_controls(text);
    if is_formula { format!("'{text}").into() } else { text }
}

/// Spells out what a terminal would act on, as `\u{1b}`. A cell keeps its tabs and line ends.
fn with_visible_controls(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut visible = String::new();
    for (place, letter) in text.char_indices() {
        let is_spacing = matches!(letter, '\t' | '\n') || text[place..].starts_with("\r\n");
        if is_control(letter) && !is_spacing {
            visible.extend(letter.escape_unicode());
        } else {
            visible.push(letter);
        }
    }
    visible.into()
}

fn sheet<W: Write>(writer: W, leading: Vec<&str>, model: &Model) -> csv::Result<csv::Writer<W>> {
    let mut format = csv::WriterBuilder::new();
    let mut sheet = format.has_headers(false).buffer_capacity(1 << 16).from_writer(writer);
    let leading = leading.into_iter().map(|name| inert(name).into_owned());
    sheet.write_record(leading.chain(component_names(model.eigenvalues().len())))?;
    Ok(sheet)
}

pub(crate) fn write_loadings(writer: impl Write, model: &Model) -> anyhow::Result<()> {
    let mut sheet = sheet(writer, vec!["column"], model)?;
    for (name, loadings) in model.columns().iter().zip(model.components().columns()) {
        sheet.serialize((inert(name), loadings.to_vec()))?;
    }
    Ok(sheet.flush()?)
}

pub(crate) struct Scores<W: Write> {
    sheet: csv::Writer<W>,
    numbered: bool,
}

impl<W: Write> Scores<W> {
    /// Rows are `numbered` where some may be left out.
    pub(crate) fn begin(
        writer: W,
        table: &Table,
        model: &Model,
        numbered: bool,
    ) -> anyhow::Result<Self> {
        let leading = numbered.then_some("row").into_iter().chain(table.labels()).collect();
        Ok(Self { sheet: sheet(writer, leading, model)?, numbered })
    }

    pub(crate) fn add(&mut self, batch: &Batch, scores: &Array2<f64>) -> anyhow::Result<()> {
        for ((number, labels), row) in batch.numbers.iter().zip(&batch.labels).zip(scores.rows()) {
            let number = self.numbered.then(|| number.to_string().into());
            let leading = number.into_iter().chain(labels.iter().map(|label| inert(label)));
            self.sheet.serialize((leading.collect_vec(), row.to_vec()))?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> anyhow::Result<()> {
        Ok(self.sheet.flush()?)
    }
}
