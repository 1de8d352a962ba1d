//! What the checks make of the one answer of `run`.

use cortexbench_core::{Arrays, Check, Judge};

pub(super) enum Verdict {
    Unchecked,
    /// The answer passed, and the checker has these remarks on it.
    Passed(Vec<String>),
    /// The answer is a sound one, though rounding led to another than the checker's own. The reason
    /// comes with the checker's remarks.
    OnAnotherPath(String, Vec<String>),
    /// The checks cannot tell whether the answer is a sound one.
    Doubtful(String),
    Wrong(String),
}

impl Verdict {
    pub(super) fn of(answer: &Arrays, judge: &dyn Judge) -> Self {
        let checks = judge.check(answer);
        match (judge.explain(&checks), judge.explain_doubt(&checks)) {
            (Some(reason), _) => Self::Wrong(reason),
            (_, Some(reason)) if checks.iter().any(Check::questions_answer) => {
                Self::Doubtful(reason)
            }
            (_, Some(reason)) => Self::OnAnotherPath(reason, judge.remarks(answer)),
            (None, None) => Self::Passed(judge.remarks(answer)),
        }
    }

    pub(super) fn status(&self) -> &'static str {
        match self {
            Self::Unchecked => "unchecked",
            Self::Passed(_) => "ok",
            Self::OnAnotherPath(..) | Self::Doubtful(_) => "unverified",
            Self::Wrong(_) => "wrong",
        }
    }

    pub(super) fn reason(&self) -> Option<&str> {
        match self {
            Self::Unchecked | Self::Passed(_) => None,
            Self::OnAnotherPath(reason, _) | Self::Doubtful(reason) | Self::Wrong(reason) => {
                Some(reason)
            }
        }
    }

    pub(super) fn withholds_answer(&self) -> bool {
        matches!(self, Self::Doubtful(_) | Self::Wrong(_))
    }
}
