//! Some of a file's lines, as `3,7-9` writes them.

use std::str::FromStr;

use rangemap::RangeInclusiveSet;

/// Lines of a text, or rows of another format. Both count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineSet(RangeInclusiveSet<usize>);

impl LineSet {
    pub(crate) fn extend(&mut self, lines: impl IntoIterator<Item = usize>) {
        self.0.extend(lines.into_iter().map(|line| line..=line));
    }

    /// Whether it has no line.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn contains(&self, line: usize) -> bool {
        self.0.contains(&line)
    }

    /// Adds the lines of another set.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0.into_iter().chain(other.0).collect())
    }
}

impl FromStr for LineSet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1 <= first && first <= last && last < usize::MAX).then_some(first..=last)
        };
        let ranges: Option<_> = text.split(',').map(range).collect();
        ranges.map(Self).ok_or("expected numbers from 1, such as 3,7-9")
    }
}
