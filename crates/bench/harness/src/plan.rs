//! What a run is to do.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Context;
use cortexbench_core::Precision;
use cortexbench_core::task::Case;

use crate::{Environment, Schedule, fitting_input};

/// How to get a worker.
#[derive(Clone, Debug)]
pub enum Launch {
    /// The variant is a program that speaks the protocol.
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
pub struct PlannedVariant {
    /// Its name in result files.
    pub name: String,
    /// What it is, in a line.
    pub description: String,
    /// The command of an external program, as the user gave it.
    pub command: Option<String>,
    /// How to get its workers.
    pub launch: Launch,
    /// The workloads that it offers, or `None` if only its workers can say.
    pub workloads: Option<Vec<String>>,
    /// Whether it can use several threads. If not, it runs on one whatever the plan asks.
    pub threaded: bool,
    /// Whether the user named it. It then runs on every case, however slow it gets.
    pub named: bool,
}

impl PlannedVariant {
    /// Whether it may offer the workload, which is false only if it is known not to.
    pub fn may_offer(&self, workload: &str) -> bool {
        self.workloads.as_ref().is_none_or(|offered| offered.iter().any(|name| name == workload))
    }
}

/// Every variant on every case that it offers, in every precision and on every number of threads.
pub struct Plan {
    /// The cases, with those of a series in growing order.
    pub cases: Vec<Case>,
    /// The variants.
    pub variants: Vec<PlannedVariant>,
    /// The precisions, of which a workload runs in those that it has. With none, each workload runs in its own.
    pub precisions: Vec<Precision>,
    /// The numbers of threads, ascending.
    pub threads: Vec<usize>,
    /// The variant that speedups are against, on its fewest threads.
    pub baseline: String,
    /// The rounds to time. Without them the answers are only checked.
    pub schedule: Option<Schedule>,
    /// The limit on one call.
    pub timeout: Duration,
    /// Seeds the order of contestants in each round.
    pub seed: u64,
}

impl Plan {
    /// Refuses a plan that cannot fit in memory, or whose inputs have no answer in a precision.
    pub fn validate(&self) -> anyhow::Result<()> {
        let available = |variant: &PlannedVariant| matches!(variant.launch, Launch::Command { .. });
        for case in &self.cases {
            let workers = self.contestants(case).filter(|(variant, _)| available(variant)).count();
            for precision in self.precisions_of(case) {
                let input = fitting_input(case, precision, workers)?;
                let admitted = case.workload.admit(&input, precision);
                admitted.with_context(|| format!("{} on {}", case.workload.name(), case.source))?;
            }
        }
        Ok(())
    }

    /// The precisions that a case runs in.
    pub fn precisions_of(&self, case: &Case) -> Vec<Precision> {
        match self.precisions[..] {
            [] => vec![case.workload.precision()],
            _ => {
                let is_defined = |&precision: &Precision| case.workload.has_precision(precision);
                self.precisions.iter().copied().filter(is_defined).collect()
            }
        }
    }

    /// The variant that offers the case's workload, but is too slow to run on it unasked.
    pub(crate) fn left_out(&self, case: &Case) -> Option<&PlannedVariant> {
        let baseline = self.variants.iter().find(|variant| variant.name == self.baseline)?;
        let is_left_out = case.is_too_slow_for_baseline && !baseline.named;
        (is_left_out && baseline.may_offer(case.workload.name())).then_some(baseline)
    }

    /// Each variant of a case with each number of threads that it runs on.
    pub fn contestants(&self, case: &Case) -> impl Iterator<Item = (&PlannedVariant, usize)> {
        let (workload, left_out) = (case.workload.name(), self.left_out(case));
        let takes_part = move |variant: &&PlannedVariant| {
            variant.may_offer(workload) && left_out.is_none_or(|slow| slow.name != variant.name)
        };
        self.variants.iter().filter(takes_part).flat_map(|variant| {
            let counts = if variant.threaded { &self.threads[..] } else { &[1] };
            counts.iter().map(move |&threads| (variant, threads))
        })
    }
}
