//! Each contestant's time as a bar of its stages.

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Area, GRID, Legend, label, margin_for, plottable, styled_mesh, tick, uneven_panels,
};
use crate::heat::Heat;
use crate::units;

/// The axis reaches this many times the fastest time at most, or that bar would be a sliver.
const REACH: f64 = 8.0;

pub(super) fn draw(heats: &[&Heat<'_>]) -> anyhow::Result<String> {
    let results = heats.iter().flat_map(|heat| &heat.results);
    let legend = Legend::new(results.flat_map(|result| &result.stages).map(|(name, _)| name));
    let items = heats.iter().map(|&heat| (heat.title(), heat)).collect_vec();
    uneven_panels(
        &items,
        super::columns(heats),
        |heat| super::bars_height(heat),
        &legend,
        |area, heat| panel(area, heat, &legend),
    )
}

fn panel(area: &Area<'_>, heat: &Heat<'_>, legend: &Legend) -> anyhow::Result<()> {
    let bars = heat.timed().filter(|&(_, seconds)| plottable(seconds)).collect_vec();
    let totals = || bars.iter().map(|&(_, seconds)| seconds);
    let Some(fastest) = totals().reduce(f64::min) else { return Ok(()) };
    let reach = totals().filter(|&seconds| seconds <= REACH * fastest).fold(fastest, f64::max);
    let mut chart = ChartBuilder::on(area)
        .margin_left(margin_for(area, bars.iter().map(|(result, _)| result.label())))
        .margin_right(70)
        .x_label_area_size(24)
        .build_cartesian_2d(0.0..1.04 * reach, bars.len() as f64..0.0)?;
    let milliseconds = |seconds: &f64| tick(seconds * 1e3) + " ms";
    styled_mesh!(chart).disable_y_mesh().x_labels(5).x_label_formatter(&milliseconds).draw()?;

    for (place, &(result, total)) in bars.iter().enumerate() {
        let y = place as f64 + 0.5;
        let (length, opacity) = if total > reach { (1.04 * reach, 0.45) } else { (total, 1.0) };
        let piece = |from: f64, to: f64, colour: RGBColor| {
            let corners = [(from * length, y - 0.36), (to.min(1.0) * length, y + 0.36)];
            chart.plotting_area().draw(&Rectangle::new(corners, colour.mix(opacity).filled()))
        };
        let mut done = 0.0;
        for &(name, seconds) in result.stages.iter().filter(|(_, seconds)| plottable(*seconds)) {
            piece(done, done + seconds / total, legend.colour(name))?;
            done = f64::min(done + seconds / total, 1.0);
        }
        piece(done, 1.0, GRID)?;
        label(area, chart.backend_coord(&(0.0, y)), HPos::Right, &result.label())?;
        label(area, chart.backend_coord(&(length, y)), HPos::Left, &units::seconds(total))?;
    }
    Ok(())
}
