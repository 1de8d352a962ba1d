//! `check`: the checks of `bench`, with no timing and no files.

use std::process::ExitCode;

use crate::args::selection::Selection;
use crate::benchmark::{exit_code, run_benchmark};
use crate::engine::engine;
use crate::output::print;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let engine = engine()?;
    let plan = args.selection.plan(None, false, 0)?;
    let run = run_benchmark(&plan, engine, None)?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    Ok(exit_code(&plan, &run))
}
