//! Cargo commands for this workspace.

use std::ffi::OsStr;
use std::process::Command;

use crate::peers::PEERS;
use crate::python::{self, Packages};
use crate::shell::{quoted, root};
use crate::system::Package;

/// A command with the default features.
pub(crate) fn plain(subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--manifest-path"]).arg(root().join("Cargo.toml"));
    cargo
}

/// A command that has every variant that this machine can run.
pub(crate) fn full(subcommand: &str) -> Command {
    let mut cargo = plain(subcommand);
    cargo.env_remove(python::NO_BYTECODE);
    if Package::OpenBlas.is_present() {
        cargo.args(["--features", "cortexbench/openblas"]);
    }
    for peer in PEERS.iter().filter(|peer| Packages::of(peer).are_installed()) {
        if std::env::var_os(peer.variable()).is_none() {
            let worker = [python::interpreter(), root().join(peer.script())];
            cargo.env(peer.variable(), quoted(worker.iter().map(|path| path.as_os_str())));
        }
    }
    cargo
}

pub(crate) fn cortexbench(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut cargo = full("run");
    cargo.args(["--release", "--package", "cortexbench", "--"]).args(arguments);
    cargo
}
