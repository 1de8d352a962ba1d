//! `cargo xtask test`: everything that must pass before a commit, quickest first.

use std::process::{Command, ExitCode};

use crate::shell::{self, root, target};
use crate::system::Package;
use crate::{cargo, python};

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    shell::run(cargo::plain("fmt").args(["--all", "--check"]))?;
    if python::has(python::LINTERS) {
        for linter in [&["ruff", "check"][..], &["ruff", "format", "--check"], &["mypy"]] {
            shell::run(
                Command::new(python::interpreter()).current_dir(root()).arg("-m").args(linter),
            )?;
        }
    }
    let lint = ["--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"];
    shell::run(cargo::plain("clippy").args(lint))?;
    if Package::OpenBlas.is_present() {
        shell::run(cargo::full("clippy").args(lint))?;
    }
    shell::run(cargo::full("test").args(["--workspace", "--locked"]))?;
    let results = target().join("quick-runs");
    shell::run(cargo::cortexbench(&["bench", "--quick"]).env("CORTEXBENCH_RESULTS", results))?;

    let skipped = [
        (Package::OpenBlas.is_present(), "the OpenBLAS variants; add --install-deps"),
        (python::has(python::PEERS), "the scipy variant; add --install-deps"),
        (python::has(python::LINTERS), "ruff and mypy; add --install-deps"),
        (
            std::env::var_os("CORTEXBENCH_TEST_DATA").is_some(),
            "the tests that need CORTEXBENCH_TEST_DATA",
        ),
    ];
    for (_, what) in skipped.iter().filter(|(present, _)| !present) {
        eprintln!("skipped: {what}");
    }
    Ok(shell::print("Everything that ran has passed.", ExitCode::SUCCESS))
}
