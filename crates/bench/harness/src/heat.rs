//! A heat is one case in one precision: its contestants are checked, then timed in shared rounds.

use std::sync::atomic::AtomicBool;

use cortexbench_core::{Check, Judge};
use cortexbench_results::{Contestant, Role};
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::blame::{Suspect, at_fault};
use crate::entry::{Entry, Interrupted};
use crate::plausibility::Floor;
use crate::protocol::Load;
use crate::worker::{Fault, Worker};
use crate::{Entrant, Plan, Schedule};

pub(crate) struct Heat<'a> {
    pub(crate) plan: &'a Plan,
    /// The request that starts each worker, but for its number of threads.
    pub(crate) load: Load,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) floor: Floor,
    pub(crate) interrupted: &'a AtomicBool,
    pub(crate) progress: &'a ProgressBar,
    /// Those whose first call is over, so an interrupted heat still has them.
    pub(crate) entries: Vec<Entry<'a>>,
}

impl<'a> Heat<'a> {
    /// An interruption ends the calls, but whatever they gave is still checked.
    pub(crate) fn run(
        &mut self,
        contestants: Vec<(&'a Entrant, Contestant)>,
        random: &mut fastrand::Rng,
    ) {
        let started = self.check_first_answers(contestants);
        self.compare_answers();
        if let (Ok(()), Some(schedule)) = (started, self.plan.schedule) {
            self.time(schedule, random).ok();
            self.check_last_answers();
        }
    }

    fn check_first_answers(
        &mut self,
        contestants: Vec<(&'a Entrant, Contestant)>,
    ) -> Result<(), Interrupted> {
        self.restart_progress(contestants.len());
        for (entrant, contestant) in contestants {
            let mut entry = Entry::new(entrant, contestant, Role::Contestant);
            self.show("checking", &entry);
            let started = self.start(&mut entry);
            if !matches!(started, Err(Fault::Declined)) {
                entry.attempt(|_| started)?;
                entry.attempt(|entry| entry.check_answer(self.judge).map(drop))?;
                self.entries.push(entry);
            }
            self.progress.inc(1);
        }
        Ok(())
    }

    fn time(&mut self, schedule: Schedule, random: &mut fastrand::Rng) -> Result<(), Interrupted> {
        for entry in &mut self.entries {
            entry.attempt(|entry| entry.calibrate(self.floor))?;
        }
        self.add_control()?;
        self.run_rounds(schedule, random)
    }

    /// An answer may go wrong only on a later call.
    fn check_last_answers(&mut self) {
        let mut any_new = false;
        for entry in self.entries.iter_mut().filter(|entry| entry.role == Role::Contestant) {
            let checked =
                entry.attempt(|entry| entry.check_answer(self.judge).map(|new| any_new |= new));
            if checked.is_err() {
                entry.doubt("the run was interrupted before its last answer was checked".into());
            }
        }
        if any_new {
            self.compare_answers();
        }
    }

    fn start(&self, entry: &mut Entry<'a>) -> Result<(), Fault> {
        let load = Load { threads: entry.contestant.threads, ..self.load.clone() };
        let (worker, loaded) =
            Worker::start(&entry.entrant.launch, load, self.plan.timeout, self.interrupted)?;
        (entry.worker, entry.details) = (Some(worker), loaded.details);
        entry.make_first_call()
    }

    /// A disagreement counts against the answer at fault alone. If nothing says which that is, both
    /// are unverified.
    fn compare_answers(&mut self) {
        let entries = self.entries.iter().enumerate();
        let passed = entries.filter_map(|(index, entry)| Some((index, entry.answer.as_ref()?)));
        let outcomes = passed
            .tuple_combinations()
            .map(|((i, first), (j, second))| ([i, j], self.judge.compare(first, second)))
            .collect_vec();
        let disputes = outcomes.iter().filter(|(_, checks)| checks.iter().any(Check::failed));
        let disputes = disputes.map(|&(pair, _)| pair).collect_vec();
        let compared = outcomes.iter().flat_map(|(_, checks)| checks).map(|check| check.name);
        let compared = compared.unique().collect_vec();
        let suspects = self.entries.iter().map(|entry| {
            let own = entry.checks.iter().filter(|c| c.limit > 0.0 && !compared.contains(&c.name));
            let error =
                own.filter_map(|check| Some(check.value? / check.limit)).fold(0.0, f64::max);
            Suspect { variant: &entry.contestant.variant, error }
        });
        let blamed = at_fault(&suspects.collect_vec(), &disputes);

        for ([i, j], checks) in outcomes {
            let failed = checks.iter().find(|check| check.failed());
            for (own, other) in [(i, j), (j, i)] {
                match (blamed.contains(&own), blamed.contains(&other), failed) {
                    (false, true, _) => {}
                    (false, false, Some(Check { name, .. })) => {
                        let other = &self.entries[other].contestant.variant;
                        let reason = format!(
                            "it fails \"{name}\" against {other}, and nothing shows which is at \
                             fault; enter a third variant"
                        );
                        self.entries[own].doubt(reason);
                    }
                    _ => self.entries[own].note_checks(checks.clone(), self.judge),
                }
            }
        }
    }

    /// A second process of the fastest contestant. Whatever sets the two apart is noise.
    fn add_control(&mut self) -> Result<(), Interrupted> {
        let running = self.entries.iter().filter(|entry| entry.status.is_timed());
        if let Some(fastest) = running.min_by(|a, b| a.estimate.total_cmp(&b.estimate)) {
            let mut control =
                Entry::new(fastest.entrant, fastest.contestant.clone(), Role::Control);
            control.attempt(|control| self.start(control))?;
            control.estimate = fastest.estimate;
            self.entries.push(control);
        }
        Ok(())
    }

    fn run_rounds(
        &mut self,
        schedule: Schedule,
        random: &mut fastrand::Rng,
    ) -> Result<(), Interrupted> {
        let rounds_left = |entry: &Entry<'_>| {
            let last =
                if entry.status.is_timed() { schedule.rounds_for(entry.estimate) } else { 0 };
            entry.samples.len() as u32 + 1..last + 1
        };
        self.restart_progress(self.entries.iter().map(|entry| rounds_left(entry).len()).sum());
        for round in 1..=schedule.rounds {
            let mut order = self
                .entries
                .iter()
                .positions(|entry| rounds_left(entry).contains(&round))
                .collect_vec();
            random.shuffle(&mut order);
            for index in order {
                self.show(&format!("round {round}:"), &self.entries[index]);
                self.entries[index].attempt(|entry| entry.take_sample(self.floor))?;
                self.progress.inc(1);
            }
        }
        Ok(())
    }

    fn restart_progress(&self, steps: usize) {
        self.progress.set_length(steps as u64);
        self.progress.set_position(0);
    }

    fn show(&self, action: &str, entry: &Entry<'_>) {
        let Contestant { variant, threads, .. } = &entry.contestant;
        self.progress.set_message(format!("{action} {variant} on {threads}"));
    }
}
