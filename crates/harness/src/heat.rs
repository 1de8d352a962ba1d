//! A heat is one case in one precision: its contestants are checked, then timed in shared rounds.

use std::sync::atomic::AtomicBool;

use cortexbench_core::Judge;
use cortexbench_results::{Contestant, Role, Status};
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::entry::{Entry, Interrupted};
use crate::protocol::Load;
use crate::worker::{Fault, Worker};
use crate::{Entrant, Plan, Schedule};

pub(crate) struct Heat<'a> {
    pub(crate) plan: &'a Plan,
    /// The request that starts each worker, but for its number of threads.
    pub(crate) load: Load,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) interrupted: &'a AtomicBool,
    pub(crate) progress: &'a ProgressBar,
    /// Those whose first call is over, so an interrupted heat still has them.
    pub(crate) entries: Vec<Entry<'a>>,
}

impl<'a> Heat<'a> {
    pub(crate) fn run(
        &mut self,
        field: Vec<(&'a Entrant, Contestant)>,
        random: &mut fastrand::Rng,
    ) -> Result<(), Interrupted> {
        self.restart_progress(field.len());
        for (entrant, contestant) in field {
            let mut entry = Entry::new(entrant, contestant, Role::Contestant);
            self.show("checking", &entry);
            let started = self.start(&mut entry);
            if !matches!(started, Err(Fault::Declined)) {
                entry.attempt(|_| started)?;
                entry.attempt(|entry| entry.check_answer(self.judge))?;
                self.entries.push(entry);
            }
            self.progress.inc(1);
        }
        self.compare_answers();
        let Some(schedule) = self.plan.schedule else { return Ok(()) };

        self.entries.iter_mut().try_for_each(|entry| entry.attempt(Entry::calibrate))?;
        self.add_control()?;
        self.run_rounds(schedule, random)?;
        let mut contestants =
            self.entries.iter_mut().filter(|entry| entry.role == Role::Contestant);
        contestants.try_for_each(|entry| entry.attempt(|entry| entry.check_again(self.judge)))
    }

    fn start(&self, entry: &mut Entry<'a>) -> Result<(), Fault> {
        let load = Load { threads: entry.contestant.threads, ..self.load.clone() };
        let (worker, loaded) =
            Worker::start(&entry.entrant.launch, load, self.plan.timeout, self.interrupted)?;
        (entry.worker, entry.details) = (Some(worker), loaded.details);
        entry.first_call()
    }

    /// Where two answers disagree, nothing says which is right, so both are wrong.
    fn compare_answers(&mut self) {
        let entries = self.entries.iter().enumerate();
        let passed = entries.filter_map(|(index, entry)| Some((index, entry.answer.as_ref()?)));
        let outcomes = passed
            .tuple_combinations()
            .map(|((i, first), (j, second))| ([i, j], self.judge.compare(first, second)))
            .collect_vec();
        for (pair, checks) in outcomes {
            for index in pair {
                self.entries[index].note_checks(checks.clone(), self.judge);
            }
        }
    }

    /// A second process of the fastest contestant. Whatever sets the two apart is noise.
    fn add_control(&mut self) -> Result<(), Interrupted> {
        let running = self.entries.iter().filter(|entry| entry.status == Status::Ok);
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
                if entry.status == Status::Ok { schedule.rounds_for(entry.estimate) } else { 0 };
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
                self.entries[index].attempt(Entry::take_sample)?;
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
