//! What can be wrong with a table.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::limits::{LONGEST_LINE, MOST_CELLS, MOST_COLUMNS, MOST_SPARSE_ROWS};

/// A file that could not be read, with the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct ReadError {
    path: PathBuf,
    problem: Problem,
}

impl ReadError {
    /// Whether the fault is only that a column was asked for by a name that the file lacks.
    pub fn is_unknown_column(&self) -> bool {
        matches!(self.problem, Problem::UnknownColumn { .. })
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("it is {name}, which cannot be read; {advice}")]
    Foreign { name: &'static str, advice: &'static str },
    #[error(
        "line {line} starts many zero bytes, so this is not text, or is damaged; if it is UTF-16, give --encoding utf-16le or utf-16be"
    )]
    NotText { line: usize },
    #[error("this zip archive, as an .xlsx or .npz file is, is cut short or damaged ({0})")]
    Archive(String),
    #[error("this {0} cannot be read: {1}")]
    Unreadable(&'static str, String),
    #[error("there is no sheet {name:?}; the sheets are {known}")]
    UnknownSheet { name: String, known: String },
    #[error("{0} does not apply to {1}")]
    NeedlessFlag(&'static str, &'static str),
    #[error("line {line} of this Matrix Market file: {cause}")]
    MatrixMarket { line: usize, cause: String },
    #[error(
        "it has {rows} rows and {columns} columns, and the limits for a sparse matrix are {MOST_SPARSE_ROWS} and {MOST_COLUMNS}"
    )]
    SparseSize { rows: usize, columns: usize },
    #[error(
        "row {0}, column {1} of the file is {2}, and a sparse matrix can have no missing or infinite value"
    )]
    SparseValue(usize, usize, f64),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("{place}: {fault}")]
    Cell { place: String, fault: Fault },
    #[error("there are no data rows")]
    NoRows,
    #[error("every row has a missing value; use --missing mean, or --exclude the emptiest columns")]
    NoCompleteRows,
    #[error("{0}")]
    Summaries(String),
    #[error(
        "{place} {why}, so it may hold IDs or times, and not measurements; give --exclude {names} to set \
         aside every such column, or --keep {names}"
    )]
    Identifier { place: String, why: &'static str, names: String },
    #[error(
        "it has {found} columns of numbers and no names, and the model has {expected} columns; {advice}"
    )]
    ModelWidth { found: usize, expected: usize, advice: &'static str },
    #[error("no column holds numbers; if some should, give --delimiter, --skip or --keep")]
    NoNumbers,
    #[error("column {0:?} has no value to take the mean of; --exclude it")]
    NoValues(String),
    #[error("there is no column {name:?}; the columns are {known}")]
    UnknownColumn { name: String, known: String },
    #[error(
        "line {line}: expected {expected} cells, found {found}; mend the line, leave it out with \
         --drop-rows {line}, or check --delimiter and --skip"
    )]
    Ragged { line: usize, expected: usize, found: usize },
    #[error(
        "line {line} has {names} names, and the rows have {cells} cells; quote any name or number \
         that holds the delimiter, or pass over the line with --skip {line}"
    )]
    HeaderWidth { line: usize, names: usize, cells: usize },
    #[error(
        "line {line} has one name fewer than the rows have cells; if the first column holds row names, give \
         --header yes, and otherwise quote any number that holds the delimiter"
    )]
    ShortHeader { line: usize },
    #[error(
        "line {line} could be a header of numbers or a row of data; give --header yes or --header no"
    )]
    AmbiguousHeader { line: usize },
    #[error(
        "line {line}: {text:?} could have a decimal mark or a thousands separator; give --decimal point or --decimal comma"
    )]
    AmbiguousNumber { line: usize, text: String },
    #[error(
        "line {line} could be a comment or a row labelled {label:?}; give --comment '{mark}' to skip it, \
         or --comment none to read it"
    )]
    AmbiguousComment { line: usize, label: String, mark: String },
    #[error("line {line}: a quote opens here, and does not close at the end of a cell")]
    OpenQuote { line: usize },
    #[error("line {line} is longer than the limit of {} MiB, or opens a quote that never closes", LONGEST_LINE >> 20)]
    LongLine { line: usize },
    #[error("a table may have {MOST_COLUMNS} columns at most")]
    TooManyColumns,
    #[error("a table that is held whole may have {MOST_CELLS} cells at most")]
    TooManyCells,
    #[error("it has more than the {0} numbers that fit in the available memory")]
    NoRoom(usize),
}

impl Problem {
    pub(crate) fn in_file(self, path: &Path) -> ReadError {
        ReadError { path: path.to_owned(), problem: self }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("missing value; give --missing drop or --missing mean, or --exclude the column")]
    Missing,
    #[error("{0:?} is not a finite number")]
    NotFinite(String),
    #[error(
        "{0:?} is not a number, in a column that is read as numbers; give --na if it means a missing value, \
         --exclude if the column is a label, or --header yes or --skip if the line is not data"
    )]
    Word(String),
    #[error("{0:?} is not stored as a number; convert the column, or leave it out")]
    NotStoredAsNumber(String),
    #[error(
        "{text:?} is not a number, in a row labelled {label:?}; if the row sums up others, give --drop-rows {line} \
         or --summary-rows drop, and if the value is missing, see --missing and --na"
    )]
    InSummary { text: String, label: String, line: usize },
    #[error("{0:?} is not a plain number; save the column without its formatting, or --exclude it")]
    Decorated(String),
    #[error(
        "{0:?} is no number with the decimal mark of the others; give --decimal if it is one, or --exclude \
         the column if it lists choices"
    )]
    OtherDecimal(String),
    #[error("numbers start in a column that had none at the top; give --columns or --exclude")]
    NumbersAfterAll,
    #[error(
        "{0} lies far from the column's other values; if it always marks a missing value, give --na={0} with \
         --missing drop or --missing mean, and if it is real, --not-na={0}"
    )]
    Code(String),
    #[error(
        "{0:?} is in another unit than the top of its column; convert the cells, --exclude the column, \
         or --keep it as it is written"
    )]
    OtherUnit(String),
    #[error(
        "f64 would round this integer; subtract an offset, --exclude the column, or --keep it rounded"
    )]
    Rounded,
    #[error(
        "it is the rest of a merged cell; unmerge it and fill in each cell, or --exclude the column"
    )]
    Merged,
    #[error(
        "it is a formula with no stored value; open the workbook in a spreadsheet and save it, or \
         leave the cell out with --exclude or --drop-rows"
    )]
    Formula,
}

/// Enough of a user's text to recognise it by.
pub fn excerpt(text: &str) -> String {
    const LETTERS: usize = 60;
    text.chars().take(LETTERS).chain(text.chars().nth(LETTERS).map(|_| '…')).collect()
}

/// The first few names, quoted.
pub fn listing(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut names = names.into_iter();
    let shown =
        names.by_ref().take(20).map(|name| format!("{:?}", excerpt(name.as_ref()))).collect_vec();
    first_few(&shown, shown.len() + names.count())
}

/// Some things that are already in words, and the number of the rest.
pub(crate) fn first_few(shown: &[String], count: usize) -> String {
    match count - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
