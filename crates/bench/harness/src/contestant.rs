//! One contestant's progress through a heat.

use std::time::Duration;

use cortexbench_core::{Arrays, Check, Details, Judge, Verdict};
use cortexbench_results::{Contestant, Role, Status};

use crate::gauge::Gauge;
use crate::plausibility::{Floor, plausible_sample};
use crate::protocol::Sample;
use crate::schedule::{
    SAMPLE, VERY_SLOW_BASELINE_SECONDS, VERY_SLOW_SECONDS, WARM_UP_BELOW_SECONDS,
};
use crate::worker::{Fault, Worker};
use crate::{PlannedVariant, Schedule};

/// The user stopped the run.
pub(crate) struct Interrupted;

pub(crate) struct ContestantState<'a> {
    pub(crate) variant: &'a PlannedVariant,
    pub(crate) id: Contestant,
    pub(crate) role: Role,
    /// It has a worker while its status is a timed one, unless a restart was interrupted.
    pub(crate) worker: Option<Worker<'a>>,
    pub(crate) status: Status,
    pub(crate) note: Option<String>,
    pub(crate) details: Details,
    /// The worst outcome of each check.
    pub(crate) checks: Vec<Check>,
    /// The first answer, once it has been checked.
    pub(crate) answer: Option<Arrays>,
    pub(crate) peak_bytes: Option<u64>,
    /// Whether it met a full disk. It is then not to blame for being out, and the run cannot go on.
    pub(crate) met_full_disk: bool,
    /// A rough time for one call, for scheduling only.
    pub(crate) estimate: f64,
    /// From so many seconds on, its calls are too dear to make untimed.
    very_slow: f64,
    first_call: Sample,
    /// Whether it has made a call since its answer was checked.
    has_unchecked_call: bool,
    /// It has a sample for each round, from the first.
    pub(crate) samples: Vec<Sample>,
}

impl<'a> ContestantState<'a> {
    pub(crate) fn new(
        variant: &'a PlannedVariant,
        id: Contestant,
        role: Role,
        is_baseline: bool,
    ) -> Self {
        Self {
            variant,
            id,
            role,
            worker: None,
            status: Status::Ok,
            note: None,
            details: Details::new(),
            checks: Vec::new(),
            answer: None,
            peak_bytes: None,
            met_full_disk: false,
            estimate: f64::INFINITY,
            very_slow: if is_baseline { VERY_SLOW_BASELINE_SECONDS } else { VERY_SLOW_SECONDS },
            first_call: Sample::default(),
            has_unchecked_call: false,
            samples: Vec::new(),
        }
    }

    pub(crate) fn label(&self) -> String {
        format!("{} on {}", self.id.variant, self.id.threads)
    }

    fn is_very_slow(&self) -> bool {
        self.estimate >= self.very_slow
    }

    /// Whether it is still in, and is due to give a sample in this round.
    pub(crate) fn takes_part(&self, schedule: Schedule, round: u32) -> bool {
        let last = schedule.rounds_for(self.estimate, self.is_very_slow());
        self.status.is_timed() && (self.samples.len() as u32 + 1..=last).contains(&round)
    }

    /// Takes a step unless the contestant is out. A fault puts it out.
    pub(crate) fn attempt(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Interrupted> {
        if !self.status.is_timed() {
            return Ok(());
        }
        let Err(fault) = step(self) else { return Ok(()) };
        self.met_full_disk = matches!(fault, Fault::FullDisk);
        let status = match fault {
            Fault::Interrupted => return Err(Interrupted),
            Fault::Crashed(_) | Fault::Declined => Status::Crashed,
            Fault::Unavailable(_) | Fault::FullDisk => Status::Unavailable,
            Fault::Timeout(_) => Status::Timeout,
            Fault::Implausible(_) => Status::Implausible,
        };
        self.retire(status, fault.to_string());
        Ok(())
    }

    fn retire(&mut self, status: Status, reason: String) {
        (self.status, self.note, self.worker, self.answer) = (status, Some(reason), None, None);
    }

    /// Keeps the contestant in, though nothing shows that its answer is right.
    pub(crate) fn doubt(&mut self, reason: String) {
        if self.status == Status::Ok {
            (self.status, self.note) = (Status::Unverified, Some(reason));
        }
    }

    fn worker(&mut self) -> &mut Worker<'a> {
        self.worker.as_mut().expect("a contestant that is still in has a worker")
    }

