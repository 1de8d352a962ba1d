//! The flags that `bench` and `check` share, and the plan that they make.

use std::time::Duration;

use cortexbench_core::Precision;
use cortexbench_core::task::Case;
use cortexbench_datasets::WORKLOADS;
use cortexbench_harness::{Plan, PlannedVariant, Schedule, cores};
use itertools::Itertools;

use super::cases::CaseArgs;
use super::values::{seconds, thread_count, trimmed};
use super::variants;
use crate::devices::DeviceArg;
use crate::groups::selects;
use crate::output::{Usage, tell};

pub(crate) const BASELINE: &str = "naive";

#[derive(clap::Args)]
pub(crate) struct Selection {
    /// Workloads, or the groups cortex and vision [default: all, or pca for --input and --case ROWSxCOLS]
    #[arg(long, value_name = "W,…", value_delimiter = ',', value_parser = trimmed)]
    workload: Vec<String>,

    #[command(flatten)]
    cases: CaseArgs,

    /// Variants [default: all but those that `list` shows as on request]
    #[arg(long, value_name = "V,…", value_delimiter = ',', value_parser = trimmed)]
    variant: Vec<String>,

    /// Add a program that speaks the worker protocol. May be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = variants::external)]
    external: Vec<PlannedVariant>,

    #[command(flatten)]
    device: DeviceArg,

    /// Numbers of threads [default: 1 and all cores]
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = thread_count)]
    threads: Vec<usize>,

    /// Precisions [default: each original's]
    #[arg(long, value_name = "f32,f64", value_delimiter = ',')]
    precision: Vec<Precision>,

    /// The limit on one call
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    timeout: Duration,
}

impl Selection {
    pub(crate) fn on_one_thread_by_default(mut self) -> Self {
        self.threads.extend(self.threads.is_empty().then_some(1));
        self
    }

    /// Reads the files and validates everything, so that a run fails before it begins or not at all.
    pub(crate) fn plan(
        self,
        schedule: Option<Schedule>,
        quick: bool,
        seed: u64,
    ) -> anyhow::Result<Plan> {
        let variants = variants::select(&self.variant, self.external.clone(), &self.device)?;
        let baseline = variants.iter().find_or_first(|variant| variant.name == BASELINE);
        let threads = if self.threads.is_empty() { vec![1, cores()] } else { self.threads.clone() };
        if schedule.is_some() && threads.iter().any(|&count| count > cores()) {
            tell(format_args!("warning: more threads than the {} cores", cores()));
        }
        let mut cases = self.cases.resolve(&self.cases.workloads(&self.workload)?, quick)?;
        let workloads = cases.iter().map(|case| case.workload.name()).unique().collect_vec();
        for variant in variants.iter().filter(|variant| variant.named) {
            variants::ensure_offers(variant, &workloads)?;
        }
        let is_offered =
            |workload: &str| variants.iter().any(|variant| variant.may_offer(workload));
        let has_work = |name: &str| {
            WORKLOADS.iter().any(|own| selects(name, own.name) && is_offered(own.name))
        };
        if let Some(name) = self.workload.iter().find(|name| !has_work(name)) {
            anyhow::bail!("none of these variants offers {name}");
        }
        cases.retain(|case| is_offered(case.workload.name()));
        self.keep_defined(&mut cases)?;
        let plan = Plan {
            cases,
            baseline: baseline.map(|variant| variant.name.clone()).unwrap_or_default(),
            variants,
            precisions: self.precision.into_iter().unique().collect(),
            threads: threads.into_iter().sorted().dedup().collect(),
            schedule,
            timeout: self.timeout,
            seed,
        };
        plan.validate()?;
        Ok(plan)
    }

    /// A workload that has none of the precisions is left out, unless it was named.
    fn keep_defined(&self, cases: &mut Vec<Case>) -> Result<(), Usage> {
        let is_defined = |case: &Case| {
            let has = |&precision: &Precision| case.workload.has_precision(precision);
            self.precision.is_empty() || self.precision.iter().any(has)
        };
        let undefined = cases.iter().filter(|case| !is_defined(case)).map(|case| &case.workload);
        for workload in undefined.unique_by(|workload| workload.name()) {
            let fact = format!("{} is defined in {} alone", workload.name(), workload.precision());
            if self.workload.iter().any(|name| name == workload.name()) {
                return Err(Usage(fact));
            }
            tell(format_args!("note: {fact}, and is left out"));
        }
        cases.retain(is_defined);
        Ok(())
    }
}
