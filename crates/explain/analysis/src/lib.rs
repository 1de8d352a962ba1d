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

use cortexbench_probe::{Analysis, Probed, Source};
use cortexbench_results::{CaseRecord, Run};

use crate::hot::HotLoop;
pub use crate::ladder::Rung;
use crate::ladder::Step;
pub use crate::output::{FILES, add_to_paper};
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

/// What [`Tables`] are made from, beside the labelled code.
pub struct Measurements<'a> {
    /// The run that timed the rungs, on one case.
    pub run: &'a Run,
    /// The rungs.
    pub rungs: &'a [Rung],
    /// The core's limits.
    pub roofs: Roofs,
    /// Whether the case is solved in `f32`, rather than `f64`.
    pub is_single: bool,
}

impl<'a> Analysis for Measurements<'a> {
    type Output = anyhow::Result<Tables<'a>>;

    fn analyse(self, program: &impl Probed, traced: &impl Probed) -> Self::Output {
        let trace = Trace::record(traced)?;
        let measure =
            if self.is_single { Profile::measure::<f32> } else { Profile::measure::<f64> };
        self.into_tables(&trace, &program.sources(), &|unlabelled| {
            measure(program, &trace, unlabelled)
        })
    }
}

impl<'a> Measurements<'a> {
    /// This is not generic, so that it is compiled once for all workloads. `measure` takes the time
    /// of the job without its labels.
    fn into_tables(
        self,
        trace: &Trace,
        sources: &[Source],
        measure: &dyn Fn(Option<f64>) -> anyhow::Result<Profile>,
    ) -> anyhow::Result<Tables<'a>> {
        let Self { run, rungs, roofs, is_single } = self;
        let [case] = &run.manifest.cases[..] else { anyhow::bail!("the run must have one case") };
        let ladder = Step::all(run, rungs);
        let profile = measure(ladder.first().and_then(|step| step.seconds))?;
        let element_bytes = if is_single { size_of::<f32>() } else { size_of::<f64>() };
        Ok(Tables {
            run,
            case,
            element_bytes,
            hot_loops: HotLoop::all(trace, &profile, sources, element_bytes),
            profile,
            published: Published::of(case),
            roofs,
            ladder,
        })
    }
}
