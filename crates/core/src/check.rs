//! The outcome of checking an answer.

use ndarray::{ArrayView, IntoDimension};

use crate::Arrays;

pub(crate) const SHAPES: &str = "shapes";

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The value is within the limit.
    Passed,
    /// It is past the limit, or NaN.
    Failed,
    /// The input leaves the check nothing to test.
    Skipped,
}

/// A measured error against its limit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// Its name in result files.
    pub name: &'static str,
    /// The error, unless the check was skipped.
    pub value: Option<f64>,
    /// The largest error that passes.
    pub limit: f64,
}

impl Check {
    pub(crate) fn new(name: &'static str, value: impl Into<Option<f64>>, limit: f64) -> Self {
        Self { name, value: value.into(), limit }
    }

    /// A check that passes if it finds no fault.
    pub(crate) fn count(name: &'static str, faults: usize) -> Self {
        Self::new(name, faults as f64, 0.0)
    }

    /// How it came out.
    pub fn verdict(&self) -> Verdict {
        match self.value {
            None => Verdict::Skipped,
            Some(value) if value <= self.limit => Verdict::Passed,
            Some(_) => Verdict::Failed,
        }
    }

    /// Whether it makes the answer wrong.
    pub fn failed(&self) -> bool {
        self.verdict() == Verdict::Failed
    }
}

/// The array of this name, if it has this shape.
pub(crate) fn shaped<'a, S: IntoDimension>(
    answer: &'a Arrays,
    name: &str,
    shape: S,
) -> Option<ArrayView<'a, f64, S::Dim>> {
    let array = answer.get(name)?.view().into_dimensionality().ok()?;
    (array.raw_dim() == shape.into_dimension()).then_some(array)
}

/// Checks that the answer has its parts and that they are finite, and only then the rest.
pub(crate) fn after_form<P>(
    answer: &Arrays,
    parts: Option<P>,
    rest: impl FnOnce(P) -> Vec<Check>,
) -> Vec<Check> {
    let Some(parts) = parts else { return vec![Check::count(SHAPES, 1)] };
    let not_finite = answer.values().flatten().filter(|value| !value.is_finite()).count();
    let mut checks = vec![Check::count(SHAPES, 0), Check::count("finite", not_finite)];
    if not_finite == 0 {
        checks.extend(rest(parts));
    }
    checks
}

/// Checks answers for one input in one precision.
pub trait Judge {
    /// Checks an answer, however malformed, on its own. The first check with a limit above zero is
    /// the one that reports plot as accuracy.
    fn check(&self, answer: &Arrays) -> Vec<Check>;

    /// Compares two answers that passed [`Self::check`].
    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check>;

    /// What the user could do about an answer that failed, if the input itself suggests a cause.
    fn advice(&self) -> Option<String> {
        None
    }

    /// What these checks found wrong, in words, if anything.
    fn explain(&self, checks: &[Check]) -> Option<String> {
        let failed: Vec<&Check> = checks.iter().filter(|check| check.failed()).collect();
        let describe = |Check { name, value, limit }: &Check| match value {
            Some(value) if *limit > 0.0 => {
                format!("{name} is {value:.2e}, past the limit of {limit}")
            }
            _ if *name == SHAPES => {
                "one of its arrays is missing or has the wrong shape".to_owned()
            }
            _ => format!("it fails the check \"{name}\""),
        };
        let faults: Vec<String> = failed.iter().copied().map(describe).collect();
        // Advice is about precision, which cannot explain a fault that is counted.
        let advice = self.advice().filter(|_| failed.iter().all(|check| check.limit > 0.0));
        let advice = advice.map(|advice| format!(". {advice}")).unwrap_or_default();
        (!failed.is_empty()).then(|| faults.join("; ") + &advice)
    }
}
