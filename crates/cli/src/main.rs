//! The `cortexbench` program.

mod args;
mod benchmark;
mod catalogue;
mod commands;
mod devices;
mod engine;
mod files;
mod folders;
mod groups;
mod host;
mod interruption;
#[expect(unsafe_code, reason = "calls to the C library")]
mod os;
mod output;
mod peers;
mod progress;
mod variants;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::commands::{
    bench, check, compare, counts, header, list, passes, pca, pipeline, report, run, tables, worker,
};
use crate::output::Usage;

/// Checks, times and plots implementations of the CortexSuite benchmarks.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check each variant, time it, and write a report
    Bench(bench::Args),
    /// Check each variant, without timing
    Check(check::Args),
    /// Show the workloads, cases and variants, and what is unavailable
    List,
    /// Solve one input once, with upstream's arguments or --case
    Run(run::Args),
    /// Draw a saved run again, or write its tables and figures for a paper
    Report(report::Args),
    /// Show what got faster or slower between two saved runs, or two folders of counts
    Compare(compare::Args),
    /// Find the hot loops of naive, their data flow, and what speeds them up
    Tables(tables::Args),
    /// Count instructions, cache misses and mispredictions, under valgrind
    Counts(counts::Args),
    /// Say what limits each hot loop, in cycles
    Pipeline(pipeline::Args),
    /// Show what LLVM's passes buy, under PoCL and rustc
    Passes(passes::Args),
    /// Find the principal components of your own table
    Pca(pca::Args),
    /// Print the header for a variant in C or C++
    Header,
    /// Write the figures of saved runs into the project's pages
    #[command(hide = true)]
    Figures(commands::figures::Args),
    /// Serve a variant over the worker protocol
    #[command(hide = true)]
    Worker(worker::Args),
    /// Look for a variant's devices
    #[command(hide = true)]
    Devices(commands::devices::Args),
}

fn main() -> ExitCode {
    os::share_arenas_if_limited();
    let arguments = args::upstream::translated(std::env::args_os().collect());
    let parsed =
        arguments.map_err(|usage| clap::Error::raw(ErrorKind::InvalidValue, format!("{usage}\n")));
    let code = match parsed.and_then(Cli::try_parse_from) {
        Ok(cli) => execute(cli.command),
        Err(mistake_or_help) => {
            mistake_or_help.print().ok();
            ExitCode::from(mistake_or_help.exit_code() as u8)
        }
    };
    os::exit_if_limited(code);
    code
}

fn execute(command: Command) -> ExitCode {
    let outcome = match command {
        Command::Bench(args) => bench::run(args),
        Command::Check(args) => check::run(args),
        Command::List => list::run(),
        Command::Run(args) => run::run(args),
        Command::Report(args) => report::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Tables(args) => tables::run(args),
        Command::Counts(args) => counts::run(args),
        Command::Pipeline(args) => pipeline::run(args),
        Command::Passes(args) => passes::run(args),
        Command::Pca(args) => pca::run(args),
        Command::Header => header::run(),
        Command::Figures(args) => commands::figures::run(args),
        Command::Worker(args) => worker::run(args),
        Command::Devices(args) => commands::devices::run(args),
    };
    outcome.unwrap_or_else(|error| {
        if interruption::has_come() {
            output::tell(format_args!("{error:#}"));
            return interruption::EXIT_CODE.into();
        }
        output::tell(format_args!("error: {error:#}"));
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}
