//! Records which compiler and commit built the program, for `run.json`.

use std::path::Path;
use std::process::Command;

/// The files that the program is compiled from, as patterns for git.
const SOURCES: [&str; 7] = [
    "crates/**/src/**",
    "crates/**/Cargo.toml",
    "crates/cli/include/*",
    "datasets/**",
    "Cargo.toml",
    "Cargo.lock",
    "crates/**/build.rs",
];

fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn main() {
    let rustc = std::env::var_os("RUSTC").and_then(|rustc| output(Command::new(rustc).arg("-V")));
    println!("cargo::rustc-env=CORTEXBENCH_RUSTC={}", rustc.unwrap_or_default());
    println!("cargo::rerun-if-changed=build.rs");

    let root = Path::new("../..");
    if !root.join(".git").exists() {
        return;
    }
    let git = |arguments: &[&str]| {
        output(Command::new("git").current_dir(root).arg("--glob-pathspecs").args(arguments))
    };
    let of_sources = |arguments: &[&str]| git(&[arguments, &["--"], &SOURCES].concat());
    let sources = of_sources(&["ls-files", "--cached", "--others", "--exclude-standard"]);
    for watched in sources.unwrap_or_default().lines().chain([".git/logs/HEAD"]) {
        if root.join(watched).exists() {
            println!("cargo::rerun-if-changed={}", root.join(watched).display());
        }
    }
    if let Some(commit) = git(&["rev-parse", "--short=12", "HEAD"]) {
        let changes = of_sources(&["status", "--porcelain"]);
        let suffix = if changes.is_some_and(|changes| changes.is_empty()) { "" } else { "-dirty" };
        println!("cargo::rustc-env=CORTEXBENCH_COMMIT={commit}{suffix}");
    }
}
