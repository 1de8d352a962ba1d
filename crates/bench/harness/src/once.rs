//! One call or one question, outside any run.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Arrays, Call, Details, Parameters, Setup, Variant};
use indexmap::IndexMap;

use crate::Launch;
use crate::protocol::{Load, Sample};
use crate::worker::{Fault, Worker};

/// An answer, and the time of the one cold call that gave it.
pub struct Solved {
    /// The answer, unchecked.
    pub arrays: Arrays,
    /// The whole call.
    pub seconds: f64,
    /// Its stages.
    pub stages: IndexMap<String, f64>,
    /// What the variant said as it started.
    pub details: Details,
}

impl Solved {
    /// By a variant that is compiled in.
    pub fn in_process(
        variant: &Variant,
        case: &Case,
        input: &Input,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let solve = || {
            let details =
                variant.start(&Setup::for_shapes(threads, input.precision(), &case.shapes))?;
            let solver = variant.solver(case.workload.name(), &case.workload.parameters())?;
            let solver = solver.load(input)?;
            let (mut call, start) = (Call::new(threads), Instant::now());
            let answer = solver.solve(&mut call)?;
            let seconds = start.elapsed().as_secs_f64();
            let stages = call.stages().map(|(name, time)| (name.into(), time.as_secs_f64()));
            Ok(Self { seconds, stages: stages.collect(), arrays: answer.into_arrays(), details })
        };
        solve().map_err(|error: cortexbench_core::Failure| anyhow!(error))
    }

    /// By a program that speaks the protocol.
    pub fn in_worker(
        launch: &Launch,
        case: &Case,
        input: &Input,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let (load, _folder) = Load::new(case.workload.name(), case.workload.parameters(), input)?;
        let never = AtomicBool::new(false);
        let (mut worker, loaded) =
            Worker::start(launch, load.on_threads(threads), Duration::MAX, &never)?;
        let Sample { seconds, stages, .. } = worker.run(Duration::ZERO)?;
        Ok(Self { arrays: worker.answer()?, seconds, stages, details: loaded.details })
    }
}

/// The workloads that a program says it offers, when it is asked for one that has no name.
pub fn ask_for_workloads(launch: &Launch) -> Option<Vec<String>> {
    const PATIENCE: Duration = Duration::from_secs(10);
    let (load, _folder) = Load::new("", Parameters::new(), &Input::default()).ok()?;
    match Worker::start(launch, load, PATIENCE, &AtomicBool::new(false)) {
        Err(Fault::Declined(offers)) => offers,
        _ => None,
    }
}
