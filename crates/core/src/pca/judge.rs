//! Checks an answer against a C that is formed here, in `f64`.
//!
//! Errors are in units of k·ε, with ε the variant's machine epsilon and k = max(m, 64, n/16).
//! Matrix norms are 1-norms.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut1, Axis};

use super::{
    COLUMN_PROJECTIONS, EIGENVALUES, EIGENVECTORS, Mode, PROJECTIONS, ROW_PROJECTIONS,
    SMALL_DEVIATION, SMALL_EIGENVALUE, agreement,
};
use crate::check::{SHAPES, after_form, shaped};
use crate::reference::{
    length, orthogonality, ratio, row_products, sum, symmetric_norm, symmetric_products, worst,
};
use crate::{Arrays, Check, Judge, Matrix, Precision};

/// LAPACK's own limit of 50 would pass a C that was formed in bfloat16.
const RESIDUAL_LIMIT: f64 = 5.0;
const ORTHOGONALITY_LIMIT: f64 = 10.0;
const PROJECTION_LIMIT: f64 = 5.0;

pub(super) struct PcaJudge {
    /// Aᵀ.
    columns: Array2<f64>,
    /// The length of what centring took from each column, in A's units.
    removed: Array1<f64>,
    c: Array2<f64>,
    /// ‖C‖, or the sum of X's squares where C is zero.
    size: f64,
    /// k·ε.
    unit: f64,
    precision: Precision,
}

/// An answer whose arrays have the right shapes.
pub(super) struct Parts<'a> {
    pub(super) values: ArrayView1<'a, f64>,
    pub(super) vectors: ArrayView2<'a, f64>,
    rows: ArrayView2<'a, f64>,
    columns: ArrayView2<'a, f64>,
}

impl PcaJudge {
    pub(super) fn new(mode: Mode, x: &Matrix) -> Self {
        let mut columns = x.widened_transpose();
        let (m, n) = columns.dim();
        let squares = columns.iter().map(|value| value * value).sum();
        let removed = columns.outer_iter_mut().map(|column| standardise(column, mode)).collect();
        let mut c = symmetric_products(columns.view(), columns.view());
        if mode == Mode::Correlation {
            c.diag_mut().fill(1.0);
        }
        let norm = symmetric_norm(&c);
        Self {
            columns,
            removed,
            c,
            size: if norm > 0.0 { norm } else { squares },
            unit: (m.max(64) as f64).max(n as f64 / 16.0) * x.precision().epsilon(),
            precision: x.precision(),
        }
    }

    fn parts<'a>(&self, answer: &'a Arrays) -> Option<Parts<'a>> {
        let (m, n) = self.columns.dim();
        let p = PROJECTIONS.min(m);
        Some(Parts {
            values: shaped(answer, EIGENVALUES, [m])?,
            vectors: shaped(answer, EIGENVECTORS, [m, m])?,
            rows: shaped(answer, ROW_PROJECTIONS, [n, p])?,
            columns: shaped(answer, COLUMN_PROJECTIONS, [m, p])?,
        })
    }

    /// ‖C − ZΛZᵀ‖ / ‖C‖.
    fn residual(&self, parts: &Parts<'_>) -> f64 {
        let scaled = &parts.vectors * &parts.values;
        let rebuilt = symmetric_products(scaled.view(), parts.vectors);
        ratio(symmetric_norm(&(rebuilt - &self.c)), self.size)
    }

    /// The worst ‖p − A·z‖₂ / √‖C‖. Means that are rounded move all of p alike, however well the
    /// rest is done, so the constant part of the error is judged against their size too.
    fn row_projection_error(&self, parts: &Parts<'_>) -> f64 {
        worst(parts.rows.columns().into_iter().zip(parts.vectors.columns()).map(|(given, z)| {
            let mut error = given.to_owned();
            for (column, &weight) in self.columns.rows().into_iter().zip(z) {
                error.zip_mut_with(&column, |error, value| *error -= weight * value);
            }
            let constant = centre(error.view_mut()).abs() * (error.len() as f64).sqrt();
            let (root, means) = (self.size.sqrt(), (&self.removed * z.abs()).sum());
            ratio(length(error.view()), root).hypot(ratio(constant, root + means))
        }))
    }

    /// The worst ‖q·√λ − C·z‖₂ / ‖C‖. Where λ is small, anything but q = 0 is infinitely wrong.
    fn column_projection_error(&self, parts: &Parts<'_>) -> f64 {
        let (leading, _) = parts.vectors.split_at(Axis(1), parts.columns.ncols());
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

/// Turns a column of X into one of A, and returns the length of what centring took from it.
fn standardise(mut column: ArrayViewMut1<'_, f64>, mode: Mode) -> f64 {
    let root_n = (column.len() as f64).sqrt();
    let mean = if mode == Mode::SumsOfSquares { 0.0 } else { centre(column.view_mut()) };
    let deviation = length(column.view()) / root_n;
    let divisor = match mode {
        Mode::Correlation if deviation > SMALL_DEVIATION => root_n * deviation,
        Mode::Correlation => root_n,
        _ => 1.0,
    };
    column /= divisor;
    mean.abs() * root_n / divisor
}

impl Judge for PcaJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        after_form(answer, self.parts(answer), |parts| {
            let rises = parts.values.windows(2).into_iter().filter(|pair| pair[0] < pair[1]);
            let error = |name, error: f64, limit| Check::new(name, error / self.unit, limit);
            vec![
                Check::count("descending", rises.count()),
                error("residual", self.residual(&parts), RESIDUAL_LIMIT),
                error("orthogonality", orthogonality(parts.vectors), ORTHOGONALITY_LIMIT),
                error("row-projections", self.row_projection_error(&parts), PROJECTION_LIMIT),
                error("column-projections", self.column_projection_error(&parts), PROJECTION_LIMIT),
            ]
        })
    }

    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        match (self.parts(first), self.parts(second)) {
            (Some(first), Some(second)) => {
                agreement::compare(&first, &second, RESIDUAL_LIMIT * self.unit * self.size)
            }
            _ => vec![Check::count(SHAPES, 1)],
        }
    }

    fn advice(&self) -> Option<String> {
        (self.precision == Precision::F32).then(|| {
            "f32 falls short where the means dwarf the spread or the squares underflow; try \
             --precision f64"
                .to_owned()
        })
    }
}
