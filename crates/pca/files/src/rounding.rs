//! A table's numbers in the precision of the fit, which is refused where that loses them.

use anyhow::ensure;
use cortexbench_pca::Float;
use cortexbench_pca::sprs::CsMatViewI;
use cortexbench_table::{SparseMatrix, Table, listing};
use itertools::Itertools;
use ndarray::Array2;

/// The share of a column's range that rounding may move a value by.
const LARGEST_LOSS: f64 = 1e-4;

pub(crate) trait Precision: Float {
    fn rounded(values: Array2<f64>, rounding: &mut Rounding) -> anyhow::Result<Array2<Self>>;

    fn with_sparse<R>(
        matrix: &SparseMatrix,
        rounding: &mut Rounding,
        work: impl FnOnce(CsMatViewI<'_, Self, u32, usize>) -> R,
    ) -> anyhow::Result<R>;
}

impl Precision for f64 {
    fn rounded(values: Array2<f64>, _: &mut Rounding) -> anyhow::Result<Array2<Self>> {
        Ok(values)
    }

    fn with_sparse<R>(
        matrix: &SparseMatrix,
        _: &mut Rounding,
        work: impl FnOnce(CsMatViewI<'_, Self, u32, usize>) -> R,
    ) -> anyhow::Result<R> {
        Ok(work(matrix.view()))
    }
}

impl Precision for f32 {
    fn rounded(values: Array2<f64>, rounding: &mut Rounding) -> anyhow::Result<Array2<Self>> {
        let Rounding { least, greatest, errors, .. } = rounding;
        for row in values.rows() {
            ndarray::Zip::from(row)
                .and(&mut least[..])
                .and(&mut greatest[..])
                .and(&mut errors[..])
                .for_each(note);
        }
        rounding.check_range()?;
        Ok(values.mapv(|value| value as f32))
    }

    fn with_sparse<R>(
        matrix: &SparseMatrix,
        rounding: &mut Rounding,
        work: impl FnOnce(CsMatViewI<'_, Self, u32, usize>) -> R,
    ) -> anyhow::Result<R> {
        let Rounding { least, greatest, errors, .. } = rounding;
        let mut stored = vec![0; matrix.cols()];
        let cells = matrix.iter().map(|(&value, (_, j))| (value, j as usize));
        cells.for_each(|(value, j)| {
            stored[j] += 1;
            note(&value, &mut least[j], &mut greatest[j], &mut errors[j]);
        });
        for j in stored.into_iter().positions(|count| count < matrix.rows()) {
            note(&0.0, &mut least[j], &mut greatest[j], &mut errors[j]);
        }
        rounding.check_range()?;
        rounding.check_digits()?;
        Ok(work(matrix.map(|&value| value as f32).view()))
    }
}

/// Watches each column's extremes, and its largest error of rounding to `f32`.
pub(crate) struct Rounding {
    names: Vec<String>,
    least: Vec<f64>,
    greatest: Vec<f64>,
    errors: Vec<f64>,
}

#[inline]
fn note(&value: &f64, least: &mut f64, greatest: &mut f64, error: &mut f64) {
    let off = (f64::from(value as f32) - value).abs();
    *least = if value < *least { value } else { *least };
    *greatest = if value > *greatest { value } else { *greatest };
    *error = if off > *error { off } else { *error };
}

impl Rounding {
    /// In `f64` there is nothing to watch.
    pub(crate) fn new<T>(table: &Table) -> Self {
        let watched = table.columns().into_iter().filter(|_| size_of::<T>() < size_of::<f64>());
        let names = watched.map(str::to_owned).collect_vec();
        let [least, greatest, errors] =
            [f64::INFINITY, f64::NEG_INFINITY, 0.0].map(|start| vec![start; names.len()]);
        Self { names, least, greatest, errors }
    }

    fn check_range(&self) -> anyhow::Result<()> {
        let mut past = self
            .errors
            .iter()
            .positions(|error| error.is_infinite())
            .map(|j| &self.names[j])
            .peekable();
        ensure!(
            past.peek().is_none(),
            "too large for f32: {}; give --precision f64",
            listing(past)
        );
        Ok(())
    }

    /// It takes every row to know a column's spread.
    pub(crate) fn check_digits(&self) -> anyhow::Result<()> {
        let is_lost = |&j: &usize| {
            let range = self.greatest[j] - self.least[j];
            range > 0.0 && self.errors[j] > LARGEST_LOSS * range
        };
        let lost = (0..self.names.len()).filter(is_lost).map(|j| &self.names[j]).collect_vec();
        ensure!(
            lost.is_empty(),
            "f32 keeps under four digits of the spread of {}; give --precision f64",
            listing(lost)
        );
        Ok(())
    }
}
