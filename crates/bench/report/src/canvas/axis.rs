//! A log axis that has ticks over any range, and the labels of ticks.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::Ranged;

/// The ticks within a decade, from the finest.
const MANTISSAS: [&[f64]; 4] =
    [&[1.0, 1.5, 2.0, 3.0, 5.0, 7.0], &[1.0, 2.0, 5.0], &[1.0, 3.0], &[1.0]];

/// A log axis.
#[derive(Clone)]
pub struct LogAxis {
    range: Range<f64>,
    ticks: Option<Vec<f64>>,
}

impl LogAxis {
    /// Makes an axis with ticks at round numbers.
    pub fn new(range: &Range<f64>) -> Self {
        Self { range: range.clone(), ticks: None }
    }

    /// Puts the ticks at these values, or at those of them that have room.
    pub fn with_ticks(self, ticks: impl IntoIterator<Item = f64>) -> Self {
        Self { ticks: Some(ticks.into_iter().sorted_by(f64::total_cmp).dedup().collect()), ..self }
    }

    fn share(&self, value: f64) -> f64 {
        (value / self.range.start).ln() / (self.range.end / self.range.start).ln()
    }

    fn round_ticks(&self, most: usize) -> Vec<f64> {
        let decades = self.range.start.log10().floor() as i32..=self.range.end.log10() as i32;
        let ticks = |mantissas: &[f64]| {
            let all = iproduct!(decades.clone(), mantissas)
                .map(|(power, mantissa)| mantissa * 10.0_f64.powi(power));
            all.filter(|tick| self.range.contains(tick)).collect_vec()
        };
        let finest = MANTISSAS
            .map(ticks)
            .into_iter()
            .find_or_last(|ticks| ticks.len() <= most)
            .unwrap_or_default();
        // Over a short range, evenly spaced ticks do better.
        if finest.len() < 2 || (finest.len() < 3 && self.range.end < 3.0 * self.range.start) {
            // plotters finds none among tiny numbers, so it gets the range in units of its decade.
            let unit = 10.0_f64.powi(*decades.start());
            let even = RangedCoordf64::from(self.range.start / unit..self.range.end / unit);
            return even.key_points(most.max(5)).into_iter().map(|tick| tick * unit).collect();
        }
        finest.iter().copied().step_by(finest.len().div_ceil(most)).collect()
    }
}

impl Ranged for LogAxis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (self.share(*value) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let are_crowded = |kept: &f64, next: &f64| {
            (self.share(*next) - self.share(*kept)) * (hint.max_num_points() as f64) < 1.0
        };
        match (hint.max_num_points(), self.ticks.clone()) {
            (0, _) => Vec::new(),
            (_, Some(ticks)) => ticks.into_iter().dedup_by(are_crowded).collect(),
            (most, None) => self.round_ticks(most),
        }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

/// Whether a value can stand on a log axis. A file that was edited may hold anything.
pub fn plottable(value: f64) -> bool {
    (1e-20..1e20).contains(&value)
}

/// A range for a log axis that holds the values, with a factor to spare at each end.
pub fn log_range(values: impl IntoIterator<Item = f64>, spare: f64) -> Range<f64> {
    let bounds = values.into_iter().filter(|&value| plottable(value)).minmax().into_option();
    let (low, high) = bounds.unwrap_or((1.0, 1.0));
    low / spare..high * spare
}

/// A tick's label, without the noise of its binary fraction.
pub fn tick(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    if rounded != 0.0 && !(1e-3..1e9).contains(&rounded.abs()) {
        format!("{rounded:e}")
    } else {
        rounded.to_string()
    }
}

/// A tick's label, in thousands, millions or billions where it reaches them.
pub fn large_tick(value: f64) -> String {
    let unit = [(1e9, "G"), (1e6, "M"), (1e3, "k")].into_iter().find(|&(unit, _)| value >= unit);
    unit.map_or_else(|| tick(value), |(unit, name)| tick(value / unit) + name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_range_has_two_ticks_and_not_too_many() {
        for (start, factor) in
            iproduct!([1e-17, 0.95, 1.01, 3.3, 7.2e8], [1.02, 1.1, 1.9, 2.5, 11.0, 1e3, 1e19])
        {
            for most in [3, 5, 8] {
                let ticks = LogAxis::new(&(start..start * factor)).key_points(most);
                assert!((2..=most.max(5)).contains(&ticks.len()), "{start}, {factor}: {ticks:?}");
            }
        }
    }
}
