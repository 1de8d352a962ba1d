//! Numbers that stand for a missing value, such as −9999. One is known by lying far from the rest of its
//! column, and by being either repeated or a well-known code.

use itertools::{Itertools, iproduct};
use ndarray::Zip;

use crate::Batch;

/// The most codes that are sought at either end of a column.
const MOST_CODES: usize = 3;
/// The distinct values that a column remembers: its least and its greatest.
const REMEMBERED: usize = 2 * (MOST_CODES + 1);
/// After so many rows, a batch that stays within a column's ordinary range is not searched.
const SEARCHED_ROWS: usize = 1000;
/// How many times the range of the other values a code lies from them, if it is well known and if not.
const FAR: f64 = 2.0;
const VERY_FAR: f64 = 10.0;
/// These count as well known once they are repeated.
const IN_SURVEYS: [f64; 8] = [-9.0, -8.0, -7.0, 77.0, 88.0, 97.0, 98.0, 997.0];

#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub(crate) value: f64,
    /// The line of the first.
    pub(crate) line: usize,
    count: usize,
}

pub(crate) struct Codes {
    /// Each column's extreme values, in ascending order.
    ends: Vec<Vec<Sighting>>,
    /// The least and the greatest of each column's ordinary values, once that is known.
    ranges: Vec<Option<[f64; 2]>>,
    rows: usize,
}

impl Codes {
    pub(crate) fn new(columns: usize) -> Self {
        Self { ends: vec![Vec::new(); columns], ranges: vec![None; columns], rows: 0 }
    }

    pub(crate) fn add(&mut self, batch: &Batch) {
        let [mut lows, mut highs] = [1.0, -1.0].map(|sign| vec![sign * f64::MAX; self.ends.len()]);
        for row in batch.values.rows() {
            Zip::from(row).and(&mut lows[..]).and(&mut highs[..]).for_each(|&value, low, high| {
                *low = if value < *low { value } else { *low };
                *high = if value > *high { value } else { *high };
            });
        }
        for (k, (ends, range)) in self.ends.iter_mut().zip(&mut self.ranges).enumerate() {
            let is_within = |[low, high]: [f64; 2]| low <= lows[k] && highs[k] <= high;
            let is_ordinary = self.rows >= SEARCHED_ROWS
                && is_within(*range.get_or_insert_with(|| ordinary_range(ends)));
            if !is_ordinary && !is_inside(ends, lows[k], highs[k]) {
                let cells = batch.values.column(k).into_iter().zip(&batch.lines);
                cells
                    .for_each(|(&value, &line)| remember(ends, Sighting { value, line, count: 1 }));
                *range = None;
            }
        }
        self.rows += batch.lines.len();
    }

    /// The first code that is not known to be real, with its column.
    pub(crate) fn first(&self, real: &[f64]) -> Option<(usize, Sighting)> {
        let far = self.ends.iter().enumerate().flat_map(|(k, ends)| {
            let rest = ordinary(ends);
            let far = ends.iter().filter(move |end| gap(end, rest) > 0.0);
            far.map(move |&end| (k, end, ends.len() == REMEMBERED && is_far(&end, rest, VERY_FAR)))
        });
        let far = far.collect_vec();
        let columns_with = far.iter().counts_by(|(_, end, _)| end.value.to_bits());
        let is_code =
            |(_, Sighting { value, count, .. }, is_very_far): &&(usize, Sighting, bool)| {
                // Among heavy tails, about one far count in v is v by chance.
                let by_chance = far.len() as f64 / value.max(0.0);
                let is_known = (is_well_known(*value)
                    || (*count > 1 && IN_SURVEYS.contains(value)))
                    && (*value < 0.0 || by_chance < 0.05 * columns_with[&value.to_bits()] as f64);
                let is_repeated =
                    *is_very_far && *count > 1 && value.fract() == 0.0 && *value != 0.0;
                (is_known || is_repeated) && !real.iter().any(|&real| real as f32 == *value as f32)
            };
        far.iter().find(is_code).map(|&(k, sighting, _)| (k, sighting))
    }
}

/// Whether no value of this range would be remembered.
#[inline]
fn is_inside(ends: &[Sighting], low: f64, high: f64) -> bool {
    let middle = REMEMBERED / 2;
    ends.len() == REMEMBERED && ends[middle - 1].value < low && high < ends[middle].value
}

#[inline]
fn remember(ends: &mut Vec<Sighting>, new: Sighting) {
    if is_inside(ends, new.value, new.value) || new.value.is_nan() {
        return;
    }
    let place = ends.partition_point(|end| end.value < new.value);
    match ends.get_mut(place) {
        Some(known) if known.value == new.value => known.count += 1,
        _ => ends.insert(place, new),
    }
    if ends.len() > REMEMBERED {
        ends.remove(REMEMBERED / 2);
    }
}

/// With fewer than two ordinary values, the range is empty.
fn ordinary_range(ends: &[Sighting]) -> [f64; 2] {
    match ordinary(ends) {
        [low, .., high] => [low.value, high.value],
        _ => [f64::INFINITY, f64::NEG_INFINITY],
    }
}

/// The values that are left once as many as possible have been taken off the ends for being far.
fn ordinary(ends: &[Sighting]) -> &[Sighting] {
    let splits = iproduct!(0..=MOST_CODES, 0..=MOST_CODES).filter_map(|(low, high)| {
        let rest = ends.get(low..ends.len().checked_sub(high)?).filter(|rest| rest.len() > 1)?;
        let mut far = ends[..low].iter().chain(&ends[ends.len() - high..]);
        far.all(|end| is_far(end, rest, FAR)).then_some(rest)
    });
    splits.min_by_key(|rest| rest.len()).unwrap_or(ends)
}

fn gap(end: &Sighting, rest: &[Sighting]) -> f64 {
    (rest[0].value - end.value).max(end.value - rest[rest.len() - 1].value)
}

/// A clearly negative value is also far from values that are never negative, and so is a frequent −1 well below them.
fn is_far(end: &Sighting, rest: &[Sighting], ranges: f64) -> bool {
    let is_minus_one = end.value == -1.0 && end.count > 2 && gap(end, rest) >= 9.0;
    gap(end, rest) > ranges * (rest[rest.len() - 1].value - rest[0].value)
        || (rest[0].value >= 0.0 && (end.value <= -9.0 || is_minus_one))
}

/// A run of one high digit, such as −999.9 or 8888, the limit of a type, or a format's fill value.
fn is_well_known(value: f64) -> bool {
    const OTHERS: &str = "998 999.25 9998 32767 32768 65535 2147483647 1e20 1e30 1e32 1e38 9.96921e36 \
                          3.4028235e38";
    let size = value.abs() as f32;
    let digits =
        if size < 1e7 { size.to_string().replace('.', "") } else { value.abs().to_string() };
    let is_run = |digit: char| digits.len() > 1 && digits.chars().all(|other| other == digit);
    size >= 99.0
        && ("789".chars().any(is_run) || OTHERS.split(' ').any(|code| code.parse() == Ok(size)))
}

/// A code in the fewest digits that `--na` would match.
pub(crate) fn spelled(code: f64) -> String {
    let is_single = f64::from(code as f32) == code && (code.fract() != 0.0 || code.abs() >= 1e15);
    let text = if is_single { format!("{:?}", code as f32) } else { format!("{code:?}") };
    text.trim_end_matches(".0").to_owned()
}
