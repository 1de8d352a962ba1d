//! A dense table that has a variable in each row. It is held whole.

use ndarray::{Array2, Axis};

use crate::batch::{BATCH_CELLS, matrix};
use crate::columns::{Found, Kind};
use crate::error::{Fault, Problem, excerpt};
use crate::limits::MOST_COLUMNS;
use crate::passes::until_failure;
use crate::summaries::Word;
use crate::{Batch, Batches, ReadError, Request, Table, check_room};

pub(crate) struct Transposed {
    /// The cells, laid out as in the file.
    cells: Array2<f64>,
    /// The file's header, which becomes the first column.
    row_names: Vec<String>,
}

impl Transposed {
    /// The variables are named by the first column that the table sets aside.
    pub(crate) fn read(table: &mut Table) -> Result<(Self, Vec<Found>), ReadError> {
        let (mut cells, mut found) =
            (Vec::new(), vec![Found::new(Some(String::new()), Kind::Text)]);
        let (path, room) = (table.path().to_owned(), table.options.room);
        let keep = |Batch { values, labels, .. }| {
            check_room(cells.len() + values.len(), room)
                .map_err(|problem| problem.in_file(&path))?;
            cells.extend(values);
            let names = labels.into_iter().map(|labels| labels.into_iter().next());
            for (name, number) in names.zip(found.len()..) {
                let name =
                    name.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("V{number}"));
                found.push(Found::new(Some(name), Kind::Numbers));
            }
            if found.len() > MOST_COLUMNS + 1 {
                return Err(Problem::TooManyColumns.in_file(&path));
            }
            Ok(())
        };
        until_failure(keep, |keep| table.pass(true, keep))?;
        let row_names: Vec<String> = table.columns().into_iter().map(str::to_owned).collect();
        Ok((Self { cells: matrix(cells, row_names.len()), row_names }, found))
    }

    pub(crate) fn batches<'a>(&'a self, request: Request<'a>) -> Batches<'a> {
        let step = BATCH_CELLS.div_ceil(self.cells.nrows());
        let parts = self.cells.axis_chunks_iter(Axis(1), step).zip(self.row_names.chunks(step));
        Box::new(parts.zip((1..).step_by(step)).map(move |((part, names), first)| {
            let (used, aside) = (&request.columns.used, &request.columns.labels);
            if used.contains(&0) {
                let place = request.columns.describe(0);
                return Err(Problem::Cell { place, fault: Fault::Word(excerpt(&names[0])) });
            }
            let values =
                Array2::from_shape_fn((names.len(), used.len()), |(i, k)| part[[used[k] - 1, i]]);
            let label = |i: usize, j: usize| {
                if j == 0 { names[i].clone() } else { part[[j - 1, i]].to_string() }
            };
            let rows = (0..names.len()).filter(|_| request.with_labels);
            let labels = rows.map(|i| aside.iter().map(|&j| label(i, j)).collect()).collect();
            let words = names.iter().map(|name| Word::among([name.as_str()].into_iter()));
            let summary_words =
                words.enumerate().filter_map(|(i, word)| Some((i, word?))).collect();
            Ok(Batch { summary_words, ..Batch::new(values, labels, first) })
        }))
    }
}
