//! Tables, plots and pages, drawn from a run's result files alone.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

pub mod canvas;
mod comparison;
pub mod document;
mod figures;
pub mod headline;
mod heat;
mod kernels;
mod marks;
mod page;
pub mod paper;
mod plot;
mod publication;
mod suite;
mod tables;
pub mod units;

use cortexbench_results::{Folder, Run};

pub use crate::comparison::{Comparison, changed_details, mismatch};
pub use crate::figures::Figures;
use crate::heat::Heat;
pub use crate::page::{describe_case, describe_machine, describe_variant};
pub use crate::publication::add_to_paper;

/// Every file that [`write`] may put in a run's folder.
pub const FILES: [&str; 9] = [
    "report.html",
    "report.md",
    plot::SUITE,
    plot::SPEEDUPS,
    plot::STAGES,
    plot::ACCURACY,
    plot::SWEEP,
    plot::SIZES,
    plot::THREADS,
];

/// Writes the plots and both pages.
pub fn write(run: &Run, folder: &Folder) -> anyhow::Result<()> {
    page::full(run, &Heat::all(run))?.save(folder, "report")
}

/// The run at a glance, for a terminal.
pub fn summary(run: &Run) -> document::Document {
    page::brief(run, &Heat::all(run))
}
