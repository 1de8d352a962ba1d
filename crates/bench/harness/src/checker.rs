//! A workload's judge, held to the timeout and to Ctrl-C as a worker is.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Context;
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Arrays, Check, Judge, Parameters, stopping};

/// After an interruption, the answers in hand may be checked for this long in all.
const LAST_CHECKS: Duration = Duration::from_millis(400);

/// Whatever it cannot check in time is unverified. Only one may be at work at a time.
pub struct Checker<'a> {
    /// It is absent if it was stopped while it replayed the job.
    judge: Option<Box<dyn Judge>>,
    patience: Patience<'a>,
}

struct Patience<'a> {
    timeout: Duration,
    interrupted: &'a AtomicBool,
    /// The moment at which it first saw the interruption.
    noticed: OnceLock<Instant>,
}

impl Patience<'_> {
    fn attempt<R>(&self, work: impl FnOnce() -> R) -> Option<R> {
        let start = Instant::now();
        let must_stop = || {
            start.elapsed() > self.timeout
                || (self.interrupted.load(Ordering::Relaxed)
                    && self.noticed.get_or_init(Instant::now).elapsed() > LAST_CHECKS)
        };
        stopping::until(must_stop, work)
    }
}

impl<'a> Checker<'a> {
    /// `timeout` limits its preparation, and each check.
    pub fn new(
        case: &Case,
        input: &Input,
        timeout: Duration,
        interrupted: &'a AtomicBool,
    ) -> anyhow::Result<Self> {
        let patience = Patience { timeout, interrupted, noticed: OnceLock::new() };
        let judge = patience.attempt(|| case.workload.judge(input)).transpose();
        let judge =
            judge.with_context(|| format!("{} on {}", case.workload.name(), case.source))?;
        Ok(Self { judge, patience })
    }

    fn attempt(&self, check: impl FnOnce(&dyn Judge) -> Vec<Check>) -> Vec<Check> {
        let checks = self.judge.as_deref().and_then(|judge| self.patience.attempt(|| check(judge)));
        checks.unwrap_or_else(|| vec![Check::unfinished()])
    }
}

impl Judge for Checker<'_> {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        self.attempt(|judge| judge.check(answer))
    }

    fn compare(&self, first: &Arrays, second: &Arrays) -> Vec<Check> {
        self.attempt(|judge| judge.compare(first, second))
    }

    fn hints(&self) -> Parameters {
        self.judge.as_ref().map(|judge| judge.hints()).unwrap_or_default()
    }

    fn advice(&self) -> Option<String> {
        self.judge.as_ref()?.advice()
    }
}
