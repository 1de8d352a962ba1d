//! The files that `run` can make from an answer, by the flags that the workloads declare.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use cortexbench_core::Arrays;
use cortexbench_core::task::{Case, Input};
use cortexbench_datasets::{Definition, Export, WORKLOADS};
use itertools::Itertools;

use crate::folders::hidden_in;
use crate::output::{Usage, tell};

const OVERWRITE: &str = "overwrite";

pub(crate) struct ExportArgs {
    /// Each flag that was given, with its file.
    files: Vec<(&'static str, PathBuf)>,
    overwrites: bool,
}

fn all_flags() -> impl Iterator<Item = &'static str> {
    WORKLOADS.iter().flat_map(|workload| workload.exports).map(|export| export.flag).unique()
}

/// The help says what the file shows for each workload that has the flag.
fn flag_arg(flag: &'static str) -> Arg {
    let meanings = WORKLOADS.iter().filter_map(|workload| {
        let Export { help, extensions, .. } = workload.exports.iter().find(|e| e.flag == flag)?;
        let kinds = extensions.first().map(|_| format!(", as {}", extensions.join(" or ")));
        Some(format!("For {}. {help}{}", workload.name, kinds.unwrap_or_default()))
    });
    let arg = Arg::new(flag).long(flag).value_name("FILE").value_parser(value_parser!(PathBuf));
    arg.help(meanings.format(". ").to_string())
}

impl clap::Args for ExportArgs {
    fn augment_args(command: Command) -> Command {
        let overwrite = Arg::new(OVERWRITE).long(OVERWRITE).action(ArgAction::SetTrue);
        command
            .args(all_flags().map(flag_arg))
            .arg(overwrite.help("Replace files that exist, unless they are inputs"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ExportArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            all_flags().filter_map(|flag| Some((flag, matches.get_one::<PathBuf>(flag)?.clone())));
        Ok(Self { files: given.collect(), overwrites: matches.get_flag(OVERWRITE) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// A file that is to be written once there is an answer.
pub(crate) struct PlannedExport<'a> {
    export: &'static Export,
    path: &'a Path,
    /// It is in lower case.
    extension: String,
    replaces: bool,
}

impl ExportArgs {
    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Refuses what could not be written, before anything is solved. `inputs` are the files and folders
    /// that the user named.
    pub(crate) fn plan(
        &self,
        workload: &Definition,
        inputs: &[&Path],
    ) -> anyhow::Result<Vec<PlannedExport<'_>>> {
        let mut planned = Vec::new();
        for (flag, path) in &self.files {
            let export = workload.exports.iter().find(|export| export.flag == *flag);
            let export =
                export.ok_or_else(|| Usage(format!("{} has no --{flag}", workload.name)))?;
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if !export.extensions.is_empty() && !export.extensions.contains(&&*extension) {
                let known = export.extensions.join(" or .");
                return Err(Usage(format!("--{flag} takes a name that ends in .{known}")).into());
            }
            ensure!(
                folder_of(path).is_dir(),
                "cannot write {}: its folder is absent",
                path.display()
            );
            ensure!(
                !path.as_os_str().is_empty() && !path.metadata().is_ok_and(|old| !old.is_file()),
                "cannot write {:?}: it is not the name of a plain file",
                path.display()
            );
            ensure!(
                !could_be_input(path, inputs),
                "{} is among the input's files, and is not overwritten; choose another name",
                path.display()
            );
            let replaces = self.overwrites || export.is_drawing();
            ensure!(
                replaces || path.symlink_metadata().is_err(),
                "{} exists; choose another name, or give --overwrite",
                path.display()
            );
            let place = |path: &Path| {
                let new = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
                path.canonicalize().ok().or_else(new)
            };
            ensure!(
                planned.iter().all(|other: &PlannedExport<'_>| place(other.path) != place(path)),
                "{} is named for two outputs; give each its own file",
                path.display()
            );
            planned.push(PlannedExport { export, path, extension, replaces });
        }
        Ok(planned)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a file exists, and is one of the inputs or lies anywhere within one.
fn could_be_input(path: &Path, inputs: &[&Path]) -> bool {
    let own =
        [path, folder_of(path)].iter().filter_map(|path| path.canonicalize().ok()).collect_vec();
    let mut inputs = inputs.iter().filter_map(|input| input.canonicalize().ok());
    path.exists() && inputs.any(|input| own.iter().any(|own| own.starts_with(&input)))
}

impl PlannedExport<'_> {
    /// The file is written whole or not at all. Its draft lies in a hidden folder, which Ctrl-C removes.
    /// A file that it replaces keeps its permissions, and a symbolic link still leads to it.
    pub(crate) fn write(&self, case: &Case, input: &Input, answer: &Arrays) -> anyhow::Result<()> {
        let write = || {
            let target = self.path.canonicalize().unwrap_or_else(|_| self.path.to_owned());
            let hidden = hidden_in(folder_of(&target))?;
            let create = |path: &Path| std::fs::File::create_new(path);
            let mut draft = tempfile::Builder::new().make_in(hidden.path(), create)?;
            if let Ok(old) = target.metadata() {
                draft.as_file().set_permissions(old.permissions())?;
            }
            self.export.write(
                &case.workload.parameters(),
                input,
                answer,
                &self.extension,
                &mut draft,
            )?;
            if self.replaces { draft.persist(&target) } else { draft.persist_noclobber(&target) }?;
            anyhow::Ok(())
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))?;
        tell(format_args!("Wrote {}", self.path.display()));
        Ok(())
    }
}
