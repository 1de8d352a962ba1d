//! Parquet files, read a few rows of each column at a time.

mod column;
mod declared;

use std::fs::File;

use itertools::Itertools;
use ndarray::{Array2, ShapeBuilder};
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::schema::types::ColumnDescriptor;

use self::column::{Column, Meaning};
use crate::batch::BATCH_CELLS;
use crate::columns::{Found, Kind};
use crate::error::{Fault, Problem, excerpt};
use crate::guarded::guarded;
use crate::limits::MOST_COLUMNS;
use crate::source::Source;
use crate::stored::Stored;
use crate::summaries::Word;
use crate::{Batch, Batches, Options, Request};

pub(crate) const MAGIC: &[u8] = b"PAR1";
/// Fewer rows of a column are not worth a call to its reader.
const FEWEST_ROWS: usize = 64;

pub(crate) struct Parquet {
    file: SerializedFileReader<File>,
    pub(crate) rows: usize,
    stored: Stored,
}

fn decoded<T>(decode: impl FnOnce() -> Result<T, ParquetError>) -> Result<T, Problem> {
    let outcome = guarded(decode).ok_or_else(|| fault("it is damaged"))?;
    outcome.map_err(|error| fault(error.to_string().replace("Parquet error: ", "")))
}

fn fault(cause: impl Into<String>) -> Problem {
    Problem::Unreadable("Parquet file", cause.into())
}

impl Parquet {
    pub(crate) fn survey(
        source: &Source,
        options: &Options,
    ) -> Result<(Self, Vec<Found>), Problem> {
        let file = source.seekable()?;
        let file = decoded(|| SerializedFileReader::new(file))?;
        let metadata = file.metadata().file_metadata();
        let columns = metadata.schema_descr().columns();
        if columns.len() > MOST_COLUMNS {
            return Err(Problem::TooManyColumns);
        }
        let (rows, groups) = (metadata.num_rows(), file.metadata().row_groups().iter());
        if groups.map(|group| i128::from(group.num_rows())).sum::<i128>() != rows.into() {
            return Err(fault(format!("it states {rows} rows, and holds another number")));
        }
        let identifiers = guarded(|| declared::identifiers(metadata)).unwrap_or_default();
        let found = columns.iter().map(|column| {
            let name = name_of(column);
            let kind = match Meaning::of(column).is_number() {
                true if identifiers.contains(&column.path().parts()[0]) => Kind::Identifier,
                true if name.starts_with("__index_level_") => Kind::Identifier,
                true => Kind::Numbers,
                false => Kind::Text,
            };
            Found::new(Some(name), kind)
        });
        let (found, rows) = (found.collect(), usize::try_from(rows).unwrap_or(0));
        let formats = columns.iter().map(|column| Meaning::of(column).format());
        Ok((Self { stored: Stored::new(formats.collect(), options), file, rows }, found))
    }

    pub(crate) fn batches<'a>(&'a self, request: Request<'a>) -> Batches<'a> {
        let step = (BATCH_CELLS / request.columns.width()).max(FEWEST_ROWS);
        let (mut groups, mut columns, mut left, mut first) =
            (0..self.file.num_row_groups(), Vec::new(), 0, 0);
        let mut next = move || {
            while left == 0 {
                let has_more =
                    |column: &mut Column| decoded(|| column.numbers(1, &mut Vec::new())).is_ok();
                if columns.get_mut(request.columns.used[0]).is_some_and(has_more) {
                    return Err(fault("a column has more rows than it states"));
                }
                let Some(group) = groups.next() else { return Ok(None) };
                (columns, left) = decoded(|| self.open_group(group))?;
            }
            let rows = step.min(left);
            (left, first) = (left - rows, first + rows);
            self.batch(&mut columns, first - rows, rows, request).map(Some)
        };
        Box::new(std::iter::from_fn(move || next().transpose()).take_while_inclusive(Result::is_ok))
    }

    /// A reader for each column, and their number of rows.
    fn open_group(&self, index: usize) -> Result<(Vec<Column>, usize), ParquetError> {
        let group = self.file.get_row_group(index)?;
        let column = |j| {
            Ok(Column::new(group.get_column_reader(j)?, group.metadata().column(j).column_descr()))
        };
        let columns = (0..group.num_columns()).map(column).collect::<Result<_, ParquetError>>()?;
        Ok((columns, usize::try_from(group.metadata().num_rows()).unwrap_or(0)))
    }

    fn batch(
        &self,
        readers: &mut [Column],
        first: usize,
        rows: usize,
        request: Request<'_>,
    ) -> Result<Batch, Problem> {
        let Request { columns, with_labels, .. } = request;
        let mut cells = Vec::with_capacity(rows * columns.used.len());
        for &j in &columns.used {
            if !readers[j].meaning.is_number() {
                let texts = decoded(|| readers[j].texts(rows))?;
                let place = format!("row {}, {}", first + 1, columns.describe(j));
                let fault = Fault::NotStoredAsNumber(excerpt(&texts[0]));
                return Err(Problem::Cell { place, fault });
            }
            decoded(|| readers[j].numbers(rows, &mut cells))?;
        }
        let values = Array2::from_shape_vec((rows, columns.used.len()).f(), cells)
            .expect("each column is whole");
        let mut batch =
            Batch::new(values.as_standard_layout().into_owned(), vec![Vec::new(); rows], first + 1);
        for &j in &columns.labels {
            if with_labels || readers[j].meaning == Meaning::Text {
                let texts = decoded(|| readers[j].texts(rows))?;
                batch.labels.iter_mut().zip(texts).for_each(|(labels, text)| labels.push(text));
            }
        }
        let words =
            batch.labels.iter().map(|labels| Word::among(labels.iter().map(String::as_str)));
        batch.summary_words = words.enumerate().filter_map(|(i, word)| Some((i, word?))).collect();
        self.stored.settle(batch, request)
    }
}

/// A list is named as a whole, and a field of a struct by its path.
fn name_of(column: &ColumnDescriptor) -> String {
    let parts = column.path().parts();
    if column.max_rep_level() > 0 { parts[0].clone() } else { parts.join(".") }
}
