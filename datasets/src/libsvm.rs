//! A line of the LIBSVM format, which has a row's label and then each `index:value`.

use cortexbench_core::Quirks;
use cortexbench_core::liblinear::{LARGEST_LABEL, LARGEST_VALUE};
use cortexbench_table::excerpt;

use crate::pairs::{self, MostColumns};
use crate::{QUIRKS, Request};

/// Returns the label, if the line is a row. Its indices are as they are written.
pub(crate) fn parse(
    line: &str,
    most: MostColumns,
    row: &mut Vec<(u32, f64)>,
) -> Result<Option<f64>, String> {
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

/// A fraction is cut off only where the file is read as the original liblinear reads it.
pub(crate) fn class(label: f64, request: &Request<'_>) -> Result<i32, String> {
    let cuts = || request.is_upstreams || request.settings.get(&QUIRKS) == Some(Quirks::Keep);
    if label.fract() != 0.0 && !cuts() {
        return Err(format!(
            "the label {label} is no whole number, so it names no class; number the classes, or give \
             --quirks keep to cut it to {}, as the original does",
            label as i32
        ));
    }
    Ok(label as i32)
}
