//! Compares two answers, where δ is the error in C that makes one wrong.
//!
//! Honest answers stay far inside δ, so they solve matrices within δ of each other. By Weyl's
//! inequality their eigenvalues then differ by at most δ. By the Davis–Kahan theorem, the subspaces
//! of a cluster of eigenvalues differ by sin θ ≤ δ / gap.

use std::ops::Range;

use ndarray::{ArrayView1, ArrayView2, Axis};

use super::parts::Parts;
use crate::Check;
use crate::reference::{length, ratio, row_products, worst};

/// A bound on sin θ above this says too little to count as a check.
const LOOSEST_BOUND: f64 = 0.1;

/// Compares the eigenvalues and the eigenvectors of two answers. Each error is given as a share of
/// its bound.
pub(super) fn compare<'a>(first: &Parts<'a>, second: &Parts<'a>, delta: f64) -> Vec<Check> {
    let drift = worst(first.values.iter().zip(&second.values).map(|(a, b)| (a - b).abs()));

    let mut clusters = clusters(first.values.view(), delta / LOOSEST_BOUND);
    // The widest is the orthogonal complement of the others, so it agrees if they do.
    clusters.sort_by_key(|cluster| cluster.columns.len());
    clusters.pop();
    let turns = clusters.iter().map(|Cluster { columns, gap }| {
        let [basis, vectors] =
            [first, second].map(|parts| parts.vectors.slice_axis(Axis(1), columns.clone().into()));
        ratio(sine(basis, vectors), delta / gap)
    });
    vec![
        Check::new("eigenvalues-agree", ratio(drift, delta), 1.0),
        Check::new("eigenvectors-agree", (!clusters.is_empty()).then(|| worst(turns)), 1.0),
    ]
}

struct Cluster {
    columns: Range<usize>,
    /// The distance to the nearest eigenvalue outside.
    gap: f64,
}

/// Cuts descending values wherever neighbours are more than `least_gap` apart.
fn clusters(values: ArrayView1<'_, f64>, least_gap: f64) -> Vec<Cluster> {
    let gap_before = |k: usize| {
        if k == 0 || k == values.len() { f64::INFINITY } else { values[k - 1] - values[k] }
    };
    let cuts: Vec<usize> = (0..=values.len()).filter(|&k| gap_before(k) > least_gap).collect();
    cuts.windows(2)
        .map(|cut| Cluster {
            columns: cut[0]..cut[1],
            gap: gap_before(cut[0]).min(gap_before(cut[1])),
        })
        .collect()
}

/// The largest sine of the angle between one of `vectors` and the span of `basis`.
fn sine(basis: ArrayView2<'_, f64>, vectors: ArrayView2<'_, f64>) -> f64 {
    let coordinates = row_products(vectors.t(), basis.t());
    let outside = row_products(coordinates.view(), basis) - vectors.t();
    worst(outside.rows().into_iter().map(length))
}
