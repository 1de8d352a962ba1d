//! Where a quoted cell ends, and when a quote is only a letter.

use itertools::Itertools;
use memchr::{memchr, memchr2, memchr3, memrchr2};

use crate::Delimiter;
use crate::notation::is_number;
use crate::separators::{ends_cell, is_blank};

/// What a quote at the start of a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quote {
    /// The quote at this place ends the cell.
    ClosedAt(usize),
    /// It is part of the cell's text.
    Stray,
    /// No quote in this text ends the cell.
    Open,
}

impl Quote {
    pub(crate) fn at(bytes: &[u8], at: usize, delimiter: Delimiter) -> Self {
        let ending = |close: usize| is_last_in_cell(bytes, close, delimiter).then_some(close);
        let line_end = match closing_quote_or_line_end(bytes, at + 1) {
            Ok(close) => return ending(close).map_or(Self::Stray, Self::ClosedAt),
            Err(line_end) => line_end,
        };
        let line = &bytes[memrchr2(b'\n', b'\r', &bytes[..at]).map_or(0, |end| end + 1)..line_end];
        let next_line = next_line(&bytes[line_end..]);
        let is_stray = match next_line {
            _ if line.starts_with(b"# ") || line.starts_with(b"##") => true,
            Some(next_line) => are_rows_alike(line, next_line, delimiter),
            None => numbers(&bytes[at..line_end], delimiter).contains(&true),
        };
        if is_stray {
            return Self::Stray;
        }
        closing_quote(bytes, at + 1).and_then(ending).map_or(Self::Open, Self::ClosedAt)
    }
}

/// Whether the text has the line after the one at `at`, without which a quote there cannot be judged.
pub(crate) fn has_next_line(bytes: &[u8], at: usize) -> bool {
    next_line(&bytes[line_end(bytes, at)..]).is_some()
}

fn line_end(bytes: &[u8], at: usize) -> usize {
    memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |length| at + length)
}

/// The first line that is not empty.
fn next_line(bytes: &[u8]) -> Option<&[u8]> {
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).find(|line| !line.is_empty())
}

/// The first quote from `at` on that is not doubled.
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// Finds the closing quote within a line. The error is the place of the line's end.
fn closing_quote_or_line_end(bytes: &[u8], mut at: usize) -> Result<usize, usize> {
    loop {
        at += memchr3(b'"', b'\n', b'\r', &bytes[at..]).ok_or(bytes.len())?;
        match bytes[at..] {
            [b'"', b'"', ..] => at += 2,
            [b'"', ..] => return Ok(at),
            _ => return Err(at),
        }
    }
}

fn is_last_in_cell(bytes: &[u8], at: usize, delimiter: Delimiter) -> bool {
    let is_padding = |&byte: &u8| delimiter != Delimiter::Space && is_blank(byte, delimiter);
    bytes[at + 1..].iter().find(|byte| !is_padding(byte)).is_none_or(|&b| ends_cell(b, delimiter))
}

/// Whether two lines, read without quoting, have as many cells and numbers in some of the same
/// ones. Two lines of one quoted cell do not.
fn are_rows_alike(first: &[u8], second: &[u8], delimiter: Delimiter) -> bool {
    let [first, second] = [first, second].map(|line| numbers(line, delimiter));
    let shared = first.iter().zip(&second).filter(|&(&a, &b)| a && b).count();
    let most = [&first, &second].map(|cells| cells.iter().filter(|&&is| is).count());
    first.len() == second.len() && 2 * shared > most[0].max(most[1])
}

/// Whether each cell is a number, with quotes taken as letters.
fn numbers(line: &[u8], delimiter: Delimiter) -> Vec<bool> {
    let cells = line.split(|&byte| ends_cell(byte, delimiter));
    let cells = cells.filter(|cell| delimiter != Delimiter::Space || !cell.is_empty());
    cells.map(|cell| str::from_utf8(cell).is_ok_and(|cell| is_number(cell.trim()))).collect_vec()
}
