//! `worker`: the program as the harness starts it for each compiled contestant.

use std::process::ExitCode;

use cortexbench_core::Variant;

use crate::output::Usage;
use crate::variants;

#[derive(clap::Args)]
pub(crate) struct Args {
    variant: String,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let all = variants::all();
    let variant = all.iter().find(|variant| variant.name() == args.variant);
    let unknown = || Usage::unknown("variant", &args.variant, all.iter().map(Variant::name));
    cortexbench_harness::serve(variant.ok_or_else(unknown)?)?;
    Ok(ExitCode::SUCCESS)
}
