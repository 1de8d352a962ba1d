//! `passes`: what LLVM's passes buy, under PoCL and under rustc.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::ValueEnum;
use cortexbench_core::Precision;
use cortexbench_core::devices::Survey;
use cortexbench_core::task::Case;
use cortexbench_datasets::{PCA, Settings};
use cortexbench_harness::{describe_machine, ensure_fits};
use cortexbench_opencl::LARGE_GRID;
use cortexbench_passes::{FILES, Report, pocl, rustc};

use crate::args::values::rounds;
use crate::args::variants::known;
use crate::catalogue::one_case;
use crate::devices::DeviceArg;
use crate::folders::{Draft, fresh_folder};
use crate::output::{Usage, print, print_report_path, tell};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Compiler {
    Pocl,
    Rustc,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this compiler [default: both]
    #[arg(long)]
    compiler: Option<Compiler>,

    /// Another pipeline for rustc, such as 'function(sroa,simplifycfg)'. May be repeated
    #[arg(long, value_name = "TEXT", value_parser = pipeline)]
    pipeline: Vec<String>,

    /// The case that PoCL's builds race on, or ROWSxCOLS
    #[arg(long, value_name = "C", default_value = "medium")]
    case: String,

    /// Rounds of each race
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = rounds())]
    rounds: u32,

    /// The folder to write [default: a new one in bench-results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// rustc would take a space for a comma.
fn pipeline(text: &str) -> Result<String, &'static str> {
    let text: String = text.split_whitespace().collect();
    Some(text).filter(|text| !text.is_empty()).ok_or("it is empty")
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.compiler == Some(Compiler::Pocl) && !args.pipeline.is_empty() {
        bail!(Usage("--pipeline is for rustc, which --compiler leaves out".to_owned()));
    }
    let case = PCA.builtin(&one_case(PCA, &args.case)?, &Settings::default())?;
    ensure_fits(&*case.workload, &case.shapes, Precision::F32, 8)?;
    let out = args.out.unwrap_or_else(|| fresh_folder("passes-"));
    let draft = Draft::begin(&out, &FILES)?;
    let folder = draft.folder();
    let mut report = Report::default();
    report.notes.push(format!("On {}.", describe_machine().cpu));

    if args.compiler != Some(Compiler::Pocl) {
        tell("building and racing the hot loops under rustc");
        report.rustc = Some(race_rustc(&args.pipeline, args.rounds, folder.path())?);
    }
    if args.compiler != Some(Compiler::Rustc) {
        match race_pocl(case, args.rounds, folder.path())? {
            Ok(race) => report.pocl = Some(race),
            Err(reason) if args.compiler.is_some() => bail!("PoCL is unavailable: {reason}"),
            Err(reason) => report.notes.push(format!("PoCL is unavailable: {reason}")),
        }
    }
    print(report.to_terminal()?)?;
    report.write(&folder)?;
    draft.publish()?;
    print_report_path(&out.join("passes.html"))?;
    Ok(u8::from(report.has_failures()).into())
}

fn race_rustc(pipelines: &[String], rounds: u32, scratch: &Path) -> anyhow::Result<rustc::Race> {
    let sources = rustc::Sources {
        probe: &cortexbench_probe::SOURCES,
        naive: cortexbench_naive::HOT_LOOPS_SOURCE,
        ladder: cortexbench_ladder::LOOPS_SOURCE,
    };
    rustc::Race::run(&sources, pipelines, rounds, scratch).map_err(|error| {
        if error.is::<rustc::BadPipeline>() { Usage(error.to_string()).into() } else { error }
    })
}

/// The race, or why there can be none.
fn race_pocl(
    raced: Case,
    rounds: u32,
    scratch: &Path,
) -> anyhow::Result<Result<pocl::Race, String>> {
    let name = cortexbench_opencl::variant().name();
    let variant = known()?.into_iter().find(|variant| variant.name == name);
    let mut variant = variant.with_context(|| format!("{name} is not compiled in"))?;
    // PoCL's processor is the only device that keeps to a number of threads.
    let mut survey = DeviceArg::default().prepare(&mut variant)?;
    if let Some(Survey::Found { all, is_threaded: false, .. }) = &survey
        && let Some(number) = all.iter().position(|device| device.contains("(PoCL "))
    {
        survey = DeviceArg::numbered(number).prepare(&mut variant)?;
    }
    let device = match survey.context("it has no runtime")? {
        Survey::Found { chosen, is_threaded: true, .. } => chosen,
        Survey::Found { chosen, .. } => return Ok(Err(format!("the OpenCL device is {chosen}"))),
        Survey::Absent(reason) | Survey::Unknown(reason) => return Ok(Err(reason)),
    };
    if let Err(error) = cortexbench_pipeline::llvm::Tool::find("llvm-dis") {
        return Ok(Err(error.to_string()));
    }
    tell("building and racing the kernels under PoCL");
    let tall = |rows| {
        anyhow::Ok(PCA.builtin(&one_case(PCA, &format!("{rows}x4"))?, &Settings::default())?)
    };
    // The variant pads its grid to a multiple of up to 32 rows.
    let cases = pocl::Cases {
        raced,
        small_grid: tall(LARGE_GRID / 32 * 32)?,
        large_grid: tall(LARGE_GRID + 1)?,
    };
    crate::interruption::deferred(|interrupted| {
        pocl::Race::run(&variant, device, cases, rounds, scratch, interrupted)
    })?
    .map(Ok)
}
