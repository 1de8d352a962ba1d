//! Headers of numbers, such as years, hours or wavelengths, which could pass for a row.

use itertools::Itertools;

use super::sample::Record;
use crate::Decimal;
use crate::notation::number;

const JUDGED_ROWS: usize = 200;

/// `below` is not empty.
pub(super) fn is_numbered_header(
    first: &Record<'_>,
    below: &[&Record<'_>],
    numeric: &[usize],
) -> bool {
    let values = |record: &Record<'_>| {
        let cells = numeric.iter().filter_map(|&j| record.cells.get(j));
        cells
            .filter_map(|cell| {
                number(cell, Decimal::Point).or_else(|| number(cell, Decimal::Comma))
            })
            .collect_vec()
    };
    let (names, rows) =
        (values(first), below.iter().take(JUDGED_ROWS).map(|row| values(row)).collect_vec());
    if are_years(&names) {
        return !rows[0].iter().all(is_year);
    }
    let has_corner = first.cells[0].is_empty() && !below[0].cells[0].is_empty();
    let is_odd = has_odd_label(first, below, numeric) || has_corner;
    has_even_steps(&names, &rows, first.cells[0].is_empty())
        || is_alone_in_order(&names, &rows, is_odd)
        || is_alone_whole(&names, &rows, is_odd)
}

fn is_year(value: &f64) -> bool {
    value.fract() == 0.0 && (1800.0..=2200.0).contains(value)
}

fn are_years(values: &[f64]) -> bool {
    values.len() >= 2 && is_monotonic(values) && values.iter().all(is_year)
}

fn is_monotonic(values: &[f64]) -> bool {
    values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b)
}

fn are_whole(values: &[f64]) -> bool {
    values.iter().all(|value| value.fract() == 0.0)
}

/// Which the next row does not have. Fewer than five must count from 0, as pandas's do.
fn has_even_steps(names: &[f64], rows: &[Vec<f64>], has_corner: bool) -> bool {
    let step = |values: &[f64]| {
        let steps = values.iter().tuple_windows().map(|(a, b)| b - a);
        steps.dedup_by(|a, b| (a - b).abs() < 1e-9).exactly_one().ok().filter(|&step| step != 0.0)
    };
    let counts_from_zero = names.first() == Some(&0.0) && step(names) == Some(1.0);
    match names.len() {
        2 => counts_from_zero && (has_corner || !rows.iter().all(|row| are_whole(row))),
        3 | 4 => counts_from_zero && step(&rows[0]).is_none(),
        _ => step(names).is_some() && step(&rows[0]).is_none(),
    }
}

/// By chance, one row in 2,520 has seven numbers in order. An odd label makes fewer enough.
fn is_alone_in_order(names: &[f64], rows: &[Vec<f64>], is_odd: bool) -> bool {
    let in_order = rows.iter().filter(|row| is_monotonic(row)).count();
    let is_rare =
        if names.len() < 6 { 2 * in_order <= rows.len() } else { 20 * in_order <= rows.len() };
    names.len() >= if is_odd { 3 } else { 7 } && is_monotonic(names) && is_rare && rows.len() >= 3
}

/// Distinct whole numbers, above rows in which whole numbers are too rare for that to be chance.
fn is_alone_whole(names: &[f64], rows: &[Vec<f64>], is_odd: bool) -> bool {
    let share = |j: usize| {
        let whole =
            rows.iter().filter(|row| row.get(j).is_some_and(|value| value.fract() == 0.0)).count();
        (whole as f64 + 1.0) / (rows.len() as f64 + 2.0)
    };
    let chance: f64 = (0..names.len()).map(share).product();
    let are_distinct = names.iter().map(|name| name.to_bits()).all_unique();
    names.len() >= 2
        && are_whole(names)
        && are_distinct
        && chance < if is_odd { 0.02 } else { 1e-3 }
        && (is_odd || is_monotonic(names))
}

/// A label without a digit, such as "gene", above labels that all have one, or a word that heads labels.
fn has_odd_label(first: &Record<'_>, below: &[&Record<'_>], numeric: &[usize]) -> bool {
    const HEADINGS: [&str; 10] =
        ["id", "name", "names", "sample", "gene", "label", "subject", "site", "country", "index"];
    let has_digit = |cell: &str| cell.contains(|letter: char| letter.is_ascii_digit());
    let label = &first.cells[0];
    numeric.first() != Some(&0)
        && (HEADINGS.iter().any(|word| word.eq_ignore_ascii_case(label))
            || (!has_digit(label)
                && below.iter().take(JUDGED_ROWS).all(|row| has_digit(&row.cells[0]))))
}
