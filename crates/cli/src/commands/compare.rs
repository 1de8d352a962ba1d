//! `compare`: what got faster or slower between two saved runs.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use cortexbench_report::Comparison;

use crate::folders::load_run;
use crate::output::{print, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier run's folder
    before: PathBuf,

    /// The later run's folder
    after: PathBuf,

    /// Exit with 1 if a contestant is slower by more than this, now fails, or cannot be compared
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_slower: Option<f64>,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..f64::INFINITY).contains(percent))
        .ok_or("expected a percentage, such as 5")
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (before, after) = (load_run(&args.before)?, load_run(&args.after)?);
    let comparison = Comparison::new(&before, &after);
    comparison.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    ensure!(!comparison.is_empty(), "no contestant solved the same problem in both runs");
    print(comparison.document().to_terminal())?;
    if let Some(percent) = args.fail_slower {
        let objections = comparison.objections(percent);
        objections.iter().for_each(tell);
        ensure!(objections.is_empty(), "the second run does not pass --fail-slower {percent}");
        ensure!(after.manifest.complete, "an interrupted run cannot pass --fail-slower");
    }
    Ok(ExitCode::SUCCESS)
}
