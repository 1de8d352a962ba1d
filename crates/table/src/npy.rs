//! NumPy's `.npy`: a matrix of real numbers, or several one below another. NaN is a missing value.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Result, bail, ensure};
use half::f16;
use itertools::Itertools;
use ndarray::{Array2, ShapeBuilder};
use ndarray_npy::npy::header::{Header, Layout};
use ndarray_npy::{ReadDataError, ReadableElement};

use crate::batch::BATCH_CELLS;
use crate::columns::{Found, unnamed};
use crate::error::Problem;
use crate::limits::MOST_COLUMNS;
use crate::source::Source;
use crate::stored::{NumberFormat, Stored};
use crate::{Batch, Batches, Options, Request, check_room};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";

pub(crate) struct Npy {
    pub(crate) rows: usize,
    room: Option<usize>,
    stored: Stored,
}

impl Npy {
    pub(crate) fn survey(
        source: &Source,
        options: &Options,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let (header, [rows, columns]) = read_header(&mut source.bytes()?, options.room)?;
        let stored = Stored::new(vec![format_of(&header); columns], options);
        Ok((Self { rows, room: options.room, stored }, unnamed(columns)))
    }

    pub(crate) fn batches<'a>(
        &'a self,
        source: &'a Source,
        request: Request<'a>,
    ) -> Result<Batches<'a>, Problem> {
        let mut reader = BufReader::new(source.bytes()?);
        let ((mut header, [mut left, columns]), mut done) =
            (read_header(&mut reader, self.room)?, 0);
        let mut next = move || {
            while left == 0 {
                // Reading to the end also tests a gzip file's checksum.
                if reader.fill_buf()?.is_empty() {
                    return Ok(None);
                }
                let is_alike = |(other, [_, width]): &(Header, [usize; 2])| {
                    *width == columns && type_of(other) == type_of(&header)
                };
                let unlike =
                    format!("after the array of row {done} comes no array of its type and width");
                let more = read_header(&mut reader, self.room).ok().filter(is_alike);
                (header, [left, _]) = more.ok_or(fault(unlike))?;
            }
            let by_columns = header.layout == Layout::Fortran;
            let rows = if by_columns { left } else { (BATCH_CELLS / columns).clamp(1, left) };
            let cells = read_cells(&mut reader, &header, rows * columns).map_err(fault)?;
            let all = Array2::from_shape_vec((rows, columns).set_f(by_columns), cells);
            let batch = Batch::of_numbers(all.expect("the length was checked"), done + 1, request);
            (left, done) = (left - rows, done + rows);
            self.stored.settle(batch, request).map(Some)
        };
        Ok(Box::new(
            std::iter::from_fn(move || next().transpose()).take_while_inclusive(Result::is_ok),
        ))
    }
}

fn fault(cause: impl ToString) -> Problem {
    Problem::Unreadable(".npy file", cause.to_string())
}

/// The name of the elements' type, such as `<f8`.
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

/// The header of a matrix, and its shape. One in Fortran order is held whole, so it must fit in `room`.
fn read_header(
    reader: &mut impl Read,
    room: Option<usize>,
) -> Result<(Header, [usize; 2]), Problem> {
    let header = crate::npy_header::read(reader).map_err(fault)?;
    let [rows, columns] = header.shape[..] else {
        return Err(fault(format!("its shape is {:?}, not (rows, columns)", header.shape)));
    };
    if columns > MOST_COLUMNS {
        return Err(Problem::TooManyColumns);
    }
    if header.layout == Layout::Fortran {
        let advice = |problem| fault(format!("{problem}; save it in C order"));
        check_room(rows.saturating_mul(columns), room).map_err(advice)?;
    }
    Ok((header, [rows, columns]))
}

pub(crate) fn read_cells(
    reader: &mut impl Read,
    header: &Header,
    count: usize,
) -> Result<Vec<f64>> {
    if format_of(header) == NumberFormat::F16 {
        let mut bytes = Vec::new();
        reader.take(2 * count as u64).read_to_end(&mut bytes)?;
        ensure!(bytes.len() == 2 * count, "it ends before all of its numbers");
        let is_big_endian = type_of(header).starts_with('>');
        let convert = if is_big_endian { f16::from_be_bytes } else { f16::from_le_bytes };
        return Ok(bytes.as_chunks().0.iter().map(|&pair| convert(pair).into()).collect());
    }
    macro_rules! first_that_fits {
        ($($element:ty),*) => {$(
            let bytes = reader.by_ref().take((count * size_of::<$element>()) as u64);
            match <$element>::read_to_end_exact_vec(bytes, &header.type_descriptor, count) {
                Err(ReadDataError::WrongDescriptor(_)) => {}
                cells => return Ok(cells?.into_iter().map(|cell| cell as f64).collect()),
            }
        )*};
    }
    first_that_fits!(f64, f32, i64, i32, i16, i8, u64, u32, u16, u8);
    match bool::read_to_end_exact_vec(reader.take(count as u64), &header.type_descriptor, count) {
        Err(ReadDataError::WrongDescriptor(kind)) => {
            bail!("its type is {kind}; save it as float64")
        }
        cells => Ok(cells?.into_iter().map(f64::from).collect()),
    }
}
