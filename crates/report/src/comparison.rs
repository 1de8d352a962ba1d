//! What got faster or slower between two runs.

use cortexbench_results::{
    CaseRecord, Contestant, Manifest, Ratio, Role, Run, Status, SummaryRow, TOTAL,
};
use itertools::Itertools;

use crate::document::{Document, Table, Tone, or_blank};
use crate::tables;
use crate::units::{seconds, times};

/// The contestants that solved the same problem in both of two runs.
pub struct Comparison<'a> {
    pairs: Vec<Pair<'a>>,
    /// How the runs differ, and what could not be paired.
    pub warnings: Vec<String>,
}

struct Pair<'a> {
    before: &'a SummaryRow,
    after: &'a SummaryRow,
    /// The later time over the earlier, if both answers were right.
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
            if let Some(what) = mismatch(case(before, &contestant), case(after, &contestant)) {
                let Contestant { workload, case, .. } = contestant;
                warnings.push(format!("{workload} {case} is left out, since its {what}"));
                continue;
            }
            let [old, new] =
                [before, after].map(|run| run.series(&contestant, Role::Contestant, TOTAL));
            let both_right = earlier.status == Status::Ok && later.status == Status::Ok;
            let ratio = Ratio::unpaired(&new, &old).filter(|_| both_right);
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
        Self { pairs, warnings: warnings.into_iter().unique().collect() }
    }

    /// Whether nothing could be paired.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Those that now fail, or whose whole interval is more than so many percent slower.
    pub fn regressions(&self, percent: f64) -> Vec<String> {
        let regressed = self.pairs.iter().filter(|pair| {
            let interval = pair.ratio.and_then(|ratio| ratio.interval);
            pair.has_broken()
                || interval.is_some_and(|interval| interval.low > 1.0 + percent / 100.0)
        });
        regressed.map(|pair| title(pair.after)).collect()
    }

    /// A row for each pair.
    pub fn document(&self) -> Document {
        let header = ["contestant", "verdict", "before", "after", "after / before", "95% interval"];
        let mut table = Table::new(2, header);
        for pair in &self.pairs {
            let (tone, verdict) = pair.verdict();
            let time = |row: &SummaryRow| row.median_s.map_or(row.status.to_string(), seconds);
            let interval = or_blank(pair.ratio, tables::interval);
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
        page.table(table);
        page.paragraph("A machine's drift between runs is in no interval. A variant that did not change shows it.");
        page
    }
}

impl Pair<'_> {
    fn has_broken(&self) -> bool {
        self.before.status == Status::Ok && self.after.status.is_failure()
    }

    fn verdict(&self) -> (Tone, &'static str) {
        match self.ratio.map(|ratio| ratio.interval) {
            _ if self.has_broken() => (Tone::Failed, "now fails"),
            None => (Tone::Muted, "no times"),
            Some(None) => (Tone::Plain, "too few rounds"),
            Some(Some(interval)) if interval.low > 1.0 => (Tone::Failed, "slower"),
            Some(Some(interval)) if interval.high < 1.0 => (Tone::Best, "faster"),
            Some(Some(_)) => (Tone::Plain, "inconclusive"),
        }
    }
}

fn title(SummaryRow { workload, case, precision, threads, variant, .. }: &SummaryRow) -> String {
    format!("{workload} {case} {precision}, {variant} on {threads}")
}

fn case<'a>(run: &'a Run, contestant: &Contestant) -> Option<&'a CaseRecord> {
    let mut cases = run.manifest.cases.iter();
    cases.find(|case| case.workload == contestant.workload && case.case == contestant.case)
}

fn mismatch(before: Option<&CaseRecord>, after: Option<&CaseRecord>) -> Option<&'static str> {
    let input = |case: &CaseRecord| (case.rows, case.columns, case.input_hash.clone());
    let (before, after) = before.zip(after)?;
    if input(before) != input(after) {
        return Some("data differs");
    }
    (before.parameters != after.parameters).then_some("parameters differ")
}

fn differences(before: &Manifest, after: &Manifest) -> Vec<String> {
    let facts = |manifest: &Manifest| {
        let machine = &manifest.machine;
        [
            ("processor", machine.cpu.clone()),
            ("number of cores", machine.cores.to_string()),
            ("system", machine.os.clone()),
            ("SIMD level", machine.simd.clone()),
            ("BLAS", machine.blas.clone().unwrap_or("none".to_owned())),
            ("compiler", manifest.rustc.clone()),
            ("number of rounds", manifest.rounds.to_string()),
        ]
    };
    let changed = facts(before).into_iter().zip(facts(after)).filter(|(old, new)| old != new);
    let changed =
        changed.map(|((what, old), (_, new))| format!("the {what} differs: {old}, then {new}"));
    let cut_short =
        [("first", before), ("second", after)].into_iter().filter(|(_, run)| !run.complete);
    changed.chain(cut_short.map(|(which, _)| format!("the {which} run was interrupted"))).collect()
}
