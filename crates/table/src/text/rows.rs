//! A chunk of text into a batch of rows.

use std::borrow::Cow;

use super::Text;
use super::plain_line::PlainLines;
use super::remarks::{close_up, is_remark};
use crate::amounts::Amount;
use crate::batch::matrix;
use crate::columns::Kind;
use crate::error::{Fault, Problem, excerpt};
use crate::findings::{Findings, Reason};
use crate::lines::Chunk;
use crate::notation::{Cell, is_number};
use crate::records::{BYTE_ORDER_MARK, Records, are_empty, line_ends};
use crate::stored::LARGEST_EXACT;
use crate::summaries::{Role, Word};
use crate::workbook::UNCALCULATED;
use crate::{Batch, Delimiter, Request};

pub(super) fn parse(layout: &Text, chunk: &Chunk, request: Request<'_>) -> Result<Batch, Problem> {
    let (Request { columns, with_labels, .. }, (text, encoding)) = (request, chunk.text()?);
    let mut reader = Reader {
        layout,
        request,
        // A bare number among percentages is a fault, which only the general way finds.
        plain: layout
            .notation
            .plain_mark()
            .filter(|_| !layout.units.iter().any(|unit| unit == "%"))
            .and_then(|mark| PlainLines::new(columns, layout.delimiter, mark)),
        records: Records::new(&text, layout.delimiter, chunk.line),
        cells: Vec::new(),
        row: vec![0.0; columns.used.len()],
        is_irregular: false,
        findings: Findings::default(),
    };
    let mut values = Vec::with_capacity((chunk.lines * columns.used.len()).min(chunk.bytes.len()));
    let (mut lines, mut labels, mut summary_words) = (Vec::new(), Vec::new(), Vec::new());
    let mut strays = vec![0; columns.guessed.len()];
    while !reader.records.rest().is_empty() {
        let Some(line) = reader.next_row()? else { continue };
        summary_words.extend(reader.summary_word().map(|word| (lines.len(), word)));
        values.extend_from_slice(&reader.row);
        lines.push(line);
        for (&(j, kind), count) in columns.guessed.iter().zip(&mut strays) {
            *count += usize::from(layout.notation.reads_as_number(&reader.cells[j]));
            if *count > if kind == Kind::Text { lines.len().max(100) * 3 / 4 } else { 0 } {
                return Err(reader.blame(line, j, Fault::NumbersAfterAll));
            }
        }
        if with_labels {
            labels.push(columns.labels.iter().map(|&j| reader.cells[j].to_string()).collect());
        }
    }
    let (values, mut findings) = (matrix(values, columns.used.len()), reader.findings);
    findings.encoding = encoding.map(|encoding| encoding.name());
    Ok(Batch { values, labels, lines, summary_words, findings, ..Batch::default() })
}

struct Reader<'a> {
    layout: &'a Text,
    request: Request<'a>,
    plain: Option<PlainLines>,
    records: Records<'a>,
    /// The latest row's cells, of which a plain line fills only the labels, and its numbers.
    cells: Vec<Cow<'a, str>>,
    row: Vec<f64>,
    is_irregular: bool,
    findings: Findings,
}

