//! The start of a text, and what it shows of the delimiter and the decimal mark.

use std::borrow::Cow;

use itertools::Itertools;

use super::marks::has_mark;
use crate::error::Problem;
use crate::notation::{is_number, number};
use crate::records::{Records, are_empty, count_lines};
use crate::{Decimal, Delimiter};

/// The records that decide the delimiter.
const TRIAL_RECORDS: usize = 200;

#[derive(Clone)]
pub(crate) struct Record<'a> {
    pub(crate) line: usize,
    pub(crate) text: &'a str,
    pub(crate) cells: Vec<Cow<'a, str>>,
    /// If it began with `# `, the cells leave that out.
    pub(crate) commented: bool,
}

/// The cells that the records have in a column.
pub(crate) fn column_of<'a>(
    records: impl IntoIterator<Item = &'a Record<'a>>,
    column: usize,
) -> impl Iterator<Item = &'a str> {
    records.into_iter().filter_map(move |record| record.cells.get(column)).map(|cell| &**cell)
}

/// The commonest number of cells. A tie goes to the one that comes first.
pub(crate) fn usual_width<'a>(
    records: impl DoubleEndedIterator<Item = &'a Record<'a>> + Clone,
) -> usize {
    let widths = records.map(|record| record.cells.len());
    let counts = widths.clone().counts();
    widths.rev().max_by_key(|width| counts[width]).unwrap_or(0)
}

impl Record<'_> {
    pub(crate) fn line_below(&self) -> usize {
        self.line + count_lines(self.text.as_bytes()) + 1
    }

    /// Its cells up to the last that is not empty.
    pub(crate) fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

pub(crate) struct Sample<'a> {
    pub(crate) text: &'a str,
    pub(crate) first_line: usize,
    /// Whether it is all of the file.
    pub(crate) complete: bool,
}

impl<'a> Sample<'a> {
    /// The first records, and the problem that ended them early if there was one.
    pub(crate) fn records(
        &self,
        delimiter: Delimiter,
        most: usize,
    ) -> (Vec<Record<'a>>, Option<Problem>) {
        let mut reader = Records::new(self.text, delimiter, self.first_line);
        let mut records = Vec::new();
        while records.len() < most && !reader.rest().is_empty() {
            let mut cells = Vec::new();
            match reader.next(&mut cells) {
                Ok(_) if are_empty(&cells) => {}
                Ok((line, text)) => records.push(Record { line, text, cells, commented: false }),
                // The sample may end inside a quote.
                Err(Problem::OpenQuote { .. }) if !self.complete && records.len() > 1 => break,
                Err(problem) => return (records, Some(problem)),
            }
        }
        (records, None)
    }

    /// Chooses the first delimiter that gives rows of several numbers, or failing that of several
    /// cells. Commas and spaces come last, as they also stand inside numbers.
    pub(crate) fn delimiter(&self) -> Result<Delimiter, Problem> {
        use Delimiter::{Comma, Pipe, Semicolon, Space, Tab};
        let mut trials: Vec<Trial> = [Tab, Semicolon, Pipe, Comma, Space]
            .map(|d| self.try_out(d))
            .into_iter()
            .try_collect()?;
        // `1,5 2,5` has two numbers either way.
        if trials[4].numbers_with_commas >= 2 {
            trials.swap(3, 4);
        }
        let tests: [fn(&Trial) -> bool; 3] = [
            |trial| trial.numbers >= 2,
            |trial| trial.numbers >= 1 && trial.cells >= 2,
            |trial| trial.cells >= 2 && trial.delimiter != Space,
        ];
        let found = tests.into_iter().find_map(|test| trials.iter().find(|trial| test(trial)));
        Ok(found.map_or(Comma, |trial| trial.delimiter))
    }

