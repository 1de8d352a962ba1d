//! Records which compiler and commit built the program, for `run.json`.

use std::path::Path;
use std::process::Command;

/// What the measured code is made of.
const SOURCES: [&str; 5] = ["crates", "datasets", "scripts", "Cargo.toml", "Cargo.lock"];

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
    for watched in SOURCES.into_iter().chain([".git/logs/HEAD"]).map(|path| root.join(path)) {
        if watched.exists() {
            println!("cargo::rerun-if-changed={}", watched.display());
        }
    }
    let git = |arguments: &[&str]| output(Command::new("git").current_dir(root).args(arguments));
    if let Some(commit) = git(&["rev-parse", "--short=12", "HEAD"]) {
        let changes = git(&[&["status", "--porcelain", "--"], &SOURCES[..]].concat());
        let suffix = if changes.is_some_and(|changes| changes.is_empty()) { "" } else { "-dirty" };
        println!("cargo::rustc-env=CORTEXBENCH_COMMIT={commit}{suffix}");
    }
}
