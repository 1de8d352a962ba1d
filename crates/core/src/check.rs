//! The outcome of checking an answer.

use ndarray::{CowArray, IntoDimension};

use crate::{AnyArray, Arrays, Parameters};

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
    /// It is past the limit, but an honest solver could be as far on this input.
    Unverified,
}

/// Why an error that is past its limit does not show an answer to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Rounding,
    /// Rounding decides which of several right answers a solver comes to.
    Path,
    /// Too many steps of the replay came close to a test, or did not converge, to be compared.
    Excused,
    /// The job draws random numbers, and on this input they move the answer as much as a fault would.
    Chance,
    /// The original algorithm does not reach the answer either.
    Unconverged,
    /// The input has no one answer, and any that is given means nothing.
    Arbitrary,
    /// The checker was stopped.
    Unfinished,
}

impl Doubt {
    fn describe(self) -> &'static str {
        match self {
            Self::Rounding => "Rounding could explain that, so the checks cannot tell",
            Self::Path => "On this input rounding decides the path, so the replay is no reference",
            Self::Excused => {
                "That share of the steps did not converge, or could go either way, and was not compared"
            }
            Self::Chance => "The input is so short or so uneven that chance could explain that",
            Self::Unconverged => {
                "The answer is not shown to be near the optimum, which the original algorithm misses too"
            }
            Self::Arbitrary => "Rounding alone decides the answer to this input",
            Self::Unfinished => "The checker was interrupted, or ran into the timeout",
        }
    }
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
    /// The largest error that is unverified rather than wrong.
    doubt: f64,
    /// The largest error that rounding could cause, whether or not that excuses it.
    explained: f64,
    cause: Doubt,
}

impl Check {
    pub(crate) fn new(name: &'static str, value: impl Into<Option<f64>>, limit: f64) -> Self {
        Self {
            name,
            value: value.into(),
            limit,
            doubt: limit,
            explained: limit,
            cause: Doubt::Rounding,
        }
    }

    pub(crate) fn in_doubt_up_to(self, doubt: f64) -> Self {
        Self { doubt, explained: doubt, ..self }
    }

    /// An error up to `doubt` is unverified, for this cause.
    pub(crate) fn in_doubt_for(self, cause: Doubt, doubt: f64) -> Self {
        Self { doubt, cause, ..self }
    }

    /// If there is a cause for doubt, no error makes the answer wrong.
    pub(crate) fn in_doubt(self, cause: Option<Doubt>) -> Self {
        let Some(cause) = cause else { return self };
        let value = self.value.map(|value| if value.is_nan() { f64::INFINITY } else { value });
        Self { value, doubt: f64::INFINITY, cause, ..self }
    }

    /// What stands for the checks of a checker that was stopped. This is not stable.
    #[doc(hidden)]
    pub fn unfinished() -> Self {
        Self::count("finished", 1).in_doubt(Some(Doubt::Unfinished))
    }

    /// Whether the answer may be a bad one, and not only another right one than the replay's.
    pub fn questions_answer(&self) -> bool {
        let is_only_the_path = matches!(self.cause, Doubt::Path | Doubt::Excused | Doubt::Chance);
        self.failed() || (self.verdict() == Verdict::Unverified && !is_only_the_path)
    }

    pub(crate) fn explained_up_to(self, explained: f64) -> Self {
        Self { explained, ..self }
    }

    /// A check that passes if it finds no fault.
    pub(crate) fn count(name: &'static str, faults: usize) -> Self {
        Self::new(name, faults as f64, 0.0)
    }

    /// A check that passes if each value is exactly the whole number in its place.
    pub(crate) fn exact<'a, E: Copy + Into<f64> + 'a>(
        name: &'static str,
        found: impl IntoIterator<Item = &'a f64>,
        right: impl IntoIterator<Item = &'a E>,
    ) -> Self {
        Self::count(name, found.into_iter().zip(right).filter(|&(&a, &b)| a != b.into()).count())
    }

    /// How it came out.
    pub fn verdict(&self) -> Verdict {
        match self.value {
            None => Verdict::Skipped,
            Some(value) if value <= self.limit => Verdict::Passed,
            Some(value) if value <= self.doubt => Verdict::Unverified,
            Some(_) => Verdict::Failed,
        }
    }

    /// Whether it makes the answer wrong.
    pub fn failed(&self) -> bool {
        self.verdict() == Verdict::Failed
    }

    /// Describes a check that is past its limit.
    fn describe(&self) -> String {
        let Self { name, limit, .. } = self;
        match self.value {
            Some(value) if *limit > 0.0 => {
                format!("{name} is {value:.2e}, past the limit of {limit}")
            }
            _ if *name == SHAPES => {
                "one of its arrays is missing or has the wrong shape".to_owned()
            }
            _ => format!("it fails the check \"{name}\""),
        }
    }
}

/// The values in `f64` of the array of this name, if it has this shape.
pub(crate) fn shaped<'a, S: IntoDimension>(
    answer: &'a Arrays,
    name: &str,
    shape: S,
) -> Option<CowArray<'a, f64, S::Dim>> {
    let array = answer.get(name)?.widened().into_dimensionality().ok()?;
    (array.raw_dim() == shape.into_dimension()).then_some(array)
}

/// Checks that the answer has its parts and that they are finite, and only then the rest.
pub(crate) fn if_well_formed<P>(
    answer: &Arrays,
    parts: Option<P>,
    rest: impl FnOnce(P) -> Vec<Check>,
) -> Vec<Check> {
    let Some(parts) = parts else { return vec![Check::count(SHAPES, 1)] };
    let not_finite = answer.values().map(AnyArray::count_not_finite).sum();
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

    /// Compares two answers that passed [`Self::check`]. By default that is not needed, as where
    /// each was held to the same replay or shown to be near the one solution.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }

    /// What a worker may know in order to choose the loosest tolerance that passes.
    fn hints(&self) -> Parameters {
        Parameters::new()
    }

    /// What the checker knows of an answer that passed, in lines for a person.
    fn remarks(&self, _: &Arrays) -> Vec<String> {
        Vec::new()
    }

    /// What the user could do about an error that rounding caused.
    fn advice(&self) -> Option<String> {
        None
    }

    /// What these checks found wrong, in words, if anything.
    fn explain(&self, checks: &[Check]) -> Option<String> {
        let is_rounding = |check: &Check| check.value.is_some_and(|value| value <= check.explained);
        let advice = self.advice().filter(|_| checks.iter().any(|c| c.failed() && is_rounding(c)));
        Some(with_advice(describe_all(checks, Verdict::Failed)?, advice))
    }

    /// Why these checks cannot tell whether an answer is right, if so.
    fn explain_doubt(&self, checks: &[Check]) -> Option<String> {
        let faults = describe_all(checks, Verdict::Unverified)?;
        let doubts = checks.iter().filter(|check| check.verdict() == Verdict::Unverified);
        let cause = doubts.max_by_key(|check| check.questions_answer())?.cause;
        let advice = self.advice().filter(|_| !matches!(cause, Doubt::Excused | Doubt::Unfinished));
        Some(with_advice(format!("{faults}. {}", cause.describe()), advice))
    }
}

fn describe_all(checks: &[Check], verdict: Verdict) -> Option<String> {
    let found = checks.iter().filter(|check| check.verdict() == verdict);
    let faults: Vec<String> = found.map(Check::describe).collect();
    (!faults.is_empty()).then(|| faults.join("; "))
}

fn with_advice(finding: String, advice: Option<String>) -> String {
    match advice {
        Some(advice) => format!("{finding}. {advice}"),
        None => finding,
    }
}
