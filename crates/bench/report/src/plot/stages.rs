//! Each contestant's time as a bar of its stages.

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Area, GRID, Legend, PAGE_WIDTH, label, margin_for, plottable, styled_mesh, tick, uneven_panels,
};
use crate::heat::Heat;
use crate::units;

/// The axis reaches this many times the fastest time at most, or that bar would be a sliver.
const REACH: f64 = 8.0;
/// A panel is so much narrower than its column.
const MARGINS: u32 = 24;

/// Workloads have more stages than there are colours, so with several of them each panel has its own legend.
pub(super) fn draw(heats: &[&Heat<'_>]) -> anyhow::Result<String> {
    let legend_of = |workload: &str| {
        let own = heats.iter().filter(|heat| heat.case.workload == workload);
        let stages = own.flat_map(|heat| &heat.results).flat_map(|result| &result.stages);
        Legend::new(stages.map(|(name, _)| name))
    };
    let shared = heats.iter().map(|heat| &heat.case.workload).all_equal_value().ok();
    let own_legend = |heat: &Heat<'_>| match shared {
        Some(_) => Legend::default(),
        None => legend_of(&heat.case.workload),
    };
    let (items, columns) =
        (heats.iter().map(|&heat| (heat.title(), heat)).collect_vec(), super::columns(heats));
    let legend_height =
        |heat: &Heat<'_>| own_legend(heat).height(PAGE_WIDTH / columns as u32 - MARGINS);
    uneven_panels(
        &items,
        columns,
        |heat| super::bars_height(heat) + legend_height(heat),
        &shared.map(|workload| legend_of(workload)).unwrap_or_default(),
        |area, heat| {
            own_legend(heat).draw(area)?;
            panel(&area.margin(legend_height(heat), 0, 0, 0), heat, &legend_of(&heat.case.workload))
        },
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
