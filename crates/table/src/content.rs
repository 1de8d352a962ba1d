//! A file that is no table, for a reader that knows its format.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use crate::error::{Problem, ReadError};
use crate::foreign::{SIGNATURE_BYTES, refuse_binary};
use crate::lines::decoded;
use crate::source::Source;
use crate::{npy, npy_header};

/// What a file holds, even if it is gzipped or a pipe. Each reader starts from the top, and ends any earlier
/// one.
pub struct Content {
    pub(crate) source: Source,
    pub(crate) path: PathBuf,
}

impl Content {
    /// The path `-` is standard input.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let shown = crate::shown(path);
        let source = Source::open(path).map_err(|error| Problem::from(error).in_file(shown))?;
        Ok(Self { source, path: shown.to_owned() })
    }

    /// Its name in messages.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Reads its bytes.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn bytes(&self) -> std::io::Result<impl BufRead> {
        self.source.bytes().map(BufReader::new)
    }

    /// Reads a `.npy` array that has so many numbers along one axis.
    ///
    /// # Errors
    /// If it is anything else.
    pub fn npy_list(&self, count: usize) -> anyhow::Result<Vec<f64>> {
        let mut bytes = self.bytes()?;
        let header = npy_header::read(&mut bytes)?;
        let is_list = header.shape.iter().filter(|&&axis| axis != 1).eq([&count]);
        anyhow::ensure!(is_list, "its shape is {:?}, and not [{count}]", header.shape);
        let numbers = npy::read_cells(&mut bytes, &header, count)?;
        anyhow::ensure!(bytes.fill_buf()?.is_empty(), "it goes on after its array");
        Ok(numbers)
    }

    /// Reads it without a byte order mark, and as UTF-8 if it has such a mark.
    ///
    /// # Errors
    /// If it cannot be read, or is in a known format that is not text.
    pub fn text(&self) -> Result<impl BufRead, ReadError> {
        let open = || {
            refuse_binary(&self.source.start(SIGNATURE_BYTES)?, Some("save it as text"))?;
            Ok(BufReader::new(decoded(&self.source)?))
        };
        open().map_err(|problem: Problem| problem.in_file(&self.path))
    }
}
