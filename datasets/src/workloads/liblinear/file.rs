//! liblinear's sparse rows, from a file in the LIBSVM format and back to one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use cortexbench_core::liblinear::{LABELS, Liblinear, models_for};
use cortexbench_core::sparse::{Builder, SparseRows};
use cortexbench_core::task::{Input, Task};
use cortexbench_table::read_lines;
use itertools::Itertools;
use ndarray::Array1;

use crate::libsvm::{class, parse};
use crate::pairs::{self, MostColumns};
use crate::{Request, Setting};

/// What the solvers and the checker hold for a column, beside the models.
const WORKING_VECTORS: usize = 6;

pub(super) static TEST: Setting =
    Setting::file("test", "Rows that `run` classifies with the trained model");

/// Rows to classify, with their true classes. The columns are those of the training rows.
pub(super) struct TestRows {
    pub(super) rows: SparseRows,
    pub(super) classes: Vec<i32>,
}

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let most = MostColumns::new(request.room, WORKING_VECTORS + 1);
    let (mut builder, mut row, mut labels) = (Builder::default(), Vec::new(), Vec::new());
    let (mut classes, mut columns, mut truncated) = (HashSet::new(), 0, None);
    let (mut lines, mut first_zero) = (None, None);
    read_lines(request.path, |number, line| {
        let Some(label) = parse(line, most, &mut row)? else { return Ok(()) };
        classes.insert(class(label, request)?);
        labels.push(label);
        first_zero = first_zero.or(matches!(row[..], [(0, _), ..]).then_some(number));
        truncated = truncated.or((label.fract() != 0.0).then_some((number, label)));
        lines.get_or_insert([number; 2])[1] = number;
        columns = columns.max(row.last().map_or(0, |&(column, _)| column as usize + 1));
        if (models_for(classes.len()) + WORKING_VECTORS).saturating_mul(columns) > request.room {
            let classes = classes.len();
            return Err(format!(
                "models for {classes} classes and {columns} columns cannot fit in memory"
            ));
        }
        pairs::push(&mut builder, &row, request.room)
    })?;

    let path = request.path.display();
    let Some([first, last]) = lines else { bail!("{path}: there are no rows") };
    ensure!(columns > 0, "{path}: no row has a pair index:value");
    if let Some((line, label)) = truncated {
        (request.notify)(format!(
            "labels are cut to whole numbers, as the original does: {label} on line {line} is class {}",
            label as i32
        ));
    }
    match first_zero {
        Some(line) => (request.notify)(format!(
            "the indices count from 0, as line {line} shows; a saved model counts from 1, as LIBLINEAR must"
        )),
        None => {
            builder.count_from_zero();
            columns -= 1;
        }
    }
    if let Ok(class) = classes.iter().exactly_one() {
        bail!(
            "{path}: from line {first} to line {last} there is a single class, {class}, and training needs two"
        );
    }
    let input = builder.finish(columns).with(LABELS, Array1::from(labels));
    let (first_index, test) =
        (u32::from(first_zero.is_none()), request.settings.get::<PathBuf>(&TEST));
    Ok(match test {
        Some(test) => input.with_aside(read_test(&test, first_index, columns, request)?),
        None => input,
    })
}

/// The indices count as those of the training file do. One that it never reached has no weight, and is dropped.
fn read_test(
    path: &Path,
    first_index: u32,
    columns: usize,
    request: &Request<'_>,
) -> anyhow::Result<TestRows> {
    let (mut builder, mut row, mut classes) = (Builder::default(), Vec::new(), Vec::new());
    read_lines(path, |_, line| {
        let Some(label) = parse(line, MostColumns::new(usize::MAX, 1), &mut row)? else {
            return Ok(());
        };
        classes.push(class(label, request)?);
        if row.first().is_some_and(|&(index, _)| index < first_index) {
            return Err("it has the index 0, and no training row has; number both files alike, or put 0:0 in a \
                        training row if they both count from 0".to_owned());
        }
        row.retain_mut(|(index, _)| {
            *index -= first_index;
            (*index as usize) < columns
        });
        pairs::push(&mut builder, &row, request.room)
    })?;
    ensure!(!classes.is_empty(), "{}: there are no rows", path.display());
    Ok(TestRows { rows: SparseRows::decode(&builder.finish(columns))?, classes })
}

pub(super) fn write(input: &Input) -> anyhow::Result<String> {
    let examples = Liblinear::decode::<f64>(input)?;
    Ok(pairs::write(&examples.rows, 1, |row| examples.classes[examples.class_of[row]].into()))
}
