//! A heat is one case in one precision: its contestants are checked, then timed in shared rounds.

use cortexbench_core::{Check, Judge};
use cortexbench_results::{Contestant, Role};
use itertools::Itertools;

use crate::blame::{Suspect, at_fault};
use crate::contestant::{ContestantState, Interrupted};
use crate::launcher::Launcher;
use crate::plausibility::Floor;
use crate::progress::Progress;
use crate::worker::Fault;
use crate::{Plan, PlannedVariant, Schedule, run_rounds};

pub(crate) struct Heat<'a, 'p> {
    pub(crate) plan: &'a Plan,
    pub(crate) launcher: Launcher<'a>,
    pub(crate) judge: &'a dyn Judge,
    pub(crate) floor: Floor,
    pub(crate) progress: &'p Progress<'p>,
    /// The contestants whose first call is over are kept here, so an interrupted heat still has
    /// them.
    pub(crate) contestants: Vec<ContestantState<'a>>,
}

impl<'a> Heat<'a, '_> {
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
        self.progress.show(0.0, "starting the workers");
        let enter = |(variant, id): (&'a PlannedVariant, _)| {
            let is_baseline = variant.name == self.plan.baseline && !variant.named;
            ContestantState::new(variant, id, Role::Contestant, is_baseline)
        };
        let mut lineup = lineup.into_iter().map(enter).collect_vec();
        let outcomes = self.launcher.launch(&mut lineup.iter_mut().collect_vec());
        for (mut contestant, launched) in lineup.into_iter().zip(outcomes) {
            if !matches!(launched, Err(Fault::Declined)) {
                self.progress.show(0.0, &format!("checking {}", contestant.label()));
                contestant.attempt(|own| launched.and_then(|()| own.make_first_call()))?;
                contestant.attempt(|contestant| contestant.check_answer(self.judge).map(drop))?;
                self.contestants.push(contestant);
            }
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
                ContestantState::new(fastest.variant, fastest.id.clone(), Role::Control, false);
            let launched = self.launcher.launch(&mut [&mut control]).remove(0);
            control.attempt(|own| launched.and_then(|()| own.make_first_call()))?;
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
        let (progress, floor) = (self.progress, self.floor);
        for rounds in schedule.rounds_by_process() {
            if *rounds.start() > 1 {
                self.check_last_answers();
                self.restart(schedule, *rounds.start())?;
            }
            run_rounds(
                &mut self.contestants,
                rounds,
                random,
                |contestant, round| contestant.takes_part(schedule, round),
                |contestant, round| {
                    let action = format!("round {round}, {}", contestant.label());
                    progress.show(schedule.share_before(round), &action);
                    contestant.attempt(|contestant| contestant.take_sample(floor))
                },
            )?;
        }
        Ok(())
    }

    /// Gives a new worker to each contestant that takes part in a round.
    fn restart(&mut self, schedule: Schedule, round: u32) -> Result<(), Interrupted> {
        self.progress.show(schedule.share_before(round), "restarting the workers");
        let going_on = self.contestants.iter_mut().filter(|one| one.takes_part(schedule, round));
        let mut going_on = going_on.collect_vec();
        let outcomes = self.launcher.launch(&mut going_on);
        for (contestant, launched) in going_on.into_iter().zip(outcomes) {
            contestant.attempt(|contestant| launched.and_then(|()| contestant.warm_up()))?;
        }
        Ok(())
    }
}
