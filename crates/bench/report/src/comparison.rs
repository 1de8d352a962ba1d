//! What got faster or slower between two runs.

use cortexbench_results::{
    CaseRecord, Contestant, Manifest, Ratio, Role, Run, Status, SummaryRow, TOTAL, VariantRecord,
};
use itertools::Itertools;

use crate::document::{Document, Table, Tone, or_blank};
use crate::units::{self, count, seconds, times};

/// The contestants that solved the same problem in both of two runs.
pub struct Comparison<'a> {
    pairs: Vec<Pair<'a>>,
    /// The rows that have a time in the first run, and nothing to set against it.
    lost: Vec<&'a SummaryRow>,
    /// How the runs differ, and what could not be paired.
    pub warnings: Vec<String>,
}

struct Pair<'a> {
    before: &'a SummaryRow,
    after: &'a SummaryRow,
    /// The later time over the earlier, if both have one.
    ratio: Option<Ratio>,
}

impl<'a> Comparison<'a> {
    /// Pairs cases that have the same parameters and input.
    pub fn new(before: &'a Run, after: &'a Run) -> Self {
        let mut warnings = differences(&before.manifest, &after.manifest);
        let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
        for later in &after.summary {
            let contestant = later.contestant();
            let Some(earlier) = before.summary.iter().find(|row| row.is(&contestant)) else {
                unpaired.push(later);
                continue;
            };
            if let Some(what) = mismatch(&before.manifest.cases, &after.manifest.cases, &contestant)
            {
                let Contestant { workload, case, .. } = contestant;
                warnings.push(format!("{workload} {case} is left out, since its {what}"));
                continue;
            }
            let [old, new] =
                [before, after].map(|run| run.series(&contestant, Role::Contestant, TOTAL));
            let both_timed = earlier.status.is_timed() && later.status.is_timed();
            let ratio = Ratio::unpaired(&new, &old).filter(|_| both_timed);
            pairs.push(Pair { before: earlier, after: later, ratio });
        }
        let is_gone =
            |row: &&SummaryRow| !after.summary.iter().any(|other| other.is(&row.contestant()));
        let gone = before.summary.iter().filter(is_gone).collect_vec();
        for (rows, run) in [(gone, "first"), (unpaired, "second")] {
            if let [first, more @ ..] = &rows[..] {
                let others = if more.is_empty() {
                    String::new()
                } else {
                    format!(" and {} more", more.len())
                };
                warnings.push(format!("only in the {run} run: {}{others}", title(first)));
            }
        }
        let is_paired = |row: &SummaryRow| pairs.iter().any(|pair| std::ptr::eq(pair.before, row));
        let lost = before.summary.iter().filter(|row| row.status.is_timed() && !is_paired(row));
        Self { lost: lost.collect(), pairs, warnings: warnings.into_iter().unique().collect() }
    }

    /// Whether nothing could be paired.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// What keeps the second run from passing a gate of so many percent: each contestant that was
    /// timed in the first run and is now slower than that, or of which the runs cannot tell.
    pub fn objections(&self, percent: f64) -> Vec<String> {
        // A ratio that passes the threshold only by rounding is not a regression.
        let most = (1.0 + percent / 100.0) * (1.0 + 1e-12);
        let paired = self.pairs.iter().filter_map(|pair| Some((pair.after, pair.objection(most)?)));
        let lost =
            self.lost.iter().map(|&row| (row, "did not solve the same problem in the second run"));
        let objections = paired.chain(lost).map(|(row, what)| format!("{} {what}", title(row)));
        let nothing = self.pairs.iter().all(|pair| pair.ratio.is_none());
        objections
            .chain(nothing.then(|| "no contestant has times in both runs".to_owned()))
            .collect()
    }

    /// The worst news first, with the contestant that changed most of each kind.
    fn headline(&self) -> String {
        let kinds = ["now fails", "now unavailable", "now unverified", "slower", "faster"];
        let change = |pair: &Pair<'_>| {
            pair.ratio.map_or(1.0, |ratio| ratio.median.max(ratio.median.recip()))
        };
        let clauses = kinds.into_iter().filter_map(|kind| {
            let pairs = self.pairs.iter().filter(|pair| pair.verdict().1 == kind).collect_vec();
            let most = pairs.iter().max_by(|a, b| change(a).total_cmp(&change(b)))?;
            let factor = if most.setback().is_some() {
                String::new()
            } else {
                format!(", by {}", times(change(most)))
            };
            let which = if pairs.len() > 1 { "such as " } else { "" };
            Some(format!("{} {kind} ({which}{}{factor})", pairs.len(), title(most.after)))
        });
        let lost = (!self.lost.is_empty())
            .then(|| format!("{} more missing from the second run", self.lost.len()));
        let found = clauses
            .reduce(|a, b| format!("{a}; {b}"))
            .unwrap_or("none has clearly changed".to_owned());
        format!(
            "Of {}: {}.",
            count(self.pairs.len(), "contestant"),
            [found].into_iter().chain(lost).format("; ")
        )
    }

    /// A row for each pair.
    pub fn document(&self) -> Document {
        let header = ["contestant", "verdict", "before", "after", "after / before", "95% interval"];
        let mut table = Table::new(2, header);
        for pair in &self.pairs {
            let (tone, verdict) = pair.verdict();
            let time = |row: &SummaryRow| match (row.median_s, row.status) {
                (Some(time), Status::Ok) => seconds(time),
                (Some(time), status) => format!("{} ({status})", seconds(time)),
                (None, status) => status.to_string(),
            };
            let interval = or_blank(pair.ratio, units::interval);
            let ratio = or_blank(pair.ratio, |ratio| times(ratio.median));
            let cells = [
                title(pair.after),
                verdict.into(),
                time(pair.before),
                time(pair.after),
                ratio,
                interval,
            ];
            table.row(tone, cells);
        }
        let mut page = Document::default();
        page.headline(
            self.headline(),
            self.pairs.iter().any(|pair| pair.verdict().0 == Tone::Failed),
        );
        page.table(table);
        page.paragraph("A contestant is a variant on one case, in one precision and on some number of threads.");
        page.paragraph("A machine's drift between runs is in no interval. A variant that did not change shows it.");
        page
    }
}

