//! One contestant's progress through a heat.

use cortexbench_core::{Arrays, Check, Details, Judge};
use cortexbench_results::{Contestant, Role, Status};

use crate::Entrant;
use crate::memory::Gauge;
use crate::protocol::Sample;
use crate::schedule::{SAMPLE, VERY_SLOW_SECONDS, WARM_UP_BELOW_SECONDS};
use crate::worker::{Fault, Worker};

/// The user stopped the run.
pub(crate) struct Interrupted;

pub(crate) struct Entry<'a> {
    pub(crate) entrant: &'a Entrant,
    pub(crate) contestant: Contestant,
    pub(crate) role: Role,
    /// Present for as long as the status is `Ok`.
    pub(crate) worker: Option<Worker<'a>>,
    pub(crate) status: Status,
    pub(crate) note: Option<String>,
    pub(crate) details: Details,
    /// The worst outcome of each check.
    pub(crate) checks: Vec<Check>,
    /// The first answer, once it has been checked.
    pub(crate) answer: Option<Arrays>,
    pub(crate) peak_bytes: Option<u64>,
    /// A rough time for one call, for scheduling only.
    pub(crate) estimate: f64,
    /// The first call, until a round makes another.
    only_call: Option<Sample>,
    /// One for each round from the first.
    pub(crate) samples: Vec<Sample>,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(entrant: &'a Entrant, contestant: Contestant, role: Role) -> Self {
        Self {
            entrant,
            contestant,
            role,
            worker: None,
            status: Status::Ok,
            note: None,
            details: Details::new(),
            checks: Vec::new(),
            answer: None,
            peak_bytes: None,
            estimate: f64::INFINITY,
            only_call: None,
            samples: Vec::new(),
        }
    }

    /// Takes a step unless the contestant is out. A fault puts it out.
    pub(crate) fn attempt(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Interrupted> {
        if self.status != Status::Ok {
            return Ok(());
        }
        let Err(fault) = step(self) else { return Ok(()) };
        let status = match fault {
            Fault::Interrupted => return Err(Interrupted),
            Fault::Crashed(_) | Fault::Declined => Status::Crashed,
            Fault::Unavailable(_) => Status::Unavailable,
            Fault::Timeout(_) => Status::Timeout,
        };
        self.retire(status, fault.to_string());
        Ok(())
    }

    fn retire(&mut self, status: Status, reason: String) {
        (self.status, self.note, self.worker, self.answer) = (status, Some(reason), None, None);
    }

    fn worker(&mut self) -> &mut Worker<'a> {
        self.worker.as_mut().expect("a contestant that is still in has a worker")
    }

    /// The first call gives the peak memory, since later ones reuse what the allocator kept.
    pub(crate) fn first_call(&mut self) -> Result<(), Fault> {
        let gauge = Gauge::start(self.worker().id());
        let call = self.worker().run(Default::default())?;
        (self.estimate, self.only_call) = (call.per_call(), Some(call));
        self.peak_bytes = gauge.and_then(|gauge| gauge.peak_bytes());
        Ok(())
    }

    /// A short first call was cold, and its estimate is replaced. One of seconds was not, and is the
    /// sample of the first round.
    pub(crate) fn calibrate(&mut self) -> Result<(), Fault> {
        if self.estimate < WARM_UP_BELOW_SECONDS {
            self.estimate = self.worker().run(SAMPLE)?.per_call();
        } else if self.estimate >= VERY_SLOW_SECONDS {
            self.samples.extend(self.only_call.clone());
        }
        Ok(())
    }

    pub(crate) fn take_sample(&mut self) -> Result<(), Fault> {
        if self.estimate < WARM_UP_BELOW_SECONDS {
            self.worker().run(Default::default())?;
        }
        let sample = self.worker().run(SAMPLE)?;
        self.samples.push(sample);
        self.only_call = None;
        Ok(())
    }

    /// An answer may go wrong only on a later call.
    pub(crate) fn check_again(&mut self, judge: &dyn Judge) -> Result<(), Fault> {
        if self.only_call.is_some() { Ok(()) } else { self.check_answer(judge) }
    }

    /// Checks the last call's answer, unless it is the one that has already passed.
    pub(crate) fn check_answer(&mut self, judge: &dyn Judge) -> Result<(), Fault> {
        let answer = self.worker().answer()?;
        if self.answer.as_ref() != Some(&answer) {
            let checks = judge.check(&answer);
            self.answer = Some(answer);
            self.note_checks(checks, judge);
        }
        Ok(())
    }

    pub(crate) fn note_checks(&mut self, checks: Vec<Check>, judge: &dyn Judge) {
        for check in checks {
            match self.checks.iter_mut().find(|known| known.name == check.name) {
                Some(known) if check.failed() || check.value > known.value => *known = check,
                Some(_) => {}
                None => self.checks.push(check),
            }
        }
        if let Some(reason) = judge.explain(&self.checks) {
            self.retire(Status::Wrong, reason);
        }
    }
}
