//! The tables of the analysis.

use cortexbench_report::document::{Table, Tone, or_blank};
use cortexbench_report::units::{self, grouped, number, percent, times};
use itertools::Itertools;

use crate::Tables;
use crate::flow::{Flow, Operand, Stride};
use crate::hot::{amdahl_bound, share};
use crate::profile::Level;

/// A part's share of the whole by operations, and by time.
pub(super) fn shares(part: &Level, whole: &Level) -> [Option<f64>; 2] {
    [share(part.flops as f64, whole.flops as f64), time_share(part.seconds, whole)]
}

fn time_share(seconds: Option<f64>, whole: &Level) -> Option<f64> {
    share(seconds?, whole.seconds?)
}

/// What follows any account of a run whose labels distort its times.
pub(super) const LABELS_DOMINATE: &str =
    " The instrumentation took most of the time, so no time, rate or bound is taken from it.";

impl Tables<'_> {
    pub(super) fn flows(&self) -> impl Iterator<Item = &Flow> {
        self.hot_loops.iter().flat_map(|hot| &hot.flows)
    }

    /// An operand's stride in elements, at the case's real size.
    pub(super) fn stride(&self, operand: &Operand) -> Option<isize> {
        match (operand.stride, self.profile.columns.get(operand.label)) {
            (stride, Some(&columns)) => stride.elements(columns),
            (stride @ Stride::Step { rows: 0, .. }, None) => stride.elements(0),
            _ => None,
        }
    }

    fn with_published<'h>(&self, ours: &[&'h str], theirs: &[&'h str]) -> Vec<&'h str> {
        [ours, if self.published.is_some() { theirs } else { &[] }].concat()
    }

    pub(super) fn functions(&self) -> Table {
        let header = ["function", "time", "share of time", "operations", "share of operations"];
        let mut table = Table::new(1, header);
        let weight = |function: &Level| function.seconds.unwrap_or(function.flops as f64);
        for function in self.profile.functions().sorted_by(|a, b| weight(b).total_cmp(&weight(a))) {
            let [operations, time] =
                shares(function, self.profile.whole()).map(|share| or_blank(share, percent));
            let (seconds, flops) =
                (or_blank(function.seconds, units::seconds), grouped(function.flops));
            table.row(Tone::Plain, [function.label.into(), seconds, time, flops, operations]);
        }
        table
    }

    pub(super) fn counts(&self) -> Table {
        let header =
            self.with_published(&["function", "loop", "count"], &["published", "difference"]);
        let mut table = Table::new(2, header);
        for (function, level) in self.profile.loops() {
            let published = self.published.and_then(|published| published.count(level.label));
            let difference = or_blank(published, |published| match level.count {
                count if count == published => "none".to_owned(),
                count => format!("{:+.2}%", 100.0 * (count as f64 / published as f64 - 1.0)),
            });
            let names = [function.label, level.label].map(str::to_owned);
            let figures = [grouped(level.count), or_blank(published, grouped), difference];
            table.row(Tone::Plain, names.into_iter().chain(figures));
        }
        table
    }

    /// A loop that shares its nest with another hot loop also gets its share of that nest.
    pub(super) fn shares(&self) -> Table {
        let ours = ["loop", "share of", "by operations", "by time"];
        let theirs = ["published", "operations differ by", "time differs by"];
        let mut table = Table::new(2, self.with_published(&ours, &theirs));
        for hot in &self.hot_loops {
            let in_nest = self.hot_loops.iter().filter(|other| other.nest.label == hot.nest.label);
            let published = self.published.and_then(|published| published.share(hot.level.label));
            for whole in [&hot.function, &hot.nest].into_iter().take(in_nest.count()) {
                let found = shares(&hot.level, whole);
                let differences = found.map(|found| {
                    or_blank(found.zip(published), |(a, b)| {
                        format!("{:+.1} points", 100.0 * (a - b))
                    })
                });
                let names = [hot.level.label, whole.label].map(str::to_owned).into_iter();
                let figures = found.into_iter().chain([published]).map(|s| or_blank(s, percent));
                table.row(Tone::Plain, names.chain(figures).chain(differences));
            }
        }
        table
    }

    pub(super) fn labels(&self) -> Table {
        let mut table = Table::new(3, ["label", "data", "kind"]);
        let operands =
            self.flows().flat_map(|flow| [flow.expression.operands(), vec![&flow.target]].concat());
        let operands = operands.filter(|operand| !operand.label.is_empty());
        for (label, uses) in &operands.sorted_by_key(|o| o.label).chunk_by(|o| o.label) {
            let uses = uses.collect_vec();
            let kind = if uses[0].stride == Stride::Scalar { "scalar" } else { "matrix" };
            let data = uses.iter().map(|operand| &operand.text).unique().join(", ");
            table.row(Tone::Plain, [label.to_owned(), data, kind.to_owned()]);
        }
        table
    }

    pub(super) fn statements(&self) -> Table {
        let mut table = Table::new(5, ["statement", "loop", "flow", "strides", "kind"]);
        for flow in self.flows() {
            let operands = flow.expression.operands().into_iter().chain([&flow.target]);
            let strides = operands
                .unique_by(|operand| &operand.text)
                .filter_map(|operand| Some(format!("{}: {}", operand.text, self.stride(operand)?)));
            let cells = [
                flow.statement.to_owned(),
                flow.scope.label.to_owned(),
                format!("{} ← {}", flow.target.text, flow.expression),
                strides.format(", ").to_string(),
                flow.dependence().name().to_owned(),
            ];
            table.row(Tone::Plain, cells);
        }
        table
    }

    pub(super) fn acceleration(&self) -> Table {
        let costs = ["loop", "flops", "bytes", "line bytes", "flops/byte", "GFLOP/s"];
        let limits = ["parallelism", "reordered", "share of job", "Amdahl's bound"];
        let mut table = Table::new(1, costs.into_iter().chain(limits));
        let of_job = |seconds: Option<f64>| {
            let part = time_share(seconds, self.profile.whole());
            [or_blank(part, percent), or_blank(amdahl_bound(seconds, &self.profile), times)]
        };
        for hot in &self.hot_loops {
            let costs = [
                hot.level.label.to_owned(),
                or_blank(hot.flops_per_iteration(), |flops| format!("{flops:.0}")),
                hot.bytes.to_string(),
                hot.line_bytes.to_string(),
                or_blank(hot.intensity(hot.bytes), number),
                or_blank(hot.rate(), |rate| number(rate / 1e9)),
            ];
            let parallelism = hot.parallelism.map(|mean| grouped(mean.round() as u64));
            let cells = costs.into_iter().chain(parallelism).chain(of_job(hot.level.seconds));
            table.row(Tone::Plain, cells);
        }
        if self.hot_loops.len() > 1 {
            let together = of_job(self.hot_loops.iter().map(|hot| hot.level.seconds).sum());
            let lead_in = ["all of them".to_owned()].into_iter().pad_using(8, |_| String::new());
            table.row(Tone::Muted, lead_in.chain(together));
        }
        table
    }

    pub(super) fn rungs(&self) -> Table {
        let header = ["idea", "variant", "status", "threads", "time", "gain", "speedup"];
        let mut table = Table::new(3, header);
        for step in &self.ladder {
            let cells = [
                step.rung.idea.to_owned(),
                step.rung.variant.to_owned(),
                step.status.to_string(),
                step.rung.threads.to_string(),
                or_blank(step.seconds, units::seconds),
                or_blank(step.gain, times),
                or_blank(step.speedup, times),
            ];
            table.row(if step.status.is_timed() { Tone::Plain } else { Tone::Failed }, cells);
        }
        table
    }

    pub(super) fn rung_stages(&self) -> Table {
        let names = self.stage_names();
        let mut table = Table::new(1, ["idea"].iter().chain(&names).copied());
        for step in &self.ladder {
            let time = |name: &&str| or_blank(step.stages.get(*name).copied(), units::seconds);
            table.row(
                Tone::Plain,
                [step.rung.idea.into()].into_iter().chain(names.iter().map(time)),
            );
        }
        table
    }
}
