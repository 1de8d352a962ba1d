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
        let value =
            |cell: &str| number(cell, Decimal::Point).or_else(|| number(cell, Decimal::Comma));
        numeric.iter().filter_map(|&j| value(record.cells.get(j)?)).collect_vec()
    };
    let (names, rows) =
        (values(first), below.iter().take(JUDGED_ROWS).map(|row| values(row)).collect_vec());
    let has_corner = first.cells[0].is_empty() && !below[0].cells[0].is_empty();
    let is_odd = has_corner || has_odd_label(first, below, numeric);
    // The first line is in doubt if it has a form that names have, and that the rows seldom do.
    let share = |form: &dyn Fn(&[f64]) -> bool| {
        rows.iter().filter(|row| form(row)).count() as f64 / rows.len() as f64
    };
    let stands_out = |fewest: usize, most_rows: f64, form: &dyn Fn(&[f64]) -> bool| {
        names.len() >= fewest && form(&names) && share(form) <= most_rows
    };
    let counts_from_zero =
        |values: &[f64]| values.iter().copied().eq((0..values.len()).map(|k| k as f64));
    let fewest_counted = if is_odd || share(&are_whole) < 1.0 { 2 } else { 3 };
    // By chance, one row in 2,520 has seven numbers in order. An odd label makes fewer enough.
    let (fewest_ordered, most_ordered) =
        (if is_odd { 3 } else { 7 }, if names.len() < 6 { 0.5 } else { 0.05 });
    (is_monotonic(&names) && stands_out(2, 0.5, &are_years))
        || stands_out(fewest_counted, 0.5, &counts_from_zero)
        || stands_out(5, 0.5, &has_even_steps)
        || (rows.len() >= 3 && stands_out(fewest_ordered, most_ordered, &is_monotonic))
        || is_alone_whole(&names, &rows, is_odd)
}

fn are_years(values: &[f64]) -> bool {
    are_whole(values) && values.iter().all(|value| (1800.0..=2200.0).contains(value))
}

fn is_monotonic(values: &[f64]) -> bool {
    values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b)
}

fn are_whole(values: &[f64]) -> bool {
    values.iter().all(|value| value.fract() == 0.0)
}

fn has_even_steps(values: &[f64]) -> bool {
    let mut steps = values.iter().tuple_windows().map(|(a, b)| b - a).tuple_windows();
    is_monotonic(values) && steps.all(|(a, b)| (a - b).abs() < 1e-9)
}

/// Distinct whole numbers, above rows in which whole numbers are too rare for that to be chance.
fn is_alone_whole(names: &[f64], rows: &[Vec<f64>], is_odd: bool) -> bool {
    let whole = |j: usize| rows.iter().filter(|row| row.get(j..=j).is_some_and(are_whole)).count();
    let chances = (0..names.len()).map(|j| (whole(j) + 1) as f64 / (rows.len() + 2) as f64);
    let are_distinct = names.len() >= 2 && names.iter().map(|name| name.to_bits()).all_unique();
    let is_rare = chances.product::<f64>() < if is_odd { 0.02 } else { 1e-3 };
    are_distinct && are_whole(names) && is_rare && (is_odd || is_monotonic(names))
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
