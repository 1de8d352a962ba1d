//! Which lines at the top are titles, which one names the columns, and where the data starts.

use itertools::Itertools;

use crate::columns::{Found, Kind};
use crate::error::{Problem, excerpt};
use crate::notation::{Cell, Notation};
use crate::sample::Record;

/// The records of a sample, by their part.
pub(crate) struct Parts<'a> {
    pub(crate) names: Option<&'a Record<'a>>,
    /// Never empty.
    pub(crate) body: &'a [Record<'a>],
}

impl<'a> Parts<'a> {
    pub(crate) fn find(
        records: &'a [Record<'a>],
        header: Option<bool>,
        notation: &Notation,
        notices: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let (names, start) = match header {
            Some(true) => (Some(0), 1),
            Some(false) => (None, 0),
            None => Guess::new(records, notation)?.header_and_start()?,
        };
        let body = records.get(start..).filter(|body| !body.is_empty()).ok_or(Problem::NoRows)?;
        let skipped = (0..start).filter(|&k| Some(k) != names).map(|k| &records[k]).collect_vec();
        if let [first, more @ ..] = &skipped[..] {
            let text = excerpt(&first.cells[..first.filled_width()].join(" "));
            let others =
                if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
            notices.push(format!("skipped line {} ({text:?}){others} above the data", first.line));
        }
        if names.is_none() && header.is_none() {
            let line = body[0].line;
            notices.push(format!(
                "no header: line {line} is read as data (--header yes reads it as names)"
            ));
        }
        Ok(Self { names: names.map(|k| &records[k]), body })
    }

    /// Each column's name and kind. Empty cells at the ends of lines make no column.
    pub(crate) fn columns(&self, notation: &Notation) -> Result<Vec<Found>, Problem> {
        let usual = usual_width(self.body.iter());
        let regular = self.body.iter().filter(|record| record.cells.len() == usual);
        let filled = regular.map(Record::filled_width).max().unwrap_or(0);
        let kinds = |width| (0..width).map(|j| Kind::of(self.body.iter(), j, notation));
        let Some(header) = self.names else {
            return Ok(kinds(filled).map(|kind| Found { name: None, kind }).collect());
        };
        let (named, mut names) =
            (header.filled_width(), header.cells.iter().map(|name| name.to_string()).collect_vec());
        if (filled..=usual).contains(&named) || names.len() == usual {
            names.truncate(filled.max(named));
        } else if named >= 2 && named + 1 == filled && self.starts_with_row_names(notation) {
            // R's `write.table` names every column but that of the row names.
            names.truncate(named);
            names.insert(0, String::new());
        } else if self.body.iter().any(|record| record.cells.len() == named) {
            // The rows that are ragged will be named as they are read.
            names.truncate(named);
        } else {
            return Err(Problem::HeaderWidth { line: header.line, names: named, cells: filled });
        }
        let kinds = kinds(names.len());
        Ok(names
            .into_iter()
            .zip(kinds)
            .map(|(name, kind)| Found { name: Some(name), kind })
            .collect())
    }

    fn starts_with_row_names(&self, notation: &Notation) -> bool {
        let cells = || self.body.iter().map(|record| &record.cells[0]);
        let rising = |(a, b): (Option<u64>, Option<u64>)| a.is_some() && a < b;
        cells().any(|cell| notation.read(cell) == Cell::Word)
            || cells().map(|cell| cell.parse().ok()).tuple_windows().all(rising)
    }
}

/// The commonest, and of those the first.
fn usual_width<'a>(records: impl DoubleEndedIterator<Item = &'a Record<'a>> + Clone) -> usize {
    let widths = records.map(|record| record.cells.len());
    let counts = widths.clone().counts();
    widths.rev().max_by_key(|width| counts[width]).unwrap_or(0)
}

struct Guess<'a> {
    records: &'a [Record<'a>],
    notation: &'a Notation,
    width: usize,
    /// The columns that hold numbers in most rows.
    numeric: Vec<usize>,
}

