//! Carrying out a plan, for the commands that make a run.

use std::process::ExitCode;

use cortexbench_harness::{Plan, describe_machine};
use cortexbench_linalg::{Engine, SimdLevel};
use cortexbench_results::{Folder, Machine, Manifest, Run, Status};

use crate::interruption;
use crate::output::tell;

/// Carries out a plan. Ctrl-C ends it early with what it has, and after it ends the program.
pub(crate) fn run_benchmark(
    plan: &Plan,
    engine: Engine,
    folder: Option<&Folder>,
) -> anyhow::Result<Run> {
    if plan.schedule.is_some() && cfg!(debug_assertions) {
        tell("warning: this is a debug build, so its times mean little");
    }

    let mut manifest = describe_build(engine);
    if plan.schedule.is_some() {
        let peaks = [
            ("f32", engine.measure_peak_flops::<f32>()),
            ("f64", engine.measure_peak_flops::<f64>()),
        ];
        manifest
            .machine
            .peak_flops
            .extend(peaks.map(|(precision, flops)| (precision.to_owned(), flops)));
    }
    interruption::deferred(|interrupted| {
        cortexbench_harness::run_benchmark(plan, manifest, folder, interrupted)
    })?
}

/// The program and the machine.
pub(crate) fn describe_build(engine: Engine) -> Manifest {
    let machine = Machine {
        simd: engine.level().to_string(),
        widest_simd: SimdLevel::supported().next().map(|level| level.to_string()),
        ..describe_machine()
    };
    let profile = if cfg!(debug_assertions) { ", debug build" } else { "" };
    Manifest {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        commit: option_env!("CORTEXBENCH_COMMIT").map(str::to_owned),
        rustc: format!("{}{profile}", env!("CORTEXBENCH_RUSTC")),
        machine,
        ..Manifest::default()
    }
}

pub(crate) fn exit_code(plan: &Plan, run: &Run) -> ExitCode {
    if !run.manifest.complete || interruption::has_come() {
        return interruption::EXIT_CODE.into();
    }
    let mut missed = false;
    for variant in plan.variants.iter().filter(|variant| variant.named) {
        let mut rows = run.summary.iter().filter(|row| row.variant == variant.name).peekable();
        if rows.peek().is_none() {
            tell(format_args!("{} offers none of these workloads", variant.name));
            missed = true;
        }
        missed |= rows.any(|row| row.status == Status::Unavailable);
    }
    u8::from(missed || run.has_failures()).into()
}
