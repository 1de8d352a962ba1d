//! The original programs' command lines, as `run` takes them.

use std::path::Path;

use cortexbench_core::{Case, Shape};
use cortexbench_datasets::{Argument, Family, read_headed_stream, user_case};
use cortexbench_harness::room_for_numbers;
use itertools::Itertools;

use crate::cases::{CaseArgs, cluster_count};
use crate::output::{Usage, tell};

/// `FILE` and what follows it say the same as `--input`, `--shape`, `--mode` and `--clusters`.
pub(crate) fn read(
    family: &'static Family,
    words: &[String],
    flags: &mut CaseArgs,
) -> anyhow::Result<Case> {
    let is_optional =
        |argument: &&Argument| matches!(argument, Argument::Mode | Argument::Ignored(_));
    let most = family.arguments.len();
    let counts = most - family.arguments.iter().filter(is_optional).count()..=most;
    let Some((file, words)) = words.split_first().filter(|(_, rest)| counts.contains(&rest.len()))
    else {
        let name = |argument: &Argument| match argument.name() {
            name if is_optional(&argument) => format!("[{name}]"),
            name => name.to_owned(),
        };
        let line =
            ["FILE".to_owned()].into_iter().chain(family.arguments.iter().map(name)).join(" ");
        return Err(
            Usage(format!("run {} takes {line}, or --case, or --input", family.name)).into()
        );
    };

    let (mut sizes, mut ignored) = (Vec::new(), Vec::new());
    for (&argument, word) in family.arguments.iter().zip(words) {
        let invalid = |cause: &dyn std::fmt::Display| {
            Usage(format!("{} is {word:?}; {cause}", argument.name()))
        };
        match argument {
            Argument::Rows | Argument::Columns => {
                sizes.push(word.parse().map_err(|_| invalid(&"a size is a whole number"))?);
            }
            Argument::Mode => {
                agree(&mut flags.mode, word.parse().map_err(|e| invalid(&e))?, "--mode")?
            }
            Argument::K => {
                agree(
                    &mut flags.clusters,
                    cluster_count(word).map_err(|e| invalid(&e))?,
                    "--clusters",
                )?;
            }
            Argument::Ignored(name) => {
                word.parse::<f64>().map_err(|_| invalid(&"it must be a number"))?;
                ignored.push(name);
            }
        }
    }
    if !ignored.is_empty() {
        tell(format_args!("note: ignoring {}, as the original does", ignored.join(" and ")));
    }

    if let [rows, columns] = sizes[..] {
        flags.shape = Some(Shape::new(rows, columns).map_err(Usage::from)?);
        flags.input = Some(file.into());
        return flags.resolve_one(family, "run");
    }
    let (path, workload) = (Path::new(file), family.workload(flags.settings(&[family])?)?);
    Ok(user_case(path, workload, read_headed_stream(path, room_for_numbers())?))
}

fn agree<T: PartialEq + Copy>(flag: &mut Option<T>, value: T, name: &str) -> Result<(), Usage> {
    match flag.replace(value) {
        Some(other) if other != value => Err(Usage(format!("{name} contradicts the arguments"))),
        _ => Ok(()),
    }
}