impl<'a> Guess<'a> {
    fn new(records: &'a [Record<'a>], notation: &'a Notation) -> Result<Self, Problem> {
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
        let numeric =
            (0..width).filter(|&j| Kind::of(regular.iter().copied(), j, notation).is_numeric());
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

    fn header_and_start(&self) -> Result<(Option<usize>, usize), Problem> {
        let is_plainly_data = |record: &Record<'_>| {
            let (words, numbers) = self.tally(record);
            !record.commented
                && record.cells.len() == self.width
                && words == 0
                && 2 * numbers >= self.numeric.len()
        };
        let top = &self.records[..self.records.iter().position(is_plainly_data).unwrap_or(1)];
        let header = self.best_header(top);
        let after = header.map_or(0, |k| k + 1);
        let start = after
            + top[after..]
                .iter()
                .take_while(|record| self.is_remark(record, header.is_some()))
                .count();
        match self.records.get(start..) {
            Some([first, second, rest @ ..])
                if header.is_none() && self.is_numbered_header(first, second, rest) =>
            {
                // pandas leaves the name of its index empty.
                if first.cells[0].is_empty() && !second.cells[0].is_empty() {
                    return Ok((Some(start), start + 1));
                }
                Err(Problem::AmbiguousHeader { line: first.line })
            }
            _ => Ok((header, start)),
        }
    }

    /// The last of the lines that are most like a list of names.
    fn best_header(&self, top: &[Record<'_>]) -> Option<usize> {
        let merit = |record: &Record<'_>| {
            let (words, numbers) = self.tally(record);
            let names = record.cells.iter().filter(|cell| !cell.is_empty()).collect_vec();
            let fits = (self.width.saturating_sub(1)..=self.width).contains(&record.cells.len());
            // R's header is one short, so a last numeric column has no name above it.
            let wordy = words > numbers
                || (fits
                    && words + numbers == 0
                    && self.numeric == [self.width - 1]
                    && record.cells.len() < self.width);
            let is_list = 2 * names.len() > self.width.min(record.cells.len())
                && (names.len() > 1 || self.width == 1)
                || (self.width == 2 && fits && record.cells[0].is_empty());
            (wordy && is_list && (fits || !record.commented))
                .then(|| (fits, numbers == 0, names.iter().all_unique()))
        };
        let candidates = top.iter().enumerate().filter_map(|(k, record)| Some((merit(record)?, k)));
        candidates.max().map(|(_, k)| k)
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

    /// Column numbers, years or wavelengths: even steps, which the next line does not have.
    fn is_numbered_header(
        &self,
        first: &Record<'_>,
        second: &Record<'_>,
        rest: &[Record<'_>],
    ) -> bool {
        let values = |record: &Record<'_>| {
            let cells = self.numeric.iter().filter_map(|&j| record.cells.get(j));
            let value = |cell| if let Cell::Number(value) = cell { Some(value) } else { None };
            cells.filter_map(|cell| value(self.notation.read(cell))).collect_vec()
        };
        let step = |values: &[f64]| {
            let steps = values.iter().tuple_windows().map(|(a, b)| b - a);
            steps
                .dedup_by(|a, b| (a - b).abs() < 1e-9)
                .exactly_one()
                .ok()
                .filter(|&step| step != 0.0)
        };
        let (names, next) = (values(first), values(second));
        let is_year = |value: &f64| value.fract() == 0.0 && (1800.0..=2200.0).contains(value);
        if names.len() >= 2 && names.is_sorted_by(|a, b| a < b) && names.iter().all(is_year) {
            return !next.iter().all(is_year);
        }
        let has_fractions =
            || rest.iter().chain([second]).flat_map(values).any(|value| value.fract() != 0.0);
        let counts_from_zero = names.first() == Some(&0.0) && step(&names) == Some(1.0);
        match names.len() {
            2 => counts_from_zero && (first.cells[0].is_empty() || has_fractions()),
            3 | 4 => counts_from_zero && step(&next).is_none(),
            _ => step(&names).is_some() && step(&next).is_none(),
        }
    }
}
