//! What can be wrong with a file of numbers.

use std::path::{Path, PathBuf};

/// A file that could not be read, with the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct ReadError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Csv(#[from] csv::Error),
    #[error("this is not UTF-8 text; save it as UTF-8, with numbers only")]
    NotText,
    #[error("line {line}, column {column}: {fault}")]
    Cell { line: u64, column: usize, fault: Fault },
    #[error("there are {found} numbers, and the shape {shape} needs {}", shape.cells())]
    Short { found: usize, shape: cortexbench_core::Shape },
    #[error("there are no numbers")]
    Empty,
    #[error(
        "line {line} has {found} cells, and the lines before have {expected}; \
         give --shape to read the numbers as a stream"
    )]
    Ragged { line: u64, found: usize, expected: usize },
    #[error("a table may be at most {0} GiB; give --shape to read a larger file as a stream")]
    TooLarge(u64),
}

impl Problem {
    pub(crate) fn in_file(self, path: &Path) -> ReadError {
        ReadError { path: path.to_owned(), problem: self }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the cell is empty")]
    Empty,
    #[error("{0:?} is not a finite number")]
    NotFinite(String),
    #[error("{0:?} is not a number")]
    NotANumber(String),
    #[error("{0:?} is not a number; write decimals with a point and no thousands separator")]
    DecimalComma(String),
    #[error(
        "{0:?} is not a number; with a shape, numbers are separated by white space and have a \
         decimal point. To read a CSV file, give it to --input without --shape"
    )]
    Delimited(String),
}

pub(crate) fn parse_number(text: &str) -> Result<f64, Fault> {
    let shown = || text.chars().take(40).collect();
    match text.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        Ok(_) => Err(Fault::NotFinite(shown())),
        Err(_) if text.is_empty() => Err(Fault::Empty),
        Err(_) if text.replace([',', '.'], "").parse::<f64>().is_ok() && text.contains(',') => {
            Err(Fault::DecimalComma(shown()))
        }
        Err(_) => Err(Fault::NotANumber(shown())),
    }
}
