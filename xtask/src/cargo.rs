//! Cargo commands for this workspace.

use std::ffi::OsStr;
use std::process::Command;

use crate::python;
use crate::shell::{quoted, root};
use crate::system::Package;

/// With the default features.
pub(crate) fn plain(subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--manifest-path"]).arg(root().join("Cargo.toml"));
    cargo
}

/// With every variant that this machine can run.
pub(crate) fn full(subcommand: &str) -> Command {
    let mut cargo = plain(subcommand);
    if Package::OpenBlas.is_present() {
        cargo.args(["--features", "cortexbench/openblas"]);
    }
    for (requirements, variable, script) in [
        (python::PEERS, "CORTEXBENCH_SCIPY", "scripts/scipy_worker.py"),
        (python::LIBLINEAR, "CORTEXBENCH_LIBLINEAR", "scripts/liblinear_worker.py"),
    ] {
        if python::has(requirements) && std::env::var_os(variable).is_none() {
            let worker = [python::interpreter(), root().join(script)];
            cargo.env(variable, quoted(worker.iter().map(|path| path.as_os_str())));
        }
    }
    cargo
}

pub(crate) fn cortexbench(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut cargo = full("run");
    cargo.args(["--release", "--package", "cortexbench", "--"]).args(arguments);
    cargo
}
