//! NumPy's `.npy`: a matrix of real numbers, in which NaN is a missing value.

use std::io::{BufReader, Read};

use ndarray::{Array2, ShapeBuilder};
use ndarray_npy::npy::header::{Header, Layout};
use ndarray_npy::{ReadDataError, ReadableElement};

use crate::batch::BATCH_CELLS;
use crate::columns::{Found, unnamed};
use crate::error::{Fault, Problem};
use crate::limits::{MOST_CELLS, MOST_COLUMNS};
use crate::source::Source;
use crate::{Batch, Batches, Options, Request};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";

pub(crate) struct Npy {
    pub(crate) rows: usize,
    columns: usize,
    /// The values that `--na` names.
    missing: Vec<f64>,
}

impl Npy {
    pub(crate) fn survey(
        source: &Source,
        options: &Options,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let header = read_header(&mut source.bytes()?)?;
        let [rows, columns] = header.shape[..] else {
            return Err(Problem::Npy(format!(
                "its shape is {:?}, not (rows, columns)",
                header.shape
            )));
        };
        if columns > MOST_COLUMNS {
            return Err(Problem::TooManyColumns);
        }
        if header.layout == Layout::Fortran && rows.saturating_mul(columns) > MOST_CELLS {
            return Err(Problem::Npy(format!(
                "in Fortran order it may have {MOST_CELLS} cells at most; save it in C order"
            )));
        }
        if let Some(room) = options.room.filter(|&room| room < rows.saturating_mul(columns))
            && header.layout == Layout::Fortran
        {
            return Err(Problem::NoRoom(room));
        }
        let missing = options.na.iter().filter_map(|token| token.parse().ok()).collect();
        Ok((Self { rows, columns, missing }, unnamed(columns)))
    }

    pub(crate) fn batches<'a>(
        &'a self,
        source: &'a Source,
        request: Request<'a>,
    ) -> Result<Batches<'a>, Problem> {
        let mut reader = BufReader::new(source.bytes()?);
        let header = read_header(&mut reader)?;
        let by_columns = header.layout == Layout::Fortran;
        let step = if by_columns { self.rows } else { BATCH_CELLS / self.columns }.max(1);
        Ok(Box::new((0..self.rows).step_by(step).map(move |first| {
            let shape = (step.min(self.rows - first), self.columns);
            let cells =
                read_cells(&mut reader, &header, shape.0 * shape.1).map_err(Problem::Npy)?;
            let all = Array2::from_shape_vec(shape.set_f(by_columns), cells);
            self.batch(all.expect("the length was checked"), first, request)
        })))
    }

    fn batch(
        &self,
        all: Array2<f64>,
        first_row: usize,
        request: Request<'_>,
    ) -> Result<Batch, Problem> {
        let Request { columns, allow_missing, .. } = request;
        let mut batch = Batch::of_numbers(all, request);
        if self.missing.is_empty() && batch.values.fold(true, |finite, x| finite & x.is_finite()) {
            return Ok(batch);
        }
        for ((i, j), value) in batch.values.indexed_iter_mut() {
            if self.missing.contains(value) {
                *value = f64::NAN;
            }
            let fault = match *value {
                value if value.is_infinite() => Fault::NotFinite(value.to_string()),
                value if value.is_nan() && !allow_missing => Fault::Missing,
                _ => continue,
            };
            let place = format!("row {}, {}", first_row + i + 1, columns.describe(columns.used[j]));
            return Err(Problem::Cell { place, fault });
        }
        Ok(batch)
    }
}

fn read_header(reader: &mut impl Read) -> Result<Header, Problem> {
    Header::from_reader(reader).map_err(|error| Problem::Npy(error.to_string()))
}

/// The error is the cause.
pub(crate) fn read_cells(
    reader: &mut impl Read,
    header: &Header,
    count: usize,
) -> Result<Vec<f64>, String> {
    macro_rules! first_that_fits {
        ($($element:ty),*) => {$(
            let bytes = reader.by_ref().take((count * size_of::<$element>()) as u64);
            match <$element>::read_to_end_exact_vec(bytes, &header.type_descriptor, count) {
                Err(ReadDataError::WrongDescriptor(_)) => {}
                Err(error) => return Err(error.to_string()),
                Ok(cells) => return Ok(cells.into_iter().map(|cell| cell as f64).collect()),
            }
        )*};
    }
    first_that_fits!(f64, f32, i64, i32, i16, i8, u64, u32, u16, u8);
    match bool::read_to_end_exact_vec(reader.take(count as u64), &header.type_descriptor, count) {
        Err(ReadDataError::WrongDescriptor(kind)) => {
            Err(format!("its type is {kind}; save it as float64"))
        }
        Err(error) => Err(error.to_string()),
        Ok(cells) => Ok(cells.into_iter().map(f64::from).collect()),
    }
}
