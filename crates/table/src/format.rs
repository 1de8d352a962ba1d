//! The formats that can be read. The content decides, whatever the file's name.

use std::io::BufReader;

use zip::ZipArchive;

use crate::columns::{self, Found};
use crate::error::Problem;
use crate::npy::{self, Npy};
use crate::parquet::{self, Parquet};
use crate::source::Source;
use crate::sparse::{self, SparseMatrix};
use crate::text::Text;
use crate::transposed::Transposed;
use crate::{Batches, Options, Request, foreign, workbook};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

pub(crate) enum Format {
    Text(Box<Text>),
    Npy(Npy),
    Parquet(Parquet),
    Sparse(SparseMatrix),
    Transposed(Transposed),
}

impl Format {
    /// The source of a workbook becomes the text of its sheet.
    pub(crate) fn survey(
        source: &mut Source,
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let start = source.start(foreign::SIGNATURE_BYTES)?;
        foreign::refuse_binary(&start, None)?;
        let text = |(text, found)| (Self::Text(Box::new(text)), found);
        let sparse = |matrix: SparseMatrix| {
            let found = columns::unnamed(matrix.cols());
            (Self::Sparse(matrix), found)
        };
        if start.starts_with(ZIP_MAGIC) {
            let archive = ZipArchive::new(BufReader::with_capacity(1 << 16, source.seekable()?));
            let archive = archive.map_err(|error| Problem::Archive(error.to_string()))?;
            if !workbook::is_workbook(&archive) {
                return sparse::read_archive(archive, options).map(sparse);
            }
            return workbook::survey(archive, source, options, notes).map(text);
        }
        if options.sheet.is_some() {
            return Err(Problem::NeedlessFlag("--sheet", "a file that is no .xlsx workbook"));
        }
        if start.starts_with(npy::MAGIC) {
            return Npy::survey(source, options).map(|(npy, found)| (Self::Npy(npy), found));
        }
        // A text may have a first column named PAR1.
        let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
        if start.strip_prefix(parquet::MAGIC).and_then(<[u8]>::first).is_some_and(is_control) {
            return Parquet::survey(source, options)
                .map(|(file, found)| (Self::Parquet(file), found));
        }
        source.encoding = options.encoding.map(|encoding| encoding.0);
        match sparse::read_matrix_market(source, options)? {
            Some(matrix) => Ok(sparse(matrix)),
            None => Text::survey(source, options, notes).map(text),
        }
    }

    pub(crate) fn batches<'a>(&'a self, source: &'a Source, request: Request<'a>) -> Batches<'a> {
        let batches = match self {
            Self::Text(text) => text.batches(source, request),
            Self::Npy(npy) => npy.batches(source, request),
            Self::Parquet(parquet) => Ok(parquet.batches(request)),
            Self::Sparse(matrix) => Ok(sparse::batches(matrix, request)),
            Self::Transposed(transposed) => Ok(transposed.batches(request)),
        };
        batches.unwrap_or_else(|problem| Box::new([Err(problem)].into_iter()))
    }

    pub(crate) fn is_sparse(&self) -> bool {
        matches!(self, Self::Sparse(_))
    }

    /// A `.npy` file has more if further arrays follow its first.
    pub(crate) fn stated_rows(&self) -> Option<usize> {
        match self {
            Self::Npy(npy) => Some(npy.rows),
            Self::Parquet(parquet) => Some(parquet.rows),
            Self::Sparse(matrix) => Some(matrix.rows()),
            Self::Text(_) | Self::Transposed(_) => None,
        }
    }

    /// A row as messages name it.
    pub(crate) fn name_row(&self, line: usize, label: Option<&str>) -> String {
        let place = match self {
            Self::Text(_) => "line",
            Self::Transposed(_) => "observation",
            _ => "row",
        };
        match label.filter(|label| !label.is_empty()) {
            Some(label) => format!("{place} {line} ({:?})", crate::excerpt(label)),
            None => format!("{place} {line}"),
        }
    }
}
