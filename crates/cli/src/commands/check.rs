//! `check`: the checks of `bench`, with no timing and no files.

use std::process::ExitCode;

use crate::output::print;
use crate::selection::Selection;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let engine = super::engine()?;
    let plan = args.selection.plan(None, false, 0)?;
    let run = super::run_benchmark(&plan, engine, None)?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    Ok(super::exit_code(&plan, &run))
}
