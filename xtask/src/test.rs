//! `cargo xtask test`: everything that must pass before a commit.
//!
//! Most Python tools use one core, so they run beside Cargo.

use std::process::{Command, ExitCode};

use crate::peers::{PEERS, Peer};
use crate::python::Packages;
use crate::system::Package;
use crate::{cargo, python, shell};

/// With `installs`, it first installs the Python packages that it lacks.
pub(crate) fn run(installs: bool) -> anyhow::Result<ExitCode> {
    shell::run(cargo::plain("fmt").args(["--all", "--check"]))?;
    let lint_python = || {
        if installs {
            default_peers().try_for_each(|peer| Packages::of(peer).install())?;
            Packages::for_tests().install()?;
        }
        let linters = [&["ruff", "check"][..], &["ruff", "format", "--check"], &["mypy"]];
        if_installed(linters.map(|words| python::module(words[0], &words[1..])))
    };
    both(lint_python, || {
        shell::run(&mut clippy())?;
        shell::run(rust_tests().arg("--no-run"))
    })?;

    let missing = missing_parts();
    if let Some(what) = missing.first().filter(|_| std::env::var_os("CI").is_some()) {
        anyhow::bail!("CI is set, and this would skip {what}");
    }
    let test_python = || {
        let pytest = python::module("pytest", &["--quiet"]);
        if_installed(python::package_installation("dev").into_iter().chain([pytest]))
    };
    both(test_python, || shell::run(&mut rust_tests()))?;
    missing.iter().for_each(|what| eprintln!("skipped: {what}"));
    Ok(shell::print("Everything that ran has passed.", ExitCode::SUCCESS))
}

fn default_peers() -> impl Iterator<Item = &'static Peer> {
    PEERS.iter().filter(|peer| !peer.is_on_request)
}

/// Runs Python's tools in turn, if there are any. Each one's output is printed whole once it has ended.
fn if_installed(commands: impl IntoIterator<Item = Command>) -> anyhow::Result<()> {
    let mut commands = commands.into_iter().filter(|_| Packages::for_tests().are_installed());
    commands.try_for_each(|mut command| shell::run_quietly(&mut command))
}

/// Does two things at once, and fails if either does.
fn both(
    first: impl FnOnce() -> anyhow::Result<()> + Send,
    second: impl FnOnce() -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    std::thread::scope(|scope| {
        let first = scope.spawn(first);
        second().and(first.join().expect("running commands does not panic"))
    })
}

fn missing_parts() -> Vec<String> {
    let installed =
        |what: &str, present: bool| (!present).then(|| format!("{what}; add --install-deps"));
    let peers = default_peers().map(|peer| {
        installed(&format!("the {} variant", peer.name), Packages::of(peer).are_installed())
    });
    let has_data = std::env::var_os("CORTEXBENCH_TEST_DATA").is_some();
    let others = [
        installed("the OpenBLAS variants", Package::OpenBlas.is_present()),
        installed("ruff, mypy and the Python package", Packages::for_tests().are_installed()),
        (!has_data).then(|| "the tests that need CORTEXBENCH_TEST_DATA".to_owned()),
    ];
    peers.chain(others).flatten().collect()
}

/// The extension is for Python's stable ABI, so checking it needs no interpreter.
fn clippy() -> Command {
    let mut clippy = cargo::full("clippy");
    clippy.envs([("PYO3_NO_PYTHON", "1"), ("PYO3_BUILD_EXTENSION_MODULE", "1")]);
    clippy.args(["--features", "cortexbench-python/extension"]);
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
