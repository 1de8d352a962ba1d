//! Whether a workload does the original's job or a repaired one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// What to do about the quirks of an original program that spoil its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quirks {
    /// It does the original's job, which is the one that people study.
    #[default]
    Keep,
    /// It gives the result that a person with their own files needs.
    Mend,
}

impl Quirks {
    /// Settings leave kept quirks out of their parameters, so that a worker for the original's job
    /// need know nothing of them.
    pub(crate) fn are_kept(&self) -> bool {
        *self == Self::Keep
    }
}

impl FromStr for Quirks {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match &*text.trim().to_lowercase() {
            "keep" => Ok(Self::Keep),
            "mend" => Ok(Self::Mend),
            _ => Err(Refusal::new("it must be keep or mend")),
        }
    }
}
