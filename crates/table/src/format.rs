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
use crate::{Batches, Notice, Options, Request, foreign, workbook};

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

pub(crate) enum Format {
    Text(Text),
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
        notices: &mut Vec<Notice>,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let start = source.start(foreign::SIGNATURE_BYTES)?;
        foreign::refuse_binary(&start, None)?;
        let text = |(text, found)| (Self::Text(text), found);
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
            let sheet_options;
            (*source, sheet_options) = workbook::as_text(archive, options, notices)?;
            return Text::survey(source, &sheet_options, notices).map(text);
        }
        if options.sheet.is_some() {
            return Err(Problem::NeedlessFlag {
                flag: "--sheet",
                format: "a file that is no .xlsx workbook",
            });
        }
        if start.starts_with(npy::MAGIC) {
            return Npy::survey(source, options).map(|(npy, found)| (Self::Npy(npy), found));
        }
        // A text may have a first column named PAR1.
        if start
            .strip_prefix(parquet::MAGIC)
            .and_then(<[u8]>::first)
            .is_some_and(|&byte| byte < b' ' && !byte.is_ascii_whitespace())
        {
            return Parquet::survey(source, options)
                .map(|(file, found)| (Self::Parquet(file), found));
        }
        source.encoding = options.encoding.map(|encoding| encoding.0);
        match sparse::read_matrix_market(source, options)? {
            Some(matrix) => Ok(sparse(matrix)),
            None => Text::survey(source, options, notices).map(text),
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
