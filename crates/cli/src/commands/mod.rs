//! A module for each subcommand, and what those that hold a run share.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod list;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod worker;

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use cortexbench_harness::{Plan, describe_machine};
use cortexbench_linalg::{Engine, Error};
use cortexbench_results::{Folder, Machine, Manifest, Run, Status};

use crate::output::{Usage, print};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// The engine that `optimized` will use, so that a bad `CORTEXBENCH_SIMD` is refused up front.
fn engine() -> anyhow::Result<Engine> {
    Engine::new().map_err(|error| {
        let message = format!("CORTEXBENCH_SIMD: {error}");
        match error {
            Error::UnknownSimd(_) => Usage(message).into(),
            _ => anyhow::Error::msg(message),
        }
    })
}

/// Carries out a plan, and prints its tables.
fn hold(plan: &Plan, engine: Engine, folder: Option<&Folder>) -> anyhow::Result<Run> {
    static STOP: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))?;

    let mut machine = Machine { simd: engine.level().to_string(), ..describe_machine() };
    if plan.schedule.is_some() {
        let peaks = [
            ("f32", engine.measure_peak_flops::<f32>()),
            ("f64", engine.measure_peak_flops::<f64>()),
        ];
        machine.peak_flops.extend(peaks.map(|(precision, flops)| (precision.to_owned(), flops)));
    }
    let profile = if cfg!(debug_assertions) { ", debug build" } else { "" };
    let manifest = Manifest {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        commit: option_env!("CORTEXBENCH_COMMIT").map(str::to_owned),
        rustc: format!("{}{profile}", env!("CORTEXBENCH_RUSTC")),
        machine,
        ..Manifest::default()
    };
    let run = cortexbench_harness::hold(plan, manifest, folder, &STOP)?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    Ok(run)
}

fn exit_code(plan: &Plan, run: &Run) -> ExitCode {
    let named =
        |name: &str| plan.entrants.iter().any(|entrant| entrant.named && entrant.name == name);
    let missed =
        run.summary.iter().any(|row| row.status == Status::Unavailable && named(&row.variant));
    if run.manifest.complete { u8::from(missed || run.has_failures()) } else { INTERRUPTED }.into()
}
