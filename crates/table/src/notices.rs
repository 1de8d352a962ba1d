//! What the user should hear about a table that could be read.

use std::fmt;

/// Something that was skipped, set aside or assumed, or that may spoil the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    is_warning: bool,
    text: String,
}

impl Notice {
    /// Of something that was dealt with.
    pub fn note(text: impl Into<String>) -> Self {
        Self { is_warning: false, text: text.into() }
    }

    /// Of something that the user must settle.
    pub fn warning(text: impl Into<String>) -> Self {
        Self { is_warning: true, text: text.into() }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", if self.is_warning { "warning" } else { "note" }, self.text)
    }
}

pub(crate) const SHOWN: usize = 8;

/// The first few of some things, and the number of the rest.
pub(crate) fn first_few(things: impl IntoIterator<Item = String>, count: usize) -> String {
    let shown = things.into_iter().take(SHOWN).collect::<Vec<_>>();
    match count - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
