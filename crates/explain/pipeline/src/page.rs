//! A report as a page: a table of all loops, and then each loop's own section.

use std::cmp::Reverse;

use cortexbench_report::document::{Document, Table, Tone, or_blank};
use cortexbench_report::units::{count, number, percent, times};
use itertools::Itertools;

use crate::Report;
use crate::advice::Advice;
use crate::schedule::{Line, Loop, Schedule};
use crate::x86::Correction;

impl Report {
    pub(crate) fn page(&self, with_code: bool) -> Document {
        let mut page = Document::new("What limits each loop");
        page.headline(self.headline(), false);
        self.add_summary(&mut page);
        page.paragraph(&self.subject);
        page.list(self.remarks.iter().cloned());
        if let Some(model) = &self.model {
            let corrections = model.corrections.iter().map(|Correction { operation, llvm, measured }| {
                format!(" Here {operation} takes {measured} cycles by the clock, which replaces LLVM's {llvm}.")
            });
            let rates =
                model.rates().into_iter().map(|Correction { operation, llvm, measured }| {
                    let what = if operation == "dispatch" {
                        "instructions enter the core"
                    } else {
                        "multiply-adds of 512 bits start"
                    };
                    format!(
                        " By the clock, {measured} {what} in a cycle, which replaces LLVM's {llvm}."
                    )
                });
            let (version, cpu) = (model.version(), &model.cpu);
            let corrections = corrections.chain(rates).format("");
            page.paragraph(format!(
                "Predictions are from LLVM {version}'s model of {cpu}.{corrections}"
            ));
        }
        self.add_aliasing(&mut page);
        for report in &self.loops {
            page.heading(&report.name);
            if with_code && !report.code.is_empty() {
                page.code(&annotated(&report.code));
            }
            match &report.schedule {
                Ok(schedule) => page.list(findings(report, schedule)),
                Err(disqualified) => page.list(disqualification(report, &disqualified.reason)),
            }
        }
        page
    }

    fn headline(&self) -> String {
        let advice = |report: &Loop| report.advice().map(|(advice, _)| advice);
        let kinds = self.loops.iter().map(|report| advice(report).map_or("none", <&str>::from));
        let others = kinds.clone().filter(|&kind| kind != <&str>::from(Advice::AtLimit));
        let tally = |kind: &str| kinds.clone().filter(|&other| other == kind).count();
        let calls = others
            .unique()
            .sorted_by_key(|kind| Reverse(tally(kind)))
            .map(|kind| format!("{kind} for {}", tally(kind)))
            .join(", ");
        let (at_limit, loops) = (tally(Advice::AtLimit.into()), count(self.loops.len(), "loop"));
        let calls = if calls.is_empty() { calls } else { format!("; the advice is {calls}") };
        format!(
            "{at_limit} of {loops} {} as fast as the processor allows{calls}.",
            if at_limit == 1 { "runs" } else { "run" }
        )
    }

    fn add_summary(&self, page: &mut Document) {
        let mut header = vec!["loop", "advice", "carried", "resource", "ii", "unroll", "predicted"];
        if self.loops.iter().any(|report| report.measured.is_some()) {
            header.extend(["in L1", "error", "real size", "limit"]);
        }
        if self.loops.iter().any(|report| report.share.is_some()) {
            header.insert(2, "time");
        }
        let mut table = Table::new(2, header);
        self.loops.iter().for_each(|report| add_row(&mut table, report));
        page.table(table);
        page.paragraph(
            "Two bounds limit a loop's body, in cycles: the carried one is its longest chain of values from one pass \
             to the next, and the resource one is its busiest unit. ii is the cycles from one pass to the next, and \
             unroll is the source iterations in a pass. The columns after that are for one source iteration.",
        );
    }

    fn add_aliasing(&self, page: &mut Document) {
        if !self.aliasing.is_empty() {
            page.heading("The effect of restrict");
            page.paragraph(
                "The rotation on rows, given as &mut [f32] and as &[Cell<f32>], which may overlap.",
            );
            let mut table =
                Table::new(1, ["version", "instructions", "inner loops", "cycles in L1"]);
            for row in &self.aliasing {
                let counts = [row.instructions, row.inner_loops].map(|count| count.to_string());
                let cycles = or_blank(row.measured_cycles_per_iteration, number);
                table
                    .row(Tone::Plain, [row.name.clone()].into_iter().chain(counts).chain([cycles]));
            }
            page.table(table);
        }
    }
}

