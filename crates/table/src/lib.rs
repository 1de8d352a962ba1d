//! Tables as people save them: delimited text, `.xlsx`, Parquet or `.npy`, compressed or not, of any
//! length, and sparse matrices.
//!
//! The first mebibyte or so decides the layout. Every later line must agree with it, or is an error.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod ahead;
mod amounts;
mod aside;
mod batch;
mod codes;
mod columns;
mod content;
mod decimal;
mod error;
mod findings;
mod foreign;
mod format;
mod gaps;
mod guarded;
mod identifiers;
mod limits;
mod line_set;
mod lines;
mod notation;
mod npy;
mod npy_header;
mod numbered_lines;
mod options;
mod parquet;
mod passes;
mod quotes;
mod records;
mod separators;
mod source;
mod sparse;
mod stored;
mod summaries;
mod text;
mod transposed;
mod workbook;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use itertools::Itertools;

pub use self::aside::AsideNumbers;
pub use self::batch::Batch;
use self::columns::{Columns, Found, Kind};
pub use self::content::Content;
use self::error::Problem;
pub use self::error::{ReadError, excerpt, listing};
use self::format::Format;
use self::identifiers::Verdict;
use self::limits::MOST_CELLS;
pub use self::line_set::LineSet;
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
    notes: Vec<String>,
    seeks_summaries: bool,
    was_watched: bool,
}

impl Table {
    /// Works out the layout. The path `-` is standard input.
    pub fn open(path: &Path, options: &Options) -> Result<Self, ReadError> {
        let shown = shown(path);
        let blame = |problem: Problem| problem.in_file(shown);
        let (mut source, mut notes) =
            (Source::open(path).map_err(|error| blame(error.into()))?, Vec::new());
        let (format, found) = Format::survey(&mut source, options, &mut notes).map_err(blame)?;
        let is_sparse = format.is_sparse();
        // A name may be that of one of the file's columns or, once it is turned, of one of its rows.
        let (is_turned, file_names) = (options.transpose && !is_sparse, columns::names_of(&found));
        let [(exclude, excluded_rows), (keep, kept_rows)] = [&options.exclude, &options.keep]
            .map(|names| names.iter().cloned().partition(|n| !is_turned || file_names.contains(n)));
        let columns = options.columns.clone().filter(|_| !is_turned);
        let mut table = Self {
            path: shown.to_owned(),
            source,
            format,
            columns: Columns::default(),
            dropped: options.drop_rows.clone(),
            options: Options { columns, exclude, keep, ..options.clone() },
            means: None,
            notes,
            seeks_summaries: !is_sparse,
            was_watched: false,
        };
        table.choose_columns(found).map_err(blame)?;
        if is_turned {
            let (transposed, found) = Transposed::read(&mut table)?;
            let (exclude, keep) = (excluded_rows, kept_rows);
            table.options = Options { exclude, keep, last_row: None, ..options.clone() };
            (table.format, table.dropped) = (Format::Transposed(transposed), LineSet::default());
            table.seeks_summaries = true;
            table.choose_columns(found).map_err(blame)?;
        }
        Ok(table)
    }

    /// Chooses twice, since it takes the first rows' numbers to show which columns are identifiers.
    fn choose_columns(&mut self, mut found: Vec<Found>) -> Result<(), Problem> {
        self.columns = Columns::choose(&found, &self.options, &mut Vec::new())?;
        let is_open = self.options.columns.is_none() && !self.format.is_sparse();
        let starts = if is_open { self.first_values() } else { Vec::new() };
        let fractional =
            starts.iter().filter(|start| start.iter().any(|x| x.fract() != 0.0)).count();
        let (is_among_fractions, mut doubts) = (fractional + 1 == starts.len().max(3), Vec::new());
        for (place, (values, &j)) in starts.into_iter().zip(&self.columns.used).enumerate() {
            let (name, has_leading_zeros) = (&self.columns.names[j], found[j].kind == Kind::Padded);
            let column =
                identifiers::Column { name, place, values, has_leading_zeros, is_among_fractions };
            match column.verdict() {
                _ if self.columns.kept.contains(&j) => {}
                Verdict::Identifier => found[j].kind = Kind::Identifier,
                // A workload that gives gaps a meaning tests each value itself.
                Verdict::Doubtful(why) if self.options.missing != Missing::Zero => {
                    doubts.push((j, why))
                }
                _ => {}
            }
        }
        if let Some(&(first, why)) = doubts.first() {
            let names =
                doubts.iter().take(20).map(|&(j, _)| format!("{:?}", self.columns.names[j]));
            let (place, names) = (self.columns.describe(first), names.format(",").to_string());
            return Err(Problem::Identifier { place, why, names });
        }
        self.columns = Columns::choose(&found, &self.options, &mut self.notes)?;
        Ok(())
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

    /// The names of all the columns, in the file's order.
    pub fn names(&self) -> &[String] {
        &self.columns.names
    }

    /// What was skipped, set aside or assumed since the last call. The first pass adds to it.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Gives the means that [`Missing::Mean`] fills in, in place of the table's own.
    pub fn fill_with(&mut self, means: Vec<f64>) {
        self.means = Some(means);
    }
}

/// A path's name in messages.
fn shown(path: &Path) -> &Path {
    if path == Path::new("-") { Path::new("standard input") } else { path }
}

/// Refuses a table that is too large to hold whole.
fn check_room(cells: usize, room: Option<usize>) -> Result<(), Problem> {
    match room {
        _ if cells > MOST_CELLS => Err(Problem::TooManyCells),
        Some(room) if cells > room => Err(Problem::NoRoom(room)),
        _ => Ok(()),
    }
}

/// What one pass over a file is to give.
#[derive(Clone, Copy)]
struct Request<'a> {
    columns: &'a Columns,
    with_labels: bool,
    allow_missing: bool,
    keeps_empty_rows: bool,
    /// Whether it only looks ahead. A summary may then have words for numbers, and any number will do.
    lenient: bool,
    /// The rows that need not be sound, as they will be left out.
    dropped: &'a LineSet,
}

type Batches<'a> = Box<dyn Iterator<Item = Result<Batch, Problem>> + 'a>;
