//! What a run is to do.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Context;
use cortexbench_core::{Case, Origin, Precision};

use crate::{Environment, Schedule, ensure_fits};

/// How to get a worker.
#[derive(Clone, Debug)]
pub enum Launch {
    /// By running a program that speaks the protocol.
    Command {
        /// The program.
        program: OsString,
        /// Its arguments.
        arguments: Vec<OsString>,
        /// Its own variables.
        environment: Environment,
    },
    /// There is no way to, for this reason.
    Unavailable(String),
}

/// A variant, as the harness sees it.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// Its name in result files.
    pub name: String,
    /// What it is, in a line.
    pub description: String,
    /// How to get its workers.
    pub launch: Launch,
    /// If not, it runs on one thread whatever the plan asks.
    pub threaded: bool,
    /// Whether the user named it. It then stays in a series of sizes however slow it gets.
    pub named: bool,
}

/// Every entrant on every case, in every precision and on every number of threads.
pub struct Plan {
    /// The cases, with those of a series in growing order.
    pub cases: Vec<Case>,
    /// The variants.
    pub entrants: Vec<Entrant>,
    /// The precisions.
    pub precisions: Vec<Precision>,
    /// The numbers of threads, ascending.
    pub threads: Vec<usize>,
    /// The entrant that speedups are against, on its fewest threads.
    pub baseline: String,
    /// `None` checks without timing.
    pub schedule: Option<Schedule>,
    /// The limit on one call.
    pub timeout: Duration,
    /// Seeds the order of contestants in each round.
    pub seed: u64,
}

impl Plan {
    /// Refuses a plan that cannot fit in memory, or whose files have no answer in a precision.
    pub fn validate(&self) -> anyhow::Result<()> {
        let available = |entrant: &Entrant| matches!(entrant.launch, Launch::Command { .. });
        let workers = self.field().filter(|(entrant, _)| available(entrant)).count();
        for case in &self.cases {
            for &precision in &self.precisions {
                ensure_fits(&*case.workload, case.shape, precision, workers)?;
                if case.origin != Origin::Builtin {
                    let admitted = case.workload.admit(case.values().view(), precision);
                    admitted.with_context(|| case.source.clone())?;
                }
            }
        }
        Ok(())
    }

    /// Each entrant with each number of threads that it runs on.
    pub(crate) fn field(&self) -> impl Iterator<Item = (&Entrant, usize)> {
        self.entrants.iter().flat_map(|entrant| {
            let counts = if entrant.threaded { &self.threads[..] } else { &[1] };
            counts.iter().map(move |&threads| (entrant, threads))
        })
    }
}
