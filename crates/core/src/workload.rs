//! A workload on one matrix, and what every workload states of itself.

use ndarray::ArrayView2;
use serde::de::DeserializeOwned;

use crate::reference::worst;
use crate::{Arrays, Judge, Matrix, Precision, Real, Refusal, Shape};

/// A workload's settings, as they are sent to workers and stored with a run.
pub type Parameters = serde_json::Map<String, serde_json::Value>;

/// What one call costs, by the textbook count and not by any variant's own.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// Floating-point operations of the whole job, or zero if it has no textbook count.
    pub flops: f64,
    /// The same for the stages that have a textbook count.
    pub stage_flops: Vec<(&'static str, f64)>,
    /// Numbers in the output.
    pub output_elements: f64,
    /// Numbers that a solver or the judge may hold beside the input and the output.
    pub working_elements: f64,
}

/// A computation on a matrix, with its settings.
pub trait Workload {
    /// Its name on the command line and in result files.
    fn name(&self) -> &'static str;

    /// Its settings.
    fn parameters(&self) -> Parameters;

    /// The original's precision, in which it runs unless another is asked for.
    fn precision(&self) -> Precision;

    /// What it costs at a shape.
    fn cost(&self, shape: Shape) -> Cost;

    /// Whether this finite input has an answer in this precision.
    ///
    /// # Errors
    /// With the reason, and what to do about it.
    fn admit(&self, x: ArrayView2<'_, f64>, precision: Precision) -> Result<(), Refusal>;

    /// Prepares to check answers for an admitted input.
    fn judge(&self, x: &Matrix) -> Box<dyn Judge>;
}

/// A workload as a variant sees it. It deserialises from its [`Workload::parameters`].
pub trait Solvable: Workload + DeserializeOwned + 'static {
    /// The same as [`Workload::name`].
    const NAME: &'static str;

    /// What a solver returns.
    type Output<T: Real>: Into<Arrays> + 'static;

    /// The inverse of [`Workload::parameters`].
    ///
    /// # Errors
    /// If they are not this workload's.
    fn from_parameters(parameters: &Parameters) -> Result<Self, Refusal> {
        serde_json::from_value(parameters.clone().into()).map_err(|e| Refusal::new(e.to_string()))
    }
}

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
