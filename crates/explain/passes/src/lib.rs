//! What LLVM's passes buy: the suite's own kernels, built in several ways, checked and raced.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod plot;
pub mod pocl;
pub mod rustc;

use cortexbench_report::document::Document;
use cortexbench_report::headline;
use cortexbench_results::{Folder, Status};
use itertools::Itertools;
use serde::Serialize;

/// Every file that [`Report::write`] may put in a folder.
pub const FILES: [&str; 7] =
    ["passes.html", "passes.md", "passes.csv", pocl::PLOT, pocl::BEFORE, pocl::AFTER, rustc::PLOT];

/// The races of the compilers that took part.
#[derive(Default)]
pub struct Report {
    /// The machine, and why any compiler is absent.
    pub notes: Vec<String>,
    /// PoCL's work-group methods.
    pub pocl: Option<pocl::Race>,
    /// rustc's pipelines.
    pub rustc: Option<rustc::Race>,
}

/// A line of `passes.csv`.
#[derive(Serialize)]
struct Row<'a> {
    compiler: &'a str,
    configuration: &'a str,
    r#loop: &'a str,
    status: Outcome,
    compile_s: Option<f64>,
    median_s: Option<f64>,
}

const COLUMNS: [&str; 6] = ["compiler", "configuration", "loop", "status", "compile_s", "median_s"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    /// The compiler did something else than it was asked to.
    Replaced,
    #[serde(untagged)]
    Ran(Status),
}

impl Report {
    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let pocl = self.pocl.iter().flat_map(pocl::Race::rows);
        pocl.chain(self.rustc.iter().flat_map(rustc::Race::rows))
    }

    /// Whether a build gave a wrong answer, or none.
    pub fn has_failures(&self) -> bool {
        self.rows().any(|row| matches!(row.status, Outcome::Ran(status) if status.is_failure()))
    }

    /// The main tables.
    pub fn to_terminal(&self) -> anyhow::Result<String> {
        Ok(self.page(false)?.to_terminal())
    }

    /// Writes the pages, the plots, the table and PoCL's IR.
    pub fn write(&self, folder: &Folder) -> anyhow::Result<()> {
        self.page(true)?.save(folder, "passes")?;
        folder.write_csv("passes.csv", &COLUMNS, self.rows())?;
        self.pocl.iter().try_for_each(|race| race.write_ir(folder))
    }

    fn page(&self, in_full: bool) -> anyhow::Result<Document> {
        let mut page = Document::new("What LLVM's passes buy");
        page.headline(self.headline(), self.has_failures());
        self.pocl.iter().try_for_each(|race| race.add_to(&mut page, in_full))?;
        self.rustc.iter().try_for_each(|race| race.add_to(&mut page, in_full))?;
        page.heading("Notes");
        page.list(self.notes.clone());
        Ok(page)
    }

    fn headline(&self) -> String {
        let failures = self.rows().filter_map(|row| match row.status {
            Outcome::Ran(status) if status.is_failure() => {
                Some(format!("{} {}", row.configuration, headline::verb(status)))
            }
            _ => None,
        });
        let pocl = self.pocl.iter().filter_map(pocl::Race::winner);
        failures
            .unique()
            .chain(pocl)
            .chain(self.rustc.iter().filter_map(rustc::Race::winner))
            .join("; ")
            + "."
    }
}
