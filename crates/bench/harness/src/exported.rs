//! A case's input in a folder, and solving it from there with no harness.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Call, Variant};

use crate::protocol::{Load, Request, VERSION, read_file};
use crate::{AnswerFile, region};

/// These requests have absolute paths, so they serve from any working directory.
const REQUESTS: &str = "requests.jsonl";
/// These have the files' names alone, so they serve inside the folder wherever it is.
const RELATIVE_REQUESTS: &str = "relative.jsonl";

/// Writes each array into a folder, with the lines that make a worker solve the case once.
pub fn export_input(
    folder: &Path,
    case: &Case,
    input: &Input,
    threads: usize,
) -> anyhow::Result<()> {
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.join(format!("{name}.bin"));
        Ok(fs::write(&path, bytes).map(|()| path)?)
    };
    let load = Load::with_files(case.workload.name(), case.workload.parameters(), input, write)?;
    let run = serde_json::to_string(&Request::Run { min_seconds: 0.0, observe: None })?;
    for (file, base) in [(REQUESTS, &*folder.canonicalize()?), (RELATIVE_REQUESTS, Path::new(""))] {
        let load = Request::Load(load.on_threads(threads).with_files_in(base).into());
        fs::write(folder.join(file), format!("{}\n{run}\n", serde_json::to_string(&load)?))?;
    }
    Ok(())
}

/// Solves an exported input once, on one thread, inside the region. Any earlier answer at `answer` is replaced.
pub fn solve_exported(
    variant: &Variant,
    folder: &Path,
    answer: Option<&Path>,
) -> anyhow::Result<()> {
    let context = || format!("cannot read the exported input in {}", folder.display());
    let load = read_load(folder).with_context(context)?;
    ensure!(
        variant.offers(&load.workload),
        "{} holds an input of {:?}, and this program solves {}",
        folder.display(),
        load.workload,
        Vec::from_iter(variant.workloads()).join(", ")
    );
    let input = load.read_input().map_err(|error| anyhow!(error)).with_context(context)?;
    // A simulation can take hours, so a path that cannot be written is refused before it.
    answer.map(AnswerFile::reserve).transpose()?;
    let solve = || {
        let (solver, _) = variant.load(&load.workload, &load.parameters, &input, 1)?;
        region::solve(&solver, &mut Call::new(1))
    };
    let (solved, _) = solve()
        .map_err(|error| anyhow!(error))
        .with_context(|| format!("cannot solve the input in {}", folder.display()))?;
    answer.map_or(Ok(()), |path| {
        AnswerFile::new(variant.name(), load, &input, solved.into_arrays()).write(path)
    })
}

/// The folder may have moved since it was written, so each array is taken from it by its file's name.
fn read_load(folder: &Path) -> anyhow::Result<Load> {
    let requests = read_file(&folder.join(REQUESTS))
        .context("it has no requests.jsonl, which `cortexbench run --export-input` writes")?;
    let first = requests.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let Request::Load(load) = serde_json::from_slice(first).context(REQUESTS)? else {
        bail!("{REQUESTS} does not start with a load");
    };
    ensure!(load.protocol == VERSION, "it is of protocol {}, not {VERSION}", load.protocol);
    Ok(load.with_files_in(folder))
}
