//! Text into records of cells. Beyond RFC 4180, a quote may follow blanks, cells are trimmed, and a
//! run of spaces can be the delimiter.

use std::borrow::Cow;

use memchr::{memchr_iter, memchr2_iter, memrchr2};

use crate::Delimiter;
use crate::error::Problem;
use crate::limits::MOST_COLUMNS;
use crate::quotes::{Quote, has_next_line};
use crate::separators::{ends_cell, is_blank};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) struct Records<'a> {
    text: &'a str,
    rest: &'a str,
    delimiter: Delimiter,
    /// The line that `rest` starts on.
    line: usize,
}

impl<'a> Records<'a> {
    pub(crate) fn new(text: &'a str, delimiter: Delimiter, line: usize) -> Self {
        Self { text, rest: text, delimiter, line }
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes over a line of so many bytes that was read in another way, and returns its number.
    pub(crate) fn pass_line(&mut self, length: usize) -> usize {
        self.rest = &self.rest[length..];
        self.line += 1;
        self.line - 1
    }

    /// Fills `cells` from the next record, and returns its line and its text.
    pub(crate) fn next(
        &mut self,
        cells: &mut Vec<Cow<'a, str>>,
    ) -> Result<(usize, &'a str), Problem> {
        // Files that were joined keep their byte order marks.
        self.rest = self.rest.trim_start_matches(BYTE_ORDER_MARK);
        let (line, start) = (self.line, self.rest);
        cells.clear();
        loop {
            cells.push(self.cell()?);
            if cells.len() > MOST_COLUMNS {
                return Err(Problem::TooManyColumns);
            }
            if self.pass_separator() {
                return Ok((
                    line,
                    start[..start.len() - self.rest.len()].trim_end_matches(['\r', '\n']),
                ));
            }
        }
    }

    #[inline]
    fn cell(&mut self) -> Result<Cow<'a, str>, Problem> {
        self.pass_blanks();
        if self.rest.starts_with('"') {
            let at = self.text.len() - self.rest.len();
            match Quote::at(self.text.as_bytes(), at, self.delimiter) {
                Quote::ClosedAt(end) => return Ok(self.quoted_cell(end - at)),
                Quote::Open => return Err(Problem::OpenQuote { line: self.line }),
                Quote::Stray => {}
            }
        }
        let end = self.rest.bytes().position(|byte| ends_cell(byte, self.delimiter));
        let (cell, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        let is_trim = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
        let trimmed = is_trim(cell.as_bytes().first()) && is_trim(cell.as_bytes().last());
        Ok(Cow::Borrowed(if trimmed { cell } else { cell.trim() }))
    }

    fn quoted_cell(&mut self, end: usize) -> Cow<'a, str> {
        let inside = &self.rest[1..end];
        self.rest = &self.rest[end + 1..];
        self.pass_blanks();
        self.line += count_lines(inside.as_bytes());
        let inside = inside.trim();
        if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
    }

    #[inline]
    fn pass_blanks(&mut self) {
        let count = self.rest.bytes().take_while(|&byte| is_blank(byte, self.delimiter)).count();
        self.rest = &self.rest[count..];
    }

    /// Whether it ended the record.
    #[inline]
    fn pass_separator(&mut self) -> bool {
        if self.delimiter == Delimiter::Space {
            self.pass_blanks();
        }
        let (length, ended) = match self.rest.as_bytes() {
            [] => (0, true),
            [b'\r', b'\n', ..] => (2, true),
            [b'\r' | b'\n', ..] => (1, true),
            _ => (usize::from(self.delimiter != Delimiter::Space), false),
        };
        self.rest = &self.rest[length..];
        self.line += usize::from(ended);
        ended
    }
}

pub(crate) fn are_empty(cells: &[Cow<'_, str>]) -> bool {
    cells.iter().all(|cell| cell.is_empty())
}

/// Where each line ends: after LF, CRLF or CR.
pub(crate) fn line_ends(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let ends = memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    ends.map(|at| at + 1)
}

pub(crate) fn count_lines(bytes: &[u8]) -> usize {
    line_ends(bytes).count()
}

/// The length of the records that are certainly whole, in text that starts with one and may go on.
pub(crate) fn whole_records(bytes: &[u8], delimiter: Delimiter) -> usize {
    // A last CR may be half of a line end.
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    let bytes = &bytes[..memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1)];
    let (mut whole, mut outside) = (0, 0);
    let mut look_in = |start: usize, end: usize| {
        whole = memrchr2(b'\n', b'\r', &bytes[start..end]).map_or(whole, |at| start + at + 1);
    };
    for quote in memchr_iter(b'"', bytes) {
        let before = || bytes[..quote].iter().rev();
        let opens = || {
            before().next().is_some_and(|&byte| ends_cell(byte, delimiter))
                || before()
                    .find(|&&byte| !is_blank(byte, delimiter))
                    .is_none_or(|&byte| ends_cell(byte, delimiter))
        };
        if quote >= outside && opens() {
            look_in(outside, quote);
            outside = match Quote::at(bytes, quote, delimiter) {
                Quote::ClosedAt(end) => end + 1,
                Quote::Stray if has_next_line(bytes, quote) => quote + 1,
                Quote::Stray | Quote::Open => bytes.len(),
            };
        }
    }
    look_in(outside, bytes.len());
    whole
}

/// The names in a list such as `width, "height, cm"`, or `None` if it is empty or a quote is open.
pub fn split_list(text: &str) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    Records::new(text, Delimiter::Comma, 1).next(&mut cells).ok()?;
    let names = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.to_string());
    (!are_empty(&cells)).then(|| names.collect())
}
