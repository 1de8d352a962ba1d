//! What turns each column of X into that of A.

use cortexbench_core::Real;
use cortexbench_core::pca::{Mode, SMALL_DEVIATION};
use ndarray::{Array1, ArrayView1, ArrayView2, Zip};

/// A = (X − means) · scales.
pub(super) struct Columns {
    means: Array1<f64>,
    scales: Array1<f64>,
}

impl Columns {
    pub(super) fn of<T: Real>(x: ArrayView2<'_, T>, mode: Mode) -> Self {
        let (n, m) = (x.nrows() as f64, x.ncols());
        let mean_about = |centre: &Array1<f64>, term: fn(f64) -> f64| {
            let mut sums = Array1::<f64>::zeros(m);
            for row in x.rows() {
                Zip::from(&mut sums).and(row).and(centre).for_each(|sum, value, centre| {
                    *sum += term(value.widen() - centre);
                });
            }
            sums / n
        };
        let mut columns = Self { means: Array1::zeros(m), scales: Array1::ones(m) };
        if mode != Mode::SumsOfSquares {
            // About the first row, so that a constant column's mean is exact.
            let first = x.row(0).mapv(T::widen);
            let rough = mean_about(&first, |offset| offset) + first;
            // That loses digits if the first row is far from the others.
            columns.means = mean_about(&rough, |offset| offset) + rough;
        }
        if mode == Mode::Correlation {
            let deviations = mean_about(&columns.means, |offset| offset * offset).sqrt();
            let kept = deviations.mapv(|sd| if sd > SMALL_DEVIATION { sd } else { 1.0 });
            columns.scales = 1.0 / (n.sqrt() * kept);
        }
        columns
    }

    /// The means in `T`, what rounding left out of them, and the scales.
    pub(super) fn narrowed<T: Real>(&self) -> Vec<T> {
        let remainders = self.means.mapv(|mean| mean - T::of(mean).widen());
        self.means
            .iter()
            .chain(&remainders)
            .chain(&self.scales)
            .map(|&value| T::of(value))
            .collect()
    }

    pub(super) fn standardised<T: Real>(
        &self,
        row: ArrayView1<'_, T>,
    ) -> impl Iterator<Item = f64> {
        let columns = self.means.iter().zip(&self.scales);
        row.into_iter().zip(columns).map(|(value, (mean, scale))| (value.widen() - mean) * scale)
    }
}
