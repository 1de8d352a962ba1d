//! The points' colours: one for each category, or an ordered ramp for numbers.

use cortexbench_report::canvas::{Legend, LogAxis};
use itertools::Itertools;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use crate::page::shortened;

const MOST_GROUPS: usize = 10;
/// A ramp's steps have at most so many bounds between them.
const MOST_BOUNDS: usize = 8;
/// At each end, this share of the numbers has no say in the steps.
const TAIL: f64 = 0.02;
/// The ramp stops short of its palest yellow, which is hard to see on white.
const RAMP_END: f64 = 0.94;
const OTHER: &str = "(other)";
const MISSING: &str = "(missing)";
/// These are not in the ramp, and are for the cells among its numbers that hold none.
const BESIDE_RAMP: [RGBColor; 3] =
    [RGBColor(140, 140, 140), RGBColor(213, 94, 0), RGBColor(204, 121, 167)];

/// Each cell's entry in the legend, and the legend. A cell comes with its number, if it is one.
pub(crate) fn of_cells(cells: &[(&str, Option<f64>)]) -> (Vec<String>, Legend) {
    let numbers = cells.iter().filter_map(|cell| cell.1).sorted_by(f64::total_cmp).collect_vec();
    let words = cells.iter().filter(|(text, number)| number.is_none() && !text.is_empty());
    // A few words among many numbers, such as NA or 5+, leave them numbers.
    let are_numbers =
        words.unique_by(|cell| cell.0).count() <= 1 + numbers.iter().dedup().count() / 10;
    let (entries, legend) =
        if are_numbers && !numbers.is_empty() { ramp(cells, &numbers) } else { categories(cells) };
    let legend = legend.showing(&entries.iter().unique().collect_vec());
    (entries, legend)
}

/// How a legend shows a cell's text.
fn word(text: &str) -> String {
    if text.is_empty() { MISSING.to_owned() } else { shortened(text) }
}

/// The commonest categories get colours, and the rest are grey.
fn categories(cells: &[(&str, Option<f64>)]) -> (Vec<String>, Legend) {
    let counts = cells.iter().map(|cell| cell.0).counts();
    let commonest = counts.into_iter().sorted_by_key(|&(text, count)| (usize::MAX - count, text));
    let kept = commonest.take(MOST_GROUPS).map(|(text, _)| text).sorted().collect_vec();
    let entry = |text: &str| if kept.contains(&text) { word(text) } else { OTHER.to_owned() };
    // The first colour of a legend is grey.
    let legend = Legend::new([OTHER.to_owned()].into_iter().chain(kept.iter().copied().map(entry)));
    (cells.iter().map(|cell| entry(cell.0)).collect(), legend)
}

/// A few numbers that recur or are small and whole each get a step. Otherwise the steps are ranges. `sorted` has all the numbers.
fn ramp(cells: &[(&str, Option<f64>)], sorted: &[f64]) -> (Vec<String>, Legend) {
    let distinct = sorted.iter().copied().dedup().collect_vec();
    let are_codes = distinct.iter().all(|x| x.fract() == 0.0 && x.abs() <= MOST_GROUPS as f64);
    let (bounds, steps) = if distinct.len() <= MOST_GROUPS
        && (are_codes || distinct.len() <= sorted.len().div_ceil(2))
    {
        (distinct[1..].to_vec(), distinct.into_iter().map(plain).collect_vec())
    } else {
        let bounds = round_bounds(sorted);
        let inner =
            bounds.iter().tuple_windows().map(|(&a, &b)| format!("{} to {}", plain(a), plain(b)));
        let first = format!("under {}", plain(bounds[0]));
        let last = format!("{} or more", plain(bounds[bounds.len() - 1]));
        let steps = [first].into_iter().chain(inner).chain([last]).collect();
        (bounds, steps)
    };
    let words = cells
        .iter()
        .filter(|cell| cell.1.is_none())
        .map(|cell| word(cell.0))
        .sorted()
        .dedup()
        .collect_vec();
    let words = if words.len() > BESIDE_RAMP.len() { vec![OTHER.to_owned()] } else { words };
    let entry = |&(text, number): &(&str, Option<f64>)| match number {
        Some(number) => steps[bounds.partition_point(|&bound| bound <= number)].clone(),
        None if words == [OTHER] => OTHER.to_owned(),
        None => word(text),
    };
    let shade = |step| ViridisRGB::get_color(RAMP_END * step as f64 / bounds.len().max(1) as f64);
    let colours = (0..steps.len()).map(shade).chain(BESIDE_RAMP).collect_vec();
    let legend = Legend::of_colours(steps.iter().chain(&words), &colours);
    (cells.iter().map(entry).collect(), legend)
}

