//! `header`: the C header, for those who have the program and no checkout.

use std::process::ExitCode;

use crate::output::print;

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    print(include_str!("../../include/cortexbench.h")).map(|()| ExitCode::SUCCESS)
}
