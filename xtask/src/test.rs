//! `cargo xtask test`: everything that must pass before a commit.
//!
//! The Python tools use one core each, so they run beside Cargo.

use std::process::{Command, ExitCode};

use crate::peers::PEERS;
use crate::python::Packages;
use crate::system::Package;
use crate::{cargo, python, shell};

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let has_python = Packages::for_tests().are_installed();
    for what in missing_parts(has_python) {
        anyhow::ensure!(std::env::var_os("CI").is_none(), "CI is set, and this would skip {what}");
        eprintln!("skipping {what}");
    }
    let in_python = |lines: &[&[&str]]| {
        let commands = lines.iter().filter(|_| has_python).map(|line| {
            let mut command = python::module(line[0]);
            command.args(&line[1..]);
            command
        });
        commands.collect::<Vec<_>>()
    };

    shell::run(cargo::plain("fmt").args(["--all", "--check"]))?;
    let linters = in_python(&[&["ruff", "check"], &["ruff", "format", "--check"], &["mypy"]]);
    shell::run_beside(linters, || shell::run(&mut clippy(has_python)))?;
    shell::run(rust_tests().arg("--no-run"))?;
    if has_python {
        python::install_package("dev")?;
    }
    shell::run_beside(in_python(&[&["pytest", "--quiet"]]), || shell::run(&mut rust_tests()))?;
    Ok(shell::print("Everything that ran has passed.", ExitCode::SUCCESS))
}

fn missing_parts(has_python: bool) -> Vec<String> {
    let installed =
        |what: &str, present: bool| (!present).then(|| format!("{what}; add --install-deps"));
    let peers = PEERS.iter().map(|peer| {
        installed(&format!("the {} variant", peer.name), Packages::of(peer).are_installed())
    });
    let has_data = std::env::var_os("CORTEXBENCH_TEST_DATA").is_some();
    let others = [
        installed("the OpenBLAS variants", Package::OpenBlas.is_present()),
        installed("ruff, mypy and the Python package", has_python),
        (!has_data).then(|| "the tests that need CORTEXBENCH_TEST_DATA".to_owned()),
    ];
    peers.chain(others).flatten().collect()
}

fn clippy(has_python: bool) -> Command {
    let mut clippy = cargo::full("clippy");
    if has_python {
        clippy.env("PYO3_PYTHON", python::interpreter());
        clippy.args(["--features", "cortexbench-python/extension"]);
    }
    clippy.args(["--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]);
    clippy
}

/// Where the processor lacks AVX-512, its vector width is tested in plain Rust.
fn rust_tests() -> Command {
    #[cfg(target_arch = "x86_64")]
    let has_avx512 = is_x86_feature_detected!("avx512f");
    #[cfg(not(target_arch = "x86_64"))]
    let has_avx512 = false;
    let mut tests = cargo::full("test");
    tests.args(["--workspace", "--locked"]);
    tests.args((!has_avx512).then_some("--features=cortexbench-simd/wide"));
    tests
}