fn add_row(table: &mut Table, report: &Loop) {
    let advice = report.advice().map(|(advice, _)| advice);
    let code = or_blank(advice, |advice| <&str>::from(advice).to_owned());
    let start = |code| [report.name.clone(), code].into_iter().chain(report.share.map(percent));
    let Ok(schedule) = &report.schedule else {
        let code = format!("disqualified{}{code}", if code.is_empty() { "" } else { ": " });
        let bounds = report.bounds().map(|bound| or_blank(bound, cycles));
        return table.row(Tone::Muted, start(code).chain(bounds));
    };
    let predicted = schedule.cycles_per_iteration();
    let in_l1 = report.measured.map(|measured| measured.in_l1);
    let at_size = report.measured.and_then(|measured| measured.at_size);
    let cells = [
        cycles(schedule.carried_bound),
        cycles(schedule.resource_bound),
        cycles(schedule.ii),
        or_blank(schedule.unroll, cycles),
        or_blank(predicted, number),
        or_blank(in_l1, number),
        or_blank(predicted.zip(in_l1), |(p, m)| {
            format!("{:+}%", (100.0 * (p / m - 1.0)).round() as i64)
        }),
        or_blank(at_size, |at_size| number(at_size.cycles)),
        or_blank(at_size, |s| if s.is_memory_limited() { "memory" } else { "core" }.to_owned()),
    ];
    table.row(
        if advice == Some(Advice::AtLimit) { Tone::Best } else { Tone::Plain },
        start(code).chain(cells),
    );
}

fn disqualification(report: &Loop, reason: &str) -> Vec<String> {
    let bounds = ["Loop-carried", "Resource"].into_iter().zip(report.bounds());
    let bounds =
        bounds.filter_map(|(kind, bound)| Some(format!("{kind} bound {}", cycles(bound?))));
    let remedy = report.advice().map(|(_, sentence)| sentence);
    [format!("Disqualified: {reason}")].into_iter().chain(bounds).chain(remedy).collect()
}

fn findings(report: &Loop, schedule: &Schedule) -> Vec<String> {
    let chain = report.chain().join("; ");
    let through = if chain.is_empty() { "" } else { ", through " };
    let units = schedule.units.iter().filter(|unit| unit.busy > 0.0).map(|unit| {
        let star = if schedule.is_full(unit.busy) { "*" } else { "" };
        format!("{} {}{star}", unit.name, cycles(unit.busy))
    });
    let shape = [
        Some(format!("ii {}", cycles(schedule.ii))),
        schedule.unroll.map(|unroll| format!("unroll multiple {}", cycles(unroll))),
        schedule.in_flight.map(|count| format!("{count} in flight")),
        schedule.loads.map(|width| format!("loads of up to {} bytes", width.used)),
    ];
    let at_size = report.measured.and_then(|measured| measured.at_size);
    let per_iteration = [
        Some(schedule.cycles_per_iteration().map_or_else(
            || "unknown, like the unroll multiple".to_owned(),
            |cycles| format!("{} predicted", number(cycles)),
        )),
        report.measured.map(|measured| format!("{} in L1", number(measured.in_l1))),
        at_size.map(|at_size| format!("{} at the real size", number(at_size.cycles))),
    ];
    let mut findings = vec![
        format!("Loop-carried bound {}{through}{chain}", cycles(schedule.carried_bound)),
        format!("Resource bound {}: {}", cycles(schedule.resource_bound), units.format(", ")),
        shape.iter().flatten().join(", "),
        format!("Cycles per source iteration: {}", per_iteration.iter().flatten().format(", ")),
    ];
    findings.extend(report.advice().map(|(_, sentence)| sentence));
    findings.extend(at_size.filter(|at_size| at_size.is_memory_limited()).map(|at_size| {
        let slowdown = times(at_size.slowdown());
        format!("At the real size it is limited by memory, and takes {slowdown} as long as in L1.")
    }));
    findings
}

/// Each instruction with its latency and units, and a `^` if it is on the carried chain.
fn annotated(code: &[Line]) -> String {
    let width = code.iter().map(|line| line.text.chars().count()).max().unwrap_or(0).min(80);
    let mut lines = code.iter().map(|Line { text, on_chain, latency, units }| {
        let remark = or_blank(*latency, |latency| match latency {
            0 if units.is_empty() => "; needs no unit".to_owned(),
            _ => format!("; latency {latency:<2}  {}", units.join(" ")),
        });
        let line = format!("{} {text:width$}  {remark}", if *on_chain { '^' } else { ' ' });
        line.trim_end().to_owned()
    });
    lines.join("\n")
}

/// Writes a number of cycles with at most two decimals.
fn cycles(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}
