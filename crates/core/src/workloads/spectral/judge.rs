//! Checks an answer against an L that is formed here, in `f64`.
//!
//! Residuals show that the embedding Z holds eigenpairs. They are the lowest if λₖ₊₁ is no less, and
//! λₖ₊₁ > f wherever L + 3·Z·Zᵀ − f·I is positive definite (Courant–Fischer).

use std::cell::Cell;

use ndarray::{Array1, Array2, ArrayView2, Axis, CowArray, Ix1, Ix2};

use super::{EIGENVALUES, EMBEDDING, Spectral};
use crate::check::{Doubt, SHAPES, if_well_formed, shaped};
use crate::kmeans::LABELS;
use crate::kmeans::judge::KmeansJudge;
use crate::reference::{
    is_positive_definite, length, orthogonality, row_products, rows_of, squared_distance, sum,
    worst,
};
use crate::rounding::{self, PLAIN_SUM_SHARE, Tolerance, plain_sum_error, transformation_error};
use crate::{Arrays, Check, Judge, Precision};

/// A gap after eigenvalue k that pins the embedding down.
const CLEAR_GAP: f64 = 1e-4;

pub(super) struct SpectralJudge {
    spectral: Spectral,
    laplacian: Array2<f64>,
    precision: Precision,
    tolerance: Tolerance,
    /// What λₖ₊₁ has been shown to exceed.
    floor: Cell<f64>,
}

struct Parts<'a> {
    values: CowArray<'a, f64, Ix1>,
    labels: CowArray<'a, f64, Ix1>,
    embedding: CowArray<'a, f64, Ix2>,
}

impl SpectralJudge {
    pub(super) fn new(spectral: Spectral, x: Array2<f64>, precision: Precision) -> Self {
        let ((n, m), points) = (x.dim(), rows_of(x.view()));
        let weight = |(i, j)| (-squared_distance(points[i], points[j])).exp() * f64::from(i != j);
        let mut w = Array2::from_shape_fn((n, n), weight);
        let remotest = worst(w.rows().into_iter().map(|row| -worst(row.iter().copied()).ln()));
        let sums = worst(
            w.rows()
                .into_iter()
                .map(|row| plain_sum_error(row.iter().copied(), precision) / row.sum()),
        );
        let roots: Array1<f64> = w.map_axis(Axis(1), |row| sum(row.iter().copied()).sqrt());
        w /= &roots;
        w /= &-roots.insert_axis(Axis(1));
        w.diag_mut().fill(1.0);
        // An exponent's absolute error is its weight's relative one.
        let exponents = (m as f64).sqrt() * remotest * precision.epsilon();
        let honest = transformation_error(n, precision) + PLAIN_SUM_SHARE * sums + exponents;
        let (tolerance, floor) = (Tolerance::new(honest), Cell::new(f64::NEG_INFINITY));
        Self { spectral, laplacian: w, precision, tolerance, floor }
    }

    fn parts<'a>(&self, answer: &'a Arrays) -> Option<Parts<'a>> {
        let (n, k) = (self.laplacian.nrows(), self.spectral.k());
        Some(Parts {
            values: shaped(answer, EIGENVALUES, [k])?,
            labels: shaped(answer, LABELS, [n])?,
            embedding: shaped(answer, EMBEDDING, [n, k])?,
        })
    }

    /// The worst ‖L·z − λ·z‖₂. The norm of L is from 1 to 2.
    fn residual(&self, Parts { values, embedding, .. }: &Parts<'_>) -> f64 {
        let missed = row_products(self.laplacian.view(), embedding.t()) - embedding * values;
        worst(missed.columns().into_iter().map(length))
    }

    /// Whether λₖ₊₁ > floor. What one answer shows holds for all.
    fn next_exceeds(&self, floor: f64, z: ArrayView2<'_, f64>) -> bool {
        if floor > self.floor.get() {
            let mut lifted = row_products(z, z) * 3.0 + &self.laplacian;
            lifted.diag_mut().mapv_inplace(|value| value - floor);
            if is_positive_definite(lifted) {
                self.floor.set(floor);
            }
        }
        floor <= self.floor.get()
    }

    fn clusters(&self, embedding: ArrayView2<'_, f64>, blur: f64) -> KmeansJudge {
        let embedding = embedding.as_standard_layout().into_owned();
        KmeansJudge::new(self.spectral.kmeans(), embedding, self.precision, blur)
    }
}

impl Judge for SpectralJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, self.parts(answer), |parts| {
            let (values, labels) = (parts.values.view(), parts.labels.view());
            let embedding = parts.embedding.view();
            let falls = values.windows(2).into_iter().filter(|pair| pair[0] > pair[1]);
            let mut checks = vec![
                Check::count("ascending", falls.count()),
                self.tolerance.check("residual", self.residual(&parts)),
                self.tolerance.check("orthogonality", orthogonality(embedding)),
            ];
            if !checks.iter().any(Check::failed) {
                let (last, error) = (values[values.len() - 1], self.tolerance.doubt());
                let are_lowest = last - error <= self.floor.get()
                    || self.next_exceeds(last + CLEAR_GAP, embedding)
                    || self.next_exceeds(last - error, embedding);
                checks.push(Check::count("lowest", (!are_lowest).into()));
                // Where λₖ₊₁ is rounding error too, the graph is in more parts than this precision can tell.
                let noise = transformation_error(labels.len(), self.precision) / 8.0;
                let is_arbitrary =
                    are_lowest && last <= error && !self.next_exceeds(noise, embedding);
                checks.push(
                    Check::count("gap", is_arbitrary.into()).in_doubt(Some(Doubt::Arbitrary)),
                );
                checks.extend(self.clusters(embedding, 0.0).check_labels(labels, None));
            }
            checks
        })
    }

    /// Labels do not depend on the embedding's basis. By the Davis–Kahan theorem two embeddings
    /// span subspaces within 2δ / gap of each other, and only a tie that near excuses other labels.
    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        let (Some(first), Some(second)) = (self.parts(first), self.parts(second)) else {
            return vec![Check::count(SHAPES, 1)];
        };
        let error = 2.0 * self.tolerance.doubt();
        let gap = self.floor.get() - first.values[first.values.len() - 1];
        let differing = first.labels.iter().zip(&second.labels).filter(|(a, b)| a != b).count();
        let is_decided = differing == 0
            || (gap > error && self.clusters(first.embedding.view(), error / gap).is_clear());
        let drift = worst((&first.values - &second.values).abs());
        vec![
            self.tolerance.compare("eigenvalues-agree", drift),
            Check::new("labels-agree", is_decided.then_some(differing as f64), 0.0),
        ]
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }
}
