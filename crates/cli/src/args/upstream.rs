//! The original programs' command lines, as `run` takes them.

use std::fmt::Display;
use std::path::Path;

use cortexbench_core::Shape;
use cortexbench_core::task::Case;
use cortexbench_datasets::{Argument, Definition, Request, WORKLOADS};
use cortexbench_table::Options;
use itertools::Itertools;

use super::settings::SettingArgs;
use crate::files;
use crate::output::{Usage, note};

pub(crate) fn help() -> String {
    let lines = WORKLOADS.iter().map(|workload| format!("{}: {}", workload.name, workload.usage()));
    format!("Upstream's arguments. {}", lines.format(". "))
}

/// The words say the same as `--input`, `--shape` and the settings' flags.
pub(crate) fn read(
    workload: &Definition,
    words: &[String],
    flags: &SettingArgs,
) -> anyhow::Result<Case> {
    flags.validate(&[workload], true)?;
    let mut settings = flags.of(workload)?;
    let arguments = workload.arguments;
    let takes_more = matches!(arguments.last(), Some(Argument::MorePaths(_)));
    let least = arguments.iter().filter(|argument| !argument.is_optional()).count();
    let counts = least..=if takes_more { usize::MAX } else { arguments.len() };
    if !counts.contains(&words.len()) {
        let (name, line) = (workload.name, workload.usage());
        return Err(Usage(format!("run {name} takes {line}, or --case, or --input")).into());
    }

    let (mut path, mut sizes, mut ignored) = ("", Vec::new(), Vec::new());
    let mut more_paths = Vec::new();
    for (n, (&argument, word)) in arguments.iter().zip(words).enumerate() {
        let invalid =
            |cause: &dyn Display| Usage(format!("{} is {word:?}; {cause}", argument.name()));
        match argument {
            Argument::Path(_) => path = word,
            Argument::MorePaths(_) => more_paths = words[n..].iter().map(Path::new).collect(),
            Argument::Word(known) if word == known => {}
            Argument::Word(known) => {
                let name = workload.name;
                return Err(Usage(format!("{name} has no mode {word:?} here, only {known}")).into());
            }
            Argument::Unwritten(name) => {
                note(format_args!("nothing is written to {name}; --json prints the answer"));
            }
            Argument::Size(_) => {
                sizes.push(word.parse().map_err(|_| invalid(&"a size is a whole number"))?);
            }
            Argument::Required(setting) | Argument::Optional(setting) => {
                settings.set(setting, word).map_err(|cause| invalid(&cause))?;
            }
            Argument::Ignored(name) => {
                word.parse::<f64>().map_err(|_| invalid(&"it must be a number"))?;
                ignored.push(name);
            }
        }
    }
    if !ignored.is_empty() {
        note(format_args!("ignoring {}, as the original does", ignored.join(" and ")));
    }

    let shape = sizes.into_iter().collect_tuple().map(|(rows, columns)| Shape::new(rows, columns));
    let (shape, table) = (shape.transpose().map_err(Usage::from)?, Options::default());
    let request = files::request(path.as_ref(), &table, &settings);
    let request = Request { shape, more_paths: &more_paths, ..request };
    Ok(files::user_cases(&[(workload, request)])?.remove(0))
}
