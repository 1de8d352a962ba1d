//! Delimited text: a survey of its start, and passes that parse it in chunks on all cores.

use crate::batch::matrix;
use crate::columns::{Found, Kind};
use crate::error::{Fault, Problem, excerpt};
use crate::header::Parts;
use crate::last_row::is_summary_word;
use crate::limits::LONGEST_LINE;
use crate::lines::{CHUNK, Chunk, Lines, whole_lines};
use crate::notation::{Cell, Notation, is_number};
use crate::plain_line::PlainLines;
use crate::records::{Records, whole_records};
use crate::sample::{Sample, decimal_mark};
use crate::source::Source;
use crate::{Batch, Batches, Delimiter, Options, Request};

/// A sample grows past one chunk to hold so many lines.
const SAMPLED_LINES: usize = 12;

pub(crate) struct Text {
    delimiter: Delimiter,
    notation: Notation,
    first_data_line: usize,
}

impl Text {
    pub(crate) fn survey(
        source: &Source,
        options: &Options,
        notices: &mut Vec<String>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let mut lines = Lines::starting_at(source, options.skip.saturating_add(1))?;
        let (first_line, mut text) = (lines.line, String::new());
        while text.len() < CHUNK
            || (lines.line - first_line < SAMPLED_LINES && text.len() < LONGEST_LINE)
        {
            let Some(chunk) = lines.next_chunk(whole_lines)? else { break };
            text.push_str(chunk.text()?);
        }
        let sample = Sample { text: &text, first_line, complete: lines.is_done() };
        let delimiter = options.delimiter.map_or_else(|| sample.delimiter(), Ok)?;
        let (records, problem) = sample.records(delimiter, usize::MAX);
        problem.map_or(Ok(()), Err)?;

        let parts =
            Parts::find(&records, options.header, &Notation::new(None, &options.na), notices)?;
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
        let found = parts.columns(&notation)?;
        Ok((Self { delimiter, notation, first_data_line: parts.body[0].line }, found))
    }

    pub(crate) fn batches<'a>(
        &'a self,
        source: &'a Source,
        request: Request<'a>,
    ) -> Result<Batches<'a>, Problem> {
        let lines = Lines::starting_at(source, self.first_data_line)?;
        let cut = |bytes: &[u8]| whole_records(bytes, self.delimiter);
        Ok(Box::new(lines.parsed(cut, move |chunk| self.parse(chunk, request))))
    }

    fn parse(&self, chunk: &Chunk, request: Request<'_>) -> Result<Batch, Problem> {
        let Request { columns, with_labels, allow_missing } = request;
        let mut records = Records::new(chunk.text()?, self.delimiter, chunk.line);
        let (mut cells, mut values, mut labels) = (Vec::new(), Vec::new(), Vec::new());
        let (width, mut strays) = (columns.width(), vec![0; columns.guessed.len()]);
        let mut summary_labels = Vec::new();
        let plain = self
            .notation
            .plain_mark()
            .and_then(|mark| PlainLines::new(columns, self.delimiter, mark));
        values.reserve((chunk.lines * columns.used.len()).min(chunk.bytes.len()));
        let mut row = vec![0.0; columns.used.len()];
        let blame = |line, j, fault| Problem::Cell {
            place: format!("line {line}, {}", columns.describe(j)),
            fault,
        };
        loop {
            cells.resize(width, "".into());
            let line = match plain
                .as_ref()
                .and_then(|plain| plain.read(records.rest(), &mut row, &mut cells))
            {
                Some(length) => records.pass_line(length),
                None => {
                    let Some(line) = records.next(&mut cells)? else { break };
                    if cells.len() < width || cells[width..].iter().any(|cell| !cell.is_empty()) {
                        return Err(Problem::Ragged { line, expected: width, found: cells.len() });
                    }
                    for (value, &j) in row.iter_mut().zip(&columns.used) {
                        *value = match self.notation.read(&cells[j]) {
                            Cell::Number(value) => value,
                            Cell::Missing if allow_missing => f64::NAN,
                            cell => return Err(blame(line, j, fault(cell, &cells[j]))),
                        };
                    }
                    line
                }
            };
            values.extend_from_slice(&row);
            for (&(j, kind), count) in columns.guessed.iter().zip(&mut strays) {
                *count += usize::from(matches!(self.notation.read(&cells[j]), Cell::Number(_)));
                let rows = values.len() / columns.used.len();
                if *count > if kind == Kind::Text { rows.max(100) * 3 / 4 } else { 0 } {
                    return Err(blame(line, j, Fault::NumbersAfterAll));
                }
            }
            if columns.labels.iter().any(|&j| is_summary_word(&cells[j])) {
                summary_labels.push(values.len() / columns.used.len() - 1);
            }
            if with_labels {
                labels.push(columns.labels.iter().map(|&j| cells[j].to_string()).collect());
            }
        }
        Ok(Batch { summary_labels, ..Batch::new(matrix(values, columns.used.len()), labels) })
    }
}

fn fault(cell: Cell, text: &str) -> Fault {
    match cell {
        Cell::Missing => Fault::Missing,
        Cell::Infinite => Fault::NotFinite(excerpt(text)),
        Cell::Unreadable if is_number(text) => Fault::OtherDecimal(excerpt(text)),
        Cell::Unreadable => Fault::Decorated(excerpt(text)),
        Cell::Word | Cell::Number(_) => Fault::Word(excerpt(text)),
    }
}
