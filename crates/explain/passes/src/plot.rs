//! A panel for each loop, with a dot for each configuration's time on a log axis.

use cortexbench_report::canvas::{
    Area, GRID, Legend, LogAxis, label, log_range, panels, plottable, styled_mesh,
};
use cortexbench_report::units::seconds;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

/// The letters of a name that fit beside its line.
const NAME_LETTERS: usize = 24;

/// Configurations with their seconds.
pub(crate) type Bars<'a> = Vec<(&'a str, f64)>;

pub(crate) fn times(loops: &[(String, Bars<'_>)]) -> anyhow::Result<String> {
    let colours = Legend::new(loops.iter().flat_map(|(_, bars)| bars).map(|(name, _)| name));
    let height = 80 + 24 * colours.names().count() as u32;
    panels(loops, 2, height, &Legend::default(), |area, bars| panel(area, bars, &colours))
}

fn panel(area: &Area<'_>, bars: &Bars<'_>, colours: &Legend) -> anyhow::Result<()> {
    if bars.is_empty() {
        return Ok(());
    }
    let range = log_range(bars.iter().map(|&(_, time)| time), 1.5);
    let mut chart = ChartBuilder::on(area)
        .margin_left(190)
        .margin_right(60)
        .x_label_area_size(24)
        .build_cartesian_2d(LogAxis::new(&range), bars.len() as f64..0.0)?;
    styled_mesh!(chart)
        .disable_y_mesh()
        .x_labels(4)
        .x_label_formatter(&|&time| seconds(time))
        .draw()?;
    for (place, &(name, time)) in bars.iter().enumerate().filter(|(_, bar)| plottable(bar.1)) {
        let (y, plot) = (place as f64 + 0.5, chart.plotting_area());
        plot.draw(&PathElement::new([(range.start, y), (time, y)], GRID))?;
        plot.draw(&Circle::new((time, y), 5, colours.colour(name).filled()))?;
        let name: String = name.chars().take(NAME_LETTERS).collect();
        label(area, chart.backend_coord(&(range.start, y)), HPos::Right, &name)?;
        label(area, chart.backend_coord(&(time, y)), HPos::Left, &seconds(time))?;
    }
    Ok(())
}
