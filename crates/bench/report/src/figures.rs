//! The figures that the project's own pages quote, as Markdown, from a saved run.

use anyhow::Context;
use cortexbench_results::{Ratio, Run, geometric_mean};
use itertools::Itertools;

use crate::document::{Table, Tone, or_blank};
use crate::heat::{ContestantResult, Heat};
use crate::units;

/// One variant's results in a run.
pub struct Figures<'a> {
    run: &'a Run,
    heats: Vec<Heat<'a>>,
    variant: &'a str,
}

impl<'a> Figures<'a> {
    /// The figures of the named variant.
    pub fn new(run: &'a Run, variant: &'a str) -> Self {
        Self { run, heats: Heat::all(run), variant }
    }

    /// Says how often the variant is the fastest on one thread, and its mean speedup over the baseline.
    ///
    /// # Errors
    /// If it has no speedup.
    pub fn headline(&self) -> anyhow::Result<String> {
        let leads = self.heats.iter().filter_map(|heat| self.lead(heat, 1, |_| true));
        let (wins, all) = (leads.filter(|(_, lead)| *lead > 1.0).count(), self.heats.len());
        let speedups = self.heats.iter().filter_map(|heat| self.speedup(heat)).collect_vec();
        let mean = geometric_mean(speedups.iter().copied()).context("the run has no speedup")?;
        let cases = if wins == all { format!("all {all}") } else { format!("{wins} of the {all}") };
        Ok(format!(
            "On one thread, `{}` is the fastest in {cases} cases. By the geometric mean it is {mean:.0} times as fast as \
             `{}`, over the {} cases in which that runs by default.",
            self.variant,
            self.run.manifest.baseline,
            speedups.len(),
        ))
    }

    /// Gives the mean speedup again, without the named workloads.
    ///
    /// # Errors
    /// If no other has a speedup.
    pub fn mean_without(&self, workloads: &[&str]) -> anyhow::Result<String> {
        let others = self.heats.iter().filter(|heat| !workloads.contains(&&*heat.case.workload));
        let mean = geometric_mean(others.filter_map(|heat| self.speedup(heat)));
        let mean = mean.context("the other workloads have no speedup")?;
        Ok(format!("Without {}, the mean is {mean:.0}.", workloads.join(" and ")))
    }

    /// A row for each workload's case of this name. `title` gives the first cell, in Markdown.
    pub fn by_workload(&self, case: &str, title: impl Fn(&str) -> String) -> String {
        let baseline = &self.run.manifest.baseline;
        let rows = self.heats.iter().filter(|heat| heat.case.case == case).map(|heat| {
            // `opencl` is this project's own, and no library.
            let lead = self.lead(heat, 1, |rival| rival != baseline && rival != "opencl");
            let lead = or_blank(lead, |(peer, lead)| format!("{} `{peer}`", units::times(lead)));
            let speedup = or_blank(self.speedup(heat), units::times);
            format!("| {} | {lead} | {speedup} |", title(&heat.case.workload))
        });
        let header = "| Workload | Against the fastest library | Against the original algorithm |";
        format!("{header}\n|:--|--:|--:|\n{}", rows.format("\n"))
    }

    /// A row for each heat, with the time, the memory and the leads.
    pub fn by_case(&self) -> String {
        let threads = self.heats.iter().flat_map(Heat::threads).max().unwrap_or(1);
        let has_speedups = self.run.manifest.baseline != self.variant;
        let last = format!("Lead, {}", units::count(threads, "thread"));
        let over = format!("Over {}", self.run.manifest.baseline);
        let header = ["Case", "Next", "Time", "Memory", "Lead", &last, &over];
        let columns = header.len() - usize::from(!has_speedups);
        let mut table = Table::new(2, header.into_iter().take(columns));
        for heat in &self.heats {
            let (own, lead) = (self.best(heat, 1), self.lead(heat, 1, |_| true));
            let cells = [
                heat.title(),
                or_blank(lead, |(next, _)| next.to_owned()),
                or_blank(own.and_then(ContestantResult::seconds), units::seconds),
                or_blank(own.and_then(|own| own.row.peak_bytes), units::bytes),
                or_blank(lead, |(_, lead)| units::number(lead)) + &heat.marks().to_string(),
                or_blank(self.lead(heat, threads, |_| true), |(_, lead)| units::number(lead)),
                or_blank(self.speedup(heat), units::number),
            ];
            table.row(Tone::Plain, cells.into_iter().take(columns));
        }
        table.to_markdown()
    }

    /// A row for each variant that ran on a device, in each heat, on its fewest threads.
    pub fn on_devices(&self) -> String {
        let baseline = &self.run.manifest.baseline;
        let over = format!("Over {baseline}");
        let mut table = Table::new(2, ["Case", "Variant", "Time", "Without transfers", &over]);
        for heat in &self.heats {
            let on_device = heat.timed().filter(|(result, _)| result.without_transfers.is_some());
            for (result, seconds) in on_device.unique_by(|(result, _)| &result.row.variant) {
                let cells = [
                    heat.title(),
                    result.row.variant.clone(),
                    units::seconds(seconds),
                    or_blank(result.without_transfers, units::seconds),
                    or_blank(heat.speedup(baseline, result), |ratio| units::number(ratio.median)),
                ];
                table.row(Tone::Plain, cells);
            }
        }
        table.to_markdown()
    }

    /// This variant's fastest result on up to so many threads.
    fn best<'h>(&self, heat: &'h Heat<'a>, threads: usize) -> Option<&'h ContestantResult<'a>> {
        fastest(heat, threads, |name| name == self.variant)
    }

    /// The fastest of the other variants that count as rivals, and its time over this variant's.
    fn lead(
        &self,
        heat: &Heat<'a>,
        threads: usize,
        is_rival: impl Fn(&str) -> bool,
    ) -> Option<(&'a str, f64)> {
        let own = self.best(heat, threads)?;
        let rival = fastest(heat, threads, |name| name != self.variant && is_rival(name))?;
        Some((&rival.row.variant, Ratio::between(&rival.times, &own.times)?.median))
    }

    fn speedup(&self, heat: &Heat<'a>) -> Option<f64> {
        Some(heat.speedup(&self.run.manifest.baseline, self.best(heat, 1)?)?.median)
    }
}

fn fastest<'h, 'a>(
    heat: &'h Heat<'a>,
    threads: usize,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<&'h ContestantResult<'a>> {
    let allowed = heat
        .timed()
        .filter(|(result, _)| result.row.threads <= threads && is_wanted(&result.row.variant));
    allowed.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(result, _)| result)
}
