//! Checks an answer against a C that is formed here, in `f64`. Matrix norms are 2-norms.

use ndarray::{Array1, Array2, ArrayViewMut1, Axis};

use super::parts::Parts;
use super::{Mode, SMALL_DEVIATION, SMALL_EIGENVALUE, agreement};
use crate::check::{SHAPES, if_well_formed};
use crate::reference::{
    length, norm, orthogonality, ratio, row_products, sum, symmetric_products, worst,
};
use crate::rounding::{
    self, PLAIN_SUM_SHARE, Tolerance, plain_sum_error, squares_error, transformation_error,
};
use crate::task::Input;
use crate::{Arrays, Check, Judge, Precision, Refusal};

pub(super) struct PcaJudge {
    /// The matrix Aᵀ, whose rows are the standardised columns.
    columns: Array2<f64>,
    /// How far a plainly summed mean moves each column of A.
    drifts: Array1<f64>,
    c: Array2<f64>,
    /// The norm ‖C‖. Where C is zero, it is the size at which the drifts alone are an honest error.
    size: f64,
    /// The tolerance for Z alone, which no sum over the rows affects.
    of_vectors: Tolerance,
    /// The tolerance for whatever comes from the rows.
    of_sums: Tolerance,
    precision: Precision,
}

impl PcaJudge {
    pub(super) fn new(mode: Mode, input: &Input) -> Result<Self, Refusal> {
        let (mut columns, precision) = (input.widened_transpose()?, input.precision());
        let drifts: Array1<f64> =
            columns.outer_iter_mut().map(|column| standardise(column, mode, precision)).collect();
        let mut c = symmetric_products(columns.view(), columns.view());
        if mode == Mode::Correlation {
            c.diag_mut().fill(1.0);
        }

        let transformations = transformation_error(c.nrows(), precision);
        let largest = worst(columns.iter().map(|value| value.abs()));
        let squares = squares_error(columns.rows(), largest, precision);
        let mut honest = transformations + PLAIN_SUM_SHARE * squares;
        // Wrong means add d·dᵀ to C, and each product that underflows loses the least number.
        let underflow = columns.len() as f64 * precision.smallest() * precision.epsilon();
        let absolute = drifts.pow2().sum() + underflow;
        let mut size = norm(c.clone());
        if size > 0.0 {
            honest += absolute / size;
        } else {
            size = absolute / honest;
        }
        if mode == Mode::Correlation {
            // They also change each column's scale.
            honest += worst(drifts.pow2());
        }
        let [of_vectors, of_sums] = [transformations, honest].map(Tolerance::new);
        Ok(Self { columns, drifts, c, size, of_vectors, of_sums, precision })
    }

    fn parts<'a>(&self, answer: &'a Arrays) -> Option<Parts<'a>> {
        Parts::of(answer, self.columns.ncols(), self.columns.nrows())
    }

    /// Computes ‖C − ZΛZᵀ‖ / ‖C‖.
    fn residual(&self, parts: &Parts<'_>) -> f64 {
        let scaled = &parts.vectors * &parts.values;
        let rebuilt = symmetric_products(scaled.view(), parts.vectors.view());
        ratio(norm(rebuilt - &self.c), self.size)
    }

    /// The worst ‖p − A·z‖₂ / √‖C‖. Means that are rounded move all of p alike, however well the
    /// rest is done, so as much of the error's constant part as the drifts explain is left out.
    fn row_projection_error(&self, parts: &Parts<'_>) -> f64 {
        worst(parts.rows.columns().into_iter().zip(parts.vectors.columns()).map(|(given, z)| {
            let mut error = given.to_owned();
            for (column, &weight) in self.columns.rows().into_iter().zip(z) {
                error.zip_mut_with(&column, |error, value| *error -= weight * value);
            }
            let constant = centre(error.view_mut()).abs() * (error.len() as f64).sqrt();
            let excused = rounding::LIMIT * (&self.drifts * z.abs()).sum();
            ratio(length(error.view()).hypot((constant - excused).max(0.0)), self.size.sqrt())
        }))
    }

    /// The worst ‖q·√λ − C·z‖₂ / ‖C‖. Where λ is small, anything but q = 0 is infinitely wrong.
    fn column_projection_error(&self, parts: &Parts<'_>) -> f64 {
        let (leading, _) = parts.vectors.view().split_at(Axis(1), parts.columns.ncols());
        let images = row_products(leading.t(), self.c.view());
        worst(parts.columns.columns().into_iter().enumerate().map(|(k, given)| {
            if parts.values[k] <= SMALL_EIGENVALUE {
                return ratio(length(given), 0.0);
            }
            let error = (&given * parts.values[k].sqrt() - images.row(k)) / self.size;
            length(error.view())
        }))
    }
}

/// Subtracts the mean and returns it. It takes two passes, since the first mean is rounded.
fn centre(mut column: ArrayViewMut1<'_, f64>) -> f64 {
    let mut pass = || {
        let mean = sum(column.iter().copied()) / column.len() as f64;
        column -= mean;
        mean
    };
    pass() + pass()
}

/// Turns a column of X into one of A, and returns its drift.
fn standardise(mut column: ArrayViewMut1<'_, f64>, mode: Mode, precision: Precision) -> f64 {
    if mode == Mode::SumsOfSquares {
        return 0.0;
    }
    let root_n = (column.len() as f64).sqrt();
    let sum_error = plain_sum_error(column.iter().copied(), precision);
    let mean = centre(column.view_mut());
    let deviation = length(column.view()) / root_n;
    let divisor = match mode {
        Mode::Correlation if deviation > SMALL_DEVIATION => root_n * deviation,
        Mode::Correlation => root_n,
        _ => 1.0,
    };
    column /= divisor;
    (sum_error / root_n + precision.epsilon() * mean.abs() * root_n) / divisor
}

impl Judge for PcaJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, self.parts(answer), |parts| {
            let rises = parts.values.windows(2).into_iter().filter(|pair| pair[0] < pair[1]);
            vec![
                Check::count("descending", rises.count()),
                self.of_sums.check("residual", self.residual(&parts)),
                self.of_vectors.check("orthogonality", orthogonality(parts.vectors.view())),
                self.of_sums.check("row-projections", self.row_projection_error(&parts)),
                self.of_sums.check("column-projections", self.column_projection_error(&parts)),
            ]
        })
    }

    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        match (self.parts(first), self.parts(second)) {
            (Some(first), Some(second)) => {
                agreement::compare(&first, &second, self.of_sums.doubt() * self.size)
            }
            _ => vec![Check::count(SHAPES, 1)],
        }
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }
}