/// At least one round number among these. They are evenly spaced, or like 1, 10 and 100 where most of the
/// numbers would otherwise share the first step.
fn round_bounds(sorted: &[f64]) -> Vec<f64> {
    let (tail, last) = ((TAIL * sorted.len() as f64).ceil() as usize, sorted.len() - 1);
    let tail = if sorted[tail] < sorted[last - tail] { tail } else { 0 };
    let (low, median, high) = (sorted[tail], sorted[last / 2], sorted[last - tail]);
    let bounds = if low >= 0.0
        && median > 1e-300
        && median < high / 8.0
        && median - low < (high - low) / 8.0
    {
        let least = sorted[sorted.partition_point(|&number| number <= 0.0).max(tail)];
        LogAxis::new(&(least.max(median * 1e-6)..high)).key_points(MOST_BOUNDS)
    } else {
        // plotters finds no round numbers in a tiny range, so it gets the range in units of its decade.
        let unit = 10_f64.powf((high / 2.0 - low / 2.0).max(1e-300).log10().floor());
        let origin = (low / unit / 10.0).floor() * 10.0;
        let even = RangedCoordf64::from(low / unit - origin..high / unit - origin);
        even.key_points(MOST_BOUNDS).into_iter().map(|bound| (origin + bound) * unit).collect()
    };
    let inner = bounds.into_iter().map(rounded).dedup().filter(|&bound| bound > sorted[0]);
    inner.pad_using(1, |_| high).collect()
}

/// Takes away the noise of a binary fraction.
fn rounded(value: f64) -> f64 {
    format!("{value:.12e}").parse().unwrap_or(value) + 0.0
}

fn plain(value: f64) -> String {
    if value == 0.0 || (1e-4..1e10).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(numbers: impl IntoIterator<Item = f64>) -> String {
        let cells = numbers.into_iter().map(|x| ("", x.is_finite().then_some(x))).collect_vec();
        of_cells(&cells).1.names().join("; ")
    }

    #[test]
    fn numbers_get_round_steps_in_order() {
        let even = || (0..100).map(|i| 36.3 + 0.527 * f64::from(i));
        let tens = "under 40; 40 to 50; 50 to 60; 60 to 70; 70 to 80; 80 or more";
        assert_eq!(steps(even()), tens);
        assert_eq!(steps(even().chain([-999.0, f64::NAN])), format!("{tens}; (missing)"));
        assert_eq!(steps([10.0, 8.0, -4.0].repeat(3)), "-4; 8; 10");
        assert_eq!(steps([5.0; 4]), "5");
        let rooms = [("2", Some(2.0)), ("5+", None), ("1", Some(1.0)), ("", None)];
        assert_eq!(of_cells(&rooms).1.names().join("; "), "1; 2; (missing); 5+");
        let skewed = steps((0..100).map(|i| 1.15_f64.powi(i) * 3.0));
        assert!(skewed.starts_with("under 10; 10 to 100; 100 to 1000;"), "{skewed}");
    }

    #[test]
    fn any_scale_has_several_steps() {
        for (offset, step) in
            [(0.0, 1e-200), (1e9, 1e-3), (-1e300, 1e298), (2000.0, 1.0), (-0.3, 0.01)]
        {
            let found = steps((0..50).map(|i| offset + step * f64::from(i)));
            assert!((3..=MOST_BOUNDS + 1).contains(&found.split(';').count()), "{found}");
        }
    }
}
