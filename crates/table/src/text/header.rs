//! The parts of a sample, and the columns that they show.

use std::collections::HashSet;

use itertools::Itertools;

use super::comments::Comments;
use super::guess::Guess;
use super::levels::Levels;
use super::remarks::is_remark;
use super::sample::{Record, column_of, usual_width};
use crate::columns::{Found, Kind};
use crate::error::{Problem, excerpt};
use crate::notation::{Cell, Notation};
use crate::{Delimiter, Options};

/// The records of a sample, by their part.
pub(super) struct Parts<'a> {
    pub(super) header: Option<&'a Record<'a>>,
    levels: Option<Levels>,
    /// Everything above the first row, with the header.
    pub(super) top: &'a [Record<'a>],
    /// The rows, of which there is at least one.
    pub(super) body: Vec<&'a Record<'a>>,
    pub(super) first_line: usize,
}

impl<'a> Parts<'a> {
    pub(super) fn find(
        records: &'a [Record<'a>],
        is_complete: bool,
        comments: &Comments,
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let notation = Notation::new(None, &options.na);
        let guess = Guess::new(records, &notation)?;
        let wanted = options.columns.as_deref().filter(|_| !options.transpose).unwrap_or_default();
        let (header, mut start) = guess.header_and_start(options.header, wanted, is_complete)?;
        let levels = header.and_then(|header| Levels::find(records, header, &guess));
        let named = levels
            .as_ref()
            .map(|levels| levels.upper..levels.end)
            .or(header.map(|k| k..k + 1))
            .unwrap_or(0..0);
        start = start.max(named.end);
        let (top, header) = (&records[..start], header.map(|k| &records[k]));

        let is_row = |record: &&Record<'_>| {
            let is_other = || {
                comments.may_start(record.text)
                    || is_remark(record.text, &record.cells, guess.width, &guess.numeric, false)
            };
            let is_repeat = header
                .is_some_and(|header| header.cells == record.cells && !is_all_numbers(header));
            !record.commented && !is_repeat && (guess.is_plainly_data(record) || !is_other())
        };
        let body = records[start..].iter().filter(is_row).collect_vec();
        let first_row = body.first().ok_or(Problem::NoRows)?.line;
        // The data starts right below the top, since an empty row can count.
        let first_line = top.last().map_or(options.skip.saturating_add(1), Record::line_below);

        let skipped = (0..start).filter(|k| !named.contains(k)).map(|k| &records[k]).collect_vec();
        let below = header.map_or(0, |header| header.line);
        let mut commented = skipped.iter().filter(|record| record.commented && record.line > below);
        commented.try_for_each(|record| comments.refuse_row(record.line, record.text))?;
        if let [first, more @ ..] = &skipped[..] {
            let text = excerpt(&first.cells[..first.filled_width()].join(" "));
            let others = match more {
                [] => String::new(),
                [last] => format!(" and line {}", last.line),
                [.., last] => format!(" and {} more up to line {}", more.len(), last.line),
            };
            notes.push(format!("skipped line {} ({text:?}){others}, above the data", first.line));
        }
        if header.is_none() && options.header.is_none() {
            notes.push(format!(
                "no header: line {first_row} is read as data (--header yes reads it as names)"
            ));
        }
        Ok(Self { header, levels, top, body, first_line })
    }

    /// Each column's name and kind. Empty cells at the ends of lines make no column.
    pub(super) fn columns(
        &self,
        notation: &Notation,
        delimiter: Delimiter,
        options: &Options,
    ) -> Result<Vec<Found>, Problem> {
        let rows = || self.body.iter().copied();
        let usual = usual_width(rows());
        let regular = rows().filter(|record| record.cells.len() == usual);
        let filled = regular.map(Record::filled_width).max().unwrap_or(0);
        let kind = |j| Kind::of(column_of(rows(), j), notation);
        let Some(header) = self.header else {
            return Ok((0..filled).map(|j| Found::new(None, kind(j))).collect());
        };
        let (named, mut names) =
            (header.filled_width(), header.cells.iter().map(|name| name.to_string()).collect_vec());
        if let Some(levels) = &self.levels {
            let found = levels.names.iter().zip(names).enumerate().map(|(j, (long, short))| {
                let kind = if j < levels.index_width { Kind::Identifier } else { kind(j) };
                Found { name: Some(long.clone()), short_name: Some(short), kind }
            });
            return Ok(found.collect());
        }
        let is_one_short = named + 1 == filled;
        if (filled..=usual).contains(&named) || names.len() == usual {
            names.truncate(filled.max(named));
        } else if is_one_short
            && (options.header.is_some()
                || named >= 2 && self.starts_with_row_names(notation, delimiter))
        {
            // R's `write.table` names every column but that of the row names.
            names.truncate(named);
            names.insert(0, String::new());
        } else if rows().any(|record| record.cells.len() == named) {
            // The rows that are ragged will be named as they are read.
            names.truncate(named);
        } else if is_one_short {
            return Err(Problem::ShortHeader { line: header.line });
        } else {
            return Err(Problem::HeaderWidth { line: header.line, names: named, cells: filled });
        }
        Ok(names.into_iter().enumerate().map(|(j, name)| Found::new(Some(name), kind(j))).collect())
    }

    /// Words, or distinct whole numbers. Between commas those must rise, or they could be the whole
    /// parts of numbers with a decimal comma.
    fn starts_with_row_names(&self, notation: &Notation, delimiter: Delimiter) -> bool {
        let cells = || column_of(self.body.iter().copied(), 0);
        let Ok(numbers) = cells().map(str::parse).collect::<Result<Vec<u64>, _>>() else {
            return cells().any(|cell| notation.read(cell) == Cell::Word);
        };
        match delimiter {
            Delimiter::Comma => numbers.is_sorted_by(|a, b| a < b),
            _ => numbers.iter().collect::<HashSet<_>>().len() == numbers.len(),
        }
    }
}

/// A row could be the same as such a header.
pub(super) fn is_all_numbers(header: &Record<'_>) -> bool {
    header.cells.iter().all(|cell| crate::notation::is_number(cell))
}
