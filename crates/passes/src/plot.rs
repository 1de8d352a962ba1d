//! A panel for each loop, with a bar for each configuration's time.

use cortexbench_report::canvas::{Area, Legend, label, panels, styled_mesh};
use cortexbench_report::units::seconds;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

/// The letters of a name that fit beside its bar.
const NAME_LETTERS: usize = 24;

/// Configurations with their seconds.
pub(crate) type Bars<'a> = Vec<(&'a str, f64)>;

pub(crate) fn times(loops: &[(String, Bars<'_>)]) -> anyhow::Result<String> {
    let colours = Legend::new(loops.iter().flat_map(|(_, bars)| bars).map(|(name, _)| name));
    let height = 56 + 24 * colours.names().count() as u32;
    panels(loops, 2, height, &Legend::default(), |area, bars| panel(area, bars, &colours))
}

fn panel(area: &Area<'_>, bars: &Bars<'_>, colours: &Legend) -> anyhow::Result<()> {
    let Some(longest) = bars.iter().map(|&(_, time)| time).reduce(f64::max) else { return Ok(()) };
    let mut chart = ChartBuilder::on(area)
        .margin_left(190)
        .margin_right(80)
        .build_cartesian_2d(0.0..longest, bars.len() as f64..0.0)?;
    styled_mesh!(chart).disable_mesh().draw()?;
    for (place, &(name, time)) in bars.iter().enumerate() {
        let y = place as f64 + 0.5;
        let bar =
            Rectangle::new([(0.0, y - 0.36), (time, y + 0.36)], colours.colour(name).filled());
        chart.plotting_area().draw(&bar)?;
        let name: String = name.chars().take(NAME_LETTERS).collect();
        label(area, chart.backend_coord(&(0.0, y)), HPos::Right, &name)?;
        label(area, chart.backend_coord(&(time, y)), HPos::Left, &seconds(time))?;
    }
    Ok(())
}
