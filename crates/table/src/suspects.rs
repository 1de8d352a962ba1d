//! Columns whose numbers may be no measurements: identifiers, and codes for a missing value.

use itertools::Itertools;
use ndarray::{ArrayView1, ArrayView2, Axis};

use crate::Notice;
use crate::error::listing;

/// The rows that a column is judged by, and the fewest that show it to count them.
const JUDGED_ROWS: usize = 1000;
const LEAST_COUNTED: usize = 5;
/// Words in a column's name.
const IDENTIFYING: [&str; 16] = [
    "id",
    "idx",
    "index",
    "key",
    "uid",
    "serial",
    "barcode",
    "zip",
    "postcode",
    "pos",
    "position",
    "timestamp",
    "date",
    "datetime",
    "epoch",
    "unixtime",
];

/// These also name counts, so the numbers must be distinct.
const NUMBERING: [&str; 12] = [
    "subject",
    "sample",
    "participant",
    "patient",
    "record",
    "case",
    "row",
    "no",
    "nr",
    "code",
    "start",
    "end",
];
/// Among so many rows, measurements in whole numbers seldom all differ.
const LEAST_DISTINCT: usize = 12;

/// A warning of the columns that identify or place their rows.
pub(crate) fn identifiers(
    values: ArrayView2<'_, f64>,
    names: &[&str],
    are_padded: &[bool],
) -> Option<Notice> {
    let values = values.split_at(Axis(0), values.nrows().min(JUDGED_ROWS)).0;
    // Chance must not put any of the columns in order: n! is at least a million times their number.
    let mut orders =
        (1..).scan(1.0, |product, n| Some(std::mem::replace(product, *product * f64::from(n))));
    let least_ordered =
        orders.position(|count| count >= 1e6 * names.len() as f64).unwrap_or(usize::MAX);
    let is_identifier = |&k: &usize| {
        let column = values.column(k);
        are_padded[k]
            || counts_rows(column)
            || (column.len() >= least_ordered && rises_like_a_position(column))
            || (has_identifying_name(names[k]) && are_whole(column) && !column.iter().all_equal())
            || are_timestamps(column)
            || ((ends_in(names[k], &NUMBERING) || (k == 0 && is_only_first_whole(values)))
                && are_distinct(column))
    };
    let suspects = (0..names.len()).filter(is_identifier).map(|k| names[k]).collect_vec();
    (!suspects.is_empty()).then(|| {
        Notice::warning(format!(
            "used, though they look like IDs, positions or times (--exclude sets them aside): {}",
            listing(suspects)
        ))
    })
}

fn steps(column: ArrayView1<'_, f64>) -> impl Iterator<Item = f64> + Clone {
    column.into_iter().tuple_windows().map(|(before, after)| after - before)
}

fn are_whole(column: ArrayView1<'_, f64>) -> bool {
    column.iter().all(|value| value.fract() == 0.0)
}

fn counts_rows(column: ArrayView1<'_, f64>) -> bool {
    column.len() >= LEAST_COUNTED && steps(column).all(|step| step == 1.0)
}

/// In whole numbers, or in even steps.
fn rises_like_a_position(column: ArrayView1<'_, f64>) -> bool {
    let is_even = || steps(column).all(|step| (step / (column[1] - column[0]) - 1.0).abs() < 0.02);
    steps(column).all(|step| step > 0.0) && (are_whole(column) || is_even())
}

/// Since 1970, from 2001 to 2039, in seconds or a thousandth of that and so on.
fn are_timestamps(column: ArrayView1<'_, f64>) -> bool {
    let is_in = |unit: f64| column.iter().all(|&value| (1e9..2.2e9).contains(&(value / unit)));
    column.len() >= LEAST_COUNTED
        && [1.0, 1e3, 1e6, 1e9].into_iter().any(is_in)
        && (are_whole(column) || steps(column).all(|step| step >= 0.0))
        && !column.iter().all_equal()
}

fn are_distinct(column: ArrayView1<'_, f64>) -> bool {
    column.len() >= LEAST_DISTINCT
        && are_whole(column)
        && column.iter().map(|value| value.to_bits()).all_unique()
}

fn is_only_first_whole(values: ArrayView2<'_, f64>) -> bool {
    values.ncols() > 2 && !values.columns().into_iter().skip(1).any(are_whole)
}

