//! The original programs' command lines, as `run` takes them.

use std::ffi::OsString;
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

/// The program's arguments, with any named options of an original put into `run`'s own words.
pub(crate) fn translated(mut all: Vec<OsString>) -> Result<Vec<OsString>, Usage> {
    let words: Option<Vec<String>> =
        all.iter().map(|word| word.to_str().map(String::from)).collect();
    let Some(words) = words.filter(|words| words.get(1).is_some_and(|command| command == "run"))
    else {
        return Ok(all);
    };
    let named =
        |(place, word)| Some((place, WORKLOADS.iter().find(|workload| workload.name == word)?));
    if let Some((place, workload)) = words.iter().enumerate().find_map(named)
        && let Some(Argument::Options(_, translate)) = workload.arguments.last()
    {
        all.truncate(place + 1);
        all.extend(
            translate(&words[place + 1..], &|text| note(text))?.into_iter().map(OsString::from),
        );
    }
    Ok(all)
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
    let misfit = || {
        let (name, line) = (workload.name, workload.usage());
        Usage(format!("run {name} takes {line}, or --case, or --input"))
    };
    if !counts.contains(&words.len()) {
        return Err(misfit().into());
    }

    let (mut path, mut sizes, mut ignored) = ("", Vec::new(), Vec::new());
    let mut more_paths = Vec::new();
    for (n, (&argument, word)) in arguments.iter().zip(words).enumerate() {
        let invalid =
            |cause: &dyn Display| Usage(format!("{} is {word:?}; {cause}", argument.name()));
        match argument {
            Argument::Path(_) => path = word,
            Argument::SecondPath(_) | Argument::MorePaths(_) => {
                more_paths = words[n..].iter().map(Path::new).collect()
            }
            Argument::Word(known) if word == known => {}
            Argument::Word(known) => {
                let name = workload.name;
                return Err(Usage(format!("{name} has no mode {word:?} here, only {known}")).into());
            }
            Argument::Unwritten(name) => {
                note(format_args!("nothing is written to {name}; --json prints the answer"));
            }
            Argument::Options(..) => return Err(misfit().into()),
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
