//! Multiplies an answer out, in `f64`.
//!
//! Matrix norms are 2-norms, so by Weyl's inequality no singular value is further off than the
//! reconstruction and the orthogonality together.

use ndarray::{Array2, Axis, CowArray, Ix1, Ix2};

use super::{SINGULAR_VALUES, U, U_SIGMA, V, V_SIGMA};
use crate::check::{SHAPES, if_well_formed, shaped};
use crate::reference::{norm, orthogonality, ratio, row_products, worst};
use crate::rounding::{
    self, LIMIT, PLAIN_SUM_SHARE, Tolerance, squares_error, transformation_error,
};
use crate::{Arrays, Check, Judge, Precision};

pub(super) struct Svd3Judge {
    a: Array2<f64>,
    norm: f64,
    precision: Precision,
    tolerance: Tolerance,
}

struct Parts<'a> {
    values: CowArray<'a, f64, Ix1>,
    /// U and then V, each with its product with Σ.
    sides: [[CowArray<'a, f64, Ix2>; 2]; 2],
}

impl Svd3Judge {
    pub(super) fn new(a: Array2<f64>, precision: Precision) -> Self {
        let (n, m) = a.dim();
        let long_vectors = a.lanes(Axis(usize::from(m > n)));
        let sums = squares_error(long_vectors, worst(a.iter().map(|value| value.abs())), precision);
        let honest = transformation_error(n.min(m), precision) + PLAIN_SUM_SHARE * sums;
        Self { norm: norm(a.clone()), a, precision, tolerance: Tolerance::new(honest) }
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

impl Judge for Svd3Judge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, self.parts(answer), |Parts { values, sides }| {
            let sides = sides.each_ref().map(|side| side.each_ref().map(|array| array.view()));
            let [[u, _], [v, _]] = sides;
            let following = values.iter().skip(1).chain([&0.0]);
            let rises = values.iter().zip(following).filter(|(value, next)| value < next);
            let missed = row_products((&u * &values).view(), v) - &self.a;
            let scaling = sides.map(|[vectors, scaled]| worst((&vectors * &values - scaled).abs()));
            vec![
                Check::count("descending", rises.count()),
                self.tolerance.check("reconstruction", ratio(norm(missed), self.norm)),
                self.tolerance.check("orthogonality", worst([u, v].map(orthogonality))),
                // One multiplication each, so the unit is ε alone.
                Check::new(
                    "scaled-vectors",
                    ratio(worst(scaling), values[0]) / self.precision.epsilon(),
                    LIMIT,
                ),
            ]
        })
    }

    /// Honest answers stay far inside the limit, so they differ from each other by less than it.
    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        let (Some(first), Some(second)) = (self.parts(first), self.parts(second)) else {
            return vec![Check::count(SHAPES, 1)];
        };
        let drift = worst((&first.values - &second.values).abs());
        vec![self.tolerance.compare("values-agree", ratio(drift, self.norm))]
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }
}
