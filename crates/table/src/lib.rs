//! Tables as people save them: delimited text or `.npy`, compressed or not, of any length.
//!
//! The first mebibyte or so decides the layout. Every later line must agree with it, or is an error.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod batch;
mod columns;
mod error;
mod header;
mod last_row;
mod limits;
mod notation;
mod npy;
mod options;
mod plain_line;
mod records;
mod sample;
mod source;
#[cfg(test)]
mod tests;
mod text;

use std::path::{Path, PathBuf};

use ndarray::Array2;

pub use self::batch::Batch;
use self::batch::Means;
use self::columns::Columns;
use self::error::Problem;
pub use self::error::{ReadError, excerpt, listing};
use self::limits::MOST_CELLS;
use self::npy::Npy;
pub use self::options::{Decimal, Delimiter, LastRow, Missing, Options};
pub use self::records::split_list;
use self::source::Source;
use self::text::Text;

enum Format {
    Text(Text),
    Npy(Npy),
}

/// A table that can be read any number of times, even if it came through a pipe.
pub struct Table {
    path: PathBuf,
    source: Source,
    format: Format,
    columns: Columns,
    missing: Missing,
    last_row: Option<LastRow>,
    /// What stands in for a missing value in each column, under [`Missing::Mean`].
    means: Option<Vec<f64>>,
    notices: Vec<String>,
    /// The most numbers that fit in memory.
    room: usize,
}

impl Table {
    /// Works out the layout. The path `-` is standard input.
    pub fn open(path: &Path, options: &Options) -> Result<Self, ReadError> {
        let shown = if path == Path::new("-") { Path::new("standard input") } else { path };
        let open = || {
            let (source, mut notices) = (Source::open(path)?, Vec::new());
            let (format, found) = if source.starts_with(npy::MAGIC)? {
                let (npy, found) = Npy::survey(&source, options)?;
                (Format::Npy(npy), found)
            } else {
                let (text, found) = Text::survey(&source, options, &mut notices)?;
                (Format::Text(text), found)
            };
            let columns = Columns::choose(found, options, &mut notices)?;
            let (path, missing, last_row) = (shown.to_owned(), options.missing, options.last_row);
            let room = options.room.unwrap_or(usize::MAX);
            Ok(Self {
                path,
                source,
                format,
                columns,
                missing,
                last_row,
                means: None,
                notices,
                room,
            })
        };
        open().map_err(|problem: Problem| problem.in_file(shown))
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

    /// What was skipped, set aside or assumed.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Under [`Missing::Mean`], fills in these and not the table's own means.
    pub fn fill_with(&mut self, means: Vec<f64>) {
        self.means = Some(means);
    }

    /// Gives `visit` every row, in order. Returns how many there are, dropped ones included.
    pub fn read<E: From<ReadError>>(
        &mut self,
        with_labels: bool,
        mut visit: impl FnMut(Batch) -> Result<(), E>,
    ) -> Result<usize, E> {
        if self.missing == Missing::Mean && self.means.is_none() {
            let mut means = Means::new(self.columns.used.len());
            for batch in self.batches(false) {
                means.add(&batch?);
            }
            let means = means.finish().map_err(|j| Problem::NoValues(self.columns()[j].to_owned()));
            self.means = Some(means.map_err(|problem| problem.in_file(&self.path))?);
        }
        let mut rows = 0;
        for batch in self.batches(with_labels) {
            let mut batch = batch?;
            batch.numbers = (rows + 1..).take(batch.values.nrows()).collect();
            batch.progress = self.source.progress();
            rows += batch.numbers.len();
            match (self.missing, &self.means) {
                (Missing::Drop, _) => batch.drop_incomplete_rows(),
                (Missing::Mean, Some(means)) => batch.fill(means),
                _ => {}
            }
            visit(batch)?;
        }
        if rows == 0 { Err(Problem::NoRows.in_file(&self.path).into()) } else { Ok(rows) }
    }

    /// The whole table's numbers.
    pub fn to_array(&mut self) -> Result<Array2<f64>, ReadError> {
        let (mut cells, path, room) = (Vec::new(), self.path.clone(), self.room);
        self.read(false, |batch| {
            if cells.len() + batch.values.len() > MOST_CELLS {
                return Err(Problem::TooManyCells.in_file(&path));
            }
            if cells.len() + batch.values.len() > room {
                return Err(Problem::NoRoom(room).in_file(&path));
            }
            cells.extend(batch.values);
            Ok(())
        })?;
        if cells.is_empty() {
            return Err(Problem::NoCompleteRows.in_file(&path));
        }
        Ok(batch::matrix(cells, self.columns.used.len()))
    }

    /// With NaN for each missing value, if those are allowed.
    fn batches(&self, with_labels: bool) -> impl Iterator<Item = Result<Batch, ReadError>> {
        let request = Request {
            columns: &self.columns,
            with_labels,
            allow_missing: self.missing != Missing::Error,
        };
        let batches = match &self.format {
            Format::Text(text) => text.batches(&self.source, request),
            Format::Npy(npy) => npy.batches(&self.source, request),
        };
        let batches = batches.unwrap_or_else(|problem| Box::new([Err(problem)].into_iter()));
        let batches = last_row::settle(batches, self.columns.used.len(), self.last_row);
        batches.map(|batch| batch.map_err(|problem| problem.in_file(&self.path)))
    }
}

/// What one pass over a file is to give.
#[derive(Clone, Copy)]
struct Request<'a> {
    columns: &'a Columns,
    with_labels: bool,
    allow_missing: bool,
}

type Batches<'a> = Box<dyn Iterator<Item = Result<Batch, Problem>> + 'a>;
