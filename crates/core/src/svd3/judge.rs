//! Multiplies an answer out, in `f64`.
//!
//! Errors are in units of k·ε, with ε the variant's machine epsilon and k = max(n, m, 64). Matrix
//! norms are 1-norms.

use ndarray::{Array2, ArrayView1, ArrayView2, Axis};

use super::{SINGULAR_VALUES, U, U_SIGMA, V, V_SIGMA};
use crate::check::{SHAPES, after_form, shaped};
use crate::reference::{orthogonality, ratio, row_products, worst};
use crate::{Arrays, Check, Judge, Matrix};

const LIMIT: f64 = 10.0;

pub(super) struct Svd3Judge {
    a: Array2<f64>,
    norm: f64,
    epsilon: f64,
    /// k·ε.
    unit: f64,
}

struct Parts<'a> {
    values: ArrayView1<'a, f64>,
    /// U and then V, each with its product with Σ.
    sides: [[ArrayView2<'a, f64>; 2]; 2],
}

impl Svd3Judge {
    pub(super) fn new(x: &Matrix) -> Self {
        let (a, epsilon) = (x.widened(), x.precision().epsilon());
        let unit = a.nrows().max(a.ncols()).max(64) as f64 * epsilon;
        Self { norm: norm(&a), a, epsilon, unit }
    }

    fn parts<'a>(&self, answer: &'a Arrays) -> Option<Parts<'a>> {
        let (n, m) = self.a.dim();
        let p = n.min(m);
        let side = |rows, vectors, scaled| {
            Some([shaped(answer, vectors, [rows, p])?, shaped(answer, scaled, [rows, p])?])
        };
        Some(Parts {
            values: shaped(answer, SINGULAR_VALUES, [p])?,
            sides: [side(n, U, U_SIGMA)?, side(m, V, V_SIGMA)?],
        })
    }
}

fn norm(a: &Array2<f64>) -> f64 {
    worst(a.abs().sum_axis(Axis(0)))
}

impl Judge for Svd3Judge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        after_form(answer, self.parts(answer), |Parts { values, sides }| {
            let [[u, _], [v, _]] = sides;
            let following = values.iter().skip(1).chain([&0.0]);
            let rises = values.iter().zip(following).filter(|(value, next)| value < next);
            let missed = row_products((&u * &values).view(), v) - &self.a;
            let scaling = sides.map(|[vectors, scaled]| worst((&vectors * &values - scaled).abs()));
            let error = |name, error: f64| Check::new(name, error / self.unit, LIMIT);
            vec![
                Check::count("descending", rises.count()),
                error("reconstruction", ratio(norm(&missed), self.norm)),
                error("orthogonality", worst([u, v].map(orthogonality))),
                // One multiplication each, so the unit is ε alone.
                Check::new(
                    "scaled-vectors",
                    ratio(worst(scaling), values[0]) / self.epsilon,
                    LIMIT,
                ),
            ]
        })
    }

    /// By Weyl's inequality, two answers that are each within δ of A differ by at most 2δ.
    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        let (Some(first), Some(second)) = (self.parts(first), self.parts(second)) else {
            return vec![Check::count(SHAPES, 1)];
        };
        let drift = worst((&first.values - &second.values).abs());
        let bound = 2.0 * LIMIT * self.unit * first.values[0];
        vec![Check::new("values-agree", ratio(drift, bound), 1.0)]
    }
}
