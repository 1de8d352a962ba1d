//! The flags that say which inputs are solved: built-in cases, upstream's files or the user's.

use std::path::PathBuf;

use cortexbench_core::Shape;
use cortexbench_core::task::Case;
use cortexbench_datasets::{Definition, PCA, Request, WORKLOADS};
use itertools::Itertools;

use super::settings::SettingArgs;
use super::table::TableArgs;
use super::values::trimmed;
use crate::output::Usage;
use crate::{catalogue, files};

#[derive(clap::Args)]
#[command(mut_group("table", |table| table.requires("input").conflicts_with_all(["shape", "case", "upstream"])))]
pub(crate) struct CaseArgs {
    /// Cases that `list` shows, or ROWSxCOLS for seeded data of any shape
    #[arg(long, value_name = "C,…", value_delimiter = ',', value_parser = trimmed)]
    pub(crate) case: Vec<String>,

    #[command(flatten)]
    pub(crate) settings: SettingArgs,

    /// Take the cases' data from this CortexSuite checkout
    #[arg(long, value_name = "DIR")]
    upstream: Option<PathBuf>,

    /// Your own data: a table with a row on each line, or whatever else the workload reads
    #[arg(long, value_name = "PATH", conflicts_with_all = ["case", "upstream"])]
    pub(crate) input: Option<PathBuf>,

    /// Read --input as upstream does: so many numbers, whatever the line ends
    #[arg(long, value_name = "ROWSxCOLS", requires = "input", conflicts_with_all = ["case", "upstream"])]
    shape: Option<Shape>,

    #[command(flatten)]
    table: TableArgs,

    /// Whether a file will be written that needs the columns that are set aside.
    #[arg(skip)]
    pub(crate) keeps_labels: bool,
}

impl CaseArgs {
    /// The named workloads, or else all. The user's own data or shape is for PCA alone.
    pub(crate) fn workloads(&self, names: &[String]) -> Result<Vec<&'static Definition>, Usage> {
        if !names.is_empty() {
            return catalogue::workloads(names);
        }
        let is_own =
            self.input.is_some() || self.case.iter().any(|case| case.parse::<Shape>().is_ok());
        Ok(if is_own { vec![PCA] } else { WORKLOADS.to_vec() })
    }

    /// The cases of these workloads. With `quick`, the default is the first of each.
    pub(crate) fn resolve(
        &self,
        workloads: &[&'static Definition],
        quick: bool,
    ) -> anyhow::Result<Vec<Case>> {
        self.settings.validate(workloads, self.input.is_some() || self.upstream.is_some())?;
        if let Some(path) = &self.input {
            self.refuse_table_flags_for_others(workloads)?;
            let settings: Vec<_> = workloads.iter().map(|w| self.settings.of(w)).try_collect()?;
            let table = self.table.options();
            let requests = workloads.iter().zip(&settings).map(|(&workload, settings)| {
                let request = files::request(path, &table, settings);
                let Self { shape, keeps_labels, .. } = *self;
                (workload, Request { is_upstream_format: false, shape, keeps_labels, ..request })
            });
            return files::user_cases(&requests.collect_vec());
        }
        let selected = catalogue::cases(workloads, &self.case, quick)?;
        if let Some(checkout) = &self.upstream {
            return files::upstream_cases(&selected, checkout, &self.settings);
        }
        let builtin = |(workload, case): &(&Definition, _)| {
            Ok::<_, Usage>(workload.builtin(case, &self.settings.of(workload)?)?)
        };
        Ok(selected.iter().map(builtin).try_collect()?)
    }

    /// The one case of a command that takes one.
    pub(crate) fn resolve_one(
        &self,
        workload: &'static Definition,
        command: &str,
    ) -> anyhow::Result<Case> {
        let cases = self.resolve(&[workload], false)?.into_iter();
        Ok(cases.exactly_one().map_err(|_| Usage(format!("{command} takes one case")))?)
    }

    fn refuse_table_flags_for_others(&self, workloads: &[&Definition]) -> Result<(), Usage> {
        match workloads.iter().find(|workload| !workload.reader.reads_tables) {
            Some(Definition { name, .. }) if self.shape.is_some() || self.table.is_given() => {
                Err(Usage(format!("{name} reads no table, so drop --shape and the flags for one")))
            }
            _ => Ok(()),
        }
    }
}