    /// The sample from the first line that has no comment mark, if there is one.
    fn below_comments(&self) -> Self {
        let lines = self.text.split_inclusive(['\n', '\r']);
        let top =
            lines.take_while(|line| has_mark(line) || line.trim().is_empty()).map(str::len).sum();
        Self { text: if top < self.text.len() { &self.text[top..] } else { self.text }, ..*self }
    }

    fn try_out(&self, delimiter: Delimiter) -> Result<Trial, Problem> {
        let mut records = match self.below_comments().records(delimiter, TRIAL_RECORDS) {
            (_, Some(problem @ Problem::TooManyColumns)) => return Err(problem),
            (records, _) => records,
        };
        if !records.iter().all(|record| has_mark(record.text)) {
            records.retain(|record| !has_mark(record.text));
        }
        // The later half, which is least likely to be titles. Empty cells must not hide numbers.
        let records = &records[records.len() / 2..];
        let typical = |counts: &dyn Fn(&str) -> bool| {
            let each = records
                .iter()
                .map(|record| record.cells.iter().filter(|cell| counts(cell)).count());
            each.sorted().nth(records.len() * 3 / 4).unwrap_or(0)
        };
        // A space inside a number would make `1,5 200` two numbers at the comma.
        let has_gap = |cell: &str| {
            cell.as_bytes()
                .windows(3)
                .any(|three| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']))
        };
        let is_bare_number =
            |cell: &str| (delimiter != Delimiter::Comma || !has_gap(cell)) && is_number(cell);
        Ok(Trial {
            delimiter,
            cells: typical(&|_| true),
            numbers: typical(&is_bare_number),
            numbers_with_commas: typical(&|cell| cell.contains(',') && is_number(cell)),
        })
    }
}

/// What a typical record holds when it is split at a delimiter.
struct Trial {
    delimiter: Delimiter,
    cells: usize,
    numbers: usize,
    numbers_with_commas: usize,
}

/// The mark under which more cells are numbers, or `None` if none has either. A cell has its line and column.
pub(crate) fn decimal_mark<'a>(
    cells: impl Iterator<Item = (usize, usize, &'a str)> + Clone,
    delimiter: Delimiter,
) -> Result<Option<Decimal>, Problem> {
    let (mut points, mut commas, mut doubt, mut has_marks) = (0, 0, None, false);
    let mut lists = Vec::new();
    let in_hundreds = cells.clone().filter(|(.., cell)| matches!(cell.parse(), Ok(100..1000_u16)));
    let with_hundreds = in_hundreds.counts_by(|(_, column, _)| column);
    for (line, column, cell) in cells.filter(|(.., cell)| cell.contains(['.', ','])) {
        // `1.234` may be a thousand in a file with semicolons, or in a column that also has such as 621.
        let may_group = delimiter == Delimiter::Semicolon || with_hundreds.contains_key(&column);
        match [Decimal::Point, Decimal::Comma].map(|decimal| number(cell, decimal).is_some()) {
            [true, false] => points += 1,
            [false, true] => match cell.as_bytes() {
                [first @ b'1'..=b'9', b',', second] if first < second => lists.push(*second),
                _ => commas += 1,
            },
            [true, true] if cell.contains(',') || may_group => {
                doubt = doubt
                    .or_else(|| Some(Problem::AmbiguousNumber { line, text: cell.to_owned() }));
            }
            [true, true] => has_marks = true,
            [false, false] => {}
        }
    }
    // `1,3` may list a survey's choices. A few such cells show a decimal comma only where no comma delimits.
    let may_be_lists =
        delimiter == Delimiter::Comma || (lists.len() > 3 && !lists.iter().all_equal());
    commas += if commas == 0 && may_be_lists { 0 } else { lists.len() };
    match doubt {
        _ if commas > points => Ok(Some(Decimal::Comma)),
        _ if points > 0 => Ok(Some(Decimal::Point)),
        Some(problem) => Err(problem),
        None => Ok(has_marks.then_some(Decimal::Point)),
    }
}
