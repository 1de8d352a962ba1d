//! liblinear's sparse rows, from a file in the LIBSVM format and back to one.

use std::collections::HashSet;

use anyhow::{bail, ensure};
use cortexbench_core::liblinear::{LABELS, Liblinear, models_for};
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use cortexbench_table::read_lines;
use itertools::Itertools;
use ndarray::Array1;

use crate::Request;
use crate::libsvm::{class, parse};
use crate::pairs::{self, MostColumns};

/// What the solvers and the checker hold for a column, beside the models.
const WORKING_VECTORS: usize = 6;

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
        Some(line) => (request.notify)(format!("the indices count from 0, as line {line} shows")),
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
    Ok(builder.finish(columns).with(LABELS, Array1::from(labels)))
}

pub(super) fn write(input: &Input) -> anyhow::Result<String> {
    let examples = Liblinear::decode::<f64>(input)?;
    Ok(pairs::write(&examples.rows, 1, |row| examples.classes[examples.class_of[row]].into()))
}
