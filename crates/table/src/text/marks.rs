//! The marks that can start a comment.

use crate::records::BYTE_ORDER_MARK;

/// These comment a row out. The others start only lines that are not rows.
pub(super) const STRONG_MARKS: [&str; 2] = ["#", "//"];
pub(super) const WEAK_MARKS: [&str; 5] = ["%", "@", "!", "&", "*"];

pub(super) fn after_blanks(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', BYTE_ORDER_MARK])
}

/// Whether it starts with any of the marks that a comment can have.
pub(super) fn has_mark(text: &str) -> bool {
    STRONG_MARKS.iter().chain(&WEAK_MARKS).any(|mark| after_blanks(text).starts_with(mark))
}
