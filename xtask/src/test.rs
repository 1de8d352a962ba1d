//! `cargo xtask test`: everything that must pass before a commit, quickest first.

use std::process::{Command, ExitCode};

use crate::shell::{self, root};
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
    let lint = ["--all-targets", "--locked", "--", "--deny", "warnings"];
    shell::run(cargo::full("clippy").arg("--workspace").args(lint))?;
    // This crate alone has other code without OpenBLAS.
    shell::run(
        cargo::plain("clippy").args(["--package", "cortexbench-ndarray-linalg"]).args(lint),
    )?;
    shell::run(cargo::full("test").args(["--workspace", "--locked"]))?;

    let skipped = [
        (Package::OpenBlas.is_present(), "the OpenBLAS variants; add --install-deps"),
        (python::has(python::PEERS), "the scipy variant; add --install-deps"),
        (python::has(python::LIBLINEAR), "the liblinear variant; add --install-deps"),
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
