//! `run --export-input`: a case's input in files, for a program that runs without the harness.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use cortexbench_core::Precision;
use cortexbench_core::task::{Case, Input};
use cortexbench_datasets::Definition;
use cortexbench_harness::export_input;

use crate::interruption;
use crate::output::tell;

/// The folder must be new or empty, and is left so if not everything can be written.
pub(crate) fn write(
    folder: &Path,
    workload: &Definition,
    case: &Case,
    input: &Input,
    threads: usize,
) -> anyhow::Result<()> {
    let was_there = folder.exists();
    let fill = || {
        export_input(folder, case, input, threads)?;
        if let Some(write) = workload.reader.write {
            fs::write(folder.join("input.txt"), write(&input.rounded(Precision::F64))?)?;
        }
        anyhow::Ok(())
    };
    let export = || {
        fs::create_dir_all(folder)?;
        ensure!(folder.read_dir()?.next().is_none(), "it is not empty; choose another folder");
        let outcome = interruption::deferred(|_| fill())?.and_then(|()| {
            ensure!(!interruption::has_come(), "it was interrupted");
            Ok(())
        });
        if outcome.is_err() {
            folder.read_dir()?.try_for_each(|entry| fs::remove_file(entry?.path()))?;
            if !was_there {
                fs::remove_dir(folder)?;
            }
        }
        outcome
    };
    export().with_context(|| format!("cannot export the input to {}", folder.display()))?;
    tell(format_args!("Wrote the input to {}", folder.display()));
    Ok(())
}