fn ends_in(name: &str, words: &[&str]) -> bool {
    let last = name.rsplit(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty());
    last.is_some_and(|last| words.iter().any(|word| word.eq_ignore_ascii_case(last)))
}

fn has_identifying_name(name: &str) -> bool {
    let is_camel_case = |stem: &str| stem.ends_with(char::is_lowercase);
    ends_in(name, &IDENTIFYING)
        || ["ID", "Id"].iter().any(|end| name.strip_suffix(end).is_some_and(is_camel_case))
}

/// Watches each column for a well-known code that lies far from its other values.
pub(crate) struct Codes(Vec<Column>);

#[derive(Clone)]
struct Column {
    /// Of the values that are not codes.
    low: f64,
    high: f64,
    codes: Vec<f64>,
}

impl Codes {
    pub(crate) fn new(columns: usize) -> Self {
        Self(vec![
            Column { low: f64::INFINITY, high: f64::NEG_INFINITY, codes: Vec::new() };
            columns
        ])
    }

    pub(crate) fn add(&mut self, values: ArrayView2<'_, f64>) {
        let (mut lows, mut highs): (Vec<f64>, Vec<f64>) =
            self.0.iter().map(|column| (column.low, column.high)).unzip();
        for row in values.rows() {
            ndarray::Zip::from(row).and(&mut lows[..]).and(&mut highs[..]).for_each(
                |&value, low, high| {
                    *low = if value < *low { value } else { *low };
                    *high = if value > *high { value } else { *high };
                },
            );
        }
        for (k, (column, (low, high))) in
            self.0.iter_mut().zip(lows.into_iter().zip(highs)).enumerate()
        {
            if (low < column.low && is_code(low)) || (high > column.high && is_code(high)) {
                values.column(k).iter().for_each(|&value| column.add(value));
            } else {
                (column.low, column.high) = (low, high);
            }
        }
    }

    pub(crate) fn report(&self, names: &[&str], notices: &mut Vec<Notice>) {
        let pairs = self.0.iter().zip(names).flat_map(|(column, name)| {
            column
                .codes
                .iter()
                .filter(|&&code| column.is_far(code))
                .map(move |&code| (spelled(code), name))
        });
        for (code, names) in pairs.into_group_map().into_iter().sorted() {
            notices.push(Notice::warning(format!(
                "{code} is far from the other values of {}; if it marks a missing value, give --na={code} \
                 with --missing drop or --missing mean",
                listing(names)
            )));
        }
    }
}

impl Column {
    fn add(&mut self, value: f64) {
        let is_new = (value < self.low || value > self.high) && !self.codes.contains(&value);
        if is_new && is_code(value) {
            self.codes.push(value);
        } else if is_new {
            (self.low, self.high) = (self.low.min(value), self.high.max(value));
        }
    }

    /// Twice their range away, or negative where they are not.
    fn is_far(&self, code: f64) -> bool {
        let gap = (self.low - code).max(code - self.high);
        self.low < self.high
            && (gap > 2.0 * (self.high - self.low) || (code < 0.0 && self.low >= 0.0))
    }
}

/// A run of one high digit, such as −999.9 or 8888, the limit of a type, or a format's fill value.
fn is_code(value: f64) -> bool {
    const OTHERS: [f64; 14] = [
        998.0,
        999.25,
        9998.0,
        32_767.0,
        32_768.0,
        65_535.0,
        2_147_483_647.0,
        2_147_483_648.0,
        1e20,
        1e30,
        1e32,
        1e38,
        9.969_21e36,
        f32::MAX as f64,
    ];
    let size = value.abs();
    let is_run = || {
        let digits = (size as f32).to_string().replace('.', "");
        let is_of =
            |digit: u8, least| digits.len() >= least && digits.bytes().all(|other| other == digit);
        is_of(b'9', 2) || is_of(b'8', 3) || is_of(b'7', 3)
    };
    let is_whole_nines = || size < 1e15 && 10_f64.powf((size + 1.0).log10().round()) == size + 1.0;
    size >= 99.0
        && (OTHERS.iter().any(|&code| code as f32 == size as f32) || is_whole_nines() || is_run())
}

/// In the fewest digits that `--na` would match.
fn spelled(code: f64) -> String {
    match f64::from(code as f32) == code {
        true if code.abs() >= 1e15 => format!("{:e}", code as f32),
        true if code.fract() != 0.0 => (code as f32).to_string(),
        _ if code.abs() >= 1e15 => format!("{code:e}"),
        _ => code.to_string(),
    }
}
