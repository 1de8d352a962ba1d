//! Finding and running LLVM's programs.

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, anyhow, ensure};

/// One of LLVM's programs.
#[derive(Clone, Debug)]
pub struct Tool {
    path: PathBuf,
    version: u32,
}

impl Tool {
    /// The newest `NAME` or `NAME-N` on the `PATH`.
    pub fn find(name: &'static str) -> anyhow::Result<Self> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let files = std::env::split_paths(&folders).flat_map(|folder| folder.read_dir()).flatten();
        let mut fault = None;
        let tools = files.flatten().filter_map(|file| {
            let file_name = file.file_name();
            let suffix = file_name.to_str()?.strip_prefix(name)?;
            let tool = Self { path: file.path(), version: 0 };
            let version = match suffix {
                "" => {
                    let about =
                        tool.run(["--version"], "").map_err(|error| fault = Some(error)).ok()?;
                    about.split_once("LLVM version ")?.1.split('.').next()?.parse()
                }
                _ => suffix.strip_prefix('-')?.parse(),
            };
            Some(Self { version: version.ok()?, ..tool })
        });
        tools.min_by_key(|tool| std::cmp::Reverse(tool.version)).ok_or_else(|| match fault {
            Some(fault) => fault.context(format!("{name} is installed, but does not run")),
            None => anyhow!(
                "{name} is not on the PATH. Install LLVM (on Debian, llvm-19), or add \
                 --install-deps to the cargo xtask command"
            ),
        })
    }

    /// Its major version.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// What follows `key` on a line of its `--version`.
    pub(crate) fn about(&self, key: &str) -> Option<String> {
        let text = self.run(["--version"], "").ok()?;
        text.lines().find_map(|line| Some(line.split_once(key)?.1.trim().to_owned()))
    }

    /// What it prints, given `input` on standard input. A failure holds its complaint.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>,
        input: impl AsRef<[u8]>,
    ) -> anyhow::Result<String> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_ref())?;
        stdin.rewind()?;
        let output = Command::new(&self.path).args(arguments).stdin(stdin).output();
        let output = output.with_context(|| format!("cannot run {}", self.path.display()))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        let complaint = complaint.lines().next().unwrap_or("it failed");
        ensure!(
            output.status.success(),
            "{} says: {complaint}",
            self.path.file_name().unwrap_or_default().display()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
