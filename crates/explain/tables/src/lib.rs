//! Joins `analysis`, which knows no solver, to `naive`, which knows no analysis.
//!
//! Every solver is compiled here on the analysis's number types. Those loops are sampled, so they need
//! the optimiser, which the program's own crate can then do without.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

use cortexbench_analysis::{Measurements, Tables};
use cortexbench_core::task::Case;

/// Counts and samples the loops of `naive` on a case, and traces them on its workload's traced case.
///
/// # Errors
/// If `naive` does not offer the workload or gives no answer, or its labels are not distinct.
pub fn of_naive<'a>(
    case: &Case,
    traced: &Case,
    measurements: Measurements<'a>,
) -> anyhow::Result<Tables<'a>> {
    cortexbench_naive::analyse(case, traced, measurements).map_err(anyhow::Error::from_boxed)?
}
