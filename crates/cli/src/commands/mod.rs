//! A module for each subcommand, and what those that hold a run share.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod list;
pub(crate) mod passes;
pub(crate) mod pca;
pub(crate) mod pipeline;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod tables;
pub(crate) mod worker;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use cortexbench_harness::{Plan, describe_machine};
use cortexbench_linalg::{Engine, Error, SimdLevel};
use cortexbench_results::{Folder, Machine, Manifest, Run, Status};

use crate::output::{INTERRUPTED, Usage, tell};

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

fn rounds() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=10_000)
}

/// Carries out a plan. Ctrl-C ends it early with what it has, and after it ends the program.
fn run_benchmark(plan: &Plan, engine: Engine, folder: Option<&Folder>) -> anyhow::Result<Run> {
    static STOP: AtomicBool = AtomicBool::new(false);
    static OVER: AtomicBool = AtomicBool::new(false);
    crate::os::on_interruption(|| {
        if OVER.load(Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
        STOP.store(true, Ordering::Relaxed);
    })?;
    if plan.schedule.is_some() && cfg!(debug_assertions) {
        tell("warning: this is a debug build, so its times mean little");
    }

    let mut machine = Machine {
        simd: engine.level().to_string(),
        widest_simd: SimdLevel::supported().next().map(|level| level.to_string()),
        ..describe_machine()
    };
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
    let run = cortexbench_harness::run_benchmark(plan, manifest, folder, &STOP)?;
    OVER.store(run.manifest.complete, Ordering::Relaxed);
    Ok(run)
}

fn exit_code(plan: &Plan, run: &Run) -> ExitCode {
    if !run.manifest.complete {
        return INTERRUPTED.into();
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

/// Named for the time in UTC. `cargo xtask` sets the parent, so that any directory will do.
fn fresh_folder(prefix: &str) -> PathBuf {
    let parent =
        PathBuf::from(std::env::var_os("CORTEXBENCH_RESULTS").unwrap_or("bench-results".into()));
    let time = format!("{prefix}{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let names = [time.clone()].into_iter().chain((2..).map(|count| format!("{time}-{count}")));
    names.map(|name| parent.join(name)).find(|path| !path.exists()).expect("the names never end")
}
