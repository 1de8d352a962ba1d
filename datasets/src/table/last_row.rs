//! A last row that sums up the others, as spreadsheets often have.

use itertools::Itertools;
use ndarray::{Array1, Axis, Slice, Zip};

use super::{Batch, Batches, LastRow};
use crate::error::Problem;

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
pub(super) fn is_summary_word(label: &str) -> bool {
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(label.trim_end_matches(':')))
}

/// The same batches, with the last row kept, dropped, or refused if it looks like a summary.
pub(super) fn settle(batches: Batches<'_>, columns: usize, said: Option<LastRow>) -> Batches<'_> {
    let (mut sums, mut rows) = (Array1::<f64>::zeros(columns), 0);
    let filled = batches.filter_ok(|batch| batch.values.nrows() > 0).with_position();
    Box::new(filled.map(move |(position, batch)| {
        let mut batch = batch?;
        let is_last = matches!(position, itertools::Position::Last | itertools::Position::Only);
        let above = batch.values.nrows() - usize::from(is_last);
        rows += batch.values.nrows();
        for row in batch.values.rows().into_iter().take(above) {
            Zip::from(&mut sums)
                .and(row)
                .for_each(|sum, &x| *sum += if x.is_nan() { 0.0 } else { x });
        }
        match said {
            Some(LastRow::Summary) if is_last => {
                batch.values.slice_axis_inplace(Axis(0), Slice::from(..above));
                batch.labels.truncate(above);
            }
            None if is_last && looks_like_a_summary(&batch, &sums, rows) => {
                return Err(Problem::SummaryRow);
            }
            _ => {}
        }
        Ok(batch)
    }))
}

/// It alone has such a label, or it holds each column's sum. Among few rows, or in one column, a sum
/// may be chance.
fn looks_like_a_summary(batch: &Batch, sums: &Array1<f64>, rows: usize) -> bool {
    let last = batch.values.nrows() - 1;
    let pairs = || batch.values.row(last).into_iter().zip(sums).filter(|(x, _)| !x.is_nan());
    let is_sum = pairs().all(|(x, sum)| (x - sum).abs() <= 1e-4 * sum.abs())
        && pairs().filter(|(x, _)| **x != 0.0).count() >= 2;
    (rows > 2 && batch.summary_labels == [last]) || (rows > 4 && is_sum)
}
