//! An answer's numbers, as the lines and the files for a person take them.

use anyhow::Context;
use cortexbench_core::Arrays;
use ndarray::{CowArray, Ix2};

pub(crate) fn matrix<'a>(answer: &'a Arrays, name: &str) -> anyhow::Result<CowArray<'a, f64, Ix2>> {
    let array = answer.get(name).with_context(|| format!("the answer has no {name}"))?;
    Ok(array.widened().into_dimensionality()?)
}

/// A number with at most so many significant digits, of which there is at least one.
pub fn to_digits(value: f64, digits: usize) -> String {
    let rounded = format!("{value:.*e}", digits - 1).parse().unwrap_or(value);
    format!("{rounded:?}").trim_end_matches(".0").to_owned()
}
