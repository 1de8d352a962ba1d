//! A Python environment under `target/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::shell::{self, root, target};

/// Lists of requirements, in `scripts/`.
pub(crate) const PEERS: &str = "requirements.txt";
pub(crate) const LIBLINEAR: &str = "requirements-liblinear.txt";
pub(crate) const TESTS: &str = "requirements-dev.txt";
pub(crate) const RACES: &str = "requirements-races.txt";

fn environment() -> PathBuf {
    target().join("venv")
}

pub(crate) fn interpreter() -> PathBuf {
    environment().join("bin/python")
}

/// The environment keeps a copy of each list that it has met.
pub(crate) fn has(requirements: &str) -> bool {
    let read = |folder: PathBuf| fs::read(folder.join(requirements)).ok();
    interpreter().exists() && read(environment()) == read(root().join("scripts"))
}

/// `python -m MODULE`, in the checkout.
pub(crate) fn module(name: &str) -> Command {
    let mut python = Command::new(interpreter());
    python.current_dir(root()).args(["-m", name]);
    python
}

/// Builds the project's own package in one of Cargo's profiles, and installs that wheel.
pub(crate) fn install_package(profile: &str) -> anyhow::Result<()> {
    let wheels = target().join("wheels").join(profile);
    fs::remove_dir_all(&wheels).ok();
    let build = ["build", "--locked", "--compression-level", "1", "--profile", profile, "--out"];
    shell::run(module("maturin").env("PYO3_PYTHON", interpreter()).args(build).arg(&wheels))?;
    let install =
        ["install", "--quiet", "--force-reinstall", "--no-deps", "--no-index", "--find-links"];
    shell::run(module("pip").args(install).arg(wheels).arg("cortexbench"))
}

pub(crate) fn install(requirements: &str) -> anyhow::Result<()> {
    if has(requirements) {
        return Ok(());
    }
    if !interpreter().exists() || !environment().join("bin/pip").exists() {
        shell::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(environment()))?;
    }
    let list = root().join("scripts").join(requirements);
    shell::run(
        Command::new(interpreter()).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&list),
    )?;
    fs::copy(list, environment().join(requirements))?;
    Ok(())
}
