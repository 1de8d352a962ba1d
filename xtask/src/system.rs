//! Packages of the operating system.

#[path = "../../crates/variants/ndarray-linalg/find_openblas.rs"]
mod find_openblas;

use std::path::Path;
use std::process::Command;

use anyhow::Context;

use crate::shell::{self, succeeds};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Package {
    OpenBlas,
    PythonVenv,
    CxxCompiler,
    Llvm,
    OpenCl,
    Oclgrind,
    Valgrind,
    Qemu,
    Aarch64Gcc,
    Riscv64Gcc,
}

pub(crate) const AARCH64_GCC: &str = "aarch64-linux-gnu-gcc";
pub(crate) const RISCV64_GCC: &str = "riscv64-linux-gnu-gcc";

/// The package managers, each with its arguments for installing.
const MANAGERS: [(&str, &str); 3] = [
    ("apt-get", "install --yes --no-install-recommends"),
    ("dnf", "install --assumeyes"),
    ("brew", "install"),
];

impl Package {
    /// The package's names under each of the managers.
    fn names(self) -> [&'static str; 3] {
        match self {
            Self::OpenBlas => [
                "libopenblas-dev pkg-config",
                "openblas-devel pkgconf-pkg-config",
                "openblas pkgconf",
            ],
            Self::PythonVenv => ["python3-venv", "python3", "python"],
            Self::CxxCompiler => ["g++", "gcc-c++", "gcc"],
            Self::Llvm => ["llvm-19", "llvm", "llvm"],
            Self::OpenCl => ["pocl-opencl-icd ocl-icd-libopencl1", "pocl ocl-icd", "pocl"],
            // It is installed only where apt-get can, and its test is otherwise skipped.
            Self::Oclgrind => ["oclgrind", "", ""],
            Self::Valgrind => ["valgrind"; 3],
            Self::Qemu => ["qemu-user", "qemu-user", ""],
            // Only apt-get has a C library to go with these.
            Self::Aarch64Gcc => ["gcc-aarch64-linux-gnu libc6-dev-arm64-cross", "", ""],
            Self::Riscv64Gcc => ["gcc-riscv64-linux-gnu libc6-dev-riscv64-cross", "", ""],
        }
    }

    pub(crate) fn is_present(self) -> bool {
        match self {
            Self::OpenBlas => {
                succeeds("pkg-config", &["--exists", "openblas"])
                    || find_openblas::known_to("cc").is_some()
            }
            Self::PythonVenv => succeeds("python3", &["-c", "import ensurepip, venv"]),
            Self::CxxCompiler => succeeds("c++", &["--version"]),
            Self::Llvm => (19..40).any(|version| {
                succeeds(&format!("llvm-mca-{version}"), &["--version"])
                    || shell::output("llvm-mca", &["--version"])
                        .is_some_and(|text| text.contains(&format!("version {version}.")))
            }),
            Self::OpenCl => cfg!(target_os = "macos") || has_pocl(),
            Self::Oclgrind => succeeds("oclgrind", &["--version"]),
            Self::Valgrind => succeeds("valgrind", &["--version"]),
            Self::Qemu => succeeds("qemu-x86_64", &["--version"]),
            Self::Aarch64Gcc => succeeds(AARCH64_GCC, &["--version"]),
            Self::Riscv64Gcc => succeeds(RISCV64_GCC, &["--version"]),
        }
    }
}

/// The file that registers PoCL outlives its package, so the libraries must be there too.
fn has_pocl() -> bool {
    let libraries = shell::output("/sbin/ldconfig", &["-p"]).unwrap_or_default();
    Path::new("/etc/OpenCL/vendors/pocl.icd").exists()
        && ["libpocl.so", "libOpenCL.so"].iter().all(|name| libraries.contains(name))
}

/// Installs those that are missing.
pub(crate) fn install(packages: &[Package]) -> anyhow::Result<()> {
    let missing: Vec<&Package> = packages.iter().filter(|package| !package.is_present()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let found = MANAGERS.iter().position(|(program, _)| succeeds(program, &["--version"]));
    let index = found.context(
        "there is no apt-get, dnf or brew; install the packages in docs/commands.md yourself",
    )?;
    let (program, install) = MANAGERS[index];
    let names = missing.iter().flat_map(|package| package.names()[index].split_whitespace());
    if names.clone().next().is_none() {
        return Ok(());
    }
    let command = || {
        let sudo = program != "brew" && !rustix::process::geteuid().is_root();
        let mut command = Command::new(if sudo { "sudo" } else { program });
        command.args(sudo.then_some(program)).env("DEBIAN_FRONTEND", "noninteractive");
        command
    };
    // One unreachable source fails the update, though the others may serve the packages.
    if program == "apt-get"
        && let Err(error) = shell::run(command().arg("update"))
    {
        eprintln!("warning: {error:#}");
    }
    shell::run(command().args(install.split(' ')).args(names))
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::find_openblas::known_to;

    #[test]
    fn the_threaded_openblas_is_found_without_pkg_config() {
        let folder = tempfile::tempdir().unwrap();
        let compiler = |name: &str, prefix: &str| {
            let path = folder.path().join(name);
            std::fs::write(&path, format!("#!/bin/sh\necho {prefix}${{1#*=}}\n")).unwrap();
            std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
            path
        };
        assert_eq!(known_to(compiler("fedora", "/usr/lib64/")), Some("openblasp"));
        assert_eq!(known_to(compiler("bare", "")), None);
    }
}
