//! Input that is not accepted.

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
