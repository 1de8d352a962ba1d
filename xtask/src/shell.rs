//! Running other programs, and where the project is.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output, Stdio};

use anyhow::{Context, ensure};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

pub(crate) fn target() -> PathBuf {
    let chosen =
        std::env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}

/// Prints to a pipe that may be closed.
pub(crate) fn print(text: &str, code: ExitCode) -> ExitCode {
    writeln!(std::io::stdout(), "{text}").ok();
    code
}

/// The words as a shell would read them.
pub(crate) fn quoted<'a>(words: impl IntoIterator<Item = &'a std::ffi::OsStr>) -> String {
    let words: Vec<_> = words.into_iter().map(|word| word.to_string_lossy()).collect();
    shlex::try_join(words.iter().map(|word| &**word)).expect("no argument or path holds a NUL")
}

/// Prints a command and runs it. Its output is progress, so it goes to standard error.
pub(crate) fn run(command: &mut Command) -> anyhow::Result<()> {
    let line = line_of(command);
    eprintln!("$ {line}");
    let status = command.stdout(std::io::stderr()).status();
    let status = status.with_context(|| format!("cannot run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// Runs a command, and then prints it with all its output, so that none mingles with another's.
pub(crate) fn run_quietly(command: &mut Command) -> anyhow::Result<()> {
    let line = line_of(command);
    let Output { status, stdout, stderr } =
        command.output().with_context(|| format!("cannot run `{line}`"))?;
    eprint!("$ {line}\n{}", String::from_utf8_lossy(&[stdout, stderr].concat()));
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

fn line_of(command: &Command) -> String {
    quoted([command.get_program()].into_iter().chain(command.get_args()))
}

/// What a command prints, if it exists and succeeds.
pub(crate) fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

pub(crate) fn succeeds(program: &str, arguments: &[&str]) -> bool {
    output(program, arguments).is_some()
}
