//! `cargo xtask dist`: an archive of the program, which links no BLAS.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::{Command, ExitCode};

use crate::cargo;
use crate::shell::{self, root, target};

const DOCUMENTS: [&str; 5] = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "datasets/data/LICENSE-fashion-mnist",
];

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    shell::run(cargo::plain("build").args(["--release", "--locked", "--package", "cortexbench"]))?;
    let (dist, name) =
        (target().join("dist"), format!("cortexbench-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")));
    let (folder, archive) = (dist.join(&name), dist.join(format!("{name}.tar.gz")));
    fs::create_dir_all(&folder)?;
    for file in DOCUMENTS
        .map(|file| root().join(file))
        .into_iter()
        .chain([target().join("release/cortexbench")])
    {
        fs::copy(&file, folder.join(file.file_name().expect("each is a file")))?;
    }
    shell::run(Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(&dist).arg(&name))?;
    fs::remove_dir_all(folder)?;
    Ok(shell::print(&archive.display().to_string(), ExitCode::SUCCESS))
}
