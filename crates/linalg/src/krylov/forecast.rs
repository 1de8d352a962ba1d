//! An estimate of the products that a search still needs, from how fast its residuals fall.

use super::lanczos::Ritz;
use super::{Krylov, LEAST_ROUNDING};
use crate::Float;

/// Convergence speeds up as the basis comes to hold the neighbours of the wanted pairs. A search that is
/// about to do so gains about this factor on its early rate.
const ACCELERATION: f64 = 3.0;
/// Residuals rise for a while when a new pair appears. The rate is taken to be at least this, so that a
/// search which is close to its goal goes on.
const LEAST_RATE: f64 = 0.25;

#[derive(Default)]
pub(super) struct Forecast {
    /// Each look's step, and the logarithm of the factor by which its worst residual had still to fall.
    looks: Vec<(usize, f64)>,
}

impl Forecast {
    /// Takes in a look at the residuals. The rate is that of the last three looks, so until then this is zero.
    pub(super) fn products_left<T: Float>(
        &mut self,
        step: usize,
        ritz: &Ritz<T>,
        wanted: Krylov,
    ) -> f64 {
        let rounding = LEAST_ROUNDING * (T::epsilon() * ritz.values[0]).widened();
        let excesses = ritz.residuals.iter().zip(&ritz.values).take(wanted.count);
        let excesses = excesses.map(|(residual, value)| {
            residual.widened() / rounding.max(wanted.tolerance * value.widened())
        });
        let left = excesses.fold(1.0, f64::max).ln();
        self.looks.push((step, left));
        let [.., (then, before), _, _] = self.looks[..] else { return 0.0 };
        let rate = (ACCELERATION * (before - left) / (step - then) as f64).max(LEAST_RATE);
        left / rate
    }
}
