//! `compare`: what got faster or slower between two saved runs, or two folders of counts.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use cortexbench_counts::Counts;
use cortexbench_report::Comparison;
use cortexbench_report::document::Document;
use cortexbench_results::Folder;

use crate::folders::load_run;
use crate::output::{print, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier folder, of bench, tables or counts
    before: PathBuf,

    /// The later folder, of the same kind
    after: PathBuf,

    /// Exit with 1 if a contestant is slower by more than this, now fails, or cannot be compared. For counts, slower means more instructions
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
    let folders = [&args.before, &args.after].map(|path| Folder::existing(path));
    if folders
        .iter()
        .any(|folder| folder.has(cortexbench_counts::MANIFEST) && !folder.has("run.json"))
    {
        let [before, after] = folders.each_ref().map(|folder| {
            ensure!(folder.path().is_dir(), "there is no folder {}", folder.path().display());
            ensure!(
                folder.has(cortexbench_counts::MANIFEST),
                "{} holds no results of counts, and the other folder does; compare two of a kind",
                folder.path().display()
            );
            Counts::load(folder)
        });
        let (before, after) = (before?, after?);
        let comparison = cortexbench_counts::Comparison::new(&before, &after);
        show(&comparison.warnings, (!comparison.is_empty()).then(|| comparison.document()))?;
        return args.gate(|percent| comparison.objections(percent), !after.was_interrupted());
    }
    let (before, after) = (load_run(&args.before)?, load_run(&args.after)?);
    let comparison = Comparison::new(&before, &after);
    show(&comparison.warnings, (!comparison.is_empty()).then(|| comparison.document()))?;
    args.gate(|percent| comparison.objections(percent), after.manifest.complete)
}

fn show(warnings: &[String], document: Option<Document>) -> anyhow::Result<()> {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    print(document.context("no contestant solved the same problem in both runs")?.to_terminal())
}

impl Args {
    fn gate(
        &self,
        objections: impl Fn(f64) -> Vec<String>,
        is_complete: bool,
    ) -> anyhow::Result<ExitCode> {
        if let Some(percent) = self.fail_slower {
            let objections = objections(percent);
            objections.iter().for_each(tell);
            ensure!(objections.is_empty(), "the second run does not pass --fail-slower {percent}");
            ensure!(is_complete, "an interrupted run cannot pass --fail-slower");
        }
        Ok(ExitCode::SUCCESS)
    }
}
