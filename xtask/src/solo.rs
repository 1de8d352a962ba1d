//! `cargo xtask solo`: one workload as a small static program.

use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, ensure};
use clap::Parser;

use crate::system::{self, Package};
use crate::{cargo, shell};

/// Simulators want no loader and fixed addresses. The region is found by symbols, so those are not all stripped.
const LINKING: [&str; 4] = [
    "-Ctarget-feature=+crt-static",
    "-Crelocation-model=static",
    "-Cstrip=debuginfo",
    "-Cpanic=abort",
];

/// Build one workload as a small static program, for a simulator or another processor
#[derive(Parser)]
#[command(name = "cargo xtask solo", no_binary_name = true)]
struct Args {
    /// The workload
    workload: String,

    /// The variant
    #[arg(long, default_value = "naive", value_parser = ["naive", "optimized"])]
    variant: String,

    /// A Rust target for Linux, such as aarch64-unknown-linux-gnu [default: this machine's]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,

    /// Put gem5's instructions in the region's markers. The program then runs under gem5 alone
    #[arg(long)]
    m5ops: bool,

    /// The program to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// With `installs`, it first installs the emulator, and the target's library and linker.
pub(crate) fn run(arguments: &[OsString], installs: bool) -> anyhow::Result<ExitCode> {
    let args = Args::parse_from(arguments);
    let Args { workload, variant, target, out, .. } = &args;
    let is_linux = target.as_ref().map_or(OS == "linux", |target| target.contains("-linux-"));
    ensure!(
        is_linux,
        "solo builds programs for Linux; give a --target such as aarch64-unknown-linux-gnu"
    );
    ensure!(!out.is_dir(), "{} is a folder, and --out names the program", out.display());
    if installs {
        system::install(&[Package::Qemu])?;
    }

    let mut cargo = cargo::plain("rustc");
    cargo.args(["--release", "--locked", "--package", "cortexbench-solo"]);
    cargo.args((variant == "optimized").then_some("--features=optimized"));
    cargo.args(args.m5ops.then_some("--features=m5ops"));
    if let Some(target) = target {
        ensure_library(target, installs)?;
        cargo.args(["--target", target]).envs(cross_linker(target, installs)?);
    }
    // The variable wins over any folder in the user's configuration.
    cargo.env("CARGO_TARGET_DIR", shell::target()).env("CORTEXBENCH_SOLO", workload);
    cargo.arg("--").args(LINKING);
    if target.as_ref().map_or(cfg!(target_env = "gnu"), |target| target.ends_with("-gnu")) {
        cargo.args(shrinking(variant).into_iter().map(|flag| format!("-Clink-arg={flag}")));
    }
    shell::run(&mut cargo)?;

    let built =
        shell::target().join(target.as_deref().unwrap_or("")).join("release/cortexbench-solo");
    let copy =
        || out.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(built, out));
    let bytes = copy().with_context(|| format!("cannot write {}", out.display()))?;
    let summary =
        format!("{}: {workload} by {variant}, {:.1} MB", out.display(), bytes as f64 / 1e6);
    Ok(shell::print(&summary, ExitCode::SUCCESS))
}

/// LLD would keep the unwinding tables of the other workloads, which GNU's linker drops. The names and tables
/// of `optimized`'s kernels would take up to 1 MB, so it keeps only the markers' symbols. The linker runs in the
/// workspace's root.
fn shrinking(variant: &str) -> Vec<&'static str> {
    let mut flags = vec!["-fuse-ld=bfd"];
    if variant == "optimized" {
        flags.push("-Wl,--retain-symbols-file=crates/solo/link/markers.txt");
        flags.push("-Wl,-T,crates/solo/link/discard.ld");
    }
    flags
}

fn ensure_library(target: &str, installs: bool) -> anyhow::Result<()> {
    let folder = shell::output("rustc", &["--print", "target-libdir", "--target", target])
        .with_context(|| {
            format!("rustc has no target {target:?}; `rustc --print target-list` shows them")
        })?;
    if Path::new(folder.trim()).is_dir() {
        return Ok(());
    }
    ensure!(
        installs,
        "Rust's library for {target} is not installed; run `rustup target add {target}`, or add --install-deps"
    );
    shell::run(Command::new("rustup").args(["target", "add", target]))
}

/// The variable that gives Cargo the GNU linker for another processor, unless the user has set it.
fn cross_linker(target: &str, installs: bool) -> anyhow::Result<Option<(String, &'static str)>> {
    let variable = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
    let (linker, package) = match target {
        _ if target.starts_with(ARCH) || std::env::var_os(&variable).is_some() => return Ok(None),
        "aarch64-unknown-linux-gnu" => (system::AARCH64_GCC, Package::Aarch64Gcc),
        "riscv64gc-unknown-linux-gnu" => (system::RISCV64_GCC, Package::Riscv64Gcc),
        _ => return Ok(None),
    };
    if installs {
        system::install(&[package])?;
    }
    ensure!(
        package.is_present(),
        "{linker} is not installed; add --install-deps, or name a linker in {variable}"
    );
    Ok(Some((variable, linker)))
}
