//! A run's tables and figures for a paper.

use cortexbench_results::{Manifest, Run};
use itertools::Itertools;

use crate::document::{Table, Tone, or_blank};
use crate::heat::{ContestantResult, Heat};
use crate::marks::Marks;
use crate::paper::Paper;
use crate::suite::Suite;
use crate::{plot, units};

const MEAN_COLUMNS: [&str; 6] = ["workload", "variant", "threads", "baseline", "cases", "geomean"];

/// Adds a run's tables, its figures and its geometric means.
pub fn add_to_paper(run: &Run, paper: &mut Paper) -> anyhow::Result<()> {
    let (manifest, heats) = (&run.manifest, Heat::all(run));
    let (baseline, suite) = (&manifest.baseline, Suite::of_any(&heats, &manifest.baseline));
    let marks = or_blank(Marks::of_all(heats.iter().map(Heat::marks)).legend(), |legend| {
        format!(" {legend}")
    });
    let caption = |what: String| {
        format!(
            "{what}, on {} with {} kernels.{marks}",
            manifest.machine.cpu, manifest.machine.simd
        )
    };
    let speedup = |heat: &Heat<'_>, result: &ContestantResult<'_>| {
        Some(
            units::number(heat.speedup(baseline, result)?.median)
                + &heat.speedup_marks(baseline, result).to_string(),
        )
    };
    let milliseconds = |_: &Heat<'_>, result: &ContestantResult<'_>| {
        Some(units::number(1e3 * result.seconds()?) + &result.marks.to_string())
    };

    for (place, threads) in heats.iter().flat_map(Heat::threads).sorted().dedup().enumerate() {
        let (on, suffix) = (
            units::count(threads, "thread"),
            if place == 0 { String::new() } else { format!("-{threads}-threads") },
        );
        let mut speedups =
            by_case(manifest, &heats, threads, (place == 0).then_some(baseline), speedup);
        add_mean(&mut speedups, &suite, threads);
        paper.table(
            &format!("speedups{suffix}"),
            caption(format!("Speedups on {on} over {baseline}")),
            speedups.table,
        );
        let times = by_case(manifest, &heats, threads, None, milliseconds);
        paper.table(
            &format!("times{suffix}"),
            caption(format!("Milliseconds for one call on {on}")),
            times.table,
        );
    }
    paper.table(
        "geomeans",
        caption(format!(
            "Geometric means of the speedups over {baseline}, with the number of cases in brackets"
        )),
        suite.table(),
    );
    let means = suite.means.iter().cartesian_product(&suite.contestants).filter_map(
        |(mean, &contestant @ (variant, threads))| {
            let figures = [
                threads.to_string(),
                baseline.clone(),
                mean.heats.len().to_string(),
                suite.mean(mean, contestant)?.to_string(),
            ];
            Some([mean.name, variant].map(str::to_owned).into_iter().chain(figures).collect())
        },
    );
    paper.means(&MEAN_COLUMNS, means.collect());
    plot::add_to_paper(manifest, &heats, &suite, paper)
}

struct ByCase<'a> {
    table: Table,
    variants: Vec<&'a str>,
}

/// A row for each heat, and a column for each variant but the one that is `left_out`. A failure shows
/// its status.
fn by_case<'a>(
    manifest: &'a Manifest,
    heats: &[Heat<'_>],
    threads: usize,
    left_out: Option<&String>,
    figure: impl Fn(&Heat<'_>, &ContestantResult<'_>) -> Option<String>,
) -> ByCase<'a> {
    let cell = |heat: &Heat<'_>, variant: &str| {
        let result = heat
            .results
            .iter()
            .find(|result| (&*result.row.variant, result.row.threads) == (variant, threads))?;
        figure(heat, result).or(result
            .row
            .status
            .is_failure()
            .then(|| result.row.status.to_string()))
    };
    let names = manifest
        .variants
        .iter()
        .map(|variant| &variant.name)
        .filter(|&name| Some(name) != left_out);
    let variants = names
        .map(String::as_str)
        .filter(|name| heats.iter().any(|heat| cell(heat, name).is_some()))
        .collect_vec();
    let has_two_precisions =
        !heats.iter().map(|heat| (&heat.case.workload, &heat.case.case)).all_unique();
    let mut table = Table::new(1, ["case"].iter().chain(&variants).copied());
    for heat in heats {
        let cells = variants.iter().map(|variant| cell(heat, variant)).collect_vec();
        let title = if has_two_precisions {
            heat.title()
        } else {
            format!("{} {}", heat.case.workload, heat.case.case)
        };
        if cells.iter().any(Option::is_some) {
            table.row(
                Tone::Plain,
                [title]
                    .into_iter()
                    .chain(cells.into_iter().map(|cell| cell.unwrap_or("–".to_owned()))),
            );
        }
    }
    ByCase { table, variants }
}

/// Adds a row of means, for the variants that have every case.
fn add_mean(ByCase { table, variants }: &mut ByCase<'_>, suite: &Suite<'_>, threads: usize) {
    if let Some(mean) = suite.means.last().filter(|mean| mean.heats.len() > 1 && !table.is_empty())
    {
        let cell = |&variant: &&str| {
            let marks = suite.marks(&mean.heats, (variant, threads));
            suite
                .mean(mean, (variant, threads))
                .map_or("–".to_owned(), |mean| format!("{}{marks}", units::number(mean)))
        };
        table.row(
            Tone::Best,
            ["geometric mean".to_owned()].into_iter().chain(variants.iter().map(cell)),
        );
    }
}
