//! Which lines at the top are titles, which one names the columns, and where the data starts.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::comments::is_directive;
use super::numbered::is_numbered_header;
use super::sample::{Record, column_of, usual_width};
use crate::columns::Kind;
use crate::error::Problem;
use crate::notation::{Cell, Notation};

pub(super) struct Guess<'a> {
    records: &'a [Record<'a>],
    notation: &'a Notation,
    pub(super) width: usize,
    /// The columns that hold numbers in most rows.
    pub(super) numeric: Vec<usize>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(records: &'a [Record<'a>], notation: &'a Notation) -> Result<Self, Problem> {
        let has_number = |record: &&Record<'_>| {
            !record.commented && record.cells.iter().any(|cell| notation.read(cell).is_numeric())
        };
        let rows = records.iter().filter(has_number).collect_vec();
        if rows.is_empty() {
            return Err(if records.len() < 2 { Problem::NoRows } else { Problem::NoNumbers });
        }
        // A title with a number in it must not outvote a short table.
        let later = rows.len() / 3;
        let width = usual_width(rows[later..].iter().copied());
        let regular = rows.into_iter().filter(|record| record.cells.len() == width).collect_vec();
        let numeric = (0..width)
            .filter(|&j| Kind::of(column_of(regular.iter().copied(), j), notation).is_numeric());
        Ok(Self { records, notation, width, numeric: numeric.collect() })
    }

    /// The words and the numbers that a record has in the numeric columns.
    fn tally(&self, record: &Record<'_>) -> (usize, usize) {
        let cells = self.numeric.iter().filter_map(|&j| record.cells.get(j));
        let cells = cells.map(|cell| self.notation.read(cell)).collect_vec();
        (
            cells.iter().filter(|&&cell| cell == Cell::Word).count(),
            cells.iter().filter(|cell| cell.is_numeric()).count(),
        )
    }

    pub(super) fn is_plainly_data(&self, record: &Record<'_>) -> bool {
        let (words, numbers) = self.tally(record);
        !record.commented
            && record.cells.len() == self.width
            && words == 0
            && 2 * numbers >= self.numeric.len()
    }

    /// The places of the header and of the first row. `wanted` are names that the header must have.
    pub(super) fn header_and_start(
        &self,
        said: Option<bool>,
        wanted: &[String],
        is_complete: bool,
    ) -> Result<(Option<usize>, usize), Problem> {
        let first = self.after_shape(is_complete);
        let data = self.records[first..].iter().position(|record| self.is_plainly_data(record));
        let top_end = (first + data.unwrap_or(1)).min(self.records.len());
        let or_below = || first..(top_end + 1).min(self.records.len());
        let has_wanted = |k: &usize| self.has_names(*k, wanted);
        let header = match said {
            Some(false) => None,
            Some(true) => Some(self.stated_header(or_below()).unwrap_or(0)),
            None => {
                self.best_header(first..top_end, wanted).or_else(|| or_below().find(has_wanted))
            }
        };
        let after = header.map_or(first, |k| k + 1);
        let above = self.records.get(after..top_end).unwrap_or_default();
        let mut start = after
            + above.iter().take_while(|record| self.is_remark(record, header.is_some())).count();
        start += self.records[start..].iter().take_while(|record| record.commented).count();
        let mut rows = self.records[start..].iter().filter(|record| !record.commented);
        let (Some(row), below) = (rows.next(), rows.collect_vec()) else {
            return Ok((header, start));
        };
        if said.is_some()
            || header.is_some()
            || below.is_empty()
            || !is_numbered_header(row, &below, &self.numeric)
        {
            return Ok((header, start));
        }
        // pandas leaves the name of its index empty.
        match row.cells[0].is_empty() && !below[0].cells[0].is_empty() {
            true => Ok((Some(start), start + 1)),
            false => Err(Problem::AmbiguousHeader { line: row.line }),
        }
    }

    /// The place of the first record that follows a line with the table's shape, as word2vec and
    /// GCT files have, or else 0.
    fn after_shape(&self, is_complete: bool) -> usize {
        let mut lines = self.records.iter().enumerate().filter(|(_, record)| !record.commented);
        let Some((k, first)) = lines.next() else { return 0 };
        let text = first.text.replace(" x ", " ").replace(" × ", " ");
        let words = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let Ok(sizes) = words.take(5).map(str::parse).collect::<Result<Vec<usize>, _>>() else {
            return 0;
        };
        let rows = lines.filter(|(_, record)| self.is_plainly_data(record)).count();
        let counts_rows = sizes.iter().any(|&size| size == rows || (size > rows && !is_complete));
        let counts_columns =
            sizes.iter().any(|&size| size == self.width || size == self.numeric.len());
        let is_short = first.cells.len() < self.width;
        let is_shape = match sizes.len() {
            1 => is_short && (counts_rows || counts_columns),
            2 if self.width == 2 => counts_rows && counts_columns && self.has_fractions(),
            2 if is_short && self.has_fractions() => counts_columns,
            count => count < self.width.min(5) && counts_rows && counts_columns,
        };
        if is_shape { k + 1 } else { 0 }
    }

    fn has_fractions(&self) -> bool {
        self.numeric
            .iter()
            .any(|&j| column_of(self.records, j).any(|cell| cell.contains(['.', ','])))
    }

    fn fits(&self, record: &Record<'_>) -> bool {
        (self.width.saturating_sub(1)..=self.width).contains(&record.cells.len())
    }

    fn is_list(&self, record: &Record<'_>) -> bool {
        let names = record.cells.iter().filter(|cell| !cell.is_empty()).count();
        2 * names > self.width.min(record.cells.len()) && (names > 1 || self.width == 1)
            || (self.width == 2 && self.fits(record) && record.cells[0].is_empty())
    }

    /// The first line that can be a header, when the user says that there is one.
    fn stated_header(&self, top: Range<usize>) -> Option<usize> {
        let can_be = |record: &Record<'_>| {
            self.fits(record)
                && !is_directive(record)
                && (self.is_list(record)
                    || record.line == 1 && record.cells.len() < self.width && self.width == 2)
        };
        let first = top.clone().find(|&k| can_be(&self.records[k]))?;
        // A comment gives way to a line below it that looks like a header of numbers.
        let mut below = (first..top.end).filter(|&k| !self.records[k].commented).take(1);
        let is_numbered = |&k: &usize| {
            let rows =
                self.records[k + 1..].iter().filter(|record| !record.commented).collect_vec();
            !rows.is_empty() && is_numbered_header(&self.records[k], &rows, &self.numeric)
        };
        Some(below.find(is_numbered).unwrap_or(first))
    }

    fn has_names(&self, place: usize, wanted: &[String]) -> bool {
        let names: HashSet<&str> = self.records[place].cells.iter().map(|cell| &**cell).collect();
        !wanted.is_empty() && wanted.iter().all(|name| names.contains(name.as_str()))
    }

    /// The last of the lines that are most like a list of names. Where such lines touch, the first has
    /// the names, and the others have units or a survey's wording.
    fn best_header(&self, top: Range<usize>, wanted: &[String]) -> Option<usize> {
        let merit = |record: &Record<'_>| {
            let (words, numbers) = self.tally(record);
            let names = record.cells.iter().filter(|cell| !cell.is_empty()).collect_vec();
            let fits = self.fits(record);
            // R's header is one short, so a last numeric column has no name above it.
            let wordy = words > numbers
                || (fits
                    && words + numbers == 0
                    && self.numeric == [self.width - 1]
                    && record.cells.len() < self.width);
            (wordy && self.is_list(record) && (fits || !record.commented))
                .then(|| (fits, numbers == 0, names.iter().all_unique()))
        };
        // A comment above some directives is about them, not about the columns.
        let last_directive = top.clone().rfind(|&k| is_directive(&self.records[k]));
        let top = top.filter(|&k| !self.records[k].commented || Some(k) > last_directive);
        let candidates =
            top.filter_map(|k| Some(((merit(&self.records[k])?, self.has_names(k, wanted)), k)));
        let best = candidates.max_set_by_key(|&(merit, _)| merit).into_iter().map(|(_, k)| k);
        let heads = |&above: &usize, &below: &usize| {
            let (above, below) = (&self.records[above], &self.records[below]);
            let [upper, lower] = [above, below].map(|r| r.cells.iter().filter(|c| !c.is_empty()));
            above.line_below() == below.line
                && upper.clone().all_unique()
                && upper.count() >= lower.count()
                && !above.commented
                && self.is_remark(below, true)
        };
        Some(best.collect_vec().chunk_by(heads).next_back()?[0])
    }

    /// A title, or a line of units. Anything else is data, and an error if it is malformed.
    fn is_remark(&self, record: &Record<'_>, below_header: bool) -> bool {
        let (words, numbers) = self.tally(record);
        let starts_with_word =
            record.cells.first().is_some_and(|cell| self.notation.read(cell) == Cell::Word);
        let is_short = !below_header && record.cells.len() != self.width;
        record.commented
            || (numbers == 0
                && words > 0
                && (!below_header || 2 * words > self.numeric.len().max(2)))
            || (is_short && starts_with_word && numbers <= 1)
            || (!below_header && starts_with_word && record.filled_width() == 1 && self.width > 1)
    }
}
