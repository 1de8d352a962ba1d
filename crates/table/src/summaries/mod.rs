//! Rows that sum up others: totals, subtotals, means and counters' tallies.
//!
//! A label such as "Total" may also be a name. So a labelled row is surely a summary only if its
//! numbers are the sums or the means of the rows above or below it, or if it ends the table.

mod sums;
mod words;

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

    fn compare_with(&mut self, rows: &Sums, values: ArrayView1<'_, f64>) {
        self.is_sure |= rows.are_summarised_by(values, self.role() == Role::Phrase);
    }

    fn role(&self) -> Role {
        self.word.as_ref().map_or(Role::Total, |word| word.role)
    }
}

/// What a search found, apart from a last row that the user has spoken of.
pub(crate) struct Summaries {
    pub(crate) sure: Vec<Summary>,
    pub(crate) doubtful: Vec<Summary>,
    pub(crate) last_line: usize,
}

/// One pass's search for summaries.
pub(crate) struct Search {
    /// Of the data rows so far, and of those above the latest summary.
    all: Sums,
    above_section: Sums,
    found: Vec<Summary>,
    /// The first row and the latest summary may sum up rows still to come. They are kept with the
    /// former's line, and the latter's place in `found`.
    first: Option<(usize, Array1<f64>)>,
    heading: Option<(usize, Array1<f64>)>,
    rows: usize,
    last_line: usize,
    is_last_a_sum: bool,
    /// Whether a row of means is among the labelled rows just above.
    is_below_means: bool,
}

impl Search {
    pub(crate) fn new(columns: usize) -> Self {
        Self {
            all: Sums::new(columns),
            above_section: Sums::new(columns),
            found: Vec::new(),
            first: None,
            heading: None,
            rows: 0,
            last_line: 0,
            is_last_a_sum: false,
            is_below_means: false,
        }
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
        let mut is_sure = role == Some(Role::Counter)
            || digits
                .or(section_digits.flatten())
                .is_some_and(|digits| digits >= CONVINCING_DIGITS || role >= Some(Role::Mean));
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
                let is_strict = role == Some(Role::Phrase);
                is_sure |= self.end_section().are_summarised_by(values, is_strict)
                    || self.all.are_summarised_by(values, is_strict);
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
            self.found[place].compare_with(&section, values.view());
        }
        section
    }

    pub(crate) fn finish(mut self, said: Option<LastRow>) -> Summaries {
        self.end_section();
        self.settle_first_row();
        let last_line = self.last_line;
        if self.is_last_a_sum && self.found.last().is_none_or(|last| last.line != last_line) {
            self.found.push(Summary {
                line: last_line,
                row: self.rows - 1,
                word: None,
                is_sure: true,
            });
        }
        let uses = self.found.iter().filter_map(Summary::label).map(str::to_lowercase).counts();
        let is_unique = |summary: &Summary| {
            summary.label().is_some_and(|label| uses[&label.to_lowercase()] == 1)
        };
        for run in self.found.chunk_by_mut(|above, below| above.row + 1 == below.row) {
            let length = run.len();
            let is_last = run[length - 1].line == last_line && said != Some(LastRow::Data);
            if is_last && run[0].row >= 2 {
                for summary in run.iter_mut().filter(|summary| is_unique(summary)) {
                    summary.is_sure |= summary.role() >= Role::Mean;
                }
                let are_statistics = length > 1
                    && run
                        .iter()
                        .all(|summary| summary.role() == Role::Statistic && is_unique(summary));
                run[length - 1].is_sure |= are_statistics || said.is_some();
            }
            spread_through(run, is_last);
        }
        self.found.retain(|summary| said.is_none() || summary.line != last_line);
        self.found.retain(|summary| summary.is_sure || summary.role() >= Role::Mean);
        let (sure, doubtful) = self.found.into_iter().partition(|summary| summary.is_sure);
        Summaries { sure, doubtful, last_line }
    }

    /// A grand total may stand above subtotals, or have a label that is not known.
    fn settle_first_row(&mut self) {
        let Some((line, values)) = self.first.take() else { return };
        let known = self
            .found
            .first_mut()
            .filter(|first| first.line == line && first.role() > Role::Statistic);
        if let Some(first) = known {
            return first.compare_with(&self.all, values.view());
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
