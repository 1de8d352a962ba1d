//! Which inputs are solved: built-in cases, upstream's files or the user's.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use cortexbench_core::pca::Mode;
use cortexbench_core::{Case, Precision, Shape};
use cortexbench_datasets::{self as datasets, Argument, Entry, FAMILIES, Family, PCA, Settings};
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

    /// The number of clusters, for kmeans and spectral [default: the case's]
    #[arg(short = 'k', long, value_name = "K", value_parser = cluster_count)]
    pub(crate) clusters: Option<NonZeroUsize>,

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

pub(crate) fn cluster_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "the number of clusters is a whole number from 1 to the number of points")
}

pub(crate) fn family(name: &str) -> Result<&'static Family, Usage> {
    let found = FAMILIES.into_iter().find(|family| family.name == name);
    found.ok_or_else(|| Usage::unknown("workload", name, FAMILIES.map(|family| family.name)))
}

impl CaseArgs {
    /// The named workloads, or else all. The user's own data or shape is for PCA alone.
    pub(crate) fn families(&self, names: &[String]) -> Result<Vec<&'static Family>, Usage> {
        if !names.is_empty() {
            return names.iter().unique().map(|name| family(name)).collect();
        }
        let is_own =
            self.input.is_some() || self.case.iter().any(|case| case.parse::<Shape>().is_ok());
        Ok(if is_own { vec![PCA] } else { FAMILIES.to_vec() })
    }

    /// The cases of these workloads. With `quick`, the default is the first of each.
    pub(crate) fn resolve(
        &self,
        families: &[&'static Family],
        quick: bool,
    ) -> anyhow::Result<Vec<Case>> {
        let settings = self.settings(families)?;
        if let Some(path) = &self.input {
            return self.read_input(path, families, settings);
        }
        let entries = entries(families, &self.case, quick)?;
        match &self.upstream {
            Some(checkout) => from_upstream(&entries, checkout, settings),
            None => Ok(entries
                .iter()
                .map(|entry| entry.builtin(settings))
                .try_collect()
                .map_err(Usage::from)?),
        }
    }

    /// The one case of a command that takes one.
    pub(crate) fn resolve_one(
        &self,
        family: &'static Family,
        command: &str,
    ) -> anyhow::Result<Case> {
        let cases = self.resolve(&[family], false)?.into_iter();
        Ok(cases.exactly_one().map_err(|_| Usage(format!("{command} takes one case")))?)
    }

    /// Refuses a flag that none of the workloads would heed.
    pub(crate) fn settings(&self, families: &[&Family]) -> Result<Settings, Usage> {
        let flags = [
            ("--mode", self.mode.is_some(), Argument::Mode),
            ("--clusters", self.clusters.is_some(), Argument::K),
        ];
        for (flag, is_given, argument) in flags {
            let takes = |family: &&Family| family.arguments.contains(&argument);
            if is_given && !families.iter().any(takes) {
                let names =
                    FAMILIES.into_iter().filter(takes).map(|family| family.name).join(" and ");
                return Err(Usage(format!(
                    "{flag} is for {names}; select that with --workload, or drop the flag"
                )));
            }
        }
        Ok(Settings { mode: self.mode, k: self.clusters })
    }

    fn read_input(
        &self,
        path: &Path,
        families: &[&Family],
        settings: Settings,
    ) -> anyhow::Result<Vec<Case>> {
        let workloads = families.iter().map(|family| family.workload(settings));
        let workloads: Vec<_> = workloads.try_collect().map_err(Usage::from)?;
        let values = match self.shape {
            Some(shape) => {
                for workload in &workloads {
                    ensure_fits(&**workload, shape, Precision::F32, 1)?;
                }
                datasets::read_stream(path, shape)?
            }
            None => self.table.open(path)?.to_array()?,
        };
        let copies = itertools::repeat_n(values, workloads.len());
        let case = |(workload, values)| datasets::user_case(path, workload, values);
        Ok(workloads.into_iter().zip(copies).map(case).collect())
    }
}

/// A name selects its case in each of the workloads that has one.
fn entries(
    families: &[&'static Family],
    names: &[String],
    quick: bool,
) -> Result<Vec<Entry>, Usage> {
    let has = |name: &String| families.iter().any(|family| !named(family, name).is_empty());
    if let Some(name) = names.iter().find(|name| !has(name)) {
        let known = families.iter().flat_map(|family| family.entries());
        let known = known.map(|entry| entry.series.map_or(entry.name, str::to_owned)).unique();
        return Err(Usage::unknown("case", name, known.chain(["ROWSxCOLS".to_owned()])));
    }
    let of_family = |family: &&'static Family| {
        if names.is_empty() {
            let usual = family.entries().into_iter().filter(|entry| entry.upstream_file.is_some());
            return usual.take(if quick { 1 } else { usize::MAX }).collect_vec();
        }
        let found = names.iter().flat_map(|name| named(family, name));
        let distinct = found.unique_by(|entry| entry.name.clone());
        // A series runs last and in growing order, so that slow variants can leave it.
        distinct.sorted_by_key(|entry| entry.series.map(|_| entry.shape.columns())).collect()
    };
    Ok(families.iter().flat_map(of_family).collect())
}

fn named(family: &'static Family, name: &str) -> Vec<Entry> {
    let mut found = family.entries();
    found.retain(|entry| entry.name == name || entry.series == Some(name));
    found.extend(name.parse().map(|shape| Entry::uniform(family, shape)));
    found
}

/// One case of PCA.
pub(crate) fn pca_entry(name: &str) -> Result<Entry, Usage> {
    let found = entries(&[PCA], &[name.to_owned()], false)?.into_iter();
    found.exactly_one().map_err(|_| Usage(format!("{name} is several cases; name one")))
}

fn from_upstream(
    entries: &[Entry],
    checkout: &Path,
    settings: Settings,
) -> anyhow::Result<Vec<Case>> {
    ensure!(checkout.is_dir(), "{} is not a folder", checkout.display());
    let mut cases = Vec::new();
    for entry in entries {
        let name = format!("{} {}", entry.family.name, entry.name);
        match entry.upstream_file.map(|file| checkout.join(file)) {
            Some(path) if path.exists() => {
                cases.push(entry.upstream(entry.read_upstream(&path)?, settings)?);
            }
            Some(path) => tell(format_args!("skipping {name}: {} is absent", path.display())),
            None => tell(format_args!("skipping {name}: upstream has no such case")),
        }
    }
    if cases.is_empty() {
        bail!("{} has the file of no selected case", checkout.display());
    }
    Ok(cases)
}
