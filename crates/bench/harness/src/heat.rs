//! A heat is one case in one precision: its contestants are checked, then timed in shared rounds.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use cortexbench_core::{Check, Judge};
use cortexbench_results::{Contestant, Role};
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::blame::{Suspect, at_fault};
use crate::contestant::{ContestantState, Interrupted};
use crate::plausibility::Floor;
use crate::protocol::Load;
use crate::schedule::ROUNDS_PER_PROCESS;
use crate::worker::{Fault, Worker};
use crate::{Plan, PlannedVariant, Schedule, run_rounds};

pub(crate) struct Heat<'a> {
    pub(crate) plan: &'a Plan,
    /// The request that starts each worker, but for its number of threads.
    pub(crate) load: Load,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) floor: Floor,
    pub(crate) interrupted: &'a AtomicBool,
    pub(crate) progress: &'a ProgressBar,
    /// The contestants whose first call is over are kept here, so an interrupted heat still has
    /// them.
    pub(crate) contestants: Vec<ContestantState<'a>>,
}

impl<'a> Heat<'a> {
    /// An interruption ends the calls, but whatever they gave is still checked.
    pub(crate) fn run(
        &mut self,
        lineup: Vec<(&'a PlannedVariant, Contestant)>,
        random: &mut fastrand::Rng,
    ) {
        let started = self.check_first_answers(lineup);
        self.compare_answers();
        if let (Ok(()), Some(schedule)) = (started, self.plan.schedule) {
            self.time(schedule, random).ok();
            self.check_last_answers();
        }
    }

    fn check_first_answers(
        &mut self,
        lineup: Vec<(&'a PlannedVariant, Contestant)>,
    ) -> Result<(), Interrupted> {
        self.restart_progress(lineup.len());
        for (variant, id) in lineup {
            let mut contestant = ContestantState::new(variant, id, Role::Contestant);
            show(self.progress, "checking", &contestant);
            let started = self.start(&mut contestant);
            if !matches!(started, Err(Fault::Declined)) {
                contestant.attempt(|_| started)?;
                contestant.attempt(|contestant| contestant.check_answer(self.judge).map(drop))?;
                self.contestants.push(contestant);
            }
            self.progress.inc(1);
        }
        Ok(())
    }

    fn time(&mut self, schedule: Schedule, random: &mut fastrand::Rng) -> Result<(), Interrupted> {
        for contestant in &mut self.contestants {
            contestant.attempt(|contestant| contestant.calibrate(self.floor))?;
        }
        self.add_control()?;
        self.take_samples(schedule, random)
    }

    /// An answer may go wrong only on a later call.
    fn check_last_answers(&mut self) {
        let mut any_new = false;
        for contestant in
            self.contestants.iter_mut().filter(|contestant| contestant.role == Role::Contestant)
        {
            let checked = contestant.attempt(|contestant| {
                contestant.check_answer(self.judge).map(|new| any_new |= new)
            });
            if checked.is_err() {
                contestant
                    .doubt("the run was interrupted before its last answer was checked".into());
            }
        }
        if any_new {
            self.compare_answers();
        }
    }

    fn start(&self, contestant: &mut ContestantState<'a>) -> Result<(), Fault> {
        self.launcher().launch(contestant)?;
        contestant.make_first_call()
    }

    fn launcher(&self) -> Launcher<'a> {
        Launcher {
            load: self.load.clone(),
            timeout: self.plan.timeout,
            interrupted: self.interrupted,
        }
    }

    /// A disagreement counts against the answer at fault alone. If nothing says which that is, both
    /// are unverified.
    fn compare_answers(&mut self) {
        let contestants = self.contestants.iter().enumerate();
        let passed = contestants
            .filter_map(|(index, contestant)| Some((index, contestant.answer.as_ref()?)));
        let outcomes = passed
            .tuple_combinations()
            .map(|((i, first), (j, second))| ([i, j], self.judge.compare(first, second)))
            .collect_vec();
        let disputes = outcomes.iter().filter(|(_, checks)| checks.iter().any(Check::failed));
        let disputes = disputes.map(|&(pair, _)| pair).collect_vec();
        let compared = outcomes.iter().flat_map(|(_, checks)| checks).map(|check| check.name);
        let compared = compared.unique().collect_vec();
        let suspects = self.contestants.iter().map(|contestant| {
            let own =
                contestant.checks.iter().filter(|c| c.limit > 0.0 && !compared.contains(&c.name));
            let error =
                own.filter_map(|check| Some(check.value? / check.limit)).fold(0.0, f64::max);
            Suspect { variant: &contestant.id.variant, error }
        });
        let blamed = at_fault(&suspects.collect_vec(), &disputes);

        for ([i, j], checks) in outcomes {
            let failed = checks.iter().find(|check| check.failed());
            for (own, other) in [(i, j), (j, i)] {
                match (blamed.contains(&own), blamed.contains(&other), failed) {
                    (false, true, _) => {}
                    (false, false, Some(Check { name, .. })) => {
                        let other = &self.contestants[other].id.variant;
                        let reason = format!(
                            "it fails \"{name}\" against {other}, and nothing shows which is at \
                             fault; enter a third variant"
                        );
                        self.contestants[own].doubt(reason);
                    }
                    _ => self.contestants[own].note_checks(checks.clone(), self.judge),
                }
            }
        }
    }

    /// A second process of the fastest contestant. Whatever sets the two apart is noise.
    fn add_control(&mut self) -> Result<(), Interrupted> {
        let running = self.contestants.iter().filter(|contestant| contestant.status.is_timed());
        if let Some(fastest) = running.min_by(|a, b| a.estimate.total_cmp(&b.estimate)) {
            let mut control =
                ContestantState::new(fastest.variant, fastest.id.clone(), Role::Control);
            control.attempt(|control| self.start(control))?;
            control.estimate = fastest.estimate;
            self.contestants.push(control);
        }
        Ok(())
    }

    fn take_samples(
        &mut self,
        schedule: Schedule,
        random: &mut fastrand::Rng,
    ) -> Result<(), Interrupted> {
        let rounds_left = |contestant: &ContestantState<'_>| {
            let last = if contestant.status.is_timed() {
                schedule.rounds_for(contestant.estimate)
            } else {
                0
            };
            contestant.samples.len() as u32 + 1..last + 1
        };
        self.restart_progress(
            self.contestants.iter().map(|contestant| rounds_left(contestant).len()).sum(),
        );
        let (progress, floor, launcher) = (self.progress, self.floor, self.launcher());
        for first in (1..=schedule.rounds).step_by(ROUNDS_PER_PROCESS as usize) {
            if first > 1 {
                self.check_last_answers();
                let going_on =
                    self.contestants.iter_mut().filter(|one| !rounds_left(one).is_empty());
                for contestant in going_on {
                    show(progress, "restarting", contestant);
                    contestant.attempt(|contestant| {
                        launcher.launch(contestant)?;
                        contestant.warm_up()
                    })?;
                }
            }
            run_rounds(
                &mut self.contestants,
                first..=schedule.rounds.min(first.saturating_add(ROUNDS_PER_PROCESS - 1)),
                random,
                |contestant, round| rounds_left(contestant).contains(&round),
                |contestant, round| {
                    show(progress, &format!("round {round}:"), contestant);
                    contestant.attempt(|contestant| contestant.take_sample(floor))?;
                    progress.inc(1);
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    fn restart_progress(&self, steps: usize) {
        self.progress.set_length(steps as u64);
        self.progress.set_position(0);
    }
}

/// What starts a heat's workers.
struct Launcher<'a> {
    load: Load,
    timeout: Duration,
    interrupted: &'a AtomicBool,
}

impl<'a> Launcher<'a> {
    /// Gives the contestant a new worker. Its old one ends first, so that the two never share the memory.
    fn launch(&self, contestant: &mut ContestantState<'a>) -> Result<(), Fault> {
        contestant.worker = None;
        let load = self.load.on_threads(contestant.id.threads);
        let (worker, loaded) =
            Worker::start(&contestant.variant.launch, load, self.timeout, self.interrupted)?;
        contestant.worker = Some(worker);
        if contestant.details.is_empty() {
            contestant.details = loaded.details;
        }
        Ok(())
    }
}

fn show(progress: &ProgressBar, action: &str, contestant: &ContestantState<'_>) {
    let Contestant { variant, threads, .. } = &contestant.id;
    progress.set_message(format!("{action} {variant} on {threads}"));
}
