//! `cargo xtask test`: everything that must pass before a commit, quickest first.

use std::process::{Command, ExitCode};

use crate::dependencies::{Dependencies, cargo, python};
use crate::shell::{self, root, target};

pub(crate) fn run(found: &Dependencies) -> anyhow::Result<ExitCode> {
    shell::run(cargo("fmt").args(["--all", "--check"]))?;
    if found.linters {
        for linter in [&["ruff", "check"][..], &["ruff", "format", "--check"], &["mypy"]] {
            shell::run(Command::new(python()).current_dir(root()).arg("-m").args(linter))?;
        }
    }
    let lint = ["--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"];
    shell::run(cargo("clippy").args(lint))?;
    if found.openblas {
        shell::run(found.cargo("clippy").args(lint))?;
    }
    shell::run(found.cargo("test").args(["--workspace", "--locked"]))?;
    let results = target().join("quick-runs");
    shell::run(found.cortexbench(&["bench", "--quick"]).env("CORTEXBENCH_RESULTS", results))?;

    let skipped = [
        (found.openblas, "the OpenBLAS variants; add --install-deps"),
        (found.scipy, "the scipy variant; add --install-deps"),
        (found.linters, "ruff and mypy; add --install-deps"),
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
