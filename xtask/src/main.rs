//! `cargo xtask`: finds or installs what a command needs, builds in release, and forwards.

#![forbid(unsafe_code)]

mod cargo;
mod dist;
#[path = "../../crates/cli/src/groups.rs"]
mod groups;
mod needs;
mod new_variant;
#[path = "../../crates/cli/src/peers.rs"]
#[expect(dead_code, reason = "the rest of each row is for the program")]
mod peers;
mod python;
mod shell;
mod solo;
mod system;
mod test;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use anyhow::ensure;

use crate::python::Packages;
use crate::shell::{root, target};

const HELP: &str = "\
Usage: cargo xtask COMMAND [--install-deps] [ARGS…]

Commands of the cortexbench program. Each has its own --help:
  bench     Check each variant, time it, and write a report
  check     Check each variant, without timing
  list      Show the workloads, cases and variants, and what is unavailable
  run       Solve one input once
  report    Draw a saved run again, or write its tables and figures for a paper
  compare   Show what got faster or slower between two saved runs, or two folders of counts
  tables    Find the hot loops of naive, their data flow, and what speeds them up
  counts    Count instructions, cache misses and mispredictions, under valgrind
  pipeline  Say what limits each hot loop, in cycles
  passes    Show what LLVM's passes buy, under PoCL and rustc
  pca       Find the principal components of your own table
  header    Print the header for a variant in C or C++

Commands that need the checkout:
  test           Formatting, lints and all tests
  micro          criterion benches of each stage. A filter chooses others than the small case in f32:
                 cargo xtask micro large/f32/optimized
  pca-benchmark  Race the pca command and the Python package against pandas, scikit-learn and Dask.
                 --only memory|csv|leading|dask chooses one race
  solo           Build one workload as a small static program, for a simulator: cargo xtask solo --help
  new-variant    Create and register a variant of your own: cargo xtask new-variant NAME
  figures        Write the reference runs' figures into the README and the docs
  dist           Build an archive of the program in target/dist

--install-deps installs the system and Python packages that the command lacks, after printing each
command. Without it nothing is installed.";

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> anyhow::Result<ExitCode> {
    let (flags, arguments): (Vec<OsString>, Vec<OsString>) =
        std::env::args_os().skip(1).partition(|argument| argument == "--install-deps");
    let (name, rest) = match arguments.split_first() {
        Some((name, rest)) => (name.to_string_lossy(), rest),
        None => ("help".into(), &[][..]),
    };
    if !flags.is_empty() {
        needs::install(&name, rest)?;
    }
    let mut command = match &*name {
        "help" | "--help" | "-h" => return Ok(shell::print(HELP, ExitCode::SUCCESS)),
        "test" | "dist" if !rest.is_empty() => {
            return Ok(shell::print(HELP, ExitCode::from(2)));
        }
        "new-variant" => return new_variant(rest),
        "test" => return test::run(!flags.is_empty()),
        "solo" => return solo::run(rest, !flags.is_empty()),
        "dist" => return dist::run(),
        "pca-benchmark" => pca_benchmark(rest)?,
        "figures" => {
            let mut cargo = cargo::cortexbench(&arguments);
            cargo.args(
                ["README.md", "docs/performance.md", "docs/originals.md"]
                    .map(|page| root().join(page)),
            );
            cargo
        }
        "micro" => {
            let mut cargo = cargo::full("bench");
            cargo.args(["--package", "cortexbench", "--bench", "stages", "--"]).args(rest);
            cargo
        }
        _ => cargo::cortexbench(&arguments),
    };
    // Replacing this process leaves signals and the exit code to the program itself.
    Err(command.env("CORTEXBENCH_RESULTS", root().join("bench-results")).exec().into())
}

fn new_variant(arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let [name] = arguments else { return Ok(shell::print(HELP, ExitCode::from(2))) };
    let name = name.to_string_lossy();
    if let Some(objection) = new_variant::objection(root(), &name) {
        eprintln!("error: {objection}");
        return Ok(ExitCode::from(2));
    }
    new_variant::create(root(), &name, || shell::run(cargo::plain("update").arg("--workspace")))?;
    let next = format!(
        "Edit crates/{name}/src/lib.rs, and race it: cargo xtask bench --quick --variant naive,{name}"
    );
    Ok(shell::print(&next, ExitCode::SUCCESS))
}

fn pca_benchmark(arguments: &[OsString]) -> anyhow::Result<Command> {
    ensure!(
        Packages::for_races().are_installed(),
        "this needs pandas, Dask and scikit-learn; add --install-deps"
    );
    shell::run(cargo::full("build").args(["--release", "--package", "cortexbench"]))?;
    python::package_installation("release").iter_mut().try_for_each(shell::run)?;
    let mut script = Command::new(python::interpreter());
    script
        .arg(root().join("scripts/pca_benchmark.py"))
        .arg(target().join("release"))
        .args(arguments);
    Ok(script)
}
