//! The plots of a run.

mod accuracy;
mod scaling;
mod speedups;
mod stages;
mod suite;
mod sweep;

use cortexbench_results::Manifest;
use itertools::Itertools;

use crate::canvas::{Legend, single};
use crate::document::Figure;
use crate::heat::Heat;
use crate::paper::Paper;
use crate::suite::Suite;
use crate::units;

pub(crate) const SUITE: &str = "suite.svg";
pub(crate) const SPEEDUPS: &str = "speedups.svg";
pub(crate) const STAGES: &str = "stages.svg";
pub(crate) const ACCURACY: &str = "accuracy.svg";
pub(crate) const SWEEP: &str = "sweep.svg";
pub(crate) const SIZES: &str = "scaling-sizes.svg";
pub(crate) const THREADS: &str = "scaling-threads.svg";

/// The timed variants, each in the colour that it has in every plot.
fn legend(manifest: &Manifest, heats: &[Heat<'_>]) -> Legend {
    let timed = heats.iter().flat_map(Heat::timed).map(|(result, _)| &result.row.variant);
    Legend::of_variants(manifest.variants.iter().map(|variant| &variant.name))
        .showing(&timed.collect_vec())
}

pub(crate) fn suite(
    manifest: &Manifest,
    heats: &[Heat<'_>],
    suite: &Suite<'_>,
) -> anyhow::Result<Figure> {
    let svg = suite::draw(suite, &manifest.baseline, &legend(manifest, heats))?;
    Ok(Figure::new(
        SUITE,
        "Further right is faster, on a log scale. The best of each line has its figure.",
        svg,
    ))
}

/// A series of sizes has a plot of its own, and stays out of the others unless it is all there is.
pub(crate) fn all(manifest: &Manifest, heats: &[Heat<'_>]) -> anyhow::Result<Vec<Figure>> {
    let timed = heats.iter().filter(|heat| heat.timed().next().is_some());
    let (series, single): (Vec<_>, Vec<_>) = timed.partition(|heat| heat.case.series.is_some());
    let shown = if single.is_empty() { &series } else { &single };
    let variants = legend(manifest, heats);

    let mut figures = Vec::new();
    let mut add = |file: &str, caption: String, svg| figures.push(Figure::new(file, caption, svg));
    if !shown.is_empty() {
        let baseline = &manifest.baseline;
        add(
            SPEEDUPS,
            format!(
                "The speedup, which is {baseline}'s time over the variant's, on a log scale. Whiskers are 95% intervals, or ranges where marked."
            ),
            speedups::draw(shown, baseline, &variants)?,
        );
        add(
            STAGES,
            "Time by stage. A bar too long for its panel is paler and shrunk to fit, and shows shares only.".into(),
            stages::draw(shown)?,
        );
        if let Some(svg) = accuracy::draw(shown, &variants)? {
            let caption = "Accuracy against speed: lower left is better. A hollow marker has its number of threads beside it.";
            add(ACCURACY, caption.into(), svg);
        }
    }
    if !series.is_empty() {
        add(
            SWEEP,
            "GFLOP/s by the textbook count against the number of columns, with the measured peak."
                .into(),
            sweep::draw(&series, &variants)?,
        );
    }
    for (file, caption, panels) in scaling::plots(heats) {
        if !panels.is_empty() {
            add(file, caption.into(), scaling::draw(&panels, &variants)?);
        }
    }
    Ok(figures)
}

/// A figure for the means on each number of threads, for each heat, and for each panel of scaling.
pub(crate) fn add_to_paper(
    manifest: &Manifest,
    heats: &[Heat<'_>],
    suite: &Suite<'_>,
    paper: &mut Paper,
) -> anyhow::Result<()> {
    let (variants, baseline) = (legend(manifest, heats), &manifest.baseline);
    for threads in suite.thread_counts().into_iter().filter(|_| suite.heats.len() > 1) {
        let on = units::count(threads, "thread");
        let svg = suite::for_paper(suite, threads, baseline, &variants)?;
        paper.figure(&format!("suite-{on}"), format!("Speedups on {on} over {baseline}. A line of several cases has their geometric mean, and their number in brackets."), svg);
    }
    for heat in heats.iter().filter(|heat| heat.timed().next().is_some()) {
        let reference = speedups::reference(heat, baseline);
        let svg = single(bars_height(heat) + 18, &Legend::default(), |area| {
            speedups::panel(area, heat, reference, &variants)
        })?;
        let caption = format!(
            "Speedups over {reference} on {}. Whiskers are 95% intervals, or ranges where marked.",
            heat.title()
        );
        paper.figure(&format!("speedups-{}", heat.title()), caption, svg);
    }
    for (file, caption, panels) in scaling::plots(heats) {
        for (title, panel) in &panels {
            let name = format!("{}-{title}", file.trim_end_matches(".svg"));
            paper.figure(
                &name,
                format!("{title}: {caption}"),
                scaling::for_paper(panel, &variants)?,
            );
        }
    }
    Ok(())
}

/// Two columns of panels set a case's precisions side by side, and keep a long run compact.
fn columns(heats: &[&Heat<'_>]) -> usize {
    if heats.len() <= 3 && has_one_heat_a_case(heats) { 1 } else { 2 }
}

fn has_one_heat_a_case(heats: &[&Heat<'_>]) -> bool {
    heats.iter().map(|heat| (&heat.case.workload, &heat.case.case)).all_unique()
}

/// The height of a panel with a bar for each timed contestant.
fn bars_height(heat: &Heat<'_>) -> u32 {
    70 + 21 * heat.timed().count() as u32
}
