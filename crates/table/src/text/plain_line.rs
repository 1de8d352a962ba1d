//! The common line, of plain numbers and simple labels. Any other line goes the general way.

use std::borrow::Cow;

use itertools::Itertools;

use crate::Delimiter;
use crate::columns::Columns;
use crate::decimal;

/// Neighbouring columns of one kind.
#[derive(Clone, Copy)]
enum Run {
    Numbers(usize),
    Label(usize),
}

pub(crate) struct PlainLines {
    runs: Vec<Run>,
    delimiter: u8,
    mark: u8,
}

impl PlainLines {
    /// Prepares for these columns, or returns `None` if they are wanted in another order than the
    /// file's.
    pub(crate) fn new(columns: &Columns, delimiter: Delimiter, mark: u8) -> Option<Self> {
        if !columns.used.is_sorted() || mark == delimiter as u8 {
            return None;
        }
        let mut used = columns.used.iter().peekable();
        let runs = (0..columns.width())
            .map(|j| used.next_if_eq(&&j).map_or(Run::Label(j), |_| Run::Numbers(1)));
        let runs = runs.coalesce(|left, right| match (left, right) {
            (Run::Numbers(count), Run::Numbers(more)) => Ok(Run::Numbers(count + more)),
            apart => Err(apart),
        });
        Some(Self { runs: runs.collect(), delimiter: delimiter as u8, mark })
    }

    /// Fills `row`, and the labels among `cells`, from the line that starts `text`. Returns its length
    /// with its end.
    pub(crate) fn read<'a>(
        &self,
        text: &'a str,
        mut row: &mut [f64],
        cells: &mut [Cow<'a, str>],
    ) -> Option<usize> {
        let (bytes, mut at) = (text.as_bytes(), 0);
        for &run in &self.runs {
            if at > 0 && bytes[at - 1] != self.delimiter {
                return None;
            }
            at = match run {
                Run::Numbers(count) => self.numbers(text, at, row.split_off_mut(..count)?)?,
                Run::Label(j) => {
                    let (label, end) = self.label(text, at)?;
                    cells[j] = label.into();
                    end + 1
                }
            };
        }
        match bytes[at - 1] {
            b'\n' => Some(at),
            b'\r' if bytes.get(at) == Some(&b'\n') => Some(at + 1),
            _ => None,
        }
    }

    /// Returns the place after the byte that ends the last number.
    #[inline]
    fn numbers(&self, text: &str, mut at: usize, row: &mut [f64]) -> Option<usize> {
        let mut separator = self.delimiter;
        for value in row {
            if separator != self.delimiter {
                return None;
            }
            let length;
            (*value, length) = decimal::leading(text, at, self.mark, self.delimiter)?;
            separator = *text.as_bytes().get(at + length)?;
            at += length + 1;
        }
        Some(at)
    }

    /// A label that needs no trimming or unescaping, and the place of the byte after it.
    fn label<'a>(&self, text: &'a str, at: usize) -> Option<(&'a str, usize)> {
        let is_quoted = text.as_bytes().get(at) == Some(&b'"');
        let (start, closer) = if is_quoted { (at + 1, b'"') } else { (at, self.delimiter) };
        let end = start + memchr::memchr3(closer, b'\n', b'\r', text.as_bytes().get(start..)?)?;
        let (label, after) = (text.get(start..end)?, end + usize::from(is_quoted));
        let is_simple = label.trim() == label
            && (!is_quoted || text.as_bytes()[end] == b'"')
            && (self.delimiter != b' ' || !(label.is_empty() || label.contains('\t')));
        (is_simple && after < text.len()).then_some((label, after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_must_have_just_the_cells_of_a_row() {
        let runs = vec![Run::Numbers(2), Run::Label(2), Run::Numbers(1)];
        let plain = PlainLines { runs, delimiter: b';', mark: b',' };
        let read = |line: &str| {
            let (text, mut row) = (format!("{line}\n{}", "1;".repeat(40)), [0.0; 3]);
            let mut cells = vec![Cow::from(""); 4];
            let length = plain.read(&text, &mut row, &mut cells)?;
            Some((length, row, cells[2].to_string()))
        };
        assert_eq!(read("-1,5;20;é b;0,125"), Some((19, [-1.5, 20.0, 0.125], "é b".into())));
        assert_eq!(read("1;2;\"a;b\";3\r"), Some((13, [1.0, 2.0, 3.0], "a;b".into())));
        for line in [
            "1;2;a",
            "1;2;a;3;4",
            "1;;a;3",
            "1;2.5;a;3",
            "1;2 ;a;3",
            "1;2; a;3",
            "1;2;\"a\"\"b\";3",
            "1;2;\"a\nb\";3",
        ] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
