//! Text that is no table, a line at a time.

use std::path::Path;

use crate::Content;
use crate::error::{Problem, ReadError};
use crate::foreign::{SIGNATURE_BYTES, refuse_binary};
use crate::lines::{Lines, whole_lines};
use crate::records::line_ends;

/// Opens a file, and [reads its lines](Content::read_lines).
///
/// # Errors
/// If it is not text, or with the first cause that `visit` gives, at its line.
pub fn read_lines(
    path: &Path,
    visit: impl FnMut(usize, &str) -> Result<(), String>,
) -> Result<(), ReadError> {
    Content::open(path)?.read_lines(visit)
}

impl Content {
    /// Gives `visit` each line's number and its text, less the white space at its ends. The file may be
    /// whatever a table of text may be: gzipped, piped, or with any line ends.
    ///
    /// # Errors
    /// If it is not text, or with the first cause that `visit` gives, at its line.
    pub fn read_lines(
        &self,
        mut visit: impl FnMut(usize, &str) -> Result<(), String>,
    ) -> Result<(), ReadError> {
        let mut read = || {
            refuse_binary(&self.source.start(SIGNATURE_BYTES)?, Some("save it as text"))?;
            let mut lines = Lines::starting_at(&self.source, 1)?;
            while let Some(chunk) = lines.next_chunk(whole_lines)? {
                let ((text, _), mut start) = (chunk.text()?, 0);
                for (line, end) in (chunk.line..).zip(line_ends(text.as_bytes())) {
                    visit(line, text[start..end].trim())
                        .map_err(|cause| Problem::Line { line, cause })?;
                    start = end;
                }
            }
            Ok(())
        };
        read().map_err(|problem: Problem| problem.in_file(&self.path))
    }
}
