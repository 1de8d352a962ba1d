//! Refusals of numbers that are too large or too small for a precision.

use ndarray::ArrayView2;

use crate::reference::worst;
use crate::{Precision, Refusal};

/// Refuses numbers whose squares could overflow. No solver forms a sum past 4·n·m·max|x|².
pub(crate) fn admit_squares(x: ArrayView2<'_, f64>, precision: Precision) -> Result<(), Refusal> {
    let largest = worst(x.iter().map(|value| value.abs()));
    let limit = |precision: Precision| (precision.largest() / (4.0 * x.len() as f64)).sqrt();
    if largest <= limit(precision) {
        return Ok(());
    }
    let remedy = if largest <= limit(Precision::F64) { "use --precision f64 or " } else { "" };
    Err(Refusal::new(format!(
        "values reach {largest:.1e}, and past {:.1e} their sums of squares can overflow \
             {precision}; {remedy}rescale the data",
        limit(precision)
    )))
}

/// Refuses numbers that are all below a floor, which depends on the precision. Zeros alone pass.
pub(crate) fn admit_above(
    x: ArrayView2<'_, f64>,
    precision: Precision,
    floor: fn(Precision) -> f64,
) -> Result<(), Refusal> {
    let largest = worst(x.iter().map(|value| value.abs()));
    if largest == 0.0 || largest >= floor(precision) {
        return Ok(());
    }
    let remedy = if largest >= floor(Precision::F64) { "use --precision f64 or " } else { "" };
    Err(Refusal::new(format!(
        "values reach only {largest:.1e}, and below {:.1e} the answer can underflow {precision}; \
         {remedy}rescale the data",
        floor(precision)
    )))
}
