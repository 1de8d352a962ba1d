//! Some rows of a table, and the repair of their missing values.

use ndarray::{Array2, Axis};

use crate::Request;
use crate::findings::Findings;
use crate::summaries::Word;

/// The size of a batch, for the formats that can choose.
pub(crate) const BATCH_CELLS: usize = 1 << 17;

/// Consecutive rows of a table, less those that were dropped.
#[derive(Debug, Default)]
pub struct Batch {
    /// A column for each of [`Table::columns`](super::Table::columns).
    pub values: Array2<f64>,
    /// If they were asked for, each row has a cell here for each of
    /// [`Table::labels`](super::Table::labels).
    pub labels: Vec<Vec<String>>,
    /// Each row's number among the file's data rows, from 1.
    pub numbers: Vec<usize>,
    /// Each row's line in a text, and otherwise its number, as messages give it.
    pub lines: Vec<usize>,
    /// The share of the file that has been read, unless its length is unknown.
    pub progress: Option<f64>,
    /// The rows that are labelled with a word such as "Total".
    pub(crate) summary_words: Vec<(usize, Word)>,
    pub(crate) findings: Findings,
}

pub(crate) fn matrix(cells: Vec<f64>, columns: usize) -> Array2<f64> {
    Array2::from_shape_vec((cells.len() / columns, columns), cells).expect("each row is whole")
}

impl Batch {
    pub(crate) fn new(values: Array2<f64>, labels: Vec<Vec<String>>, first_line: usize) -> Self {
        let lines = (first_line..).take(values.nrows()).collect();
        Self { values, labels, lines, ..Self::default() }
    }

    /// Makes a batch from rows that have a number in every column of the file.
    pub(crate) fn of_numbers(all: Array2<f64>, first_line: usize, request: Request<'_>) -> Self {
        let Request { columns, with_labels, .. } = request;
        let rows = all.rows().into_iter().filter(|_| with_labels);
        let labels =
            rows.map(|row| columns.labels.iter().map(|&j| row[j].to_string()).collect()).collect();
        let shape = (all.nrows(), columns.used.len());
        let select =
            |all: Array2<_>| Array2::from_shape_fn(shape, |(i, k)| all[[i, columns.used[k]]]);
        Self::new(if columns.are_all_used() { all } else { select(all) }, labels, first_line)
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(&Self, usize) -> bool) {
        let kept: Vec<usize> = (0..self.values.nrows()).filter(|&i| keeps(self, i)).collect();
        if kept.len() < self.values.nrows() {
            self.values = self.values.select(Axis(0), &kept);
            self.numbers = kept.iter().map(|&i| self.numbers[i]).collect();
            self.lines = kept.iter().map(|&i| self.lines[i]).collect();
            self.labels = kept.iter().filter_map(|&i| self.labels.get(i).cloned()).collect();
            self.summary_words
                .retain_mut(|(i, _)| kept.binary_search(i).map(|place| *i = place).is_ok());
        }
    }

    pub(crate) fn fill(&mut self, means: &[f64]) {
        for mut row in self.values.rows_mut() {
            let gaps = row.iter_mut().zip(means).filter(|(value, _)| value.is_nan());
            gaps.for_each(|(value, &mean)| *value = mean);
        }
    }
}

/// Each column's running mean of the values that are present.
pub(crate) struct Means(Vec<Mean>);

/// A mean that is held as an offset from the first value, so a huge mean keeps its digits and a
/// constant is exact.
#[derive(Clone, Copy, Default)]
struct Mean {
    count: f64,
    first: f64,
    /// The offset is halved, so that no difference overflows.
    half_offset: f64,
}

impl Means {
    pub(crate) fn new(columns: usize) -> Self {
        Self(vec![Mean::default(); columns])
    }

    pub(crate) fn add(&mut self, batch: &Batch) {
        for row in batch.values.rows() {
            for (mean, &value) in self.0.iter_mut().zip(row).filter(|(_, value)| !value.is_nan()) {
                if mean.count == 0.0 {
                    mean.first = value;
                }
                mean.count += 1.0;
                let half = value / 2.0 - mean.first / 2.0;
                mean.half_offset += half / mean.count - mean.half_offset / mean.count;
            }
        }
    }

    /// The error is the first column that had no value.
    pub(crate) fn finish(self) -> Result<Vec<f64>, usize> {
        let value = |mean: Mean| mean.first + mean.half_offset + mean.half_offset;
        let means = self.0.into_iter().enumerate();
        means.map(|(j, mean)| if mean.count > 0.0 { Ok(value(mean)) } else { Err(j) }).collect()
    }
}
