//! `cargo xtask test`: everything that must pass before a commit, quickest first.

use std::process::ExitCode;

use crate::system::Package;
use crate::{cargo, python, shell};

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    shell::run(cargo::plain("fmt").args(["--all", "--check"]))?;
    if python::has(python::TESTS) {
        shell::run(python::module("ruff").arg("check"))?;
        shell::run(python::module("ruff").args(["format", "--check"]))?;
        shell::run(&mut python::module("mypy"))?;
    }
    let lint = ["--all-targets", "--locked", "--", "--deny", "warnings"];
    let mut clippy = cargo::full("clippy");
    if python::has(python::TESTS) {
        clippy.env("PYO3_PYTHON", python::interpreter());
        clippy.args(["--features", "cortexbench-python/extension"]);
    }
    shell::run(clippy.arg("--workspace").args(lint))?;
    // This crate alone has other code without OpenBLAS.
    shell::run(
        cargo::plain("clippy").args(["--package", "cortexbench-ndarray-linalg"]).args(lint),
    )?;
    shell::run(cargo::full("test").args(["--workspace", "--locked"]))?;
    if python::has(python::TESTS) {
        python::install_package("dev")?;
        shell::run(python::module("pytest").arg("--quiet"))?;
    }

    let skipped = [
        (Package::OpenBlas.is_present(), "the OpenBLAS variants; add --install-deps"),
        (python::has(python::PEERS), "the scipy variant; add --install-deps"),
        (python::has(python::LIBLINEAR), "the liblinear variant; add --install-deps"),
        (python::has(python::TESTS), "ruff, mypy and the Python package; add --install-deps"),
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
