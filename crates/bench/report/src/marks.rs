//! Signs that follow a figure wherever it is shown, if it cannot be taken at face value.

use std::fmt;
use std::ops::BitOr;

/// Displays as its signs, or as nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// A contestant ran on narrower kernels than the processor has.
    pub(crate) narrow: bool,
    /// A contestant's answer is unverified.
    pub(crate) unverified: bool,
}

impl Marks {
    pub(crate) fn of_all(marks: impl IntoIterator<Item = Self>) -> Self {
        marks.into_iter().fold(Self::default(), BitOr::bitor)
    }

    /// What the signs mean, if there are any.
    pub(crate) fn legend(self) -> Option<String> {
        let meanings = [
            self.narrow.then_some(
                "† A variant in this figure ran on narrower kernels than the processor has, so \
                 its time is too long, and no lead is taken over it.",
            ),
            self.unverified.then_some("‡ An answer behind this figure is unverified."),
        ];
        let meanings: Vec<&str> = meanings.into_iter().flatten().collect();
        (!meanings.is_empty()).then(|| meanings.join(" "))
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { narrow: self.narrow | other.narrow, unverified: self.unverified | other.unverified }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = [(self.narrow, "†"), (self.unverified, "‡")];
        signs
            .iter()
            .filter(|(is_set, _)| *is_set)
            .try_for_each(|(_, sign)| formatter.write_str(sign))
    }
}
