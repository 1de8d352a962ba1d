//! Comments and directives: which marks start them in this file.
//!
//! Most marks can also start a label, as in `@user` and `#ff0000`, so the sample decides.

use itertools::Itertools;

use super::marks::{STRONG_MARKS, WEAK_MARKS, after_blanks, has_mark};
use super::sample::{Record, usual_width};
use crate::Delimiter;
use crate::error::{Problem, excerpt};
use crate::notation::is_number;
use crate::records::Records;

/// A spreadsheet's errors are cells.
const ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

#[derive(Clone)]
pub(super) struct Comments {
    /// A line that starts with one of these is a comment.
    sure: Vec<String>,
    /// A line that starts with one of these is a comment if it is not a row.
    possible: Vec<String>,
    delimiter: Delimiter,
    /// The cells of a row, if the first column holds labels. A mark can then be a whole label.
    labelled_width: Option<usize>,
}

impl Comments {
    pub(super) fn new(records: &[Record<'_>], delimiter: Delimiter, said: Option<&str>) -> Self {
        let mut comments =
            Self { sure: Vec::new(), possible: Vec::new(), delimiter, labelled_width: None };
        if let Some(mark) = said {
            comments.sure.extend((!mark.is_empty()).then(|| mark.to_owned()));
            return comments;
        }
        let has_numbers = |record: &&Record<'_>| record.cells.iter().any(|cell| is_number(cell));
        let mut rows = records.iter().filter(has_numbers).collect_vec();
        let unmarked = rows.iter().copied().filter(|record| !has_mark(record.text)).collect_vec();
        // A few lines without a mark may be a title or a header of numbers.
        let model =
            if 10 * unmarked.len() > rows.len() || unmarked.len() > 3 { &unmarked } else { &rows };
        let width = usual_width(model.iter().copied());
        let has_labels =
            2 * model.iter().filter(|record| is_number(&record.cells[0])).count() < model.len();
        let is_row = |record: &Record<'_>| {
            record.cells.len() == width
                && has_numbers(&record)
                && (has_labels || !has_mark(record.text))
        };
        rows.retain(|record| is_row(record));
        comments.labelled_width = has_labels.then_some(width);
        for mark in STRONG_MARKS.into_iter().chain(WEAK_MARKS) {
            let marked =
                records.iter().filter(|record| after_blanks(record.text).starts_with(mark));
            let (as_rows, others): (Vec<_>, Vec<_>) = marked.partition(|record| is_row(record));
            let starts_labels = 10 * as_rows.len() >= 9 * rows.len().max(1);
            if !starts_labels && (STRONG_MARKS.contains(&mark) || others.len() >= 2) {
                comments.sure.push(mark.to_owned());
            } else if as_rows.is_empty() {
                comments.possible.push(mark.to_owned());
            }
        }
        comments
    }

    /// Whether the line that starts this text is a comment, whatever it holds.
    #[inline]
    pub(super) fn starts(&self, text: &str) -> bool {
        let text = after_blanks(text);
        self.sure
            .iter()
            .filter_map(|mark| text.strip_prefix(mark.as_str()))
            .any(|after| !self.is_cell(text, after))
    }

    /// Refuses a comment that would also be a whole row, with a label such as `#7`.
    pub(super) fn refuse_row(&self, line: usize, text: &str) -> Result<(), Problem> {
        let (text, mut cells) = (after_blanks(text), Vec::new());
        Records::new(text, self.delimiter, line).next(&mut cells).ok();
        let is_row = Some(cells.len()) == self.labelled_width
            && 2 * cells.iter().filter(|cell| is_number(cell)).count() >= cells.len();
        let starts_label = |mark: &&String| {
            text.strip_prefix(mark.as_str()).is_some_and(|label| !label.starts_with(' '))
        };
        match self.sure.iter().find(starts_label).filter(|_| is_row).cloned() {
            Some(mark) => Err(Problem::AmbiguousComment { line, label: excerpt(&cells[0]), mark }),
            None => Ok(()),
        }
    }

    /// Whether a line that is not a row is a comment.
    pub(super) fn may_start(&self, text: &str) -> bool {
        self.possible.iter().any(|mark| after_blanks(text).starts_with(mark.as_str()))
    }

    /// Whether the mark is a cell of its own, or starts a spreadsheet's error.
    #[cold]
    fn is_cell(&self, text: &str, after: &str) -> bool {
        let rest = after.split(['\n', '\r']).next().unwrap_or(after);
        let is_alone = match self.delimiter {
            Delimiter::Space => {
                let words = rest.split_whitespace();
                rest.starts_with(char::is_whitespace)
                    && self.labelled_width == Some(words.clone().count() + 1)
                    && words.into_iter().all(is_number)
            }
            delimiter => {
                let delimiter = char::from(delimiter as u8);
                rest.strip_prefix(delimiter)
                    .is_some_and(|cells| cells.contains(|letter| letter != delimiter))
            }
        };
        is_alone || ERRORS.iter().any(|error| text.starts_with(error))
    }

    /// Marks the comments. One may yet be the header, so `# ` is taken off its cells.
    pub(super) fn mark(&self, records: &mut [Record<'_>]) {
        for record in records.iter_mut().filter(|record| self.starts(record.text)) {
            record.commented = true;
            match after_blanks(record.text).starts_with("# ") {
                true if self.delimiter == Delimiter::Space && record.cells.len() > 1 => {
                    drop(record.cells.remove(0))
                }
                true => {
                    record.cells[0] =
                        record.cells[0].trim_start_matches(['#', ' ']).to_owned().into()
                }
                false => {}
            }
        }
    }
}

/// A comment that is never the header, as in GROMACS's and GEO's files.
pub(super) fn is_directive(record: &Record<'_>) -> bool {
    record.commented && after_blanks(record.text).starts_with(['@', '!', '&'])
}
