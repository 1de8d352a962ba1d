//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Context;
use cortexbench_core::Refusal;
use cortexbench_report::document::{is_control, printable};
use itertools::Itertools;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// A mistake on the command line that the parser cannot see. The exit code is 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);

impl From<Refusal> for Usage {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

impl Usage {
    pub(crate) fn unknown(
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        Self(format!("unknown {kind} {name:?}; the choices are {}", known.into_iter().format(", ")))
    }
}

/// JSON's own escapes cover only ASCII's control characters.
pub(crate) fn escape_json(json: &str) -> String {
    if json.is_ascii() && !json.contains('\u{7f}') {
        return json.to_owned();
    }
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter {
            '\u{7f}'.. if is_control(letter) => escaped += &format!("\\u{:04x}", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}

pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    to_stdout(|stdout| write!(stdout, "{text}"))
}

/// A reader that has closed the pipe wants no more, which is no error.
pub(crate) fn to_stdout(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// The last line of a command that wrote a page.
pub(crate) fn print_report_path(page: &Path) -> anyhow::Result<()> {
    print(format_args!("\nReport: {}\n", printable(&page.to_string_lossy())))
}

pub(crate) fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable(&message.to_string())).ok();
}

/// Tells the user something about a right result, and keeps it for the JSON and the page.
pub(crate) fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
    NOTES.lock().unwrap_or_else(PoisonError::into_inner).push(message.to_string());
}

/// The notes so far.
pub(crate) fn notes() -> Vec<String> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
