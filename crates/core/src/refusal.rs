//! Input that is not accepted.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why a name, shape or input is not accepted, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// A refusal with this message.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// Refuses a setting that is out of its range.
pub(crate) fn ensure_within<N: Display + PartialOrd>(
    name: &str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<(), Refusal> {
    let (least, most) = (range.start(), range.end());
    let rule = || Refusal::new(format!("{name} is {value}, and must be from {least} to {most}"));
    range.contains(&value).then_some(()).ok_or_else(rule)
}
