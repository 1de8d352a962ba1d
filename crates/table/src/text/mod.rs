//! Delimited text: a survey of its start, and passes that parse it in chunks on all cores.

mod comments;
mod guess;
mod header;
mod levels;
mod numbered;
mod plain_line;
mod remarks;
mod rows;
mod sample;

use std::collections::HashSet;

use itertools::Itertools;

use self::comments::Comments;
use self::header::{Parts, is_all_numbers};
use self::remarks::close_up;
use self::sample::{Record, Sample, column_of, decimal_mark};
use crate::amounts::Amount;
use crate::columns::{Found, names_of};
use crate::error::{Problem, listing};
use crate::findings::encoding_notice;
use crate::limits::LONGEST_LINE;
use crate::lines::{CHUNK, Lines, whole_lines};
use crate::notation::{Cell, Notation, is_number};
use crate::records::whole_records;
use crate::source::Source;
use crate::{Batches, Delimiter, Notice, Options, Request, foreign};

/// A sample grows past one chunk to hold so many lines that have no comment mark.
const SAMPLED_LINES: usize = 12;

pub(crate) struct Text {
    delimiter: Delimiter,
    notation: Notation,
    comments: Comments,
    first_data_line: usize,
    /// The header's text and its cells, and the other lines above the data. Joined files repeat them.
    header: Option<(String, Vec<String>)>,
    top_lines: HashSet<String>,
}

impl Text {
    pub(crate) fn survey(
        source: &mut Source,
        options: &Options,
        notices: &mut Vec<Notice>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let (text, complete) = read_start(source, options, notices)?;
        if options.delimiter.is_none() {
            foreign::refuse_text(&text)?;
        }
        let sample = Sample { text: &text, first_line: options.skip.saturating_add(1), complete };
        let delimiter = options.delimiter.map_or_else(|| sample.delimiter(), Ok)?;
        let (mut records, problem) = sample.records(delimiter, usize::MAX);
        problem.map_or(Ok(()), Err)?;
        records.retain(|record| !options.drop_rows.contains(record.line));
        if delimiter == Delimiter::Tab {
            close_up_tabs(&mut records);
        }
        let comments = Comments::new(&records, delimiter, options.comment.as_deref());
        comments.mark(&mut records);

        let parts = Parts::find(&records, complete, &comments, options, notices)?;
        let cells = parts
            .body
            .iter()
            .flat_map(|record| record.cells.iter().map(|cell| (record.line, &**cell)));
        let decimal = match options.decimal {
            None => decimal_mark(
                cells.filter(|(_, cell)| options.na.iter().all(|na| na != cell)),
                delimiter,
            )?,
            given => given,
        };
        let notation = Notation::new(decimal, &options.na);
        let found = parts.columns(&notation, delimiter, options)?;
        tell_units(&parts.body, &found, &notation, notices);
        let header = parts.header.filter(|header| !is_all_numbers(header)).map(|header| {
            (header.text.to_owned(), header.cells.iter().map(|cell| cell.to_string()).collect())
        });
        let top_lines = parts.top.iter().map(|record| record.text.to_owned()).collect();
        Ok((
            Self {
                delimiter,
                notation,
                comments,
                first_data_line: parts.first_line,
                header,
                top_lines,
            },
            found,
        ))
    }

    pub(crate) fn batches<'a>(
        &'a self,
        source: &'a Source,
        request: Request<'a>,
    ) -> Result<Batches<'a>, Problem> {
        let lines = Lines::starting_at(source, self.first_data_line)?;
        let cut = |bytes: &[u8]| whole_records(bytes, self.delimiter);
        Ok(Box::new(lines.parsed(cut, move |chunk| rows::parse(self, chunk, request))))
    }
}

/// The sample, and whether it is all of the file. The source learns the encoding that it shows.
fn read_start(
    source: &mut Source,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Result<(String, bool), Problem> {
    let mut lines = Lines::starting_at(source, options.skip.saturating_add(1))?;
    let (mut text, mut unmarked, mut encoding) = (String::new(), 0, None);
    while text.len() < CHUNK || (unmarked < SAMPLED_LINES && text.len() < LONGEST_LINE) {
        let Some(chunk) = lines.next_chunk(whole_lines)? else { break };
        let (more, guessed) = chunk.text()?;
        unmarked += more
            .split(['\n', '\r'])
            .filter(|line| !line.is_empty() && !comments::has_mark(line))
            .take(SAMPLED_LINES)
            .count();
        encoding = encoding.or(guessed);
        text.push_str(&more);
    }
    let complete = lines.is_done();
    drop(lines);
    source.encoding = source.encoding.or(encoding);
    notices.extend(encoding.map(|encoding| encoding_notice(encoding.name())));
    Ok((text, complete))
}

/// Where tabs line cells up, the lines differ in their tabs and agree in their filled cells.
fn close_up_tabs(records: &mut [Record<'_>]) {
    let filled = |record: &Record<'_>| record.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_row = |record: &Record<'_>| {
        !comments::has_mark(record.text) && record.cells.iter().any(|cell| is_number(cell))
    };
    let Some(first) = records.iter().position(is_row) else { return };
    let header = records[..first]
        .last()
        .filter(|header| filled(header) > 1 && !comments::has_mark(header.text));
    let lines = || records.iter().filter(|record| is_row(record)).chain(header);
    let Ok(width) = lines().map(filled).all_equal_value() else { return };
    if !lines().map(|record| record.cells.len()).all_equal() {
        records.iter_mut().for_each(|record| _ = close_up(&mut record.cells, width));
    }
}

/// Says which columns are read without their units, and warns of those that mix some.
fn tell_units(
    rows: &[&Record<'_>],
    found: &[Found],
    notation: &Notation,
    notices: &mut Vec<Notice>,
) {
    let (mut uniform, mut mixed) = (Vec::new(), Vec::new());
    let has_amount = |j| column_of(rows.iter().copied(), j).any(|cell| Amount::of(cell).is_some());
    for j in (0..found.len()).filter(|&j| found[j].kind.is_numeric() && has_amount(j)) {
        let cells = column_of(rows.iter().copied(), j)
            .filter(|cell| matches!(notation.read(cell), Cell::Number(value) if value != 0.0));
        match cells
            .map(|cell| Amount::of(cell).map_or("", |amount| amount.unit))
            .unique()
            .take(3)
            .collect_vec()[..]
        {
            [] | [""] => {}
            // Accounts often show the currency in their first row alone.
            [unit, ""] | ["", unit] if unit != "%" => uniform.push(j),
            [_] => uniform.push(j),
            _ => mixed.push(j),
        }
    }
    let names = if uniform.is_empty() && mixed.is_empty() { return } else { names_of(found) };
    let list = |columns: Vec<usize>| {
        (!columns.is_empty()).then(|| listing(columns.iter().map(|&j| &names[j])))
    };
    notices.extend(list(uniform).map(|names| {
        Notice::note(format!("read as written, without their % or currency: {names}"))
    }));
    notices.extend(list(mixed).map(|names| {
        Notice::warning(format!(
            "read as written, though their cells have different units: {names}"
        ))
    }));
}
