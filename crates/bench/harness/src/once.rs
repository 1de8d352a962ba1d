//! One call or one question, outside any run.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::anyhow;
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Arrays, Call, Details, Variant};
use indexmap::IndexMap;
use tempfile::TempDir;

use crate::protocol::{Load, Observe, Sample};
use crate::worker::{Fault, Worker};
use crate::{Launch, region};

/// An answer, and the time of the one cold call that gave it.
#[derive(Default)]
pub struct Solved {
    /// The answer, unchecked.
    pub arrays: Arrays,
    /// The whole call.
    pub seconds: f64,
    /// Its stages.
    pub stages: IndexMap<String, f64>,
    /// What the variant said as it started.
    pub details: Details,
    /// If it heeded an [`Observation`], the stage that each of its marks ended, or an empty name.
    pub marks: Option<Vec<String>>,
}

impl Solved {
    /// Solves a case with a variant that is compiled in.
    pub fn in_process(
        variant: &Variant,
        case: &Case,
        input: &Input,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let solve = || {
            let (workload, parameters) = (case.workload.name(), case.workload.parameters());
            let (solver, details) = variant.load(workload, &parameters, input, threads)?;
            let mut call = Call::new(threads);
            let (answer, elapsed) = region::solve(&solver, &mut call)?;
            let stages = call.stages().map(|(name, time)| (name.into(), time.as_secs_f64()));
            let (arrays, seconds) = (answer.into_arrays(), elapsed.as_secs_f64());
            Ok(Self { arrays, seconds, stages: stages.collect(), details, marks: None })
        };
        solve().map_err(|error: cortexbench_core::Failure| anyhow!(error))
    }

    /// Solves a case with a program that speaks the protocol.
    pub fn in_worker(
        launch: &Launch,
        case: &Case,
        input: &Input,
        threads: usize,
        interrupted: &AtomicBool,
    ) -> anyhow::Result<Self> {
        Ok(Problem::new(case, input)?.solve(launch, threads, Duration::MAX, None, interrupted)?)
    }
}

/// The state of the caches in which a simulator sees a call.
#[derive(Clone, Copy, Debug)]
pub enum Observation {
    /// They hold none of its data, if they have at most so many bytes.
    Cold(usize),
    /// Another call came before it.
    Warm,
}

/// A case's input, in files that any number of workers can load.
pub struct Problem {
    load: Load,
    _folder: TempDir,
}

impl Problem {
    /// Writes the files.
    pub fn new(case: &Case, input: &Input) -> anyhow::Result<Self> {
        let (load, _folder) = Load::new(case.workload.name(), case.workload.parameters(), input)?;
        Ok(Self { load, _folder })
    }

    /// Solves the case with a new worker, which has ended when this returns.
    pub fn solve(
        &self,
        launch: &Launch,
        threads: usize,
        timeout: Duration,
        observation: Option<Observation>,
        interrupted: &AtomicBool,
    ) -> Result<Solved, Fault> {
        let (mut worker, loaded) =
            Worker::start(launch, self.load.on_threads(threads), timeout, interrupted)?;
        let evict_bytes = match observation {
            Some(Observation::Cold(bytes)) => Some(bytes),
            Some(Observation::Warm) => worker.run(Duration::ZERO).map(|_| Some(0))?,
            None => None,
        };
        let observe = evict_bytes.map(|evict_bytes| Observe { evict_bytes });
        let Sample { seconds, stages, marks, .. } = worker.run_observed(Duration::ZERO, observe)?;
        Ok(Solved { arrays: worker.answer()?, seconds, stages, details: loaded.details, marks })
    }
}
