//! `run --export-input`: a case's input in files, for a program that runs without the harness.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use cortexbench_core::Precision;
use cortexbench_core::task::{Case, Input};
use cortexbench_datasets::Definition;
use cortexbench_harness::Problem;

use crate::output::tell;

/// Into a folder that is new or empty.
pub(crate) fn write(
    folder: &Path,
    workload: &Definition,
    case: &Case,
    input: &Input,
    threads: usize,
) -> anyhow::Result<()> {
    let export = || {
        fs::create_dir_all(folder)?;
        ensure!(folder.read_dir()?.next().is_none(), "it is not empty; choose another folder");
        let folder = folder.canonicalize()?;
        let requests = Problem::requests(case, input, threads, |name, bytes| {
            let path = folder.join(format!("{name}.bin"));
            Ok(fs::write(&path, bytes).map(|()| path)?)
        })?;
        fs::write(folder.join("requests.jsonl"), requests)?;
        if let Some(write) = workload.reader.write {
            fs::write(folder.join("input.txt"), write(&input.rounded(Precision::F64))?)?;
        }
        Ok(())
    };
    export().with_context(|| format!("cannot export the input to {}", folder.display()))?;
    tell(format_args!("Wrote the input to {}", folder.display()));
    Ok(())
}
