//! `report`: draws a saved run again, or writes its tables and figures for a paper.

use std::path::PathBuf;
use std::process::ExitCode;

use cortexbench_counts::Counts;
use cortexbench_report::paper::{Paper, Written};
use cortexbench_results::Folder;
use itertools::Itertools;

use crate::folders::load_run;
use crate::output::{Usage, note, print, print_report_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of bench, tables or counts. Its plots and pages are drawn again
    dir: PathBuf,

    /// Also write LaTeX tables, PDF figures and the geometric means, to the folder's paper/
    #[arg(long)]
    paper: bool,

    /// Set the others against this variant, and write to the folder's over-VARIANT/ [default: the run's]
    #[arg(long, value_name = "VARIANT")]
    baseline: Option<String>,

    /// For counts: choose so many cases to stand for the rest [default: the square root of their number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..))]
    groups: Option<u16>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let folder = Folder::existing(&args.dir);
    let page = if folder.has(cortexbench_counts::MANIFEST) {
        of_counts(&args, &folder)?
    } else {
        of_run(&args, &folder)?
    };
    print_report_path(&page)?;
    Ok(ExitCode::SUCCESS)
}

fn of_run(args: &Args, folder: &Folder) -> anyhow::Result<PathBuf> {
    let mut run = load_run(folder.path())?;
    if args.groups.is_some() {
        return Err(Usage("--groups is for a folder of counts".to_owned()).into());
    }
    let timed =
        run.summary.iter().filter(|row| row.status.is_timed()).map(|row| row.variant.as_str());
    let out =
        args.choose_baseline(folder, &mut run.manifest.baseline, &timed.unique().collect_vec())?;
    print(cortexbench_report::summary(&run).to_terminal())?;
    cortexbench_report::write(&run, &out)?;
    args.write_paper(&out, |paper| {
        cortexbench_report::add_to_paper(&run, paper)?;
        cortexbench_analysis::add_to_paper(folder, paper)
    })?;
    Ok(out.path().join("report.html"))
}

fn of_counts(args: &Args, folder: &Folder) -> anyhow::Result<PathBuf> {
    let mut counts = Counts::load(folder)?;
    counts.groups = args.groups.map(usize::from);
    let counted = counts.counted_variants();
    let out = args.choose_baseline(
        folder,
        counts.baseline_mut(),
        &counted.iter().map(String::as_str).collect_vec(),
    )?;
    print(counts.summary().to_terminal())?;
    counts.write_pages(&out)?;
    args.write_paper(&out, |paper| counts.add_to_paper(paper))?;
    Ok(out.path().join("counts.html"))
}

impl Args {
    /// Returns the folder to write, so that another baseline's pages leave the first's as they are.
    fn choose_baseline(
        &self,
        folder: &Folder,
        baseline: &mut String,
        choices: &[&str],
    ) -> anyhow::Result<Folder> {
        let Some(name) = self.baseline.as_ref().filter(|name| *name != baseline) else {
            return Ok(folder.clone());
        };
        if !choices.contains(&name.as_str()) || !cortexbench_harness::is_plain_name(name) {
            let choices = choices.iter().format(", ");
            return Err(Usage(format!(
                "{name:?} has no results here; the baseline can be {choices}"
            ))
            .into());
        }
        baseline.clone_from(name);
        Ok(folder.inner(&format!("over-{name}"))?)
    }

    fn write_paper(
        &self,
        out: &Folder,
        fill: impl FnOnce(&mut Paper) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if !self.paper {
            return Ok(());
        }
        let mut paper = Paper::default();
        fill(&mut paper)?;
        let Written { preview, kept } = paper.write(&out.inner("paper")?)?;
        for file in kept {
            note(format_args!(
                "{} was edited, so it is kept; delete it to get a new one",
                file.display()
            ));
        }
        print(format_args!(
            "\nPaper: {}\n",
            cortexbench_report::document::printable(&preview.to_string_lossy())
        ))
    }
}
