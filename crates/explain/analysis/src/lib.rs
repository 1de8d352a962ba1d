//! Explains where a workload's time goes, by running its labelled source on a number type that
//! records each operation.
//! `docs/tables.md` says how to read the result.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod flow;
mod hot;
mod ladder;
mod observed;
mod output;
mod profile;
mod published;
mod quote;
#[cfg(test)]
mod tests;
mod trace;

use cortexbench_probe::{Probed, Scalar};
use cortexbench_results::{CaseRecord, Run};

use crate::hot::HotLoop;
pub use crate::ladder::Rung;
use crate::ladder::Step;
pub use crate::output::FILES;
use crate::profile::Profile;
use crate::published::Published;
use crate::trace::Trace;

/// What one core can do.
pub struct Roofs {
    /// Flops a second.
    pub peak: f64,
    /// The bytes of a working set, and the bytes a second at which it is read.
    pub bandwidths: Vec<(usize, f64)>,
}

/// The analysis of one case.
pub struct Tables<'a> {
    run: &'a Run,
    case: &'a CaseRecord,
    element_bytes: usize,
    profile: Profile,
    hot_loops: Vec<HotLoop>,
    published: Option<&'static Published>,
    roofs: Roofs,
    ladder: Vec<Step>,
}

impl<'a> Tables<'a> {
    /// Analyses `program` on `cells`, the input of the one case on which `run` timed the rungs.
    pub fn measure<F: Scalar>(
        program: &impl Probed,
        cells: &[F],
        run: &'a Run,
        rungs: &[Rung],
        roofs: Roofs,
    ) -> anyhow::Result<Self> {
        let [case] = &run.manifest.cases[..] else { anyhow::bail!("the run must have one case") };
        let trace = Trace::record(program)?;
        let profile = Profile::measure(program, cells, case.columns, &trace)?;
        Ok(Self {
            run,
            case,
            element_bytes: size_of::<F>(),
            hot_loops: HotLoop::all(&trace, &profile, &program.sources(), size_of::<F>()),
            profile,
            published: Published::of(case),
            roofs,
            ladder: Step::all(run, rungs),
        })
    }
}
