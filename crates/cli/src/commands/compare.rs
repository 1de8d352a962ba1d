//! `compare`: what got faster or slower between two saved runs.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use cortexbench_report::Comparison;
use cortexbench_results::Folder;

use crate::output::{print, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier run's folder
    before: PathBuf,

    /// The later run's folder
    after: PathBuf,

    /// Exit with 1 if a contestant now fails, or its whole interval is slower by more than this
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
    let (before, after) =
        (Folder::existing(&args.before).load()?, Folder::existing(&args.after).load()?);
    let comparison = Comparison::new(&before, &after);
    comparison.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    ensure!(!comparison.is_empty(), "no contestant solved the same problem in both runs");
    print(comparison.document().to_terminal())?;
    let regressions =
        args.fail_slower.map(|percent| comparison.regressions(percent)).unwrap_or_default();
    ensure!(regressions.is_empty(), "past --fail-slower: {}", regressions.join("; "));
    Ok(ExitCode::SUCCESS)
}
