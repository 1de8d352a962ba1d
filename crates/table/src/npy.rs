//! NumPy's `.npy`: a matrix of real numbers, in which NaN is a missing value.

use std::io::{BufReader, Read};

use ndarray::{Array2, ShapeBuilder};
use ndarray_npy::npy::header::{Header, Layout};
use ndarray_npy::{ReadDataError, ReadableElement};

use crate::batch::BATCH_CELLS;
use crate::columns::{Found, unnamed};
use crate::error::Problem;
use crate::limits::{MOST_CELLS, MOST_COLUMNS};
use crate::source::Source;
use crate::stored::{NumberFormat, Stored};
use crate::{Batch, Batches, Options, Request};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";

pub(crate) struct Npy {
    pub(crate) rows: usize,
    columns: usize,
    stored: Stored,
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
        let stored = Stored::new(vec![format_of(&header); columns], options);
        Ok((Self { rows, columns, stored }, unnamed(columns)))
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
            let mut batch =
                Batch::of_numbers(all.expect("the length was checked"), first + 1, request);
            // Reading to the end also tests a gzip file's checksum.
            if first + shape.0 == self.rows {
                batch.findings.bytes_after_array =
                    std::io::copy(&mut reader, &mut std::io::sink())?;
            }
            self.stored.settle(batch, request)
        })))
    }
}

/// Such as `<f8`.
fn type_of(header: &Header) -> &str {
    header.type_descriptor.as_string().map_or("", String::as_str)
}

fn format_of(header: &Header) -> NumberFormat {
    match type_of(header).get(1..) {
        Some("f2") => NumberFormat::F16,
        Some("f4") => NumberFormat::F32,
        Some("f8") => NumberFormat::F64,
        _ => NumberFormat::Whole,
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
    if format_of(header) == NumberFormat::F16 {
        return read_halves(reader, type_of(header).starts_with('>'), count);
    }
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

fn read_halves(
    reader: &mut impl Read,
    is_big_endian: bool,
    count: usize,
) -> Result<Vec<f64>, String> {
    let mut bytes = Vec::new();
    reader.take(2 * count as u64).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() < 2 * count {
        return Err("it ends before all of its numbers".to_owned());
    }
    let convert = if is_big_endian { half::f16::from_be_bytes } else { half::f16::from_le_bytes };
    Ok(bytes.as_chunks().0.iter().map(|&pair| convert(pair).into()).collect())
}
