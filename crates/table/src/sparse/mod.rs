//! Sparse matrices, which are held whole: Matrix Market files and SciPy's `.npz`.

mod entries;
mod matrix_market;
mod npz;

use std::borrow::Cow;
use std::fs::File;
use std::io::BufReader;

use ndarray::Array2;
use zip::ZipArchive;

use self::entries::Entries;
use crate::batch::BATCH_CELLS;
use crate::columns::Columns;
use crate::error::Problem;
use crate::limits::{MOST_COLUMNS, MOST_SPARSE_ROWS};
use crate::source::Source;
use crate::{Batch, Batches, LastRow, Options, Request, SummaryRows};

/// A sparse matrix in CSR or CSC form.
pub type SparseMatrix = sprs::CsMatI<f64, u32, usize>;

pub(crate) fn read_archive(
    archive: ZipArchive<BufReader<File>>,
    options: &Options,
) -> Result<SparseMatrix, Problem> {
    let blame = |error| Problem::Unreadable(".npz file", format!("{error:#}"));
    settle(npz::read(archive, options).map_err(blame)?, options)
}

/// Reads a Matrix Market file, or returns `None` if the file has another format.
pub(crate) fn read_matrix_market(
    source: &Source,
    options: &Options,
) -> Result<Option<SparseMatrix>, Problem> {
    let read = || settle(matrix_market::read(source, options)?, options);
    matrix_market::is_start_of(source)?.then(read).transpose()
}

fn settle(mut matrix: SparseMatrix, options: &Options) -> Result<SparseMatrix, Problem> {
    if !options.drop_rows.is_empty() || options.summary_rows == Some(SummaryRows::Drop) {
        return Err(Problem::NeedlessFlag("leaving out rows", "a sparse matrix"));
    }
    let missing: Vec<f64> = options.na.iter().filter_map(|token| token.parse().ok()).collect();
    let is_bad = |value: &f64| !value.is_finite() || missing.contains(value);
    if matrix.data().iter().any(is_bad)
        && let Some((&value, (row, column))) = matrix.iter().find(|(value, _)| is_bad(value))
    {
        return Err(Problem::SparseValue(row as usize + 1, column as usize + 1, value));
    }
    if options.last_row == Some(LastRow::Summary) && matrix.rows() > 0 {
        let rows = matrix.rows() - 1;
        matrix = matrix.into_csr().slice_outer(..rows).to_owned();
    }
    Ok(if options.transpose { matrix.transpose_into() } else { matrix })
}

/// Refuses a file's stated size before anything is allocated for it.
fn check_size([rows, columns]: [usize; 2], options: &Options) -> Result<(), Problem> {
    let [rows, columns] = if options.transpose { [columns, rows] } else { [rows, columns] };
    if rows > MOST_SPARSE_ROWS || columns > MOST_COLUMNS {
        return Err(Problem::SparseSize { rows, columns });
    }
    check_room(rows, options)
}

fn check_room(numbers: usize, options: &Options) -> Result<(), Problem> {
    options.room.filter(|&room| room < numbers).map_or(Ok(()), |room| Err(Problem::NoRoom(room)))
}

/// The columns that are used, in their order.
pub(crate) fn used<'a>(matrix: &'a SparseMatrix, columns: &Columns) -> Cow<'a, SparseMatrix> {
    if columns.are_all_used() {
        return Cow::Borrowed(matrix);
    }
    let (mut places, mut entries) = (vec![None; matrix.cols()], Entries::default());
    columns.used.iter().zip(0..).for_each(|(&j, place)| places[j] = Some(place));
    for (&value, (row, column)) in matrix {
        places[column as usize].into_iter().for_each(|place| entries.push(row, place, value));
    }
    Cow::Owned(entries.compress([matrix.rows(), columns.used.len()]))
}

/// Every row's number and labels, with no values.
pub(crate) fn labels(matrix: &SparseMatrix, columns: &Columns) -> Batch {
    let cell = |i, j| matrix.get(i, j).unwrap_or(&0.0).to_string();
    let labels = (0..matrix.rows()).map(|i| columns.labels.iter().map(|&j| cell(i, j)).collect());
    let batch = Batch::new(Array2::zeros((matrix.rows(), 0)), labels.collect(), 1);
    Batch { numbers: (1..=matrix.rows()).collect(), ..batch }
}

/// Turns the matrix into batches, for a reader that needs dense rows.
pub(crate) fn batches<'a>(matrix: &SparseMatrix, request: Request<'a>) -> Batches<'a> {
    let (matrix, step) = (matrix.to_csr(), BATCH_CELLS.div_ceil(matrix.cols()));
    Box::new((0..matrix.rows()).step_by(step).map(move |first| {
        let rows = matrix.slice_outer(first..matrix.rows().min(first + step));
        Ok(Batch::of_numbers(rows.to_dense(), first + 1, request))
    }))
}
