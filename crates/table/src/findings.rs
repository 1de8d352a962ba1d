//! What a pass over a file meets that its survey could not see.

use std::collections::{BTreeMap, BTreeSet};

use crate::Notice;
use crate::error::{excerpt, listing};
use crate::notices::first_few;

const QUOTED_LINES: usize = 3;

/// Why a line of text was not read as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Comment,
    Remark,
    RepeatedHeader,
    ExtraTabs,
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The number of lines, and the first few.
    lines: BTreeMap<Reason, (usize, Vec<String>)>,
    pub(crate) encoding: Option<&'static str>,
    /// By their places among the columns that are used.
    pub(crate) rounded_columns: BTreeSet<usize>,
    pub(crate) bytes_after_array: u64,
}

impl Findings {
    pub(crate) fn add_line(&mut self, reason: Reason, line: usize, text: &str) {
        let (count, quoted) = self.lines.entry(reason).or_default();
        *count += 1;
        if quoted.len() < QUOTED_LINES {
            quoted.push(format!("line {line} ({:?})", excerpt(text.trim())));
        }
    }

    pub(crate) fn merge(&mut self, later: Self) {
        for (reason, (more, lines)) in later.lines {
            let (count, quoted) = self.lines.entry(reason).or_default();
            *count += more;
            quoted.extend(lines.into_iter().take(QUOTED_LINES - quoted.len()));
        }
        self.encoding = self.encoding.or(later.encoding);
        self.rounded_columns.extend(later.rounded_columns);
        self.bytes_after_array += later.bytes_after_array;
    }

    /// `names` are those of the columns that are used.
    pub(crate) fn report(self, names: &[&str], notices: &mut Vec<Notice>) {
        for (reason, (count, quoted)) in self.lines {
            let lines = first_few(quoted, count);
            notices.push(Notice::note(match reason {
                Reason::Comment => {
                    format!("skipped as comments (--comment none reads them): {lines}")
                }
                Reason::Remark => format!("skipped as notes, not rows: {lines}"),
                Reason::RepeatedHeader => format!("skipped what repeats the header: {lines}"),
                Reason::ExtraTabs => format!("passed over tabs that only line cells up: {lines}"),
            }));
        }
        notices.extend(self.encoding.map(encoding_notice));
        if !self.rounded_columns.is_empty() {
            notices.push(Notice::warning(format!(
                "f64 rounds the integers of {}, which pass 2⁵³; subtract an offset, or give them to --exclude",
                listing(self.rounded_columns.iter().map(|&k| names[k]))
            )));
        }
        if self.bytes_after_array > 0 {
            notices.push(Notice::warning(format!(
                "{} bytes after the array are not read; if numpy.save was called again on this file, \
                 join the arrays and save once",
                self.bytes_after_array
            )));
        }
    }
}

pub(crate) fn encoding_notice(name: &str) -> Notice {
    Notice::note(format!("the text is not UTF-8, and is read as {name} (--encoding names another)"))
}
