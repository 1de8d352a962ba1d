//! Running rustc with a textual pipeline, and reading what it says.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, bail};
use itertools::Itertools;

use super::subjects::{SUBJECTS, Subject};
use super::{Pipeline, Sources};

/// A folder that holds the sources, and `probe` built from its own.
pub(super) struct Compiler<'a>(&'a Path);

/// One loop under one pipeline.
pub(super) struct Compiled {
    pub(super) seconds: f64,
    /// The passes that work on the IR, in the order of their first run.
    pub(super) passes: Vec<String>,
    /// What the loop vectoriser said.
    pub(super) remarks: Vec<String>,
}

impl<'a> Compiler<'a> {
    pub(super) fn new(folder: &'a Path, sources: &Sources) -> anyhow::Result<Self> {
        for source in sources.probe {
            fs::write(folder.join(source.file), source.text)?;
        }
        // That file quotes itself by name.
        fs::write(folder.join("hot_loops.rs"), sources.naive.text)?;
        fs::write(folder.join("ladder.rs"), sources.ladder.text)?;
        fs::write(folder.join("driver.rs"), include_str!("driver.rs"))?;
        let compiler = Self(folder);
        run(compiler.rustc("lib.rs").args(["--crate-type=lib", "--crate-name=cortexbench_probe"]))?;
        Ok(compiler)
    }

    pub(super) fn version(&self) -> anyhow::Result<String> {
        let output = self.rustc("-vV").output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        Ok(text
            .lines()
            .filter(|line| line.starts_with("rustc") || line.starts_with("LLVM"))
            .join(", "))
    }

    fn rustc(&self, file: &str) -> Command {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(self.0).args([file, "--edition=2024", "--cap-lints=allow", "-L."]);
        rustc.args(["-Copt-level=3", "-Ccodegen-units=1"]);
        rustc
    }

    /// A crate holds one loop, so that every remark is about it.
    pub(super) fn compile(&self, index: usize, pipeline: &Pipeline) -> anyhow::Result<Compiled> {
        let (Subject { call, .. }, file) = (&SUBJECTS[index], format!("loop{index}.rs"));
        let source = format!(
            "mod ladder;\n#[path = \"hot_loops.rs\"]\nmod naive;\n#[inline(never)]\n\
             pub fn run(cells: &mut [f32], n: usize, m: usize, s: f32, c: f32) {{ {call} }}\n"
        );
        fs::write(self.0.join(&file), source)?;
        let command = || {
            let mut rustc = self.rustc(&file);
            rustc.args([
                "--crate-type=lib",
                "--extern=cortexbench_probe",
                "-Cno-prepopulate-passes",
            ]);
            rustc.args(pipeline.text.iter().map(|text| format!("-Cpasses={text}")));
            if !pipeline.without.is_empty() {
                rustc.arg(format!("-Cllvm-args=-opt-disable={}", pipeline.without.join(",")));
            }
            rustc
        };
        // Skipping a pass turns the bisection's log off, and has a log of its own.
        let logging = match pipeline.without {
            [] => "-Cllvm-args=-opt-bisect-limit=-1",
            _ => "-Cllvm-args=-opt-disable-enable-verbosity",
        };
        let log = run(command().args([logging, "-Cremark=loop-vectorize"]))?;
        // The build that is timed and raced logs nothing.
        let start = Instant::now();
        run(&mut command())?;
        Ok(Compiled {
            seconds: start.elapsed().as_secs_f64(),
            passes: passes(&log),
            remarks: remarks(&log),
        })
    }

    /// Links the loops that were last compiled with the driver.
    pub(super) fn link(&self, name: &str) -> anyhow::Result<PathBuf> {
        let loops = (0..SUBJECTS.len()).map(|index| format!("loop{index}"));
        let table = loops.clone().map(|name| name + "::run").join(", ");
        fs::write(
            self.0.join("main.rs"),
            format!("mod driver;\nfn main() {{ driver::serve(&[{table}]) }}\n"),
        )?;
        run(self
            .rustc("main.rs")
            .args(["-o", name])
            .args(loops.map(|name| format!("--extern={name}"))))?;
        Ok(self.0.join(name))
    }
}

/// What it wrote to standard error.
fn run(rustc: &mut Command) -> anyhow::Result<String> {
    let output = rustc.output().context("cannot run rustc, which must be on the PATH")?;
    let log = String::from_utf8_lossy(&output.stderr).into_owned();
    if !output.status.success() {
        let error = log.lines().find_map(|line| line.strip_prefix("error: "));
        bail!("rustc says: {}", error.or(log.trim_end().lines().next_back()).unwrap_or("nothing"));
    }
    Ok(log)
}

/// Reads the passes' names from lines such as `BISECT: running pass (7) licm on …` and `OptDisable:
/// running pass licm on …`.
fn passes(log: &str) -> Vec<String> {
    let runs = log.lines().filter_map(|line| Some(line.split_once(": running pass ")?.1));
    // The code generator comes last, and names its functions in another way.
    let runs = runs.take_while(|run| !run.contains(" on function ("));
    let names = runs.filter_map(|run| run.split_once(" on ")?.0.rsplit(") ").next());
    names.unique().map(str::to_owned).collect()
}

/// The first sentence of each, since the rest is advice for C.
fn remarks(log: &str) -> Vec<String> {
    let remarks =
        log.lines().filter_map(|line| line.split_once("loop-vectorize (")?.1.split_once("): "));
    let remarks = remarks.filter_map(|(_, text)| {
        text.trim_start_matches("loop not vectorized: ").split(". ").next()
    });
    let says_why = |text: &&str| *text != "loop not vectorized" && !text.contains("interleaving");
    remarks.filter(says_why).unique().map(str::to_owned).collect()
}
