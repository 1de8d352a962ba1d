//! Rows that sum up others: totals, subtotals, means and counters' tallies.
//!
//! A label such as "Total" or "Mean" is enough, unless it is a category that many rows have. A weaker
//! label, or none, needs numbers that sum up the rows above or below.

mod sums;
mod words;

use std::collections::HashSet;

use itertools::Itertools;
use ndarray::{Array1, ArrayView1};

use self::sums::Sums;
pub(crate) use self::words::{Role, Word};
use crate::{Batch, LastRow};

/// The digits that must agree for a row without a label, unless it is the last. Chance gives so many
/// once in a million tables.
const CONVINCING_DIGITS: f64 = 6.0;

/// A row that is or may be a summary.
pub(crate) struct Summary {
    pub(crate) line: usize,
    /// Its place among the rows.
    row: usize,
    word: Option<Word>,
    is_sure: bool,
}

impl Summary {
    pub(crate) fn label(&self) -> Option<&str> {
        self.word.as_ref().map(|word| word.label.as_str())
    }

    fn role(&self) -> Role {
        self.word.as_ref().map_or(Role::Total, |word| word.role)
    }
}

/// One pass's search for summaries.
#[derive(Default)]
pub(crate) struct Search {
    /// These are the sums of the data rows so far, and of those above the latest summary.
    all: Sums,
    above_section: Sums,
    found: Vec<Summary>,
    /// The first row and the latest summary may sum up rows still to come. They are kept with the
    /// former's line, and the latter's place in `found`.
    first: Option<(usize, Array1<f64>)>,
    heading: Option<(usize, Array1<f64>)>,
    rows: usize,
    pub(crate) last_line: usize,
    is_last_a_sum: bool,
    /// Whether a row of means is among the labelled rows just above.
    is_below_means: bool,
}

impl Search {
    pub(crate) fn new(columns: usize) -> Self {
        Self { all: Sums::new(columns), above_section: Sums::new(columns), ..Self::default() }
    }

    pub(crate) fn add(&mut self, batch: &Batch) {
        let mut words = batch.summary_words.iter().peekable();
        for (i, (values, &line)) in batch.values.rows().into_iter().zip(&batch.lines).enumerate() {
            let word = words.next_if(|(at, _)| *at == i).map(|(_, word)| word.clone());
            self.add_row(values, line, word);
            (self.rows, self.last_line) = (self.rows + 1, line);
        }
    }

    fn add_row(&mut self, values: ArrayView1<'_, f64>, line: usize, word: Option<Word>) {
        self.first.get_or_insert_with(|| (line, values.to_owned()));
        let (digits, role) =
            (self.all.digits_shared_with(values), word.as_ref().map(|word| word.role));
        let in_section = self.all.may_sum_since(&self.above_section, values);
        let section_digits =
            in_section.then(|| self.all.since(&self.above_section).digits_shared_with(values));
        let mut is_sure = role >= Some(Role::Mean)
            || digits
                .or(section_digits.flatten())
                .is_some_and(|digits| digits >= CONVINCING_DIGITS);
        self.is_last_a_sum = digits.is_some();
        self.is_below_means = role == Some(Role::Mean) || (self.is_below_means && role.is_some());
        match role {
            None if !is_sure => {
                self.forget_lone_statistics();
                return self.all.add(values);
            }
            Some(Role::Statistic) if !is_sure && !self.is_below_means => self.all.add(values),
            Some(Role::Statistic) if !is_sure => {}
            _ => {
                is_sure |= self.end_section().are_summarised_by(values)
                    || self.all.are_summarised_by(values);
                self.heading = Some((self.found.len(), values.to_owned()));
            }
        }
        self.found.push(Summary { line, row: self.rows, word, is_sure });
    }

    /// A column of categories may have such a word in every other row.
    fn forget_lone_statistics(&mut self) {
        let above = self.found.iter().rev().zip((0..self.rows).rev());
        let mut run =
            above.take_while(|(summary, row)| summary.row == *row).map(|(summary, _)| summary);
        let count = run.clone().count();
        if run.all(|summary| summary.role() == Role::Statistic && !summary.is_sure) {
            self.found.truncate(self.found.len() - count);
        }
    }

    /// The sums since the latest summary, which may have been their heading.
    fn end_section(&mut self) -> Sums {
        let section = self.all.since(&self.above_section);
        self.above_section = self.all.clone();
        if let Some((place, values)) = self.heading.take() {
            self.found[place].is_sure |= section.are_summarised_by(values.view());
        }
        section
    }

    /// The summaries, apart from a last row that the user has spoken of.
    pub(crate) fn finish(mut self, said: Option<LastRow>) -> Vec<Summary> {
        self.end_section();
        self.settle_first_row();
        self.forget_categories();
        let line = self.last_line;
        if self.is_last_a_sum && self.found.last().is_none_or(|last| last.line != line) {
            self.found.push(Summary { line, row: self.rows - 1, word: None, is_sure: true });
        }
        for run in self.found.chunk_by_mut(|above, below| above.row + 1 == below.row) {
            let (first, last) = (0, run.len() - 1);
            let ends_table = run[last].line == line && said != Some(LastRow::Data);
            let are_statistics = run.iter().all(|summary| summary.role() == Role::Statistic)
                && run.iter().map(Summary::label).all_unique();
            run[last].is_sure |= ends_table
                && run[first].row >= 2
                && (said.is_some() || (are_statistics && last > first));
            spread_through(run, ends_table);
        }
        self.found.retain(|summary| summary.is_sure && (said.is_none() || summary.line != line));
        self.found
    }

    /// A label is a category if every row has it, or if it is a word for a mean that neighbours share.
    fn forget_categories(&mut self) {
        let is_everywhere = self.found.len() == self.rows && self.rows > 1;
        let pairs = self.found.iter().tuple_windows().filter(|(above, below)| {
            (above.row + 1, above.label()) == (below.row, below.label())
                && (is_everywhere || above.role() == Role::Mean)
        });
        let categories: HashSet<String> =
            pairs.filter_map(|(a, _)| Some(a.label()?.into())).collect();
        self.found
            .retain(|summary| summary.label().is_none_or(|label| !categories.contains(label)));
    }

    /// A grand total may stand above subtotals, or have a label that is not known.
    fn settle_first_row(&mut self) {
        let Some((line, values)) = self.first.take() else { return };
        let known = self
            .found
            .first_mut()
            .filter(|first| first.line == line && first.role() > Role::Statistic);
        if let Some(first) = known {
            return first.is_sure |= self.all.are_summarised_by(values.view());
        }
        let mut own = Sums::new(values.len());
        own.add(values.view());
        let digits = self.all.since(&own).digits_shared_with(values.view());
        if digits.is_some_and(|digits| digits >= CONVINCING_DIGITS) {
            self.found.retain(|summary| summary.line != line);
            self.found.insert(0, Summary { line, row: 0, word: None, is_sure: true });
        }
    }
}

/// Among neighbouring labelled rows, a sure mean vouches for "SD" and "Median". A sure total does so
/// only for the rows below it, at the end of the table.
fn spread_through(run: &mut [Summary], is_last: bool) {
    let is_statistic = |summary: &Summary| matches!(summary.role(), Role::Statistic | Role::Mean);
    let has_statistic = run.iter().any(|summary| summary.is_sure && is_statistic(summary));
    let mut is_below_sure = false;
    for summary in run {
        summary.is_sure |= is_statistic(summary) && (has_statistic || (is_last && is_below_sure));
        is_below_sure |= summary.is_sure;
    }
}
