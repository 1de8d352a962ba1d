//! The tables of a report.

use cortexbench_results::{CheckStatus, Status, SummaryRow};
use itertools::Itertools;

use crate::document::{Table, Tone, or_blank};
use crate::heat::{ContestantResult, Heat, Lead};
use crate::units;

fn tone(result: &ContestantResult<'_>) -> Tone {
    match result.row.status {
        Status::Ok | Status::Unverified => Tone::Plain,
        Status::Unavailable => Tone::Muted,
        _ => Tone::Failed,
    }
}

/// Each contestant's time and speedup. A conclusive leader stands out.
pub(crate) fn results(heat: &Heat<'_>, baseline: &str) -> Table {
    let accuracy = heat.results.iter().find_map(ContestantResult::accuracy);
    let error = accuracy.map_or("error", |check| &check.check);
    let header = ["variant", "status", "threads", "median", "speedup", "95% interval", "GFLOP/s"];
    let has_device = heat.results.iter().any(|result| result.without_transfers.is_some());
    let header = header.into_iter().chain([error, "memory"]);
    let mut table = Table::new(2, header.chain(has_device.then_some("without transfers")));
    for result in &heat.results {
        let row = result.row;
        let leads = heat.lead(row.threads).is_some_and(|lead| lead.conclusive && lead.first == row);
        let speedup = heat.speedup(baseline, result);
        let is_baseline =
            speedup.is_some() && heat.baseline(baseline).is_some_and(|first| first.row == row);
        let cells = [
            row.variant.clone(),
            row.status.to_string(),
            row.threads.to_string(),
            or_blank(result.seconds(), units::seconds),
            or_blank(speedup, |speedup| {
                format!("{}{}", units::times(speedup.median), heat.speedup_marks(baseline, result))
            }),
            if is_baseline { "baseline".to_owned() } else { or_blank(speedup, units::interval) },
            or_blank(result.seconds().filter(|_| heat.case.flops > 0.0), |seconds| {
                units::number(heat.case.flops / seconds / 1e9)
            }),
            or_blank(result.accuracy().and_then(|check| check.value), units::number),
            or_blank(row.peak_bytes, units::bytes),
            or_blank(result.without_transfers, units::seconds),
        ];
        table.row(if leads { Tone::Best } else { tone(result) }, cells);
    }
    table
}

/// Each stage's time and, where it has a textbook count, its share of the cores' peak. A device's peak is unknown.
pub(crate) fn stages(heat: &Heat<'_>) -> Table {
    let names = heat.timed().flat_map(|(result, _)| &result.stages).map(|(name, _)| *name);
    let names = names.unique().collect_vec();
    let mut table = Table::new(1, ["variant", "threads"].into_iter().chain(names.iter().copied()));
    for (result, _) in heat.timed().filter(|(result, _)| !result.stages.is_empty()) {
        let threads = result.row.threads;
        let cell = |name: &&str| {
            or_blank(result.stages.iter().find(|(known, _)| known == name), |&(_, seconds)| {
                let peak = heat.peak.filter(|_| result.without_transfers.is_none());
                let share = heat.case.stage_flops.get(*name).zip(peak);
                let share = share.map(|(flops, peak)| flops / seconds / (peak * threads as f64));
                units::seconds(seconds)
                    + &or_blank(share, |share| format!(" ({:.0}%)", 100.0 * share))
            })
        };
        let who = [result.row.variant.clone(), threads.to_string()];
        table.row(Tone::Plain, who.into_iter().chain(names.iter().map(cell)));
    }
    table
}

/// Each measured error, and what was skipped. The checks that count faults show in the status and the notes.
pub(crate) fn checks(heat: &Heat<'_>) -> Table {
    let all = heat.results.iter().flat_map(|result| &result.checks);
    let kinds = all
        .filter(|check| check.limit > 0.0 || check.status == CheckStatus::Skipped)
        .unique_by(|check| &check.check)
        .collect_vec();
    let header = ["variant", "status", "threads"].map(str::to_owned).into_iter();
    let mut table = Table::new(2, header.chain(kinds.iter().map(|kind| kind.check.clone())));
    for result in &heat.results {
        let row = result.row;
        let values = kinds.iter().map(|kind| {
            or_blank(result.checks.iter().find(|check| check.check == kind.check), |check| {
                match check.status {
                    CheckStatus::Skipped => "skipped".to_owned(),
                    _ => or_blank(check.value, units::number),
                }
            })
        });
        let who = [row.variant.clone(), row.status.to_string(), row.threads.to_string()];
        table.row(tone(result), who.into_iter().chain(values));
    }
    if !kinds.is_empty() {
        let lead_in = ["limit", "", ""].map(str::to_owned).into_iter();
        table.row(Tone::Muted, lead_in.chain(kinds.iter().map(|kind| kind.limit.to_string())));
    }
    table
}

/// The fastest variant against the next, in every heat and on each number of threads. A variant that
/// was at its best on fewer has that number beside its name.
pub(crate) fn leads(heats: &[Heat<'_>]) -> Table {
    let header = ["case", "fastest", "next", "threads", "lead", "95% interval", "noise", "verdict"];
    let mut table = Table::new(3, header);
    for heat in heats {
        for threads in heat.threads() {
            let Some(Lead { first, second, ratio, conclusive, marks }) = heat.lead(threads) else {
                continue;
            };
            let name = |row: &SummaryRow| match row.threads {
                fewer if fewer < threads => format!("{} (on {fewer})", row.variant),
                _ => row.variant.clone(),
            };
            let cells = [
                heat.title(),
                name(first),
                name(second),
                threads.to_string(),
                format!("{}{marks}", units::times(ratio.median)),
                units::interval(ratio),
                or_blank(heat.noise, |noise| units::percent(noise - 1.0)),
                if conclusive { "faster" } else { "inconclusive" }.to_owned(),
            ];
            table.row(if conclusive { Tone::Plain } else { Tone::Muted }, cells);
        }
    }
    table
}
