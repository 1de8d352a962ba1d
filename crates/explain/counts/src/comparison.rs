//! What executes more or fewer instructions in one folder of counts than in another.

use cortexbench_report::document::{Document, Table, Tone, or_blank};
use cortexbench_report::units::{count, large, signed};
use cortexbench_report::{changed_details, mismatch};
use cortexbench_results::{TOTAL, geometric_mean};
use itertools::Itertools;

use crate::Counts;
use crate::stored::{Manifest, Row};

/// On one thread, counts repeat within this share.
const REPEATS_WITHIN: f64 = 0.001;

/// The contestants that solved the same problem in both of two folders.
pub struct Comparison<'a> {
    pairs: Vec<Pair<'a>>,
    /// The rows that have counts in the first folder, and nothing to set against them.
    lost: Vec<&'a Row>,
    /// Misses and mispredictions can be compared only if the same caches were simulated from the same state.
    has_same_caches: bool,
    /// How the folders differ, and what could not be paired.
    pub warnings: Vec<String>,
}

struct Pair<'a> {
    before: &'a Row,
    after: &'a Row,
}

impl<'a> Comparison<'a> {
    /// Pairs cases that have the same parameters and input.
    pub fn new(before: &'a Counts, after: &'a Counts) -> Self {
        let (old, new) = (&before.manifest, &after.manifest);
        let totals = |counts: &'a Counts| counts.rows.iter().filter(|row| row.stage == TOTAL);
        let (mut pairs, mut lost, mut warnings) = (Vec::new(), Vec::new(), differences(old, new));
        for before in totals(before) {
            let contestant = before.contestant();
            let after = totals(after).find(|row| row.contestant() == contestant);
            match (after, mismatch(&old.cases, &new.cases, &contestant)) {
                (Some(after), None) => pairs.push(Pair { before, after }),
                (_, why) => {
                    let why = why.map_or("the second folder lacks it".to_owned(), |what| {
                        format!("its {what}")
                    });
                    warnings.push(format!("{contestant} is left out, since {why}"));
                    lost.extend(before.instructions.map(|_| before));
                }
            }
        }
        if pairs.iter().any(|pair| pair.after.threads > 1) {
            warnings.push(
                "on several threads the counts include waiting, and do not repeat".to_owned(),
            );
        }
        let has_same_caches = (old.l1, old.ll, old.warm) == (new.l1, new.ll, new.warm);
        Self { pairs, lost, has_same_caches, warnings }
    }

    /// Whether nothing could be paired.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// What keeps the second folder from passing a gate of so many percent more instructions.
    pub fn objections(&self, percent: f64) -> Vec<String> {
        let most = 1.0 + (percent / 100.0).max(REPEATS_WITHIN);
        let paired = self.pairs.iter().filter_map(|pair| match pair.instructions() {
            Some(ratio) => (ratio > most).then_some((pair.after, "executes more instructions")),
            None => pair.before.instructions.map(|_| (pair.after, "now fails")),
        });
        let lost = self
            .lost
            .iter()
            .map(|&row| (row, "did not solve the same problem in the second folder"));
        let objections =
            paired.chain(lost).map(|(row, what)| format!("{} {what}", row.contestant()));
        let nothing = self.pairs.iter().all(|pair| pair.instructions().is_none());
        objections
            .chain(nothing.then(|| "no contestant has counts in both folders".to_owned()))
            .collect()
    }

    /// A row for each pair.
    pub fn document(&self) -> Document {
        let header = [
            "contestant",
            "verdict",
            "before",
            "after",
            "instructions",
            "branches",
            "L1 misses",
            "LL misses",
            "mispredicted",
        ];
        let mut table = Table::new(2, header);
        for pair @ Pair { before, after } in &self.pairs {
            let (tone, verdict) = pair.verdict();
            let instructions =
                [before, after].map(|row| or_blank(row.instructions, |count| large(count as f64)));
            let ratios = [
                pair.instructions(),
                pair.ratio(|row| row.branches),
                pair.ratio(|row| row.l1_misses).filter(|_| self.has_same_caches),
                pair.ratio(|row| row.ll_misses).filter(|_| self.has_same_caches),
                pair.ratio(|row| row.mispredictions).filter(|_| self.has_same_caches),
            ];
            let names = [after.contestant().to_string(), verdict.to_owned()];
            table.row(
                tone,
                names
                    .into_iter()
                    .chain(instructions)
                    .chain(ratios.map(|ratio| or_blank(ratio, change))),
            );
        }
        let mut page = Document::default();
        page.headline(
            self.headline(),
            self.pairs.iter().any(|pair| pair.verdict().0 == Tone::Failed),
        );
        page.table(table);
        page.paragraph("Before and after are instructions, and the verdict is on those. They repeat within 0.1%.");
        page
    }

    fn headline(&self) -> String {
        let verdicts = self.pairs.iter().map(|pair| pair.verdict().1).counts();
        let tallies =
            verdicts.into_iter().sorted().map(|(verdict, pairs)| format!("{pairs} {verdict}"));
        let mean = geometric_mean(self.pairs.iter().filter_map(Pair::instructions));
        let mean = or_blank(mean, |mean| {
            format!(" By the geometric mean, instructions change by {}.", change(mean))
        });
        format!("Of {}: {}.{mean}", count(self.pairs.len(), "contestant"), tallies.format("; "))
    }
}

impl Pair<'_> {
    /// The later count over the earlier.
    fn ratio(&self, pick: fn(&Row) -> Option<u64>) -> Option<f64> {
        Some(pick(self.after)? as f64 / pick(self.before).filter(|&count| count > 0)? as f64)
    }

    fn instructions(&self) -> Option<f64> {
        self.ratio(|row| row.instructions)
    }

    fn verdict(&self) -> (Tone, &'static str) {
        match self.instructions() {
            Some(ratio) if (ratio - 1.0).abs() <= REPEATS_WITHIN => (Tone::Plain, "unchanged"),
            Some(ratio) if ratio < 1.0 => (Tone::Best, "shorter"),
            Some(_) => (Tone::Failed, "longer"),
            None if self.before.instructions.is_some() => (Tone::Failed, "now failing"),
            None => (Tone::Muted, "without counts"),
        }
    }
}

fn change(ratio: f64) -> String {
    signed(100.0 * (ratio - 1.0), 1) + "%"
}

fn differences(before: &Manifest, after: &Manifest) -> Vec<String> {
    let facts = |manifest: &Manifest| {
        [
            ("compiler", manifest.rustc.clone()),
            ("version of valgrind", manifest.valgrind.clone()),
            ("SIMD level", manifest.simd.clone()),
            ("first-level cache", manifest.l1.to_string()),
            ("last-level cache", manifest.ll.to_string()),
            ("state of the caches", (if manifest.warm { "warm" } else { "cold" }).to_owned()),
        ]
    };
    let changed = facts(before).into_iter().zip(facts(after)).filter(|(old, new)| old != new);
    let changed =
        changed.map(|((what, old), (_, new))| format!("the {what} differs: {old}; then {new}"));
    changed.chain(changed_details(&before.variants, &after.variants)).collect()
}
