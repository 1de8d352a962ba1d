//! The LIBSVM format: a line for each row, with its label and then each `index:value`.

use std::collections::HashSet;

use anyhow::{bail, ensure};
use cortexbench_core::Quirks;
use cortexbench_core::liblinear::{LABELS, LARGEST_LABEL, LARGEST_VALUE, Liblinear, models_for};
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;
use ndarray::Array1;

use crate::pairs::{self, MostColumns};
use crate::{QUIRKS, Request};

/// What the solvers and the checker hold for a column, beside the models.
const WORKING_VECTORS: usize = 6;

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let most = MostColumns::new(request.room, WORKING_VECTORS + 1);
    let (mut builder, mut row, mut labels) = (Builder::default(), Vec::new(), Vec::new());
    let (mut classes, mut columns, mut truncated) = (HashSet::new(), 0, None);
    let (mut lines, mut first_zero) = (None, None);
    let cuts_labels = request.is_upstreams || request.settings.get(&QUIRKS) == Some(Quirks::Keep);
    read_lines(request.path, |number, line| {
        let Some(label) = parse(line, most, &mut row)? else { return Ok(()) };
        if label.fract() != 0.0 && !cuts_labels {
            return Err(format!(
                "the label {label} is no whole number, so it names no class; number the classes, or give \
                 --quirks keep to cut it to {}, as the original does",
                label as i32
            ));
        }
        labels.push(label);
        first_zero = first_zero.or(matches!(row[..], [(0, _), ..]).then_some(number));
        classes.insert(label as i32);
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

/// Returns the label, if the line is a row. Its indices are as they are written.
fn parse(line: &str, most: MostColumns, row: &mut Vec<(u32, f64)>) -> Result<Option<f64>, String> {
    let mut words = pairs::words(line).peekable();
    let Some(label) = words.next().map(label).transpose()? else { return Ok(None) };
    // SVMlight's query id groups rows for ranking, and means nothing to a classifier.
    words.next_if(|word| word.starts_with("qid:"));
    row.clear();
    for pair in words {
        let (index, value) = most.pair(pair, ["index", "value"])?;
        if let Some((last, _)) = row.last().filter(|&&(last, _)| last >= index) {
            return Err(format!(
                "the index {index} is out of order, after {last}; indices must ascend"
            ));
        }
        if value.abs() > LARGEST_VALUE {
            return Err(format!("the value {value:e} is past the limit of {LARGEST_VALUE:e}"));
        }
        row.push((index, value));
    }
    Ok(Some(label))
}

fn label(word: &str) -> Result<f64, String> {
    let shown = || excerpt(word);
    if word.contains(':') {
        return Err(format!("it starts with {:?}, and has no label", shown()));
    }
    if word.contains([',', ';']) {
        return Err(format!(
            "{:?} is not one label; a row is a label, and then index:value pairs between spaces",
            shown()
        ));
    }
    match pairs::finite(word, "label")? {
        label if label.abs() <= LARGEST_LABEL => Ok(label),
        _ => Err(format!("the label {:?} is past the limit of {LARGEST_LABEL}", shown())),
    }
}
