//! Some of a file's lines, as `3,7-9` writes them.

use std::str::FromStr;

use itertools::Itertools;

/// Lines of a text, or rows of another format. Both count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineSet {
    /// The first and the last of each range. They are in order, and apart.
    ranges: Vec<[usize; 2]>,
}

impl LineSet {
    fn new(ranges: impl Iterator<Item = [usize; 2]>) -> Self {
        let joined = ranges.sorted().coalesce(|left, right| {
            if right[0] <= left[1] {
                Ok([left[0], left[1].max(right[1])])
            } else {
                Err((left, right))
            }
        });
        Self { ranges: joined.collect() }
    }

    pub(crate) fn with(&self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self::new(lines.into_iter().map(|line| [line; 2]).chain(self.ranges.iter().copied()))
    }

    /// Whether it has no line.
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub(crate) fn contains(&self, line: usize) -> bool {
        let place = self.ranges.partition_point(|&[_, last]| last < line);
        self.ranges.get(place).is_some_and(|&[first, _]| first <= line)
    }

    /// With the lines of another.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.ranges.into_iter().chain(other.ranges))
    }
}

impl FromStr for LineSet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1..=last).contains(&first).then_some([first, last])
        };
        let ranges: Option<Vec<_>> = text.split(',').map(range).collect();
        Ok(Self::new(ranges.ok_or("expected numbers from 1, such as 3,7-9")?.into_iter()))
    }
}
