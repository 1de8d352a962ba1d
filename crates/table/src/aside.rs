//! Columns that are set aside, and the numbers in them.

use ndarray::Array2;

use crate::batch::matrix;
use crate::codes::Codes;
use crate::format::Format;
use crate::notation::Cell;
use crate::{Missing, ReadError, Table, check_room, sparse};

/// Whole columns of numbers.
#[derive(Debug, Default)]
pub struct AsideNumbers {
    /// Each row's line, as in [`Batch::lines`](crate::Batch::lines). They ascend.
    pub lines: Vec<usize>,
    /// A missing value is NaN.
    pub values: Array2<f64>,
}

impl Table {
    /// From now on, only the column at the place `used` is read as numbers, and only the columns at the
    /// places `labels` as text. The places are among the [names](Self::names), and they all differ.
    pub fn narrow(&mut self, used: usize, labels: &[usize]) {
        self.columns = self.columns.only(vec![used]);
        self.columns.labels = labels.to_vec();
    }

    /// The number in a cell of a label column, as this file writes its numbers.
    pub fn number_in(&self, label: &str) -> Option<f64> {
        match &self.format {
            Format::Text(text) => match text.notation.read(label) {
                Cell::Number(value) => Some(value),
                _ => None,
            },
            _ => label.parse().ok().filter(|value: &f64| value.is_finite()),
        }
    }

    /// Reads these of the [labels](Self::labels), by their places. The rules are those for the columns
    /// that are used, except that a value may always be missing.
    pub fn read_aside(&mut self, labels: &[usize]) -> Result<AsideNumbers, ReadError> {
        if labels.is_empty() {
            return Ok(AsideNumbers::default());
        }
        let chosen = self.columns.only(labels.iter().map(|&k| self.columns.labels[k]).collect());
        if let Format::Sparse(all) = &self.format {
            let values = sparse::used(all, &chosen).to_dense();
            return Ok(AsideNumbers { lines: (1..=all.rows()).collect(), values });
        }
        self.drop_summaries()?;
        let columns = std::mem::replace(&mut self.columns, chosen);
        let missing = std::mem::replace(&mut self.options.missing, Missing::Drop);
        let numbers = self.read_with_gaps();
        (self.columns, self.options.missing) = (columns, missing);
        numbers
    }

    fn read_with_gaps(&self) -> Result<AsideNumbers, ReadError> {
        let width = self.columns.used.len();
        let (mut lines, mut cells, mut codes) = (Vec::new(), Vec::new(), Codes::new(width));
        for batch in self.batches(false, false) {
            let batch = batch?;
            codes.add(&batch);
            lines.extend(batch.lines);
            cells.extend(batch.values);
            check_room(lines.len() + cells.len(), self.options.room)
                .map_err(|problem| problem.in_file(&self.path))?;
        }
        self.refuse_codes(&codes)?;
        Ok(AsideNumbers { lines, values: matrix(cells, width) })
    }
}
