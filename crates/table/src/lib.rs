//! Tables as people save them: delimited text, `.xlsx`, Parquet or `.npy`, compressed or not, of any
//! length, and sparse matrices.
//!
//! The first mebibyte or so decides the layout. Every later line must agree with it, or is an error.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod amounts;
mod batch;
mod columns;
mod decimal;
mod error;
mod findings;
mod foreign;
mod format;
mod guarded;
mod limits;
mod line_set;
mod lines;
mod notation;
mod notices;
mod npy;
mod numbered_lines;
mod options;
mod parquet;
mod passes;
mod quotes;
mod records;
mod source;
mod sparse;
mod stored;
mod summaries;
mod suspects;
#[cfg(test)]
mod tests;
mod text;
mod transposed;
mod workbook;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

pub use self::batch::Batch;
use self::columns::Columns;
use self::error::Problem;
pub use self::error::{ReadError, excerpt, listing};
use self::format::Format;
use self::limits::MOST_CELLS;
pub use self::line_set::LineSet;
pub use self::notices::Notice;
pub use self::numbered_lines::read_lines;
pub use self::options::{Decimal, Delimiter, Encoding, LastRow, Missing, Options, SummaryRows};
pub use self::records::split_list;
use self::source::Source;
pub use self::sparse::SparseMatrix;
use self::transposed::Transposed;

/// A table that can be read any number of times, even if it came through a pipe.
pub struct Table {
    path: PathBuf,
    source: Source,
    format: Format,
    columns: Columns,
    options: Options,
    /// The rows that are left out: those that the user names, and summaries.
    dropped: LineSet,
    /// What stands in for a missing value in each column, under [`Missing::Mean`].
    means: Option<Vec<f64>>,
    notices: Vec<Notice>,
    seeks_summaries: bool,
    was_watched: bool,
}

impl Table {
    /// Works out the layout. The path `-` is standard input.
    pub fn open(path: &Path, options: &Options) -> Result<Self, ReadError> {
        let shown = shown(path);
        let blame = |problem: Problem| problem.in_file(shown);
        let (mut source, mut notices) =
            (Source::open(path).map_err(|error| blame(error.into()))?, Vec::new());
        let (format, found) = Format::survey(&mut source, options, &mut notices).map_err(blame)?;
        let is_sparse = matches!(format, Format::Sparse(_));
        // A name to exclude may be that of one of the file's columns, or of one of its rows.
        let is_turned = options.transpose && !is_sparse;
        let file_names = columns::names_of(&found);
        let (of_columns, of_rows) = options
            .exclude
            .iter()
            .cloned()
            .partition(|name| !is_turned || file_names.contains(name));
        let columns = options.columns.clone().filter(|_| !is_turned);
        let chosen = Options { columns, exclude: of_columns, ..options.clone() };
        let mut table = Self {
            path: shown.to_owned(),
            source,
            format,
            columns: Columns::choose(found, &chosen, &mut notices).map_err(blame)?,
            dropped: options.drop_rows.clone(),
            options: chosen,
            means: None,
            notices,
            seeks_summaries: !is_sparse,
            was_watched: false,
        };
        if is_turned {
            let (transposed, found) = Transposed::read(&mut table)?;
            table.options = Options { exclude: of_rows, last_row: None, ..options.clone() };
            table.columns =
                Columns::choose(found, &table.options, &mut table.notices).map_err(blame)?;
            (table.format, table.dropped) = (Format::Transposed(transposed), LineSet::default());
            (table.seeks_summaries, table.was_watched) = (true, false);
        }
        Ok(table)
    }

    /// The columns that are read as numbers, if the file is sparse.
    pub fn sparse(&self) -> Option<Cow<'_, SparseMatrix>> {
        let Format::Sparse(matrix) = &self.format else { return None };
        Some(sparse::used(matrix, &self.columns))
    }

    /// Every row's number and labels, with no values, if the file is sparse.
    pub fn sparse_labels(&self) -> Option<Batch> {
        let Format::Sparse(matrix) = &self.format else { return None };
        Some(sparse::labels(matrix, &self.columns))
    }

    /// The number of rows, if the file states it. Some may yet be dropped.
    pub fn stated_rows(&self) -> Option<usize> {
        self.format.stated_rows()
    }

    /// Its name in messages.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The names of the columns that are read as numbers.
    pub fn columns(&self) -> Vec<&str> {
        self.columns.names(&self.columns.used)
    }

    /// The names of all the others.
    pub fn labels(&self) -> Vec<&str> {
        self.columns.names(&self.columns.labels)
    }

    /// What was skipped, set aside or assumed since the last call. The first pass adds to it.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Under [`Missing::Mean`], fills in these and not the table's own means.
    pub fn fill_with(&mut self, means: Vec<f64>) {
        self.means = Some(means);
    }

    /// The most numbers that fit in memory.
    fn room(&self) -> usize {
        self.options.room.unwrap_or(usize::MAX)
    }
}

/// A path's name in messages.
fn shown(path: &Path) -> &Path {
    if path == Path::new("-") { Path::new("standard input") } else { path }
}

/// Of a table that is held whole.
fn check_room(cells: usize, room: usize) -> Result<(), Problem> {
    match cells {
        _ if cells > MOST_CELLS => Err(Problem::TooManyCells),
        _ if cells > room => Err(Problem::NoRoom(room)),
        _ => Ok(()),
    }
}

/// What one pass over a file is to give.
#[derive(Clone, Copy)]
struct Request<'a> {
    columns: &'a Columns,
    with_labels: bool,
    allow_missing: bool,
    /// Whether a labelled summary may have words for numbers.
    lenient: bool,
    /// The rows that need not be sound, as they will be left out.
    dropped: &'a LineSet,
}

type Batches<'a> = Box<dyn Iterator<Item = Result<Batch, Problem>> + 'a>;
