//! What `--install-deps` installs for a command.

use std::ffi::OsString;
use std::process::Command;

use crate::groups::selects;
use crate::peers::{PEERS, Peer};
use crate::python::Packages;
use crate::shell::{self, succeeds};
use crate::system;
use crate::system::Package::{CxxCompiler, Llvm, Oclgrind, OpenBlas, OpenCl, PythonVenv, Valgrind};

pub(crate) fn install(command: &str, arguments: &[OsString]) -> anyhow::Result<()> {
    match command {
        "bench" | "check" | "list" | "run" => system::install(&[OpenBlas, OpenCl])?,
        // It installs its Python packages itself, while Cargo is at work.
        "test" => {
            system::install(&[
                OpenBlas,
                PythonVenv,
                CxxCompiler,
                OpenCl,
                Oclgrind,
                Llvm,
                Valgrind,
            ])?;
            if !["fmt", "clippy"].iter().all(|tool| succeeds("cargo", &[tool, "--version"])) {
                shell::run(Command::new("rustup").args(["component", "add", "rustfmt", "clippy"]))?;
            }
        }
        "pca-benchmark" => {
            system::install(&[PythonVenv])?;
            Packages::for_races().install()?;
        }
        "counts" => system::install(&[OpenBlas, Valgrind])?,
        "micro" => system::install(&[OpenBlas])?,
        "pipeline" => system::install(&[Llvm])?,
        "passes" => system::install(&[OpenCl, Llvm])?,
        _ => {}
    }
    let peers = peers_for(command, arguments).into_iter();
    for peer in peers.filter(|peer| peer.lacking_hardware().is_none()) {
        let installed = system::install(&[PythonVenv, CxxCompiler]);
        if let Err(error) = installed.and_then(|()| Packages::of(peer).install()) {
            eprintln!(
                "warning: {} could not be installed, so it is unavailable: {error:#}",
                peer.name
            );
        }
    }
    Ok(())
}

/// The peers that would take part in a command.
fn peers_for(command: &str, arguments: &[OsString]) -> Vec<&'static Peer> {
    let (variants, workloads) =
        (values_of("--variant", arguments), values_of("--workload", arguments));
    let is_named = |peer: &Peer| variants.iter().any(|name| name == peer.name);
    let has_work = |peer: &Peer| {
        let is_selected = |own: &&str| workloads.iter().any(|name| selects(name, own));
        workloads.is_empty() || peer.workloads.iter().any(is_selected)
    };
    let takes_part = |peer: &&Peer| match command {
        "bench" | "check" => {
            is_named(peer) || (variants.is_empty() && !peer.is_on_request && has_work(peer))
        }
        "run" | "counts" => is_named(peer),
        _ => false,
    };
    PEERS.iter().filter(takes_part).collect()
}

/// The items of a flag that takes a list, as in `--flag a,b` or `--flag=a,b`.
fn values_of(flag: &str, arguments: &[OsString]) -> Vec<String> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let lists = words.iter().enumerate().filter_map(|(i, word)| match word.strip_prefix(flag)? {
        "" => words.get(i + 1).map(|next| &**next),
        rest => rest.strip_prefix('='),
    });
    lists.flat_map(|list| list.split(',')).map(|item| item.trim().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_needs_only_the_peers_that_take_part() {
        let all = PEERS.iter().map(|peer| peer.name);
        for (line, expected) in [
            ("bench --quick", &Vec::from_iter(all.filter(|&name| !name.starts_with("torch")))[..]),
            ("bench --workload cnn-infer", &["onnxruntime"]),
            ("bench --workload cnn-infer --variant optimized,torch", &["torch"]),
            ("bench --variant opencl,torch-cuda", &["torch-cuda"]),
            ("bench --workload kmeans,lda", &["scipy", "numba"]),
            ("bench --workload vision", &["scipy", "numba", "opencv", "higra"]),
            ("check --workload=lda", &["numba"]),
            ("bench --variant naive,optimized", &[]),
            ("bench --variant naive --variant=liblinear", &["liblinear"]),
            ("run pca --case small", &[]),
            ("run pca --case small --variant scipy", &["scipy"]),
            ("list", &[]),
        ] {
            let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
            let peers = peers_for(words[0].to_str().unwrap(), &words[1..]);
            assert_eq!(Vec::from_iter(peers.iter().map(|peer| peer.name)), expected, "{line}");
        }
    }

    #[test]
    fn each_peer_has_pinned_packages_and_a_module_for_each_of_its_workloads() {
        for peer in PEERS {
            assert!(peer.packages.iter().all(|package| package.contains("==")), "{}", peer.name);
            assert!(shell::root().join(peer.script()).exists(), "{}", peer.name);
            let folder =
                shell::root().join(format!("scripts/{}_peer", peer.module())).read_dir().unwrap();
            let files = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
            let mut found = Vec::from_iter(files.filter(|file| !file.starts_with('_')));
            let mut declared =
                Vec::from_iter(peer.workloads.iter().map(|name| name.replace('-', "_") + ".py"));
            found.sort();
            declared.sort();
            assert_eq!(found, declared, "{}", peer.name);
        }
    }
}
