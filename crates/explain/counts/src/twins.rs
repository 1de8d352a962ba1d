//! What the baseline executes beside what CortexSuite's own programs do, for the project's pages.

use std::path::Path;

use anyhow::Context;
use cortexbench_report::document::{Table, Tone};
use cortexbench_results::Folder;
use itertools::Itertools;
use serde::Deserialize;

use crate::stored::Row;
use crate::{Counts, MANIFEST};

const ORIGINALS: &str = "originals.csv";

/// An original program's counts on one of upstream's inputs.
#[derive(Deserialize)]
struct Original {
    workload: String,
    input: String,
    instructions: u64,
    branches: u64,
    loads: u64,
    stores: u64,
}

/// A Markdown table of ours over theirs. The folder holds `originals.csv`, and folders of counts on the same inputs.
pub fn twins_table(folder: &Path) -> anyhow::Result<String> {
    let originals: Vec<Original> = Folder::existing(folder).read_csv(ORIGINALS, &[])?;
    let inner = folder.read_dir()?.flatten().map(|entry| Folder::existing(&entry.path()));
    let all: Vec<Counts> = inner
        .filter(|inner| inner.has(MANIFEST))
        .map(|inner| Counts::load(&inner))
        .try_collect()?;
    let mut table = Table::new(1, ["Workload", "Instructions", "Branches", "Loads", "Stores"]);
    for original in originals {
        let ours = all.iter().find_map(|counts| original.twin_in(counts));
        let ours = ours.with_context(|| format!("no folder has counts of {}", original.input))?;
        let ratios = [ours.instructions, ours.branches, ours.loads, ours.stores]
            .into_iter()
            .zip([original.instructions, original.branches, original.loads, original.stores])
            .map(|(ours, theirs)| format!("{:.2}", ours.unwrap_or(0) as f64 / theirs as f64));
        table.row(Tone::Plain, [original.workload].into_iter().chain(ratios));
    }
    Ok(table.to_markdown())
}

impl Original {
    fn twin_in<'a>(&self, counts: &'a Counts) -> Option<&'a Row> {
        let mut cases = counts.manifest.cases.iter();
        let case = cases.find(|case| {
            case.workload == self.workload && Path::new(&case.source).ends_with(&self.input)
        })?;
        let wanted = (&case.workload, &case.case, &counts.manifest.baseline);
        counts.totals().find(|row| (&row.workload, &row.case, &row.variant) == wanted)
    }
}
