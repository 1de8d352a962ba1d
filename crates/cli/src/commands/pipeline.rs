//! `pipeline`: what limits each hot loop, in cycles.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use cortexbench_datasets::PCA;
use cortexbench_harness::{describe_machine, ensure_memory};
use cortexbench_pipeline::{FILES, Report};
use cortexbench_probe::Size;

use crate::catalogue::one_case;
use crate::engine::engine;
use crate::folders::{Draft, fresh_folder};
use crate::output::{Usage, escape_json, print, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The case whose size the suite's loops are also timed at, or ROWSxCOLS
    #[arg(long, value_name = "C", default_value = "large", conflicts_with_all = ["binary", "ti"])]
    case: String,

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
    let out = args.out.or_else(|| is_suite.then(|| fresh_folder("pipeline-")));
    let draft = out.as_ref().map(|out| Draft::begin(out, &FILES)).transpose()?;
    let cpu = args.mcpu.as_deref();
    let report = match (&args.ti, args.binary.as_ref().zip(args.symbol.as_ref())) {
        (Some(listing), _) => Report::of_ti_listing(listing)?,
        (_, Some((binary, symbol))) => {
            Report::of_function(binary, symbol, args.flops.map(usize::from), cpu)?
        }
        _ => suite(&args.case, cpu)?,
    };
    print(if args.json { escape_json(&report.to_json()) } else { report.to_terminal() })?;
    if let Some((draft, out)) = draft.zip(out) {
        report.write(&draft.folder())?;
        draft.publish()?;
        tell(format_args!("Report: {}", out.join("pipeline.html").display()));
    }
    Ok(ExitCode::SUCCESS)
}

fn suite(case: &str, cpu: Option<&str>) -> anyhow::Result<Report> {
    ensure!(cfg!(target_arch = "x86_64"), "only x86-64 code can be analysed; --ti works anywhere");
    let level = engine()?.level();
    let shape = one_case(PCA, case)?.shapes.matrix().context("the case is not one matrix")?;
    let size = Size { rows: shape.rows(), columns: shape.columns() };
    if size.rows.min(size.columns) < Size::MIN {
        bail!(Usage(format!("pipeline needs at least {} rows and columns", Size::MIN)));
    }
    let (n, m) = (size.rows as f64, size.columns as f64);
    ensure_memory(&format!("the shape {shape}"), 4.0 * (n + m) * m)?;
    if cfg!(debug_assertions) {
        tell("warning: this is a debug build, so its loops are not the ones that are benchmarked");
    }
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
