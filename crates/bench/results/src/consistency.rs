//! Whether a run's files agree with each other. One that was cut short would otherwise give a
//! report or a comparison that is silently incomplete.

use std::collections::HashSet;

use itertools::Itertools;

use crate::files::{CHECKS, MANIFEST, SAMPLES, SUMMARY};
use crate::{CheckRow, Role, Run, SampleRow, Status, SummaryRow, TOTAL};

/// A file at fault.
pub(crate) struct Damage {
    pub(crate) file: &'static str,
    pub(crate) cause: String,
}

pub(crate) fn find_damage(run: &Run) -> Option<Damage> {
    type Finder = fn(&Run) -> Option<String>;
    let finders: [(_, Finder); 6] = [
        (SUMMARY, stray_summary),
        (SUMMARY, missing_summary),
        (SAMPLES, impossible_sample),
        (SAMPLES, missing_rounds),
        (SAMPLES, unfinished_last_sample),
        (CHECKS, missing_checks),
    ];
    finders.into_iter().find_map(|(file, find)| Some(Damage { file, cause: find(run)? }))
}

fn stray_summary(run: &Run) -> Option<String> {
    let (cases, variants) = (&run.manifest.cases, &run.manifest.variants);
    let is_listed = |row: &SummaryRow| {
        cases.iter().any(|case| case.workload == row.workload && case.case == row.case)
            && variants.iter().any(|variant| variant.name == row.variant)
    };
    if let Some(index) = run.summary.iter().position(|row| !is_listed(row)) {
        return Some(format!("row {} has a case or variant that {MANIFEST} lacks", index + 1));
    }
    let repeated = run.summary.iter().map(SummaryRow::contestant).duplicates().next()?;
    Some(format!("it has two rows for {repeated}"))
}

/// The summary is saved after the samples and checks, so a run that was killed may lack its end.
fn missing_summary(run: &Run) -> Option<String> {
    let listed: HashSet<_> = run.summary.iter().map(SummaryRow::contestant).collect();
    let measured = run.samples.iter().map(SampleRow::contestant);
    let measured = measured.chain(run.checks.iter().map(CheckRow::contestant));
    let noted = run.manifest.notes.iter().map(|note| note.contestant.clone());
    let mut known = measured.filter(|_| run.manifest.complete).chain(noted);
    let missing = known.find(|contestant| !listed.contains(contestant))?;
    Some(format!("it is cut short or damaged: it has no row for {missing}"))
}

fn impossible_sample(run: &Run) -> Option<String> {
    let is_time = |row: &SampleRow| row.calls > 0 && (0.0..f64::INFINITY).contains(&row.seconds);
    let index = run.samples.iter().position(|row| !is_time(row))?;
    Some(format!("row {} has an impossible time", index + 1))
}

/// A control runs as many rounds as its twin, unless it failed or the run was interrupted.
fn missing_rounds(run: &Run) -> Option<String> {
    let totals = run.samples.iter().filter(|row| row.stage == TOTAL);
    let rounds = totals.map(|row| (row.contestant(), row.role, row.round)).unique();
    let rounds = rounds.counts_by(|(contestant, role, _)| (contestant, role));
    run.summary.iter().filter(|row| row.status.is_timed()).find_map(|row| {
        let (contestant, expected) = (row.contestant(), row.samples);
        let rounds_as = |role| rounds.get(&(contestant.clone(), role)).copied();
        let has_note = run.manifest.notes.iter().any(|note| note.contestant == contestant);
        let control = rounds_as(Role::Control).filter(|_| run.manifest.complete && !has_note);
        let counts = [rounds_as(Role::Contestant).unwrap_or(0)].into_iter().chain(control);
        let found = counts.into_iter().find(|&found| found != expected)?;
        Some(format!(
            "it is cut short or damaged: it has {found} rounds of {contestant}, and {SUMMARY} \
             counts {expected}"
        ))
    })
}

/// The last round lacks stages that each of its worker's earlier rounds has.
fn unfinished_last_sample(run: &Run) -> Option<String> {
    let last = run.samples.last()?;
    let contestant = last.contestant();
    let own = run.samples.iter().filter(|row| row.role == last.role && row.is(&contestant));
    let mut rows = own.counts_by(|row| row.round);
    let found = rows.remove(&last.round)?;
    let usual = rows.values().all_equal_value().ok().filter(|_| rows.len() > 1)?;
    (found < *usual)
        .then(|| format!("it is cut short, within round {} of {contestant}", last.round))
}

fn missing_checks(run: &Run) -> Option<String> {
    let counts = run.checks.iter().counts_by(CheckRow::contestant);
    let count = |row: &SummaryRow| counts.get(&row.contestant()).copied().unwrap_or(0);
    let is_checked = |row: &&SummaryRow| row.status.is_timed() || row.status == Status::Wrong;
    let missing = run.summary.iter().filter(is_checked).find(|row| count(row) == 0)?;
    Some(format!("it is cut short or damaged: it has no check of {}", missing.contestant()))
}
