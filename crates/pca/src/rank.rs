//! The likeliest number of components, by Laplace's approximation to the evidence of probabilistic PCA
//! (Minka, 2000).
//!
//! For k of m eigenvalues λ from n rows, let v be the mean of the others, λ̂ the spectrum with v in their
//! place, and p = mk − k(k + 1)/2. Twice the log evidence is
//!
//! 2·ln p(U) − n·Σln λ̂ + (p + k)·ln(2π/n) − Σ_{i ≤ k, j > i} ln[(λᵢ − λⱼ)(1/λ̂ⱼ − 1/λ̂ᵢ)].
//!
//! Most of the last sum carries over from k − 1, so all k together take m² logarithms.

use std::f64::consts::{LN_2, PI, TAU};

use ndarray::Axis;

use crate::{Float, Model, widen};

impl<T: Float> Model<T> {
    /// The number of components that the data supports best, from 1 to m − 1. It is `None` unless the model
    /// has all m components.
    pub fn likeliest_components(&self) -> Option<usize> {
        let m = self.columns.len();
        if self.eigenvalues.len() < m {
            return None;
        }
        let values = self.eigenvalues.mapv(widen) / widen(self.eigenvalues[0]);
        // Rounding in `T` moves an eigenvalue by a share of the variances of its own component's columns.
        let weights = self.components.mapv(|loading| widen(loading).powi(2));
        let variances = (&weights * &values.view().insert_axis(Axis(1))).sum_axis(Axis(0));
        let own = (weights * variances).sum_axis(Axis(1));
        let noise =
            own.mapv(|own| m.max(100) as f64 * (own * widen(T::epsilon())).max(f64::EPSILON));
        Some(likeliest(&values.to_vec(), self.rows as f64, &noise.to_vec()))
    }
}

/// A value that is below its `noise` is rounding error.
fn likeliest(values: &[f64], n: f64, noise: &[f64]) -> usize {
    let (m, mut carried, mut best) = (values.len(), 0.0, (1, f64::NEG_INFINITY));
    for k in (1..m).take_while(|k| values[k - 1] > noise[k - 1]) {
        let ((kept, others), newest) = (values.split_at(k), values[k - 1]);
        let half = (m - k + 1) as f64 / 2.0;
        carried += 2.0 * (libm::lgamma(half) - half * PI.ln() - LN_2) - n * newest.ln();
        carried -= others.iter().map(|other| (newest - other).ln()).sum::<f64>();
        carried -= kept[..k - 1].iter().map(|older| (1.0 / newest - 1.0 / older).ln()).sum::<f64>();

        let count = others.len() as f64;
        let v = (others.iter().sum::<f64>() / count).max(noise[k].min(noise[k - 1]));
        let curvature: f64 = kept.iter().map(|value| (1.0 / v - 1.0 / value).ln()).sum();
        let parameters = (m * k - k * (k - 1) / 2) as f64;
        let evidence = carried - count * (n * v.ln() + curvature) + parameters * (TAU / n).ln();
        if evidence > best.1 {
            best = (k, evidence);
        }
    }
    best.0
}
