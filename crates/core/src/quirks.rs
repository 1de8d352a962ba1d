//! Whether a workload does the original's job or a repaired one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Parameters, Refusal};

/// What to do about the quirks of an original program that spoil its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quirks {
    /// Do the original's job, which is the one that people study.
    #[default]
    Keep,
    /// Give the result that a person with their own files needs.
    Mend,
}

impl Quirks {
    /// The original's job has no parameter, so that its workers need know nothing of this.
    pub(crate) fn parameters(self) -> Parameters {
        let entry = ("quirks".to_owned(), serde_json::json!(self));
        Parameters::from_iter((self == Self::Mend).then_some(entry))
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
