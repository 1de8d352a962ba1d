//! A Python environment under `target/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::peers::{PEERS, Peer};
use crate::shell::{self, root, target};

/// Packages are installed uncompiled, so with this variable set Python would compile them at every start.
pub(crate) const NO_BYTECODE: &str = "PYTHONDONTWRITEBYTECODE";

/// Packages at pinned versions, which are installed together.
pub(crate) struct Packages {
    name: &'static str,
    /// The lines of a requirements file.
    requirements: String,
}

impl Packages {
    pub(crate) fn of(peer: &Peer) -> Self {
        Self { name: peer.name, requirements: peer.packages.join("\n") }
    }

    /// The linters, and what the Python package is built and tested with.
    pub(crate) fn for_tests() -> Self {
        Self::listed("tests", &["requirements-dev.txt"])
    }

    /// What `pca-benchmark` needs.
    pub(crate) fn for_races() -> Self {
        Self::listed("races", &["requirements-dev.txt", "requirements-races.txt"])
    }

    fn listed(name: &'static str, files: &[&str]) -> Self {
        let read = |file| fs::read_to_string(root().join("scripts").join(file)).unwrap_or_default();
        Self { name, requirements: files.iter().map(read).collect() }
    }

    /// The environment keeps the requirements that it has met in this file.
    fn record(&self) -> PathBuf {
        environment().join(format!("installed-{}.txt", self.name))
    }

    pub(crate) fn are_installed(&self) -> bool {
        interpreter().exists()
            && fs::read_to_string(self.record()).is_ok_and(|met| met == self.requirements)
    }

    /// Every peer's versions are constraints, so no installation changes what another peer runs on.
    pub(crate) fn install(&self) -> anyhow::Result<()> {
        if self.are_installed() {
            return Ok(());
        }
        if !interpreter().exists() || !environment().join("bin/pip").exists() {
            shell::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(environment()))?;
        }
        let pins: Vec<&str> = PEERS.iter().flat_map(|peer| peer.packages).copied().collect();
        let constraints = environment().join("constraints.txt");
        fs::write(&constraints, pins.join("\n"))?;
        // Python compiles the few modules that are imported when it first needs them.
        let mut pip = module("pip", &["install", "--quiet", "--no-compile", "--constraint"]);
        shell::run(pip.arg(constraints).args(self.requirements.lines()))?;
        Ok(fs::write(self.record(), &self.requirements)?)
    }
}

fn environment() -> PathBuf {
    target().join("venv")
}

pub(crate) fn interpreter() -> PathBuf {
    environment().join("bin/python")
}

/// The command `python -m MODULE ARGUMENTS`, in the checkout.
pub(crate) fn module(name: &str, arguments: &[&str]) -> Command {
    let mut python = Command::new(interpreter());
    python.current_dir(root()).env_remove(NO_BYTECODE).args(["-m", name]).args(arguments);
    python
}

/// The commands that build the project's own package in one of Cargo's profiles, and install that wheel.
pub(crate) fn package_installation(profile: &str) -> [Command; 2] {
    let wheels = target().join("wheels").join(profile);
    fs::remove_dir_all(&wheels).ok();
    let flags = ["build", "--locked", "--compression-level", "1", "--profile", profile];
    let mut build = module("maturin", &flags);
    build.env("PYO3_PYTHON", interpreter()).arg("--out").arg(&wheels);
    let flags =
        ["install", "--quiet", "--force-reinstall", "--no-deps", "--no-index", "cortexbench"];
    let mut install = module("pip", &flags);
    install.arg("--find-links").arg(wheels);
    [build, install]
}
