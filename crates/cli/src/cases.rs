//! Which inputs are solved: built-in cases, upstream's files or the user's.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::{Case, Precision, Shape, Solvable};
use cortexbench_datasets::{self as datasets, Entry, Settings};
use cortexbench_harness::ensure_fits;
use itertools::Itertools;

use crate::output::{Usage, tell};
use crate::table_args::TableArgs;

#[derive(clap::Args)]
#[command(mut_group("table", |table| table.requires("input").conflicts_with_all(["shape", "case", "upstream"])))]
pub(crate) struct CaseArgs {
    /// Cases that `list` shows, or ROWSxCOLS for seeded numbers of any shape
    #[arg(long, value_name = "C,…", value_delimiter = ',', value_parser = trimmed)]
    pub(crate) case: Vec<String>,

    /// PCA of correlations (R), covariances (V) or sums of squares (S) [default: R]
    #[arg(long, value_name = "R|V|S")]
    pub(crate) mode: Option<Mode>,

    /// Take the cases' data from this CortexSuite checkout
    #[arg(long, value_name = "DIR")]
    pub(crate) upstream: Option<PathBuf>,

    /// Your own table of numbers, with a row on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["case", "upstream"])]
    pub(crate) input: Option<PathBuf>,

    /// Read --input as upstream does: so many numbers, whatever the line ends
    #[arg(long, value_name = "ROWSxCOLS", requires = "input", conflicts_with_all = ["case", "upstream"])]
    pub(crate) shape: Option<Shape>,

    #[command(flatten)]
    table: TableArgs,
}

/// For the items of a list that was typed with spaces after its commas.
pub(crate) fn trimmed(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.trim().to_owned())
}

impl CaseArgs {
    /// The cases of the named workloads, or of all. With `quick`, the default is the first case.
    pub(crate) fn resolve(&self, workloads: &[String], quick: bool) -> anyhow::Result<Vec<Case>> {
        let workloads = select_workloads(workloads)?;
        let settings = Settings { mode: self.mode.unwrap_or_default() };
        if let Some(path) = &self.input {
            return Ok(vec![self.read_input(path, settings)?]);
        }
        let entries = workloads.into_iter().map(|workload| self.entries(workload, quick));
        let entries: Vec<Entry> = entries.flatten_ok().try_collect()?;
        match &self.upstream {
            Some(checkout) => from_upstream(&entries, checkout, settings),
            None => Ok(entries.iter().map(|entry| entry.builtin(settings)).collect()),
        }
    }

    /// The one case of a command that takes one.
    pub(crate) fn resolve_one(&self, workload: &String, command: &str) -> anyhow::Result<Case> {
        let cases = self.resolve(std::slice::from_ref(workload), false)?.into_iter();
        Ok(cases.exactly_one().map_err(|_| Usage(format!("{command} takes one case")))?)
    }

    fn read_input(&self, path: &Path, settings: Settings) -> anyhow::Result<Case> {
        let values = match self.shape {
            Some(shape) => {
                ensure_fits(&Pca::new(settings.mode), shape, Precision::F32, 1)?;
                datasets::read_stream(path, shape)?
            }
            None => self.table.open(path)?.to_array()?,
        };
        Ok(datasets::user_case(path, values, settings))
    }

    fn entries(&self, workload: &'static str, quick: bool) -> Result<Vec<Entry>, Usage> {
        let mut known = datasets::catalogue();
        known.retain(|entry| entry.workload == workload);
        if self.case.is_empty() {
            known.retain(|entry| entry.by_default);
            known.truncate(if quick { 1 } else { usize::MAX });
            return Ok(known);
        }
        let find = |name: &String| {
            let matches = |entry: &&Entry| entry.name == *name || entry.series == Some(name);
            let found = known.iter().filter(matches).cloned().collect_vec();
            match name.parse() {
                _ if !found.is_empty() => Ok(found),
                Ok(shape) => Ok(vec![Entry::uniform(workload, shape)]),
                Err(_) => {
                    let names = known.iter().map(|entry| entry.series.unwrap_or(&entry.name));
                    Err(Usage::unknown("case", name, names.dedup().chain(["ROWSxCOLS"])))
                }
            }
        };
        let found: Vec<Entry> = self.case.iter().map(find).flatten_ok().try_collect()?;
        let distinct = found.into_iter().unique_by(|entry| entry.name.clone());
        // A series runs last and in growing order, so that slow variants can leave it.
        Ok(distinct.sorted_by_key(|entry| entry.series.map(|_| entry.shape.columns())).collect())
    }
}

/// One case of PCA.
pub(crate) fn pca_entry(name: &str) -> Result<Entry, Usage> {
    let mut known = datasets::catalogue();
    known.retain(|entry| entry.workload == Pca::NAME);
    let named = known.iter().find(|entry| entry.name == name).cloned();
    named.or_else(|| Some(Entry::uniform(Pca::NAME, name.parse().ok()?))).ok_or_else(|| {
        Usage::unknown("case", name, known.iter().map(|entry| &*entry.name).chain(["ROWSxCOLS"]))
    })
}

fn select_workloads(names: &[String]) -> Result<Vec<&'static str>, Usage> {
    let mut known = datasets::workloads();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(Usage::unknown("workload", name, known));
    }
    known.retain(|known| names.is_empty() || names.iter().any(|name| name == known));
    Ok(known)
}

fn from_upstream(
    entries: &[Entry],
    checkout: &Path,
    settings: Settings,
) -> anyhow::Result<Vec<Case>> {
    ensure!(checkout.is_dir(), "{} is not a folder", checkout.display());
    let mut cases = Vec::new();
    for entry in entries {
        let name = format!("{} {}", entry.workload, entry.name);
        match (entry.upstream(checkout, settings)?, entry.upstream_file) {
            (Some(case), _) => cases.push(case),
            (None, Some(file)) => {
                tell(format_args!("skipping {name}: {} is absent", checkout.join(file).display()))
            }
            (None, None) => tell(format_args!("skipping {name}: upstream has no such case")),
        }
    }
    if cases.is_empty() {
        bail!("{} has the file of no selected case", checkout.display());
    }
    Ok(cases)
}