    fn call(&mut self, at_least: Duration) -> Result<Sample, Fault> {
        let sample = self.worker().run(at_least)?;
        self.has_unchecked_call = true;
        Ok(sample)
    }

    fn sample(&mut self, floor: Floor) -> Result<Sample, Fault> {
        let floor = floor.on_threads(self.id.threads);
        plausible_sample(SAMPLE, floor, |length| self.call(length))?.map_err(Fault::Implausible)
    }

    /// The first call gives the peak memory, since later ones reuse what the allocator kept.
    pub(crate) fn make_first_call(&mut self) -> Result<(), Fault> {
        let gauge = Gauge::start(self.worker().id());
        self.first_call = self.call(Duration::ZERO)?;
        self.estimate = self.first_call.per_call();
        self.peak_bytes = gauge.and_then(|gauge| gauge.peak_bytes());
        Ok(())
    }

    /// A short first call was cold, and its estimate is replaced. One of seconds was not, and is the
    /// sample of the first round.
    pub(crate) fn calibrate(&mut self, floor: Floor) -> Result<(), Fault> {
        self.first_call.ensure_single_call().map_err(Fault::Implausible)?;
        if self.estimate < WARM_UP_BELOW_SECONDS {
            self.estimate = self.sample(floor)?.per_call();
        } else if self.is_very_slow() && self.first_call.fills_wall_clock() {
            self.samples.push(self.first_call.clone());
        }
        Ok(())
    }

    /// A new worker's first call is cold, which shows in any call but one of seconds.
    pub(crate) fn warm_up(&mut self) -> Result<(), Fault> {
        if !self.is_very_slow() {
            self.call(Duration::ZERO)?;
        }
        Ok(())
    }

    pub(crate) fn take_sample(&mut self, floor: Floor) -> Result<(), Fault> {
        if self.estimate < WARM_UP_BELOW_SECONDS {
            self.call(Duration::ZERO)?;
        }
        let sample = self.sample(floor)?;
        self.samples.push(sample);
        Ok(())
    }

    /// Checks the last call's answer, unless it is the one that has already passed. Returns whether
    /// it was new.
    pub(crate) fn check_answer(&mut self, judge: &dyn Judge) -> Result<bool, Fault> {
        if !self.has_unchecked_call {
            return Ok(false);
        }
        let answer = self.worker().answer()?;
        self.has_unchecked_call = false;
        let is_new = self.answer.as_ref() != Some(&answer);
        if is_new {
            let checks = judge.check(&answer);
            self.answer = Some(answer);
            self.note_checks(checks, judge);
        }
        Ok(is_new)
    }

    pub(crate) fn note_checks(&mut self, checks: Vec<Check>, judge: &dyn Judge) {
        for check in checks {
            match self.checks.iter_mut().find(|known| known.name == check.name) {
                Some(known) if severity(&check) > severity(known) => *known = check,
                Some(_) => {}
                None => self.checks.push(check),
            }
        }
        if let Some(reason) = judge.explain(&self.checks) {
            self.retire(Status::Wrong, reason);
        } else if let Some(reason) = judge.explain_doubt(&self.checks) {
            self.doubt(reason);
        }
    }
}

fn severity(check: &Check) -> (bool, bool, Option<f64>) {
    (check.failed(), check.verdict() == Verdict::Unverified, check.value)
}