impl Reader<'_> {
    /// The line of the next record, unless that is no row.
    #[inline]
    fn next_row(&mut self) -> Result<Option<usize>, Problem> {
        let rest = self.records.rest();
        if let Some(reason) = self.reason_to_skip(rest) {
            let length = line_ends(rest.as_bytes()).next().unwrap_or(rest.len());
            let (line, text) = (self.records.pass_line(length), &rest[..length]);
            if reason == Reason::Comment && !self.request.dropped.contains(line) {
                self.layout.comments.refuse_row(line, text)?;
            }
            self.findings.add_line(reason, line, text);
            return Ok(None);
        }
        self.cells.resize(self.request.columns.width(), "".into());
        let length =
            self.plain.as_ref().and_then(|plain| plain.read(rest, &mut self.row, &mut self.cells));
        self.is_irregular = length.is_none();
        match length {
            Some(length) => Ok(Some(self.records.pass_line(length))),
            None => self.next_irregular_row(),
        }
    }

    /// A comment, or a header of numbers, could pass for a row.
    #[inline]
    fn reason_to_skip(&self, rest: &str) -> Option<Reason> {
        let starts = |(header, _): &(String, _)| {
            let after = rest.trim_start_matches(BYTE_ORDER_MARK).strip_prefix(header.as_str());
            after.is_some_and(|after| after.starts_with(['\n', '\r']))
                && !header.contains(['\n', '\r'])
        };
        match () {
            () if self.layout.header.as_ref().is_some_and(starts) => Some(Reason::RepeatedHeader),
            () => self.layout.comments.starts(rest).then_some(Reason::Comment),
        }
    }

    fn next_irregular_row(&mut self) -> Result<Option<usize>, Problem> {
        let ((line, text), columns) = (self.records.next(&mut self.cells)?, self.request.columns);
        let is_row_of_gaps =
            self.request.keeps_empty_rows && self.cells.len() >= columns.width().max(2);
        if are_empty(&self.cells) && !is_row_of_gaps {
            return Ok(None);
        }
        if self.layout.delimiter == Delimiter::Tab && close_up(&mut self.cells, columns.width()) {
            self.findings.add_line(Reason::ExtraTabs, line, text);
        }
        let outcome = self.read_numbers(line);
        if outcome.is_ok() && !self.row.iter().all(|value| value.is_nan()) {
            return Ok(Some(line));
        }
        if self.request.dropped.contains(line) {
            self.cells = vec!["".into(); columns.width()];
            return Ok(Some(line));
        }
        let is_header =
            |(_, names): &(_, Vec<String>)| self.cells.iter().eq(names.iter().map(String::as_str));
        let reason = match () {
            () if self.cells.iter().any(|cell| cell == UNCALCULATED) => {
                return outcome.map(|()| Some(line));
            }
            () if self.layout.header.as_ref().is_some_and(is_header)
                || self.layout.top_lines.contains(text) =>
            {
                Reason::RepeatedHeader
            }
            () if self.layout.comments.may_start(text) && !self.has_only_gaps() => Reason::Comment,
            () if is_remark(
                text,
                &self.cells,
                columns.width(),
                &columns.used,
                self.has_only_gaps(),
            ) =>
            {
                Reason::Remark
            }
            () => return outcome.map(|()| Some(line)),
        };
        self.findings.add_line(reason, line, text);
        Ok(None)
    }

    /// Whether it is a row but for some missing values.
    fn has_only_gaps(&self) -> bool {
        let columns = self.request.columns;
        let is_sound = |&j: &usize| self.layout.notation.read(&self.cells[j]) != Cell::Word;
        self.cells.len() == columns.width()
            && !are_empty(&self.cells[1..])
            && columns.used.iter().all(is_sound)
    }

    fn read_numbers(&mut self, line: usize) -> Result<(), Problem> {
        let Request { columns, allow_missing, lenient, .. } = self.request;
        let (expected, found) = (columns.width(), self.cells.len());
        let is_trailing = |cells: &[Cow<'_, str>]| are_empty(cells) || cells[0].starts_with('#');
        if !self.cells.get(expected..).is_some_and(is_trailing) {
            return Err(Problem::Ragged { line, expected, found });
        }
        for (k, &j) in columns.used.iter().enumerate() {
            self.row[k] = match self.layout.notation.read(&self.cells[j]) {
                Cell::Number(value) => match self.objection(j, value).filter(|_| !lenient) {
                    Some(fault) => return Err(self.blame(line, j, fault)),
                    None => value,
                },
                Cell::Missing if !lenient && self.layout.merged.contains(&(line, j)) => {
                    return Err(self.blame(line, j, Fault::Merged));
                }
                Cell::Missing if allow_missing => f64::NAN,
                cell => match self.summary_word().filter(|word| word.role >= Role::Mean) {
                    Some(_) if lenient => f64::NAN,
                    Some(Word { label, .. }) => {
                        let text = excerpt(&self.cells[j]);
                        return Err(self.blame(line, j, Fault::InSummary { text, label, line }));
                    }
                    None => return Err(self.blame(line, j, fault(cell, &self.cells[j]))),
                },
            };
        }
        Ok(())
    }

    /// Why a cell's number is not what it seems, if so. Accounts often show a currency in one row alone.
    fn objection(&self, column: usize, value: f64) -> Option<Fault> {
        let (text, columns) = (&*self.cells[column], self.request.columns);
        let is_rounded = value.abs() >= LARGEST_EXACT
            && text
                .parse()
                .is_ok_and(|whole: i128| whole != value as i128 && text != value.to_string());
        let unit = Amount::of(text).map_or("", |amount| amount.unit);
        let usual = self.layout.units.get(column).map_or("", String::as_str);
        let is_other = unit != usual && value != 0.0 && (!unit.is_empty() || usual == "%");
        match () {
            () if is_rounded && !columns.may_round(column) => Some(Fault::Rounded),
            () if is_other && !columns.kept.contains(&column) => {
                Some(Fault::OtherUnit(excerpt(text)))
            }
            () => None,
        }
    }

    /// A summary's label may stand in a first column of numbers, such as years.
    fn summary_word(&self) -> Option<Word> {
        let labels = self.request.columns.labels.iter().map(|&j| &*self.cells[j]);
        Word::among(labels.chain(self.is_irregular.then(|| &*self.cells[0])))
    }

    fn blame(&self, line: usize, column: usize, fault: Fault) -> Problem {
        let place = format!("line {line}, {}", self.request.columns.describe(column));
        Problem::Cell { place, fault }
    }
}

fn fault(cell: Cell, text: &str) -> Fault {
    match cell {
        Cell::Missing => Fault::Missing,
        Cell::Infinite => Fault::NotFinite(excerpt(text)),
        Cell::Unreadable if text == UNCALCULATED => Fault::Formula,
        Cell::Unreadable if is_number(text) => Fault::OtherDecimal(excerpt(text)),
        Cell::Unreadable => Fault::Decorated(excerpt(text)),
        Cell::Word | Cell::Number(_) => Fault::Word(excerpt(text)),
    }
}
