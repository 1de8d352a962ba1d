//! `report`: draws a saved run again.

use std::path::PathBuf;
use std::process::ExitCode;

use cortexbench_results::Folder;

use crate::output::{print, print_report_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The run's folder. Its plots and pages are replaced
    dir: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let folder = Folder::existing(&args.dir);
    let run = folder.load()?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    cortexbench_report::write(&run, &folder)?;
    print_report_path(&args.dir.join("report.html"))?;
    Ok(ExitCode::SUCCESS)
}
