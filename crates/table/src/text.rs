//! Delimited text: a survey of its start, and passes that parse it in chunks on all cores.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

use crate::batch::matrix;
use crate::columns::{Found, Kind};
use crate::error::{Fault, Problem, excerpt};
use crate::header::Parts;
use crate::last_row::is_summary_word;
use crate::limits::LONGEST_LINE;
use crate::notation::{Cell, Notation, is_number};
use crate::records::{Records, count_lines, line_ends, whole_records};
use crate::sample::{Sample, decimal_mark};
use crate::source::Source;
use crate::{Batch, Batches, Delimiter, Options, Request, plain_line};

pub(crate) const CHUNK: usize = 1 << 20;
/// Bounds the memory, whatever the number of cores.
const CHUNKS_AT_ONCE: usize = 8;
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
        let mut lines = Lines::starting_at(source, self.first_data_line)?;
        let chunks = std::iter::from_fn(move || {
            lines.next_chunk(|bytes| whole_records(bytes, self.delimiter)).transpose()
        });
        let parsed = chunks.batching(move |chunks| {
            let group = chunks.take(CHUNKS_AT_ONCE).take_while_inclusive(Result::is_ok);
            let mut parsed = [const { None }; CHUNKS_AT_ONCE];
            // Each chunk is parsed while the next is read.
            rayon::in_place_scope(|scope| {
                for (slot, chunk) in parsed.iter_mut().zip(group) {
                    scope.spawn(move |_| *slot = Some(chunk.and_then(|c| self.parse(&c, request))));
                }
            });
            parsed[0].is_some().then(|| parsed.into_iter().flatten())
        });
        Ok(Box::new(parsed.flatten()))
    }

    fn parse(&self, chunk: &Chunk, request: Request<'_>) -> Result<Batch, Problem> {
        let Request { columns, with_labels, allow_missing } = request;
        let mut records = Records::new(chunk.text()?, self.delimiter, chunk.line);
        let (mut cells, mut values, mut labels) = (Vec::new(), Vec::new(), Vec::new());
        let (width, mut strays) = (columns.width(), vec![0; columns.guessed.len()]);
        let mut summary_labels = Vec::new();
        let is_all_numbers = columns.used.iter().copied().eq(0..width);
        let mark = self
            .notation
            .plain_mark()
            .filter(|&mark| is_all_numbers && mark != self.delimiter as u8);
        values.reserve((chunk.lines * columns.used.len()).min(chunk.bytes.len()));
        let mut row = vec![0.0; if mark.is_some() { width } else { 0 }];
        loop {
            let rest = records.rest().as_bytes();
            if let Some(length) =
                mark.and_then(|mark| plain_line::read(rest, self.delimiter as u8, mark, &mut row))
            {
                records.pass_line(length);
                values.extend_from_slice(&row);
                labels.extend(with_labels.then(Vec::new));
                continue;
            }
            let Some(line) = records.next(&mut cells)? else { break };
            if cells.len() < width || cells[width..].iter().any(|cell| !cell.is_empty()) {
                return Err(Problem::Ragged { line, expected: width, found: cells.len() });
            }
            let blame = |j, fault| Problem::Cell {
                place: format!("line {line}, {}", columns.describe(j)),
                fault,
            };
            for &j in &columns.used {
                values.push(match self.notation.read(&cells[j]) {
                    Cell::Number(value) => value,
                    Cell::Missing if allow_missing => f64::NAN,
                    cell => return Err(blame(j, fault(cell, &cells[j]))),
                });
            }
            for (&(j, kind), count) in columns.guessed.iter().zip(&mut strays) {
                *count += usize::from(matches!(self.notation.read(&cells[j]), Cell::Number(_)));
                let rows = values.len() / columns.used.len();
                if *count > if kind == Kind::Text { rows.max(100) * 3 / 4 } else { 0 } {
                    return Err(blame(j, Fault::NumbersAfterAll));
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

/// Whole lines.
struct Chunk {
    bytes: Vec<u8>,
    /// The number of its first.
    line: usize,
    lines: usize,
}

impl Chunk {
    fn text(&self) -> Result<&str, Problem> {
        str::from_utf8(&self.bytes).map_err(|error| Problem::NotUtf8 {
            line: self.line + count_lines(&self.bytes[..error.valid_up_to()]),
        })
    }
}

fn whole_lines(bytes: &[u8]) -> usize {
    // A last CR may be half of a line end.
    line_ends(bytes.strip_suffix(b"\r").unwrap_or(bytes)).last().unwrap_or(0)
}

struct Lines<'a> {
    reader: Box<dyn Read + 'a>,
    /// What was read and not yet given out.
    pending: Vec<u8>,
    /// The line that it starts on.
    line: usize,
    ended: bool,
}

impl<'a> Lines<'a> {
    fn starting_at(source: &'a Source, line: usize) -> Result<Self, Problem> {
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source.bytes()?);
        let mut lines =
            Self { reader: Box::new(decoder), pending: Vec::new(), line: 1, ended: false };
        while lines.line < line {
            let count = line - lines.line;
            let cut = |bytes: &[u8]| {
                line_ends(&bytes[..whole_lines(bytes)]).take(count).last().unwrap_or(0)
            };
            if lines.next_chunk(cut)?.is_none() {
                break;
            }
        }
        Ok(lines)
    }

    fn is_done(&self) -> bool {
        self.ended && self.pending.is_empty()
    }

    /// `cut` gives the length of the part that may be taken, or 0 if it needs more.
    fn next_chunk(&mut self, cut: impl Fn(&[u8]) -> usize) -> Result<Option<Chunk>, Problem> {
        let length = loop {
            if !self.ended {
                let wanted = CHUNK.max(self.pending.len() / 2);
                self.pending.reserve(wanted);
                self.ended =
                    self.reader.by_ref().take(wanted as u64).read_to_end(&mut self.pending)?
                        < wanted;
            }
            if self.ended && self.pending.last().is_some_and(|&last| last != b'\n') {
                self.pending.push(b'\n');
            }
            match cut(&self.pending) {
                0 if self.pending.len() > LONGEST_LINE => {
                    return Err(Problem::LongLine { line: self.line });
                }
                0 if self.ended => break self.pending.len(),
                0 => {}
                length => break length,
            }
        };
        let rest = self.pending.split_off(length);
        let bytes = std::mem::replace(&mut self.pending, rest);
        let chunk = Chunk { line: self.line, lines: count_lines(&bytes), bytes };
        self.line += chunk.lines;
        Ok((length > 0).then_some(chunk))
    }
}
