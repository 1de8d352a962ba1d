//! `bench`: check, time, report.

use std::path::PathBuf;
use std::process::ExitCode;

use cortexbench_harness::Schedule;
use cortexbench_results::Folder;

use crate::args::selection::Selection;
use crate::args::values::rounds;
use crate::benchmark::{exit_code, run_benchmark};
use crate::engine::engine;
use crate::folders::fresh_folder;
use crate::output::{print, print_report_path};

const ROUNDS: u32 = 10;
/// The fewest that give a 95% interval.
const QUICK_ROUNDS: u32 = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Fewer rounds, and only the small cases unless others are named
    #[arg(long)]
    quick: bool,

    /// Rounds; contestants that take seconds get fewer [default: 10, or 6 with --quick]
    #[arg(long, value_name = "N", value_parser = rounds())]
    rounds: Option<u32>,

    /// Seeds the order of contestants in each round
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The run's folder, which must not hold a run [default: a new one in bench-results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { selection, quick, rounds, seed, out } = args;
    let engine = engine()?;
    let rounds = rounds.unwrap_or(if quick { QUICK_ROUNDS } else { ROUNDS });
    let plan = selection.plan(Some(Schedule { rounds, quick }), quick, seed)?;
    let out = out.unwrap_or_else(|| fresh_folder(""));
    let folder = Folder::claim(&out, &cortexbench_report::FILES)?;
    let run = run_benchmark(&plan, engine, Some(&folder))?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    cortexbench_report::write(&run, &folder)?;
    print_report_path(&folder.path().join("report.html"))?;
    Ok(exit_code(&plan, &run))
}
