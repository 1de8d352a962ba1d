//! What can be wrong with a file in upstream's format.

use std::path::{Path, PathBuf};

use cortexbench_core::Shape;

/// A file that could not be read, with the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub(crate) struct ReadError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("line {line} is not UTF-8 text; save the file in UTF-8")]
    NotUtf8 { line: usize },
    #[error("{place}: {fault}")]
    Cell { place: String, fault: Fault },
    #[error("there are {found} numbers, and the shape {shape} needs {}", shape.cells())]
    Short { found: usize, shape: Shape },
    #[error(
        "the file must start with its numbers of columns and of rows, both whole and at least 1"
    )]
    NoHeader,
    #[error("the header gives the columns as {columns} and the rows as {rows}, but {found}")]
    Header { columns: usize, rows: usize, found: String },
    #[error(
        "{found}, which does not fit the shape {shape}; give the file to --input to read its lines as rows, \
         and add --shape {}x{} to read its numbers in order, whatever the lines",
        shape.rows(),
        shape.columns()
    )]
    OtherLayout { found: String, shape: Shape },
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
    #[error("{0:?} is not a finite number")]
    NotFinite(String),
    #[error("{0:?} is not a number")]
    NotANumber(String),
    #[error(
        "{0:?} is not a number; in upstream's format, numbers are separated by white space and have a \
         decimal point. To read a CSV file, give it to --input without --shape"
    )]
    Delimited(String),
    #[error("{0}")]
    Refused(String),
}
