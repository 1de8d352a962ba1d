//! `cargo xtask`: finds or installs what a command needs, builds in release, and forwards.

#![forbid(unsafe_code)]

mod dependencies;
mod shell;
mod test;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::ExitCode;

use crate::dependencies::{Dependencies, Wanted};
use crate::shell::root;

const HELP: &str = "\
Usage: cargo xtask COMMAND [--install-deps] [ARGS…]

Commands of the cortexbench program. Each has its own --help:
  bench   Check each variant, time it, and write a report
  check   Check each variant, without timing
  list    Show the workloads, cases and variants, and what is unavailable
  run     Solve one input once
  report  Draw a saved run again
  tables  Find the hot loops of naive, their data flow, and what speeds them up

Commands for working on the project:
  test    Formatting, lints, all tests and a quick bench
  micro   criterion benches of each stage. A filter chooses others than the small case in f32:
          cargo xtask micro large/f32/optimized

--install-deps installs the OpenBLAS and Python packages that the command lacks, after printing
each command. Without it nothing is installed.";

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> anyhow::Result<ExitCode> {
    let (flags, arguments): (Vec<OsString>, Vec<OsString>) =
        std::env::args_os().skip(1).partition(|argument| argument == "--install-deps");
    let find = |wanted| Dependencies::find(if flags.is_empty() { Wanted::Nothing } else { wanted });
    let (name, rest) = match arguments.split_first() {
        Some((name, rest)) => (name.to_string_lossy(), rest),
        None => ("help".into(), &[][..]),
    };
    let mut command = match &*name {
        "help" | "--help" | "-h" => return Ok(shell::print(HELP, ExitCode::SUCCESS)),
        "test" if rest.is_empty() => return test::run(&find(Wanted::Linters)?),
        "test" => return Ok(shell::print(HELP, ExitCode::from(2))),
        "micro" => {
            let mut cargo = find(Wanted::OpenBlas)?.cargo("bench");
            cargo.args(["--package", "cortexbench", "--bench", "stages", "--"]).args(rest);
            cargo
        }
        "bench" | "check" | "list" | "run" => find(Wanted::Scipy)?.cortexbench(&arguments),
        _ => find(Wanted::Nothing)?.cortexbench(&arguments),
    };
    // Replacing this process leaves signals and the exit code to the program itself.
    Err(command.env("CORTEXBENCH_RESULTS", root().join("bench-results")).exec().into())
}
