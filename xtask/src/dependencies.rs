//! The system's OpenBLAS, and a Python environment under `target/`.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;

use crate::shell::{self, quoted, root, succeeds, target};

const SCIPY_REQUIREMENTS: &str = "requirements.txt";
const LINTER_REQUIREMENTS: &str = "requirements-dev.txt";

/// What to install if it is missing. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wanted {
    Nothing,
    OpenBlas,
    Scipy,
    Linters,
}

struct Manager {
    program: &'static str,
    install: &'static [&'static str],
    openblas: &'static [&'static str],
    python: &'static str,
}

const MANAGERS: [Manager; 3] = [
    Manager {
        program: "apt-get",
        install: &["install", "--yes", "--no-install-recommends"],
        openblas: &["libopenblas-dev", "pkg-config"],
        python: "python3-venv",
    },
    Manager {
        program: "dnf",
        install: &["install", "--assumeyes"],
        openblas: &["openblas-devel", "pkgconf-pkg-config"],
        python: "python3",
    },
    Manager {
        program: "brew",
        install: &["install"],
        openblas: &["openblas", "pkgconf"],
        python: "python",
    },
];

/// What this machine has.
pub(crate) struct Dependencies {
    pub(crate) openblas: bool,
    pub(crate) scipy: bool,
    pub(crate) linters: bool,
}

impl Dependencies {
    pub(crate) fn find(wanted: Wanted) -> anyhow::Result<Self> {
        install_system_packages(wanted)?;
        if wanted == Wanted::Linters {
            install_python_packages(SCIPY_REQUIREMENTS)?;
            install_python_packages(LINTER_REQUIREMENTS)?;
            if !succeeds("cargo", &["fmt", "--version"])
                || !succeeds("cargo", &["clippy", "--version"])
            {
                shell::run(Command::new("rustup").args(["component", "add", "rustfmt", "clippy"]))?;
            }
        } else if wanted == Wanted::Scipy
            && let Err(error) = install_python_packages(SCIPY_REQUIREMENTS)
        {
            eprintln!("warning: scipy stays unavailable. It needs Python 3.11 or later: {error:#}");
        }
        Ok(Self {
            openblas: has_openblas(),
            scipy: is_installed(SCIPY_REQUIREMENTS),
            linters: is_installed(LINTER_REQUIREMENTS),
        })
    }

    /// A cargo command for this workspace, with every variant that this machine can run.
    pub(crate) fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo(subcommand);
        if self.openblas {
            cargo.args(["--features", "cortexbench/openblas"]);
        }
        if self.scipy && std::env::var_os("CORTEXBENCH_SCIPY").is_none() {
            let worker = [python(), root().join("scripts/scipy_worker.py")];
            cargo.env("CORTEXBENCH_SCIPY", quoted(worker.iter().map(|path| path.as_os_str())));
        }
        cargo
    }

    pub(crate) fn cortexbench(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut cargo = self.cargo("run");
        cargo.args(["--release", "--package", "cortexbench", "--"]).args(arguments);
        cargo
    }
}

pub(crate) fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--manifest-path"]).arg(root().join("Cargo.toml"));
    cargo
}

fn has_openblas() -> bool {
    succeeds("pkg-config", &["--exists", "openblas"])
}

fn install_system_packages(wanted: Wanted) -> anyhow::Result<()> {
    let openblas = wanted >= Wanted::OpenBlas && !has_openblas();
    let python = wanted >= Wanted::Scipy && !succeeds("python3", &["-c", "import ensurepip, venv"]);
    if !openblas && !python {
        return Ok(());
    }
    let manager = MANAGERS.iter().find(|manager| succeeds(manager.program, &["--version"]));
    let manager = manager.context(
        "there is no apt-get, dnf or brew; install OpenBLAS, pkg-config and Python's venv yourself",
    )?;
    let command = || {
        let sudo = manager.program != "brew" && !rustix::process::geteuid().is_root();
        let mut command = Command::new(if sudo { "sudo" } else { manager.program });
        command.args(sudo.then_some(manager.program)).env("DEBIAN_FRONTEND", "noninteractive");
        command
    };
    // One unreachable source fails the update, though the others may serve the packages.
    if manager.program == "apt-get"
        && let Err(error) = shell::run(command().arg("update"))
    {
        eprintln!("warning: {error:#}");
    }
    let openblas = if openblas { manager.openblas } else { &[] };
    shell::run(
        command().args(manager.install).args(openblas).args(python.then_some(manager.python)),
    )
}

fn environment() -> PathBuf {
    target().join("venv")
}

pub(crate) fn python() -> PathBuf {
    environment().join("bin/python")
}

/// The environment keeps a copy of each list of requirements that it has met.
fn is_installed(requirements: &str) -> bool {
    let read = |folder: PathBuf| fs::read(folder.join(requirements)).ok();
    python().exists() && read(environment()) == read(root().join("scripts"))
}

fn install_python_packages(requirements: &str) -> anyhow::Result<()> {
    if is_installed(requirements) {
        return Ok(());
    }
    if !python().exists() || !environment().join("bin/pip").exists() {
        shell::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(environment()))?;
    }
    let list = root().join("scripts").join(requirements);
    shell::run(Command::new(python()).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&list))?;
    fs::copy(list, environment().join(requirements))?;
    Ok(())
}
