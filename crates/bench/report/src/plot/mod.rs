//! The plots of a run.

mod accuracy;
mod speedups;
mod stages;
mod suite;
mod sweep;

use cortexbench_results::Manifest;
use itertools::Itertools;

use crate::canvas::Legend;
use crate::document::Figure;
use crate::heat::Heat;
use crate::suite::Suite;

pub(crate) const SUITE: &str = "suite.svg";
pub(crate) const SPEEDUPS: &str = "speedups.svg";
pub(crate) const STAGES: &str = "stages.svg";
pub(crate) const ACCURACY: &str = "accuracy.svg";
pub(crate) const SWEEP: &str = "sweep.svg";

/// The timed variants, each in the colour that it has in every plot.
fn legend(manifest: &Manifest, heats: &[Heat<'_>]) -> Legend {
    let timed = heats.iter().flat_map(Heat::timed).map(|(result, _)| &result.row.variant);
    Legend::new(manifest.variants.iter().map(|variant| &variant.name)).showing(&timed.collect_vec())
}

pub(crate) fn suite(
    manifest: &Manifest,
    heats: &[Heat<'_>],
    suite: &Suite<'_>,
) -> anyhow::Result<Figure> {
    let svg = suite::draw(suite, &manifest.baseline, &legend(manifest, heats))?;
    Ok(Figure::new(
        SUITE,
        "Every speedup on one log scale. The best of each line has its figure.",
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
                "Speedup over {baseline}, on a log scale. Whiskers are 95% intervals, or ranges where marked."
            ),
            speedups::draw(shown, baseline, &variants)?,
        );
        add(
            STAGES,
            "Time by stage. A bar too long for its panel is paler and shrunk to fit, and shows shares only.".into(),
            stages::draw(shown)?,
        );
        add(
            ACCURACY,
            "Accuracy against speed: lower left is better. Rings are on more than one thread."
                .into(),
            accuracy::draw(shown, &variants)?,
        );
    }
    if !series.is_empty() {
        add(
            SWEEP,
            "GFLOP/s by the textbook count against the number of columns, with the measured peak."
                .into(),
            sweep::draw(&series, &variants)?,
        );
    }
    Ok(figures)
}

/// Two columns of panels set a case's precisions side by side, and keep a long run compact.
fn columns(heats: &[&Heat<'_>]) -> usize {
    if heats.len() <= 3 && has_one_heat_a_case(heats) { 1 } else { 2 }
}

fn has_one_heat_a_case(heats: &[&Heat<'_>]) -> bool {
    heats.iter().map(|heat| (&heat.case.workload, &heat.case.case)).all_unique()
}

/// The height of a panel with a bar for each timed contestant.
fn bars_height(heats: &[&Heat<'_>]) -> u32 {
    70 + 21 * heats.iter().map(|heat| heat.timed().count()).max().unwrap_or(0) as u32
}
