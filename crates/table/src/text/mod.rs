//! Delimited text: a survey of its start, and passes that parse it in chunks on all cores.

mod arff;
mod comments;
mod guess;
mod header;
mod levels;
mod marks;
mod numbered;
mod plain_line;
mod remarks;
mod rows;
mod sample;

use std::collections::HashSet;

use itertools::Itertools;

use self::comments::Comments;
use self::header::{Parts, is_all_numbers};
use self::marks::has_mark;
use self::remarks::close_up;
pub(crate) use self::sample::decimal_mark;
use self::sample::{Record, Sample, column_of};
use crate::amounts::Amount;
use crate::columns::{Found, names_of};
use crate::error::{Problem, listing};
use crate::findings::encoding_note;
use crate::limits::LONGEST_LINE;
use crate::lines::{CHUNK, Lines, whole_lines};
use crate::notation::{Notation, is_number};
use crate::records::whole_records;
use crate::source::Source;
use crate::{Batches, Delimiter, Options, Request, foreign};

/// A sample grows past one chunk to hold so many lines that have no comment mark.
const SAMPLED_LINES: usize = 12;

#[derive(Clone)]
pub(crate) struct Text {
    delimiter: Delimiter,
    pub(crate) notation: Notation,
    comments: Comments,
    first_data_line: usize,
    /// The header's text and its cells, and the other lines above the data. Joined files repeat them.
    header: Option<(String, Vec<String>)>,
    top_lines: HashSet<String>,
    /// The `%` or currency that each column's first amount has, or nothing.
    units: Vec<String>,
    /// The line and column of cells that a workbook merges with a neighbour.
    pub(crate) merged: HashSet<(usize, usize)>,
}

impl Text {
    pub(crate) fn survey(
        source: &mut Source,
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let (text, complete) = read_start(source, options, notes)?;
        if let Some((declared, lines)) = arff::declarations(&text) {
            let (skip, na) = (options.skip + lines, [&options.na[..], &["?".to_owned()]].concat());
            let data = Options { skip, na, header: Some(false), ..options.clone() };
            return Self::survey(source, &data, notes).map(|(text, _)| (text, declared));
        }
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

        let parts = Parts::find(&records, complete, &comments, options, notes)?;
        let rows = parts.body.iter().map(|row| (row.line, row.cells.iter().enumerate()));
        let cells = rows.flat_map(|(line, cells)| cells.map(move |(j, cell)| (line, j, &**cell)));
        let cells = cells.filter(|(.., cell)| options.na.iter().all(|na| na != cell));
        let decimal =
            options.decimal.map_or_else(|| decimal_mark(cells, delimiter), |d| Ok(Some(d)))?;
        let notation = Notation::new(decimal, &options.na);
        let found = parts.columns(&notation, delimiter, options)?;
        let units = units_of(&parts.body, &found, &notation, notes);
        let header = parts.header.filter(|header| !is_all_numbers(header)).map(|header| {
            (header.text.to_owned(), header.cells.iter().map(|cell| cell.to_string()).collect())
        });
        let top_lines = parts.top.iter().map(|record| record.text.to_owned()).collect();
        let (first_data_line, merged) = (parts.first_line, HashSet::new());
        let text = Self {
            delimiter,
            notation,
            comments,
            first_data_line,
            header,
            top_lines,
            units,
            merged,
        };
        Ok((text, found))
    }

    pub(crate) fn batches<'a>(
        &'a self,
        source: &'a Source,
        request: Request<'a>,
    ) -> Result<Batches<'a>, Problem> {
        let lines = Lines::starting_at(source, self.first_data_line)?;
        let cut = |bytes: &[u8]| whole_records(bytes, self.delimiter);
        // The jobs may outlive a pass that ends early, so they own what they read.
        let (layout, columns, dropped) =
            (self.clone(), request.columns.clone(), request.dropped.clone());
        let Request { with_labels, allow_missing, keeps_empty_rows, lenient, .. } = request;
        Ok(Box::new(lines.parsed(lenient, cut, move |chunk| {
            let (columns, dropped) = (&columns, &dropped);
            rows::parse(
                &layout,
                chunk,
                Request { columns, with_labels, allow_missing, keeps_empty_rows, lenient, dropped },
            )
        })))
    }
}

/// The sample, and whether it is all of the file. The source learns the encoding that it shows.
fn read_start(
    source: &mut Source,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<(String, bool), Problem> {
    let mut lines = Lines::starting_at(source, options.skip.saturating_add(1))?;
    let (mut text, mut unmarked, mut encoding) = (String::new(), 0, None);
    while text.len() < CHUNK || (unmarked < SAMPLED_LINES && text.len() < LONGEST_LINE) {
        let Some(chunk) = lines.next_chunk(whole_lines)? else { break };
        let (more, guessed) = chunk.text()?;
        let filled = more.split(['\n', '\r']).filter(|line| !line.is_empty());
        unmarked += filled.filter(|line| !has_mark(line)).take(SAMPLED_LINES).count();
        encoding = encoding.or(guessed);
        text.push_str(&more);
    }
    let complete = lines.is_done();
    drop(lines);
    source.encoding = source.encoding.or(encoding);
    notes.extend(encoding.map(|encoding| encoding_note(encoding.name())));
    Ok((text, complete))
}

/// Where tabs line cells up, the lines differ in their tabs and agree in their filled cells.
fn close_up_tabs(records: &mut [Record<'_>]) {
    let filled = |record: &Record<'_>| record.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_row = |record: &Record<'_>| {
        !has_mark(record.text) && record.cells.iter().any(|cell| is_number(cell))
    };
    let Some(first) = records.iter().position(is_row) else { return };
    let header =
        records[..first].last().filter(|header| filled(header) > 1 && !has_mark(header.text));
    let lines = || records.iter().filter(|record| is_row(record)).chain(header);
    let Ok(width) = lines().map(filled).all_equal_value() else { return };
    if !lines().map(|record| record.cells.len()).all_equal() {
        records.iter_mut().for_each(|record| _ = close_up(&mut record.cells, width));
    }
}

/// Each column's first unit, with a note of those that are read without one.
fn units_of(
    rows: &[&Record<'_>],
    found: &[Found],
    notation: &Notation,
    notes: &mut Vec<String>,
) -> Vec<String> {
    let unit = |j: usize| {
        let cells = column_of(rows.iter().copied(), j).filter(|_| found[j].kind.is_numeric());
        let units = cells.filter_map(|cell| Some((cell, Amount::of(cell)?.unit)));
        let mut units =
            units.filter(|(cell, unit)| !unit.is_empty() && notation.reads_as_number(cell));
        units.next().map_or(String::new(), |(_, unit)| unit.to_owned())
    };
    let units = (0..found.len()).map(unit).collect_vec();
    if units.iter().any(|unit| !unit.is_empty()) {
        let names = names_of(found).into_iter().zip(&units).filter(|(_, unit)| !unit.is_empty());
        let names = listing(names.map(|(name, _)| name));
        notes.push(format!("read as written, without their % or currency: {names}"));
    }
    units
}
