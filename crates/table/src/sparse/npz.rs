//! What SciPy's `save_npz` writes: a zip archive with a `.npy` file for each of a matrix's arrays.

use std::fs::File;
use std::io::{BufReader, Read};

use ndarray_npy::npy::header::Header;
use zip::ZipArchive;

use super::entries::{Entries, by_rows};
use super::{SparseMatrix, check_room, check_size};
use crate::Options;
use crate::error::{Problem, excerpt, listing};
use crate::limits::MOST_ENTRIES;
use crate::npy::read_cells;

/// The numbers that are converted at a time.
const STEP: usize = 1 << 16;

struct Archive<'a> {
    zip: ZipArchive<BufReader<File>>,
    options: &'a Options,
}

fn fault(cause: impl ToString) -> Problem {
    Problem::Npz(cause.to_string())
}

pub(super) fn read(
    zip: ZipArchive<BufReader<File>>,
    options: &Options,
) -> Result<SparseMatrix, Problem> {
    let mut archive = Archive { zip, options };
    let format = archive.format()?;
    let size = |size: f64| (size >= 0.0 && size.fract() == 0.0).then_some(size as usize);
    let shape: [usize; 2] = (archive.array("shape", size)?.try_into())
        .map_err(|shape| fault(format!("its shape is {shape:?}, not (rows, columns)")))?;
    check_size(shape, options)?;
    match &*format {
        "csr" => archive.compressed(shape),
        "csc" => Ok(archive.compressed([shape[1], shape[0]])?.transpose_into()),
        "coo" => Ok(archive.entries(shape)?.compress(shape)),
        _ => Err(fault(format!("its format is {:?}; save it after .tocsr()", excerpt(&format)))),
    }
}

/// Accepts a whole number below `size`.
fn index_below(size: usize) -> impl Fn(f64) -> Option<u32> {
    move |index| {
        Some(index as u32).filter(|&whole| f64::from(whole) == index && (whole as usize) < size)
    }
}

impl Archive<'_> {
    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(&format!("{name}.npy")).is_some()
    }

    fn open(&mut self, name: &str) -> Result<(Header, impl Read), Problem> {
        let blame = |error: &dyn std::fmt::Display| fault(format!("{name}: {error}"));
        let mut file = self.zip.by_name(&format!("{name}.npy")).map_err(|error| blame(&error))?;
        Ok((Header::from_reader(&mut file).map_err(|error| blame(&error))?, file))
    }

    /// It is a string of bytes or of UTF-32, in which the letters of a name are those that are not zero.
    fn format(&mut self) -> Result<String, Problem> {
        if !self.has("format") {
            return Err(fault(format!(
                "it is a zip archive of {}, and no sparse matrix from scipy.sparse.save_npz; \
                 save a table as CSV, or a dense array with numpy.save",
                listing(self.zip.file_names().flatten())
            )));
        }
        let mut bytes = Vec::new();
        self.open("format")?.1.take(64).read_to_end(&mut bytes)?;
        Ok(bytes.into_iter().filter(|&byte| byte != 0).map(char::from).collect())
    }

    /// `convert` refuses a number that is out of range.
    fn array<T: Default>(
        &mut self,
        name: &str,
        convert: impl Fn(f64) -> Option<T>,
    ) -> Result<Vec<T>, Problem> {
        let options = self.options;
        let (header, mut file) = self.open(name)?;
        let count = header.shape.iter().fold(1_usize, |count, &size| count.saturating_mul(size));
        if count > MOST_ENTRIES {
            return Err(fault(format!(
                "{name} promises {count} numbers, and the limit is {MOST_ENTRIES}"
            )));
        }
        let mut array = Vec::new();
        while array.len() < count {
            let cells =
                read_cells(&mut file, &header, STEP.min(count - array.len())).map_err(|cause| {
                    fault(format!("{name}, which promises {count} numbers: {cause}"))
                })?;
            if let Some(cell) = cells.iter().find(|&&cell| convert(cell).is_none()) {
                return Err(fault(format!("{name} holds {cell}, which is out of range")));
            }
            array.extend(cells.into_iter().map(|cell| convert(cell).unwrap_or_default()));
            check_room(array.len(), options)?;
        }
        // The checksum is tested at the end.
        match file.read(&mut [0]) {
            Ok(0) => Ok(array),
            Ok(_) => Err(fault(format!("{name} holds more than its {count} numbers"))),
            Err(error) => Err(fault(format!("{name}: {error}"))),
        }
    }

    fn compressed(&mut self, shape @ [lines, length]: [usize; 2]) -> Result<SparseMatrix, Problem> {
        let starts = self
            .array("indptr", |start| index_below(usize::MAX)(start).map(|start| start as usize))?;
        let indices = self.array("indices", index_below(length))?;
        let values = self.array("data", Some)?;
        if starts.len() != lines + 1 || starts[0] != 0 || !starts.is_sorted() {
            return Err(fault(format!("indptr must have {} numbers that rise from 0", lines + 1)));
        }
        if indices.len() != values.len() || starts[lines] > values.len() {
            let (promised, indices, values) = (starts[lines], indices.len(), values.len());
            return Err(fault(format!(
                "indptr promises {promised} entries, and there are {indices} indices and {values} values"
            )));
        }
        Ok(by_rows(shape, starts, indices, values))
    }

    fn entries(&mut self, [height, width]: [usize; 2]) -> Result<Entries, Problem> {
        let values = self.array("data", Some)?;
        let (rows, columns) = if self.has("coords") {
            let mut rows = self.array("coords", index_below(height.max(width)))?;
            let columns = rows.split_off(rows.len() / 2);
            let is_within =
                |indices: &[u32], size| indices.iter().all(|&index| (index as usize) < size);
            if self.open("coords")?.0.layout.is_fortran()
                || !is_within(&rows, height)
                || !is_within(&columns, width)
            {
                return Err(fault(
                    "coords is column-major or out of range; save it after .tocsr()",
                ));
            }
            (rows, columns)
        } else {
            (self.array("row", index_below(height))?, self.array("col", index_below(width))?)
        };
        if [rows.len(), columns.len()] != [values.len(); 2] {
            return Err(fault("its rows, columns and values differ in number"));
        }
        Ok(Entries { rows, columns, values })
    }
}
