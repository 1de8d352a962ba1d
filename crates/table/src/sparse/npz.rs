//! What SciPy's `save_npz` writes: a zip archive with a `.npy` file for each of a matrix's arrays.

use std::fs::File;
use std::io::{BufReader, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ndarray_npy::npy::header::Header;
use zip::ZipArchive;

use super::entries::{Entries, by_rows};
use super::{SparseMatrix, check_room, check_size};
use crate::Options;
use crate::error::{excerpt, listing};
use crate::limits::MOST_ENTRIES;
use crate::npy::read_cells;

/// The numbers that are converted at a time.
const STEP: usize = 1 << 16;

struct Archive<'a> {
    zip: ZipArchive<BufReader<File>>,
    options: &'a Options,
}

pub(super) fn read(zip: ZipArchive<BufReader<File>>, options: &Options) -> Result<SparseMatrix> {
    let mut archive = Archive { zip, options };
    let format = archive.format()?;
    let size = |size: f64| (size >= 0.0 && size.fract() == 0.0).then_some(size as usize);
    let shape: [usize; 2] = (archive.array("shape", size)?.try_into())
        .map_err(|shape| anyhow!("its shape is {shape:?}, not (rows, columns)"))?;
    check_size(shape, options)?;
    match &*format {
        "csr" => archive.compressed(shape),
        "csc" => Ok(archive.compressed([shape[1], shape[0]])?.transpose_into()),
        "coo" => Ok(archive.entries(shape)?.compress(shape)),
        _ => bail!("its format is {:?}; save it after .tocsr()", excerpt(&format)),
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

    fn open(&mut self, name: &str) -> Result<(Header, impl Read)> {
        let mut file = self.zip.by_name(&format!("{name}.npy")).context(name.to_owned())?;
        Ok((crate::npy_header::read(&mut file).context(name.to_owned())?, file))
    }

    /// It is a string of bytes or of UTF-32, in which the letters of a name are those that are not zero.
    fn format(&mut self) -> Result<String> {
        ensure!(
            self.has("format"),
            "it is a zip archive of {}, and no sparse matrix from scipy.sparse.save_npz; \
             save a table as CSV, or a dense array with numpy.save",
            listing(self.zip.file_names().flatten())
        );
        let mut bytes = Vec::new();
        self.open("format")?.1.take(64).read_to_end(&mut bytes)?;
        Ok(bytes.into_iter().filter(|&byte| byte != 0).map(char::from).collect())
    }

    /// `convert` refuses a number that is out of range.
    fn array<T: Default>(
        &mut self,
        name: &str,
        convert: impl Fn(f64) -> Option<T>,
    ) -> Result<Vec<T>> {
        let options = self.options;
        let (header, mut file) = self.open(name)?;
        let count = header.shape.iter().fold(1_usize, |count, &size| count.saturating_mul(size));
        let promise = format!("{name} promises {count} numbers");
        ensure!(count <= MOST_ENTRIES, "{promise}, and the limit is {MOST_ENTRIES}");
        let mut array = Vec::new();
        while array.len() < count {
            let cells = read_cells(&mut file, &header, STEP.min(count - array.len()));
            let cells = cells.map_err(|cause| anyhow!("{promise}: {cause}"))?;
            if let Some(cell) = cells.iter().find(|&&cell| convert(cell).is_none()) {
                bail!("{name} holds {cell}, which is out of range");
            }
            array.extend(cells.into_iter().map(|cell| convert(cell).unwrap_or_default()));
            check_room(array.len(), options)?;
        }
        // The checksum is tested at the end.
        ensure!(file.read(&mut [0]).context(name.to_owned())? == 0, "{promise}, and holds more");
        Ok(array)
    }

    fn compressed(&mut self, shape @ [lines, length]: [usize; 2]) -> Result<SparseMatrix> {
        let starts = self
            .array("indptr", |start| index_below(usize::MAX)(start).map(|start| start as usize))?;
        let indices = self.array("indices", index_below(length))?;
        let values = self.array("data", Some)?;
        let do_rise = starts.len() == lines + 1 && starts[0] == 0 && starts.is_sorted();
        ensure!(do_rise, "indptr must have {} numbers that rise from 0", lines + 1);
        let (promised, places, held) = (starts[lines], indices.len(), values.len());
        ensure!(
            places == held && promised <= held,
            "indptr promises {promised} entries, and there are {places} indices and {held} values"
        );
        Ok(by_rows(shape, starts, indices, values))
    }

    fn entries(&mut self, [height, width]: [usize; 2]) -> Result<Entries> {
        let values = self.array("data", Some)?;
        let (rows, columns) = if self.has("coords") {
            let mut rows = self.array("coords", index_below(height.max(width)))?;
            let columns = rows.split_off(rows.len() / 2);
            let is_within =
                |indices: &[u32], size| indices.iter().all(|&index| (index as usize) < size);
            let is_sound = is_within(&rows, height) && is_within(&columns, width);
            ensure!(
                is_sound && !self.open("coords")?.0.layout.is_fortran(),
                "coords is column-major or out of range; save it after .tocsr()"
            );
            (rows, columns)
        } else {
            (self.array("row", index_below(height))?, self.array("col", index_below(width))?)
        };
        let are_matched = [rows.len(), columns.len()] == [values.len(); 2];
        ensure!(are_matched, "its rows, columns and values differ in number");
        Ok(Entries { rows, columns, values })
    }
}
