//! Tables, plots and pages, drawn from a run's result files alone.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

pub mod document;
mod heat;
mod page;
mod plot;
mod tables;
pub mod units;

use cortexbench_results::{Folder, Run};

use crate::heat::Heat;

const HTML: &str = "report.html";
const MARKDOWN: &str = "report.md";

/// Every file that [`write`] may put in a run's folder.
pub const FILES: [&str; 6] =
    [HTML, MARKDOWN, plot::SPEEDUPS, plot::STAGES, plot::ACCURACY, plot::SWEEP];

/// Writes the plots and both pages.
pub fn write(run: &Run, folder: &Folder) -> anyhow::Result<()> {
    let page = page::full(run, &Heat::all(run))?;
    for figure in page.figures() {
        folder.write(&figure.file, &figure.svg)?;
    }
    folder.write(HTML, &page.to_html()?)?;
    Ok(folder.write(MARKDOWN, &page.to_markdown())?)
}

/// The run at a glance, for a terminal.
pub fn summary(run: &Run) -> document::Document {
    page::brief(run, &Heat::all(run))
}
