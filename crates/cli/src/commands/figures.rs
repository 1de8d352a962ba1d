//! `figures`: writes the figures of saved runs into the project's own pages.
//!
//! A page asks for them between the lines `<!-- figures KIND FOLDER -->` and `<!-- end -->`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use cortexbench_datasets::benchmark_of;
use cortexbench_report::Figures;

use crate::catalogue;
use crate::folders::load_run;

const START: &str = "<!-- figures ";
const END: &str = "<!-- end -->";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The Markdown pages
    #[arg(required = true)]
    pages: Vec<PathBuf>,

    /// Change nothing, and fail if a page is stale
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    for page in &args.pages {
        let refresh = || {
            let text = fs::read_to_string(page)?;
            let fresh = refreshed(&text, page.parent().unwrap_or(page))?;
            ensure!(
                !args.check || fresh == text,
                "its figures are stale; run `cargo xtask figures`"
            );
            if fresh != text {
                fs::write(page, fresh)?;
            }
            Ok(())
        };
        refresh().with_context(|| page.display().to_string())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn refreshed(text: &str, folder: &Path) -> anyhow::Result<String> {
    let mut parts = text.split(START);
    let mut fresh = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (request, rest) =
            part.split_once(" -->").context("a request for figures is not closed")?;
        let (_, after) = rest.split_once(END).with_context(|| format!("{request} has no {END}"))?;
        fresh += &format!("{START}{request} -->\n{}\n{END}{after}", figures(request, folder)?);
    }
    Ok(fresh)
}

fn figures(request: &str, folder: &Path) -> anyhow::Result<String> {
    let (kind, run) = request.split_once(' ').context("the form is KIND FOLDER")?;
    if kind == "twins" {
        return cortexbench_counts::twins_table(&folder.join(run));
    }
    let run = load_run(&folder.join(run))?;
    let figures = Figures::new(&run, "optimized");
    Ok(match kind {
        "headline" => figures.headline()?,
        "cases" => figures.by_case(),
        "devices" => figures.on_devices(),
        "large" => figures.by_workload("large", |name| {
            let job = catalogue::workload(name).map_or("", |workload| workload.description);
            format!("[{name}](docs/workloads/{}.md): {job}", benchmark_of(name))
        }),
        _ => match kind.strip_prefix("without=") {
            Some(names) => figures.mean_without(&Vec::from_iter(names.split(',')))?,
            None => bail!(
                "the kinds of figures are headline, cases, devices, large, twins and without=W,…, not {kind:?}"
            ),
        },
    })
}
