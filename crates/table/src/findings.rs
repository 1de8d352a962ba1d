//! What a pass over a file meets that its survey could not see.

use std::collections::BTreeMap;

use crate::error::{excerpt, first_few};

const QUOTED_LINES: usize = 3;

/// Why a line was not read as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Comment,
    Remark,
    RepeatedHeader,
    ExtraTabs,
    Gap,
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The number of lines, and the first few.
    lines: BTreeMap<Reason, (usize, Vec<String>)>,
    pub(crate) encoding: Option<&'static str>,
}

impl Findings {
    pub(crate) fn add_line(&mut self, reason: Reason, line: usize, text: &str) {
        self.add(reason, || format!("line {line} ({:?})", excerpt(text.trim())));
    }

    pub(crate) fn add(&mut self, reason: Reason, place: impl FnOnce() -> String) {
        let (count, quoted) = self.lines.entry(reason).or_default();
        *count += 1;
        quoted.extend((quoted.len() < QUOTED_LINES).then(place));
    }

    pub(crate) fn merge(&mut self, later: Self) {
        for (reason, (more, lines)) in later.lines {
            let (count, quoted) = self.lines.entry(reason).or_default();
            *count += more;
            quoted.extend(lines.into_iter().take(QUOTED_LINES - quoted.len()));
        }
        self.encoding = self.encoding.or(later.encoding);
    }

    pub(crate) fn report(self, notes: &mut Vec<String>) {
        for (reason, (count, quoted)) in self.lines {
            let what = match reason {
                Reason::Comment => "skipped as comments (--comment none reads them)",
                Reason::Remark => "skipped as notes, not rows",
                Reason::RepeatedHeader => "skipped what repeats the header",
                Reason::ExtraTabs => "passed over tabs that only line cells up",
                Reason::Gap => "values are missing in",
            };
            notes.push(format!("{what}: {}", first_few(&quoted, count)));
        }
        notes.extend(self.encoding.map(encoding_note));
    }
}

pub(crate) fn encoding_note(name: &str) -> String {
    format!("the text is not UTF-8, and is read as {name} (--encoding names another)")
}
