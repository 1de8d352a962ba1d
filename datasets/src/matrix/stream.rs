//! Upstream's format: numbers separated by white space, where line ends mean nothing.

use std::fs::File;
use std::io::{BufRead, BufReader, Bytes};
use std::iter::Peekable;
use std::path::Path;

use cortexbench_core::Shape;
use cortexbench_table::excerpt;
use itertools::Itertools;
use ndarray::Array2;

use super::error::{Fault, Problem, ReadError};
use crate::Request;

/// This is longer than any `f64` written out in full, so a file with no white space fails at once.
const LONGEST_NUMBER: usize = 1100;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Why a finite number cannot be a cell, if so.
type Objection = fn(f64) -> Option<String>;

/// The first numbers of a file, row by row. Whatever follows them is not read. The original's command line
/// says nothing of the lines, so there those of a person's file must agree with the shape.
pub(crate) fn read_stream(
    request: &Request<'_>,
    shape: Shape,
    objection: Objection,
) -> Result<Array2<f64>, ReadError> {
    let read = || {
        let input = BufReader::new(File::open(request.path)?);
        match request.is_upstream_format && !request.is_upstreams {
            true => parse_in_step(input, shape, objection, request.notify),
            false => parse(input, shape, objection),
        }
    };
    read().map_err(|problem| problem.in_file(request.path))
}

/// A file that holds its number of columns, its number of rows, and exactly that many cells. There
/// is `room` in memory for so many.
pub(crate) fn read_headed_stream(path: &Path, room: usize) -> Result<Array2<f64>, ReadError> {
    let read = || parse_headed(BufReader::new(File::open(path)?), room);
    read().map_err(|problem| problem.in_file(path))
}

fn parse(input: impl BufRead, shape: Shape, objection: Objection) -> Result<Array2<f64>, Problem> {
    let cells =
        Numbers::new(input, objection).take(cells_of(shape)).collect::<Result<Vec<_>, _>>()?;
    matrix(cells, shape)
}

fn parse_in_step(
    input: impl BufRead,
    shape: Shape,
    objection: Objection,
    notify: &dyn Fn(String),
) -> Result<Array2<f64>, Problem> {
    let (rows, columns, wanted) = (shape.rows(), shape.columns(), cells_of(shape));
    let (mut numbers, mut cells, mut lines) =
        (Numbers::new(input, objection), Vec::new(), Vec::new());
    // Three more numbers show a line of sizes, and whether any follow.
    while cells.len() < wanted.saturating_add(3)
        && let Some(cell) = numbers.next().filter(|cell| cell.is_ok() || cells.len() < wanted)
    {
        cells.push(cell?);
        count_cell(&mut lines, numbers.line);
    }
    let refusal = |found: String| Err(Problem::OtherLayout { found, shape });
    if let Some(&(line, length)) = lines.first() {
        let [r, c] = [rows, columns].map(|size| size as f64);
        let top = &cells[..length];
        let gives_sizes = top == [r, c] || top == [c, r] || (top == [r] && columns > 1);
        match *top {
            _ if gives_sizes && cells.len() >= wanted.saturating_add(length) => {
                notify(format!("skipped line {line}, which gives the sizes"));
                (_, _) = (cells.drain(..length), lines.remove(0));
            }
            [more, width]
                if !gives_sizes
                    && width == c
                    && more > r
                    && more.fract() == 0.0
                    && cells.len() > wanted =>
            {
                return refusal(format!("line {line} could give the sizes {more} and {width}"));
            }
            _ => {}
        }
    }
    // With no number to spare, rows may wrap, unless the lines are those of another table.
    let is_other_table = lines.len() > 1
        && lines.iter().map(|&(_, length)| length).all_equal_value().is_ok_and(|length| {
            length == rows.max(2)
                || !(length.is_multiple_of(columns) || columns.is_multiple_of(length))
        });
    let is_suspect =
        cells.len() > wanted || (cells.len() == wanted && is_other_table && columns > 1);
    if let Some((line, length)) =
        lines.iter().take(rows).find(|(_, length)| is_suspect && *length != columns)
    {
        let length =
            if *length > columns { format!("more than {columns}") } else { length.to_string() };
        return refusal(format!("line {line} has {length} numbers"));
    }
    if cells.len() > wanted {
        notify(format!(
            "only the first {rows} rows are read, and more follow from line {}",
            lines[rows].0
        ));
    }
    cells.truncate(wanted);
    matrix(cells, shape)
}

