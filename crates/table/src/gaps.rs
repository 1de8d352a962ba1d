//! The missing values that a pass drops or fills in, counted for a note.

use std::cmp::Reverse;

use itertools::Itertools;
use ndarray::ArrayView1;

use crate::Missing;
use crate::error::{excerpt, first_few};

const NAMED_COLUMNS: usize = 5;

pub(crate) struct Gaps {
    rows: usize,
    by_column: Vec<usize>,
}

impl Gaps {
    pub(crate) fn new(columns: usize) -> Self {
        Self { rows: 0, by_column: vec![0; columns] }
    }

    /// Counts a row that has a gap.
    pub(crate) fn add(&mut self, row: ArrayView1<'_, f64>) {
        self.rows += 1;
        row.iter().positions(|value| value.is_nan()).for_each(|j| self.by_column[j] += 1);
    }

    /// It names the columns that have the most gaps, since leaving those out saves the most rows.
    pub(crate) fn note(&self, missing: Missing, all_rows: usize, names: &[&str]) -> Option<String> {
        let columns = names.iter().zip(&self.by_column).filter(|&(_, &count)| count > 0);
        let worst = columns.clone().sorted_by_key(|&(_, count)| Reverse(count)).take(NAMED_COLUMNS);
        let worst =
            worst.map(|(name, count)| format!("{:?} ({count})", excerpt(name))).collect_vec();
        let action = if missing == Missing::Drop { "dropped" } else { "filled in means in" };
        let (rows, columns) = (self.rows, first_few(&worst, columns.count()));
        (rows > 0).then(|| {
            format!("{action} {rows} of {all_rows} rows, for their missing values in {columns}")
        })
    }
}
