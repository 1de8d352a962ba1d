//! A run as it is stored, and the statistics that are drawn from its samples. The format is
//! described in `docs/results.md`.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod consistency;
mod files;
mod folder;
mod manifest;
mod rows;
mod statistics;

pub use folder::{Folder, FolderError};
pub use manifest::{ArrayRecord, CaseRecord, FORMAT, Machine, Manifest, Note, VariantRecord};
pub use rows::{
    CheckRow, CheckStatus, Contestant, Role, SampleRow, Status, SummaryRow, TOTAL, TRANSFER,
};
pub use statistics::{Interval, Ratio, Series, geometric_mean, median};

/// Everything that a run measured.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// The content of `run.json`.
    pub manifest: Manifest,
    /// The rows of `samples.csv`.
    pub samples: Vec<SampleRow>,
    /// The rows of `checks.csv`.
    pub checks: Vec<CheckRow>,
    /// The rows of `summary.csv`.
    pub summary: Vec<SummaryRow>,
}

impl Run {
    /// The seconds that one call spent in a stage, round by round.
    pub fn series(&self, contestant: &Contestant, role: Role, stage: &str) -> Series {
        let wanted =
            |row: &&SampleRow| row.role == role && row.stage == stage && row.is(contestant);
        let rows = self.samples.iter().filter(wanted);
        rows.map(|row| (row.round, row.seconds / row.calls as f64)).collect()
    }

    /// Whether a contestant was wrong, crashed, timed out or reported implausible times.
    pub fn has_failures(&self) -> bool {
        self.summary.iter().any(|row| row.status.is_failure())
    }
}
