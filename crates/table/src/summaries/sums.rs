//! Whether a row's numbers sum up other rows.

use ndarray::{Array1, ArrayView1, Zip};

/// How far a labelled summary may be from its true value, and one that has no label.
const ROUNDED: f64 = 0.01;
const EXACT: f64 = 1e-4;
/// Among fewer rows, a sum may be chance.
const FEWEST_SUMMED: usize = 4;

/// The column sums of some data rows.
#[derive(Clone, Default)]
pub(super) struct Sums {
    sums: Array1<f64>,
    /// How many numbers other than 0 went into each sum.
    terms: Array1<usize>,
    rows: usize,
}

impl Sums {
    pub(super) fn new(columns: usize) -> Self {
        Self { sums: Array1::zeros(columns), terms: Array1::zeros(columns), rows: 0 }
    }

    pub(super) fn add(&mut self, row: ArrayView1<'_, f64>) {
        Zip::from(&mut self.sums).and(&mut self.terms).and(row).for_each(|sum, terms, &x| {
            *sum += if x.is_nan() { 0.0 } else { x };
            *terms += usize::from(x.abs() > 0.0);
        });
        self.rows += 1;
    }

    pub(super) fn since(&self, earlier: &Self) -> Self {
        Self {
            sums: &self.sums - &earlier.sums,
            terms: &self.terms - &earlier.terms,
            rows: self.rows - earlier.rows,
        }
    }

    /// Whether the row has their means in every column, or their sums in most, to the digits that it shows.
    pub(super) fn are_summarised_by(&self, row: ArrayView1<'_, f64>) -> bool {
        let pairs = row.iter().zip(&self.sums).filter(|(x, _)| x.is_finite() && **x != 0.0);
        let agrees = |x: f64, exact: f64| {
            is_near(x, exact, EXACT)
                || (is_near(x, exact, ROUNDED) && (x - exact).abs() <= last_digit(x) / 2.0)
        };
        let agreeing = |rows: f64| pairs.clone().filter(|&(&x, sum)| agrees(x, sum / rows)).count();
        let all = pairs.clone().count();
        self.rows > 1 && all > 1 && (2 * agreeing(1.0) > all || agreeing(self.rows as f64) == all)
    }

    /// A quick test of whether the row can be the sum of the rows that came after `earlier`.
    pub(super) fn may_sum_since(&self, earlier: &Self, row: ArrayView1<'_, f64>) -> bool {
        let mut columns = itertools::izip!(row, &self.sums, &earlier.sums);
        earlier.rows > 0
            && columns.all(|(&x, now, before)| x.is_nan() || is_near(x, now - before, EXACT))
    }

    /// If the row is their sum in every column, the digits that agree. A sum of one term is a mere
    /// repeat, so its digits do not count.
    pub(super) fn digits_shared_with(&self, row: ArrayView1<'_, f64>) -> Option<f64> {
        let present = row.iter().zip(&self.sums).filter(|(x, _)| !x.is_nan());
        let is_sum = self.rows >= FEWEST_SUMMED
            && present.clone().all(|(&x, &sum)| is_near(x, sum, EXACT))
            && present.clone().filter(|(x, _)| **x != 0.0).count() >= 2;
        let digits = |x: f64| (1.0 + x.abs() / last_digit(x)).log10().min(-EXACT.log10());
        let true_sums = row.iter().zip(&self.terms).filter(|&(x, &terms)| terms > 1 && !x.is_nan());
        is_sum.then(|| true_sums.map(|(&x, _)| digits(x)).sum())
    }
}

fn is_near(found: f64, expected: f64, tolerance: f64) -> bool {
    (found - expected).abs() <= tolerance * expected.abs()
}

/// The worth of the last digit that it takes to write a number.
fn last_digit(value: f64) -> f64 {
    let decimals = value.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
    0.1_f64.powi(decimals as i32)
}
