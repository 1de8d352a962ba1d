//! Upstream's format: numbers separated by white space, where line ends mean nothing.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use cortexbench_core::Shape;
use ndarray::Array2;

use crate::ReadError;
use crate::error::{Fault, Problem, excerpt};

/// Longer than any `f64` written out in full, so a file with no white space fails at once.
const LONGEST_NUMBER: usize = 1100;

/// The first numbers of a file, row by row. Whatever follows them is not read.
pub fn read_stream(path: &Path, shape: Shape) -> Result<Array2<f64>, ReadError> {
    let read = || parse(BufReader::new(File::open(path)?), shape);
    read().map_err(|problem| problem.in_file(path))
}

fn parse(input: impl BufRead, shape: Shape) -> Result<Array2<f64>, Problem> {
    let wanted = shape.rows().saturating_mul(shape.columns());
    let (mut numbers, mut word) = (Vec::new(), Vec::new());
    let (mut line, mut column, mut previous) = (1, 0, 0);
    // The space at the end finishes a last number that has no line end.
    for byte in input.chain(&b" "[..]).bytes() {
        let byte = byte?;
        if !byte.is_ascii_whitespace() && word.len() < LONGEST_NUMBER {
            word.push(byte);
        } else if !word.is_empty() {
            let text = str::from_utf8(&word).map_err(|_| Problem::NotUtf8 { line })?;
            let text = text.trim_start_matches('\u{feff}');
            if !text.is_empty() {
                column += 1;
                let number = number(text, byte.is_ascii_whitespace());
                let place = || format!("line {line}, column {column}");
                numbers.push(number.map_err(|fault| Problem::Cell { place: place(), fault })?);
            }
            if numbers.len() == wanted {
                break;
            }
            word.clear();
        }
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            (line, column) = (line + 1, 0);
        }
        previous = byte;
    }
    let found = numbers.len();
    Array2::from_shape_vec((shape.rows(), shape.columns()), numbers)
        .map_err(|_| Problem::Short { found, shape })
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
        parse(bytes, Shape::new(2, 2).unwrap()).map_err(|problem| problem.to_string())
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
    fn an_absurd_shape_allocates_nothing() {
        let shape = Shape::new(usize::MAX, usize::MAX).unwrap();
        assert!(matches!(parse(&b"1 2"[..], shape), Err(Problem::Short { found: 2, .. })));
    }
}
