//! `pipeline`: what limits each hot loop, in cycles.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_datasets::{PCA, Settings};
use cortexbench_harness::{describe_machine, ensure_memory};
use cortexbench_linalg::SimdLevel;
use cortexbench_pipeline::{FILES, Profile, Report, integer_vector_bytes};
use cortexbench_probe::Size;

use crate::catalogue::{self, one_case};
use crate::commands::run::admitted;
use crate::engine::engine;
use crate::folders::{Draft, fresh_folder};
use crate::os;
use crate::output::{Usage, escape_json, print, tell};

/// A variant solves its case again and again for so long, which gives some thousands of samples.
const SAMPLING: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Find this workload's hot loops in naive and optimized, by sampling [default: PCA's labelled loops, timed]
    #[arg(long, value_name = "W", conflicts_with_all = ["binary", "ti"])]
    workload: Option<String>,

    /// The case that is sampled, or whose size PCA's loops are timed at [default: small with --workload, else large]
    #[arg(long, value_name = "C", conflicts_with_all = ["binary", "ti"])]
    case: Option<String>,

    /// Predict for this processor, as LLVM names it. Only this machine's is timed too
    #[arg(long, value_name = "CPU", conflicts_with = "ti")]
    mcpu: Option<String>,

    /// Report on a function of this x86-64 program, library or object file
    #[arg(long, value_name = "FILE", requires = "symbol", conflicts_with = "ti")]
    binary: Option<PathBuf>,

    /// That function's symbol, or its demangled name
    #[arg(long, value_name = "NAME", requires = "binary", conflicts_with = "ti")]
    symbol: Option<String>,

    /// The floating-point operations in one source iteration, where the code does not show its unrolling
    #[arg(long, value_name = "N", requires = "binary", conflicts_with = "ti", value_parser = clap::value_parser!(u16).range(1..))]
    flops: Option<u16>,

    /// Report on the loops of a listing from TI's C6000 compiler
    #[arg(long, value_name = "FILE")]
    ti: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Write the pages and JSON here [default: a new folder in bench-results, for the suite's loops]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let is_suite = args.ti.is_none() && args.binary.is_none();
    let cpu = args.mcpu.as_deref();
    if is_suite {
        ensure!(
            cfg!(target_arch = "x86_64"),
            "only x86-64 code can be analysed; --ti works anywhere"
        );
        cpu.map(restart_with_kernels_for).transpose()?;
        if cfg!(debug_assertions) {
            tell(
                "warning: this is a debug build, so its loops are not the ones that are benchmarked",
            );
        }
    }
    let out = args.out.or_else(|| is_suite.then(|| fresh_folder("pipeline-")));
    let draft = out.as_ref().map(|out| Draft::begin(out, &FILES)).transpose()?;
    let report = match (&args.ti, args.binary.as_ref().zip(args.symbol.as_ref())) {
        (Some(listing), _) => Report::of_ti_listing(listing)?,
        (_, Some((binary, symbol))) => {
            Report::of_function(binary, symbol, args.flops.map(usize::from), cpu)?
        }
        _ => match &args.workload {
            Some(name) => sampled(name, args.case.as_deref().unwrap_or("small"), cpu)?,
            None => suite(args.case.as_deref().unwrap_or("large"), cpu)?,
        },
    };
    print(if args.json { escape_json(&report.to_json()) } else { report.to_terminal() })?;
    if let Some((draft, out)) = draft.zip(out) {
        report.write(&draft.folder())?;
        draft.publish()?;
        tell(format_args!("Report: {}", out.join("pipeline.html").display()));
    }
    Ok(ExitCode::SUCCESS)
}

/// Kernels take their SIMD level from the environment. If the processor lacks this machine's, the program starts
/// again at the level that it has.
fn restart_with_kernels_for(cpu: &str) -> anyhow::Result<()> {
    let level = match (engine()?.level(), integer_vector_bytes(cpu)?) {
        (SimdLevel::Avx512, 32) => SimdLevel::Avx2,
        (SimdLevel::Avx512 | SimdLevel::Avx2, 16) => SimdLevel::Portable,
        _ => return Ok(()),
    };
    let mut again = Command::new(std::env::current_exe()?);
    let error =
        again.args(std::env::args_os().skip(1)).env("CORTEXBENCH_SIMD", level.to_string()).exec();
    Err(error).context("cannot start this program again")
}

fn sampled(workload: &str, case: &str, cpu: Option<&str>) -> anyhow::Result<Report> {
    let workload = catalogue::workload(workload)?;
    let case = workload.builtin(&one_case(workload, case)?, &Settings::default())?;
    let precision = case.workload.precision();
    let input = admitted(&case, precision)?;
    let profile = |variant: Variant| {
        let solve = || {
            let (solver, _) =
                variant.load(workload.name, &case.workload.parameters(), &input, 1)?;
            let (outcome, samples) = os::sample(|| {
                let start = Instant::now();
                while start.elapsed() < SAMPLING {
                    solver.solve(&mut Call::new(1))?;
                }
                Ok::<_, Failure>(())
            })?;
            outcome.map(|()| Profile { variant: variant.name().to_owned(), samples })
        };
        solve()
            .map_err(anyhow::Error::from_boxed)
            .with_context(|| format!("{} failed", variant.name()))
    };
    let profiles =
        [profile(cortexbench_naive::variant())?, profile(cortexbench_optimized::variant())?];
    let subject = format!(
        "The hot loops of {} {} in {precision}, from {} for {}, sampled on one thread of {}.",
        workload.name,
        case.name,
        env!("CORTEXBENCH_RUSTC"),
        engine()?.level(),
        describe_machine().cpu,
    );
    Report::of_profiles(subject, &profiles, cpu)
}

fn suite(case: &str, cpu: Option<&str>) -> anyhow::Result<Report> {
    let level = engine()?.level();
    let shape = one_case(PCA, case)?.shapes.matrix().context("the case is not one matrix")?;
    let size = Size { rows: shape.rows(), columns: shape.columns() };
    if size.rows.min(size.columns) < Size::MIN {
        bail!(Usage(format!("pipeline needs at least {} rows and columns", Size::MIN)));
    }
    let (n, m) = (size.rows as f64, size.columns as f64);
    ensure_memory(&format!("the shape {shape}"), 4.0 * (n + m) * m)?;
    let mut loops = cortexbench_naive::hot_loops(size);
    loops.extend(cortexbench_ladder::hot_loops(size).map_err(anyhow::Error::from_boxed)?);
    #[cfg(target_arch = "x86_64")]
    loops.extend(cortexbench_optimized::hot_loops(size).map_err(anyhow::Error::from_boxed)?);
    let subject = format!(
        "The hot loops of PCA in f32, from {} for {level}, on {}. The real size is {} × {}.",
        env!("CORTEXBENCH_RUSTC"),
        describe_machine().cpu,
        size.rows,
        size.columns,
    );
    Report::of_suite(subject, &loops, size, cpu)
}
