//! What PoCL leaves in its kernel cache: `XX/HASH/program.bc` before the work-group passes, and
//! `XX/HASH/KERNEL/LAUNCH/parallel.bc` after them, for each kind of launch.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use cortexbench_pipeline::llvm::Tool;
use itertools::Itertools;

use super::ir::{Census, function};

pub(super) struct Kernel {
    pub(super) name: String,
    /// What the build is specialised for, such as `4-16-1-goffs0-smallgrid`.
    pub(super) launch: String,
    pub(super) before: Stage,
    pub(super) after: Stage,
}

pub(super) struct Stage {
    pub(super) text: String,
    pub(super) census: Census,
}

/// Each build of each kernel, by name.
pub(super) fn kernels(cache: &Path, disassembler: &Tool) -> anyhow::Result<Vec<Kernel>> {
    let read = |file: PathBuf| {
        let module = disassembler.run([file.as_os_str(), "-o=-".as_ref()], "");
        module.context("cannot read PoCL's IR, which may be from a newer LLVM than llvm-dis")
    };
    let stage = |module: &str, name: &str| {
        let text = function(module, name).with_context(|| format!("PoCL's IR has no {name}"))?;
        anyhow::Ok(Stage { text: text.to_owned(), census: Census::of(module, text) })
    };
    let mut kernels = Vec::new();
    for (_, program) in folders(cache).flat_map(|(_, prefix)| folders(&prefix)) {
        if folders(&program).next().is_none() {
            continue;
        }
        let source = read(program.join("program.bc"))?;
        for (name, kernel) in folders(&program) {
            for (launch, build) in folders(&kernel) {
                let module = read(build.join("parallel.bc"))?;
                let after = stage(&module, &format!("_pocl_kernel_{name}_workgroup"))?;
                kernels.push(Kernel {
                    name: name.clone(),
                    launch,
                    before: stage(&source, &name)?,
                    after,
                });
            }
        }
    }
    ensure!(!kernels.is_empty(), "PoCL left no IR in its cache");
    Ok(kernels)
}

fn folders(parent: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = parent.read_dir().into_iter().flatten().flatten();
    let named =
        entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    named.filter(|(_, path)| path.is_dir()).sorted()
}