/// `lines` has each line's number, and how many cells it has.
fn count_cell(lines: &mut Vec<(usize, usize)>, line: usize) {
    match lines.last_mut() {
        Some((last, length)) if *last == line => *length += 1,
        _ => lines.push((line, 1)),
    }
}

fn matrix(cells: Vec<f64>, shape: Shape) -> Result<Array2<f64>, Problem> {
    let found = cells.len();
    Array2::from_shape_vec((shape.rows(), shape.columns()), cells)
        .map_err(|_| Problem::Short { found, shape })
}

fn parse_headed(input: impl BufRead, room: usize) -> Result<Array2<f64>, Problem> {
    let mut numbers = Numbers::new(input, |_| None);
    let mut size = || {
        let size = numbers.next().transpose()?.filter(|size| size.fract() == 0.0);
        size.map(|size| size as usize).ok_or(Problem::NoHeader)
    };
    let (columns, rows) = (size()?, size()?);
    let shape = Shape::new(rows, columns).map_err(|_| Problem::NoHeader)?;

    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    while cells.len() <= cells_of(shape)
        && let Some(cell) = numbers.next()
    {
        if cells.len() == room {
            return Err(Problem::NoRoom(room));
        }
        cells.push(cell?);
        count_cell(&mut lines, numbers.line);
    }
    let disagrees = |found| Problem::Header { columns, rows, found };
    if cells.len() > cells_of(shape) {
        return Err(disagrees(format!("the cells go on past {}", cells_of(shape))));
    }
    let is_transposed = lines.len() == columns && lines.iter().all(|&(_, length)| length == rows);
    if is_transposed && rows != columns && rows.min(columns) > 1 {
        return Err(disagrees(format!("{columns} lines of {rows} cells follow")));
    }
    let found = cells.len();
    Array2::from_shape_vec((rows, columns), cells)
        .map_err(|_| disagrees(format!("the cells end after {found}")))
}

fn cells_of(shape: Shape) -> usize {
    shape.rows().saturating_mul(shape.columns())
}

struct Numbers<R: BufRead> {
    bytes: Peekable<Bytes<R>>,
    objection: Objection,
    word: Vec<u8>,
    /// The place of the last number.
    line: usize,
    column: usize,
}

impl<R: BufRead> Numbers<R> {
    fn new(input: R, objection: Objection) -> Self {
        Self { bytes: input.bytes().peekable(), objection, word: Vec::new(), line: 1, column: 0 }
    }

    /// An error is not taken, and stays for the caller.
    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.bytes.next_if(|byte| byte.as_ref().is_ok_and(|&byte| wanted(byte)))?.ok()
    }

    /// Leaves `word` empty at the end of the file.
    fn next_word(&mut self) -> Result<(), Problem> {
        while let Some(space) = self.byte_if(|byte| byte.is_ascii_whitespace()) {
            if space == b'\r' {
                self.byte_if(|byte| byte == b'\n');
            }
            if matches!(space, b'\r' | b'\n') {
                (self.line, self.column) = (self.line + 1, 0);
            }
        }
        self.word.clear();
        while self.word.len() <= LONGEST_NUMBER
            && let Some(byte) = self.byte_if(|byte| !byte.is_ascii_whitespace())
        {
            self.word.push(byte);
        }
        self.bytes.next_if(Result::is_err).transpose()?;
        Ok(())
    }

    fn read(&mut self) -> Result<Option<f64>, Problem> {
        self.next_word()?;
        if self.word == BYTE_ORDER_MARK.as_bytes() {
            self.next_word()?;
        }
        if self.word.is_empty() {
            return Ok(None);
        }
        let line = self.line;
        let text = str::from_utf8(&self.word).map_err(|_| Problem::NotUtf8 { line })?;
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        self.column += 1;
        let place = || format!("line {line}, column {}", self.column);
        let number = number(text, self.word.len() <= LONGEST_NUMBER).and_then(|value| {
            (self.objection)(value).map_or(Ok(value), |cause| Err(Fault::Refused(cause)))
        });
        number.map(Some).map_err(|fault| Problem::Cell { place: place(), fault })
    }
}

