//! `devices`: the child that loads a variant's runtime, and says what it finds.

use std::process::ExitCode;

use anyhow::Context;

use crate::devices::runtime_of;
use crate::output::print;

#[derive(clap::Args)]
pub(crate) struct Args {
    variant: String,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let runtime = runtime_of(&args.variant).context("this variant has no devices")?;
    print(format_args!("\n{}\n", serde_json::to_string(&(runtime.survey)())?))?;
    Ok(ExitCode::SUCCESS)
}
