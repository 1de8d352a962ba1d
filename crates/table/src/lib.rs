//! Tables as people save them: delimited text or `.npy`, compressed or not, of any length, and sparse
//! matrices.
//!
//! The first mebibyte or so decides the layout. Every later line must agree with it, or is an error.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod batch;
mod columns;
mod decimal;
mod error;
mod header;
mod last_row;
mod limits;
mod lines;
mod notation;
mod npy;
mod options;
mod plain_line;
mod records;
mod sample;
mod source;
mod sparse;
#[cfg(test)]
mod tests;
mod text;
mod transposed;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use ndarray::Array2;

pub use self::batch::Batch;
use self::batch::Means;
use self::columns::{Columns, Found};
use self::error::Problem;
pub use self::error::{ReadError, excerpt, listing};
use self::limits::MOST_CELLS;
use self::npy::Npy;
pub use self::options::{Decimal, Delimiter, LastRow, Missing, Options};
pub use self::records::split_list;
use self::source::Source;
pub use self::sparse::SparseMatrix;
use self::text::Text;
use self::transposed::Transposed;

enum Format {
    Text(Text),
    Npy(Npy),
    Sparse(SparseMatrix),
    Transposed(Transposed),
}

impl Format {
    /// The content decides, whatever the file's name.
    fn survey(
        source: &Source,
        options: &Options,
        notices: &mut Vec<String>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        if source.starts_with(npy::MAGIC)? {
            return Npy::survey(source, options).map(|(npy, found)| (Self::Npy(npy), found));
        }
        if let Some(matrix) = sparse::read(source, options)? {
            let found = columns::unnamed(matrix.cols());
            return Ok((Self::Sparse(matrix), found));
        }
        Text::survey(source, options, notices).map(|(text, found)| (Self::Text(text), found))
    }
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
        let blame = |problem: Problem| problem.in_file(shown);
        let (source, mut notices) =
            (Source::open(path).map_err(|error| blame(error.into()))?, Vec::new());
        let (format, found) = Format::survey(&source, options, &mut notices).map_err(blame)?;
        let is_sparse = matches!(format, Format::Sparse(_));
        // A name to exclude may be that of one of the file's columns, or of one of its rows.
        let is_turned = options.transpose && !is_sparse;
        let (of_columns, of_rows) = options.exclude.iter().cloned().partition(|name| {
            !is_turned || found.iter().any(|column| column.name.as_ref() == Some(name))
        });
        let columns = options.columns.clone().filter(|_| !is_turned);
        let chosen = Options { columns, exclude: of_columns, ..options.clone() };
        let mut table = Self {
            path: shown.to_owned(),
            source,
            format,
            columns: Columns::choose(found, &chosen, &mut notices).map_err(blame)?,
            missing: options.missing,
            last_row: if is_sparse { Some(LastRow::Data) } else { options.last_row },
            means: None,
            notices,
            room: options.room.unwrap_or(usize::MAX),
        };
        if is_turned {
            let (transposed, found) = Transposed::read(&table)?;
            let chosen = Options { exclude: of_rows, ..options.clone() };
            table.columns = Columns::choose(found, &chosen, &mut table.notices).map_err(blame)?;
            (table.format, table.last_row) = (Format::Transposed(transposed), Some(LastRow::Data));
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
        match &self.format {
            Format::Npy(npy) => Some(npy.rows),
            Format::Sparse(matrix) => Some(matrix.rows()),
            Format::Text(_) | Format::Transposed(_) => None,
        }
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
        self.check_room(self.stated_rows().unwrap_or(0).saturating_mul(self.columns.used.len()))?;
        self.read(false, |batch| -> Result<(), ReadError> {
            check_room(cells.len() + batch.values.len(), room)
                .map_err(|problem| problem.in_file(&path))?;
            cells.extend(batch.values);
            Ok(())
        })?;
        if cells.is_empty() {
            return Err(Problem::NoCompleteRows.in_file(&path));
        }
        Ok(batch::matrix(cells, self.columns.used.len()))
    }

    fn check_room(&self, cells: usize) -> Result<(), ReadError> {
        check_room(cells, self.room).map_err(|problem| problem.in_file(&self.path))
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
            Format::Sparse(matrix) => Ok(sparse::batches(matrix, request)),
            Format::Transposed(transposed) => Ok(transposed.batches(request)),
        };
        let batches = batches.unwrap_or_else(|problem| Box::new([Err(problem)].into_iter()));
        let batches = last_row::settle(batches, self.columns.used.len(), self.last_row);
        batches.map(|batch| batch.map_err(|problem| problem.in_file(&self.path)))
    }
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
}

type Batches<'a> = Box<dyn Iterator<Item = Result<Batch, Problem>> + 'a>;