impl<R: BufRead> Iterator for Numbers<R> {
    type Item = Result<f64, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn number(text: &str, complete: bool) -> Result<f64, Fault> {
    match text.parse::<f64>() {
        Ok(value) if !value.is_finite() => Err(Fault::NotFinite(excerpt(text))),
        Ok(value) if complete => Ok(value),
        _ if text.contains([',', ';']) => Err(Fault::Delimited(excerpt(text))),
        _ => Err(Fault::NotANumber(excerpt(text))),
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Array2<f64>, String> {
        parse(bytes, Shape::new(2, 2).unwrap(), |_| None).map_err(|problem| problem.to_string())
    }

    #[test]
    fn line_ends_and_whatever_follows_are_ignored() {
        let files: [&[u8]; 4] = [
            b"1 2\n3 4\n",
            b"1 2 3\n4 5 junk \xff",
            b"\xef\xbb\xbf1.0\t+2\r\n\r\n  3e0 4.",
            b"\xef\xbb\xbf\n1\r2\r3\r4",
        ];
        for file in files {
            assert_eq!(read(file), Ok(array![[1.0, 2.0], [3.0, 4.0]]));
        }
    }

    #[test]
    fn a_persons_lines_must_agree_with_the_shape() {
        let read = |file: &str| {
            parse_in_step(file.as_bytes(), Shape::new(3, 2).unwrap(), |_| None, &drop)
                .map_err(|p| p.to_string())
        };
        for file in
            ["7 8\n1 2\n4 5\nend", "3 2\n7 8\n1 2\n4 5", "3\n7 8\n1 2\n4 5\n6 6", "7 8 1 2\n4\n5"]
        {
            assert_eq!(read(file), Ok(array![[7.0, 8.0], [1.0, 2.0], [4.0, 5.0]]), "{file}");
        }
        for file in
            ["7 8 0\n1 2 0\n4 5 1", "7 1 4\n8 2 5", "4 2\n7 8\n1 2\n4 5\n6 6", "1\n7 8\n1 2\n4 5"]
        {
            assert!(
                read(file)
                    .is_err_and(|text| text.contains("line 1") && text.contains("--shape 3x2")),
                "{file}"
            );
        }
    }

    #[test]
    fn faults_are_named_with_their_place() {
        let files: [(&[u8], &str); 8] = [
            (b"", "there are 0 numbers, and the shape 2 × 2 needs 4"),
            (b"1 2 3\n", "there are 3 numbers"),
            (b"1 2\r\n3 x\r\n", "line 2, column 2: \"x\" is not a number"),
            (b"1\n\nNaN 3 4", "line 3, column 1: \"NaN\" is not a finite number"),
            (b"1 1e999 3 4", "line 1, column 2: \"1e999\" is not a finite number"),
            (b"1,2\n3,4\n", "without --shape"),
            (b"\xff\xfe1\0 \0", "not UTF-8"),
            (&[b'0'; 5000], "is not a number"),
        ];
        for (file, message) in files {
            assert!(read(file).unwrap_err().contains(message), "{:?}", read(file));
        }
    }

    #[test]
    fn a_header_gives_the_columns_and_then_the_rows() {
        for file in
            ["3\n2\n1 2 3\n4 5 6\n", "\u{feff}3 2 1 2 3 4 5 6", "3 2\r\n1 2 3 4\r\n5 6\r\n\r\n"]
        {
            let expected = array![[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]];
            assert_eq!(parse_headed(file.as_bytes(), usize::MAX).unwrap(), expected);
        }
    }

    #[test]
    fn a_header_must_agree_with_the_cells() {
        for (file, message) in [
            ("2 2\n1 2\n3", "end after 3"),
            ("2 2\n1 2\n3 4\n5 6", "go on past 4"),
            ("2 3\n1 2 3\n4 5 6", "2 lines of 3 cells"),
            ("1e18 1e18 1", "end after 1"),
            ("2 2\n1 2\n3 x", "line 3, column 2"),
            ("", "must start with"),
            ("0 2", "must start with"),
            ("-1 2 1 1", "must start with"),
            ("1.5 2 1 1 1", "must start with"),
        ] {
            let found = parse_headed(file.as_bytes(), usize::MAX).unwrap_err().to_string();
            assert!(found.contains(message), "{found}");
        }
    }

    #[test]
    fn an_absurd_shape_allocates_nothing() {
        let shape = Shape::new(usize::MAX, usize::MAX).unwrap();
        assert!(matches!(
            parse(&b"1 2"[..], shape, |_| None),
            Err(Problem::Short { found: 2, .. })
        ));
    }
}
