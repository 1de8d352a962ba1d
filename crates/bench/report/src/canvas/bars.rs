//! Bars across the page, in a row for each name.

use std::ops::Range;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, Legend, LogAxis, label, margin_for, styled_mesh, tick};
use crate::units;

/// A row's name, and a value for each of the legend's names.
type Row = (String, Vec<f64>);

/// Draws a bar for each value, with its number, on a log axis. A value below the range has no length.
pub fn bar_groups(
    area: &Area<'_>,
    rows: &[Row],
    range: &Range<f64>,
    legend: &Legend,
    axis: &str,
) -> anyhow::Result<()> {
    let mut chart = builder(area, rows)
        .margin_right(36)
        .build_cartesian_2d(LogAxis::new(range), rows.len().max(1) as f64..0.0)?;
    styled_mesh!(chart)
        .disable_y_mesh()
        .x_labels(6)
        .x_label_formatter(&|&x| tick(x))
        .x_desc(axis)
        .draw()?;
    for ((name, values), top) in rows.iter().zip((0..).map(f64::from)) {
        label(area, chart.backend_coord(&(range.start, top + 0.5)), HPos::Right, name)?;
        let thickness = 0.8 / values.len() as f64;
        for ((&value, part), place) in values.iter().zip(legend.names()).zip((0..).map(f64::from)) {
            let (end, y) = (value.clamp(range.start, range.end), top + 0.1 + place * thickness);
            let corners = [(range.start, y), (end, y + 0.92 * thickness)];
            chart.plotting_area().draw(&Rectangle::new(corners, legend.colour(part).filled()))?;
            let tip = chart.backend_coord(&(end, y + thickness / 2.0));
            label(area, tip, HPos::Left, &units::number(value))?;
        }
    }
    Ok(())
}

/// Draws each row as one bar of its percentages, end to end.
pub fn shares(area: &Area<'_>, rows: &[Row], legend: &Legend, axis: &str) -> anyhow::Result<()> {
    let mut chart =
        builder(area, rows).build_cartesian_2d(0.0..100.0, rows.len().max(1) as f64..0.0)?;
    styled_mesh!(chart)
        .disable_y_mesh()
        .x_labels(6)
        .x_label_formatter(&|&x| tick(x))
        .x_desc(axis)
        .draw()?;
    for ((name, values), top) in rows.iter().zip((0..).map(f64::from)) {
        label(area, chart.backend_coord(&(0.0, top + 0.5)), HPos::Right, name)?;
        let mut start = 0.0;
        for (value, part) in values.iter().zip(legend.names()) {
            let corners = [(start, top + 0.12), (start + value, top + 0.88)];
            chart.plotting_area().draw(&Rectangle::new(corners, legend.colour(part).filled()))?;
            start += value;
        }
    }
    Ok(())
}

fn builder<'a, 'b>(area: &'a Area<'b>, rows: &[Row]) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.margin_left(margin_for(area, rows.iter().map(|(name, _)| name))).x_label_area_size(42);
    builder
}
