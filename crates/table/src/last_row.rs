//! A last row that sums up the others, as spreadsheets often have.

use itertools::Itertools;
use ndarray::{Array1, Axis, Slice};

use crate::error::Problem;
use crate::{Batch, Batches, LastRow};

const WORDS: [&str; 12] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "mean",
    "average",
    "avg",
    "median",
    "summe",
    "gesamt",
    "totale",
    "合计",
];

/// Whether a row's label says that it is a summary.
pub(crate) fn is_summary_word(label: &str) -> bool {
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(label.trim_end_matches(':')))
}

/// The same batches, with the last row kept, dropped, or refused if it looks like a summary.
pub(crate) fn settle(batches: Batches<'_>, columns: usize, said: Option<LastRow>) -> Batches<'_> {
    let mut seen = Seen { sums: Array1::zeros(columns), rows: 0, summary_labels: 0 };
    let filled = batches.filter_ok(|batch| batch.values.nrows() > 0).with_position();
    Box::new(filled.map(move |(position, batch)| {
        let mut batch = batch?;
        let is_last = matches!(position, itertools::Position::Last | itertools::Position::Only);
        let above = batch.values.nrows() - usize::from(is_last);
        if said.is_none() {
            seen.add(&batch, above);
        }
        match said {
            Some(LastRow::Summary) if is_last => {
                batch.values.slice_axis_inplace(Axis(0), Slice::from(..above));
                batch.labels.truncate(above);
            }
            None if is_last && seen.ends_in_a_summary(&batch) => {
                return Err(Problem::SummaryRow);
            }
            _ => {}
        }
        Ok(batch)
    }))
}

/// The table so far. The sums leave out its last row.
struct Seen {
    sums: Array1<f64>,
    rows: usize,
    summary_labels: usize,
}

impl Seen {
    fn add(&mut self, batch: &Batch, summed: usize) {
        self.rows += batch.values.nrows();
        self.summary_labels += batch.summary_labels.len();
        for row in batch.values.rows().into_iter().take(summed) {
            self.sums.zip_mut_with(&row, |sum, &x| *sum += if x.is_nan() { 0.0 } else { x });
        }
    }

    /// The last row alone has such a label, or it holds each column's sum. Among few rows, or in one
    /// column, a sum may be chance.
    fn ends_in_a_summary(&self, batch: &Batch) -> bool {
        let last = batch.values.nrows() - 1;
        let pairs =
            || batch.values.row(last).into_iter().zip(&self.sums).filter(|(x, _)| !x.is_nan());
        let is_sum = pairs().all(|(x, sum)| (x - sum).abs() <= 1e-4 * sum.abs())
            && pairs().filter(|(x, _)| **x != 0.0).count() >= 2;
        let is_labelled = self.summary_labels == 1 && batch.summary_labels == [last];
        (self.rows > 2 && is_labelled) || (self.rows > 4 && is_sum)
    }
}
