//! How a mode turns the columns into a matrix A whose AᵀA is to be decomposed.
//!
//! A is scaled so that its longest column is near 1, whatever the data's units.

use crate::moments::{Column, binade};
use crate::{Error, Float, Mode, narrow, widen};

pub(crate) struct Scaling {
    /// The columns that contribute, each with the factor that takes it from its own unit to A's.
    pub(crate) active: Vec<(usize, f64)>,
    /// The trace of AᵀA.
    pub(crate) trace: f64,
    /// An eigenvalue of AᵀA times the square of this is the mode's.
    unit: f64,
}

impl Scaling {
    /// `squares` are each column's squared deviations, summed in its own unit.
    pub(crate) fn new<T: Float>(
        mode: Mode,
        rows: usize,
        columns: &[Column],
        squares: &[f64],
        names: &[String],
    ) -> Result<Self, Error> {
        let length = |j: usize| match (mode, columns[j].mean) {
            (Mode::Sscp, [high, low]) => (squares[j] + rows as f64 * (high + low).powi(2)).sqrt(),
            _ => squares[j].sqrt(),
        };
        let active: Vec<usize> = (0..columns.len()).filter(|&j| length(j) > 0.0).collect();
        if mode == Mode::Correlation || active.is_empty() {
            let active: Vec<_> = active.into_iter().map(|j| (j, length(j).recip())).collect();
            return Ok(Self { trace: active.len() as f64, active, unit: 1.0 });
        }

        let divisor = if mode == Mode::Sscp { 1.0 } else { (rows as f64 - 1.0).sqrt() };
        let size = |j: usize| length(j) / divisor * columns[j].unit;
        let largest =
            *active.iter().max_by(|&&a, &&b| size(a).total_cmp(&size(b))).expect("there is one");
        let unit = binade(size(largest).min(f64::MAX));
        let scaling = Self {
            trace: active.iter().map(|&j| (size(j) / unit).powi(2)).sum(),
            active: active.into_iter().map(|j| (j, columns[j].unit / unit / divisor)).collect(),
            unit,
        };
        // Half the range leaves room for an eigenvalue that rounds to above the trace.
        match scaling.variance(scaling.trace) {
            total if !narrow::<T>(2.0 * total).is_finite() => {
                Err(Error::Overflow(names[largest].clone()))
            }
            total if total < widen(T::min_positive_value()) => {
                Err(Error::Underflow(names[largest].clone()))
            }
            _ => Ok(scaling),
        }
    }

    /// The mode's value for an eigenvalue of AᵀA.
    pub(crate) fn variance(&self, eigenvalue: f64) -> f64 {
        eigenvalue * self.unit * self.unit
    }
}
