//! A run's result in one sentence: what failed, which variant won, and by how much.

use cortexbench_results::{Run, Status, SummaryRow, geometric_mean};
use itertools::Itertools;

use crate::heat::Heat;
use crate::marks::Marks;
use crate::units::{count, times};

/// Whether a contestant with this status failed, or is unverified.
pub(crate) fn is_trouble(status: Status) -> bool {
    status.is_failure() || status == Status::Unverified
}

/// A clause for each variant that failed or is unverified, and for each way in which it did.
pub fn failures(run: &Run) -> Vec<String> {
    let rows = run.summary.iter().filter(|row| is_trouble(row.status));
    let kinds = rows.clone().unique_by(|row| (&row.variant, row.status.to_string()));
    let clause = |first: &SummaryRow| {
        let same =
            rows.clone().filter(|row| (&row.variant, row.status) == (&first.variant, first.status));
        let place = match same.unique_by(|row| (&row.workload, &row.case)).count() {
            1 => format!("{} {}", first.workload, first.case),
            cases => count(cases, "case"),
        };
        format!("{} {} on {place}", first.variant, verb(first.status))
    };
    kinds.sorted_by_key(|row| !row.status.is_failure()).map(clause).collect()
}

/// What a contestant with this status did.
pub fn verb(status: Status) -> String {
    match status {
        Status::Crashed => "crashed".to_owned(),
        Status::Timeout => "ran into the timeout".to_owned(),
        Status::Implausible => "reports implausible times".to_owned(),
        status => format!("is {status}"),
    }
}

pub(crate) fn of_run(run: &Run, heats: &[Heat<'_>]) -> String {
    let mut clauses =
        Vec::from_iter((!run.manifest.complete).then(|| "The run was interrupted".to_owned()));
    clauses.extend(failures(run));
    let right = run.summary.iter().filter(|row| row.status == Status::Ok).count();
    clauses.extend(match (clauses.is_empty(), right) {
        (true, 0) => Some("No variant could run".to_owned()),
        (true, 1) => Some("The answer is right".to_owned()),
        (true, _) => Some(format!("All {right} answers are right")),
        (false, 1..) if run.manifest.rounds == 0 => Some(format!(
            "{right} of {} answers are right",
            run.summary.iter().filter(|row| row.status != Status::Unavailable).count()
        )),
        (false, _) => None,
    });
    clauses.extend(winner(heats).or_else(|| only_variant(heats)));
    clauses.join("; ") + "."
}

/// The variant that is the fastest most often, on the fewest threads that have a race.
fn winner(heats: &[Heat<'_>]) -> Option<String> {
    let mut counts = heats.iter().flat_map(Heat::threads).sorted().dedup();
    let threads = counts.find(|&threads| heats.iter().any(|heat| heat.lead(threads).is_some()))?;
    let leads = heats.iter().filter_map(|heat| heat.lead(threads)).collect_vec();
    let wins_of = |name: &str| leads.iter().filter(|lead| lead.first.variant == name).collect_vec();
    let name = leads
        .iter()
        .rev()
        .map(|lead| &lead.first.variant)
        .max_by_key(|name| wins_of(name).len())?;
    let (wins, on) = (wins_of(name), count(threads, "thread"));
    let lead = times(geometric_mean(wins.iter().map(|lead| lead.ratio.median))?)
        + &Marks::of_all(wins.iter().map(|lead| lead.marks)).to_string();
    let next = wins
        .iter()
        .map(|lead| lead.second.variant.as_str())
        .all_equal_value()
        .unwrap_or("the next variant");
    let (cases, mean) = match (wins.len(), leads.len()) {
        (_, 1) => (String::new(), ""),
        (1, all) => (format!(" in 1 of {all} cases"), ""),
        (won, all) if won == all => (format!(" in all {all} cases"), " by the geometric mean"),
        (won, all) => (format!(" in {won} of {all} cases"), " by their geometric mean"),
    };
    let doubt = match wins.iter().filter(|lead| !lead.conclusive).count() {
        0 => String::new(),
        _ if wins.len() == 1 => ", which is inconclusive".to_owned(),
        doubtful => format!(", with {doubtful} of those inconclusive"),
    };
    Some(format!("on {on}, {name} is the fastest{cases}, {lead} as fast as {next}{mean}{doubt}"))
}

fn only_variant(heats: &[Heat<'_>]) -> Option<String> {
    let mut names = heats.iter().flat_map(Heat::timed).map(|(result, _)| &result.row.variant);
    Some(format!("{} is the only variant with a time", names.all_equal_value().ok()?))
}
