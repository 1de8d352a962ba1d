//! A Python environment under `target/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::shell::{self, root, target};

/// Lists of requirements, in `scripts/`.
pub(crate) const PEERS: &str = "requirements.txt";
pub(crate) const LIBLINEAR: &str = "requirements-liblinear.txt";
pub(crate) const LINTERS: &str = "requirements-dev.txt";
pub(crate) const PANDAS: &str = "requirements-pandas.txt";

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
