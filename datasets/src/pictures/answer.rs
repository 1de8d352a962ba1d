//! The lists in an answer, and their CSV files.

use std::fmt::Display;

use anyhow::Context;
use cortexbench_core::Arrays;
use itertools::Itertools;

/// The numbers of an array in row-major order, N at a time.
pub(crate) fn rows<const N: usize>(answer: &Arrays, name: &str) -> anyhow::Result<Vec<[f64; N]>> {
    let array = answer.get(name).with_context(|| format!("the answer has no {name}"))?;
    Ok(array.values().collect_vec().as_chunks().0.to_vec())
}

/// A file with a line of names, and a line for each row of numbers.
pub(crate) fn csv<R: IntoIterator<Item: Display>>(
    header: &str,
    rows: impl IntoIterator<Item = R>,
) -> Vec<u8> {
    let lines = rows.into_iter().map(|row| row.into_iter().join(",") + "\n");
    [format!("{header}\n")].into_iter().chain(lines).collect::<String>().into_bytes()
}