impl Pair<'_> {
    /// What became of a contestant that had times, if that is worse than before.
    fn setback(&self) -> Option<&'static str> {
        match (self.before.status, self.after.status) {
            (before, _) if !before.is_timed() => None,
            (_, Status::Unavailable) => Some("now unavailable"),
            (Status::Ok, Status::Unverified) => Some("now unverified"),
            (_, after) => after.is_failure().then_some("now fails"),
        }
    }

    /// `most` is the largest ratio that passes. A range of a few samples clears a contestant only
    /// if its median passes too.
    fn objection(&self, most: f64) -> Option<&'static str> {
        const TOO_FEW: &str =
            "has too few rounds to tell; give bench more --rounds, without --quick";
        if let Some(setback) = self.setback() {
            return Some(setback);
        }
        if !self.before.status.is_timed() {
            return None;
        }
        match self.ratio.and_then(|ratio| Some((ratio.median, ratio.interval?))) {
            Some((_, interval)) if interval.low > most => Some("is slower"),
            Some((median, interval)) if interval.confident || median <= most => None,
            _ => Some(TOO_FEW),
        }
    }

    fn verdict(&self) -> (Tone, &'static str) {
        if let Some(setback) = self.setback() {
            return (Tone::Failed, setback);
        }
        match self.ratio.map(|ratio| ratio.interval) {
            None => (Tone::Muted, "no times"),
            Some(None) => (Tone::Plain, "too few rounds"),
            Some(Some(interval)) if interval.low > 1.0 => (Tone::Failed, "slower"),
            Some(Some(interval)) if interval.high < 1.0 => (Tone::Best, "faster"),
            Some(Some(_)) => (Tone::Plain, "inconclusive"),
        }
    }
}

fn title(row: &SummaryRow) -> String {
    row.contestant().to_string()
}

fn differences(before: &Manifest, after: &Manifest) -> Vec<String> {
    let facts = |manifest: &Manifest| {
        let machine = &manifest.machine;
        [
            ("processor", machine.cpu.clone()),
            ("number of cores", machine.cores.to_string()),
            ("system", machine.os.clone()),
            ("SIMD level", machine.simd.clone()),
            ("compiler", manifest.rustc.clone()),
            ("number of rounds", manifest.rounds.to_string()),
        ]
    };
    let changed = facts(before).into_iter().zip(facts(after)).filter(|(old, new)| old != new);
    let changed =
        changed.map(|((what, old), (_, new))| format!("the {what} differs: {old}, then {new}"));
    let changed = changed.chain(changed_details(&before.variants, &after.variants));
    let cut_short =
        [("first", before), ("second", after)].into_iter().filter(|(_, run)| !run.complete);
    changed.chain(cut_short.map(|(which, _)| format!("the {which} run was interrupted"))).collect()
}

/// Says how a contestant's problem differs between two lists of cases, if it does.
pub fn mismatch(
    before: &[CaseRecord],
    after: &[CaseRecord],
    contestant: &Contestant,
) -> Option<&'static str> {
    let is_own =
        |case: &&CaseRecord| case.workload == contestant.workload && case.case == contestant.case;
    let (before, after) = before.iter().find(is_own).zip(after.iter().find(is_own))?;
    let input = |case: &CaseRecord| (case.rows, case.columns, case.input_hash.clone());
    if input(before) != input(after) {
        return Some("data differs");
    }
    (before.parameters != after.parameters).then_some("parameters differ")
}

/// Says where a variant's own library or compiler has changed under it.
pub fn changed_details(before: &[VariantRecord], after: &[VariantRecord]) -> Vec<String> {
    const WATCHED: [(&str, &str); 4] = [
        ("blas", "the BLAS differs"),
        ("kernel", "the BLAS kernel differs"),
        ("compiler", "the compiler differs"),
        ("flags", "the flags differ"),
    ];
    let changed = before.iter().cartesian_product(WATCHED).filter_map(|(old, (key, what))| {
        let new = after.iter().find(|new| new.name == old.name)?;
        let (was, is) = (old.details.get(key)?, new.details.get(key)?);
        (was != is).then(|| format!("{what} for {}: {was}, then {is}", old.name))
    });
    changed.collect()
}
