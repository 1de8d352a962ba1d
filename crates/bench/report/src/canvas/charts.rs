//! Lines on log axes.

use itertools::Itertools;
use plotters::prelude::*;

use super::{Area, Legend, LogAxis, log_range, plottable, styled_mesh};

/// The axes of [`lines`].
pub struct Chart<'a> {
    /// What runs across.
    pub x_name: &'a str,
    /// What runs up.
    pub y_name: &'a str,
    /// A label across.
    pub x_tick: fn(f64) -> String,
    /// A label up.
    pub y_tick: fn(f64) -> String,
    /// Whether the ticks across are the points' own values, and not round numbers.
    pub has_ticks_at_points: bool,
}

/// A line through each name's points, which are that name, x and y.
pub fn lines(
    area: &Area<'_>,
    axes: &Chart<'_>,
    points: &[(&str, f64, f64)],
    legend: &Legend,
) -> anyhow::Result<()> {
    let points = points.iter().filter(|&&(_, x, y)| plottable(x) && plottable(y));
    let points = points.sorted_by(|a, b| a.1.total_cmp(&b.1)).collect_vec();
    let spare = |values: Vec<f64>| {
        let bare = log_range(values.clone(), 1.0);
        log_range(values, (bare.end / bare.start).powf(0.06).max(1.05))
    };
    let xs = points.iter().map(|point| point.1).collect_vec();
    let x = LogAxis::new(&spare(xs.clone()));
    let x = if axes.has_ticks_at_points { x.with_ticks(xs) } else { x };
    let y = LogAxis::new(&spare(points.iter().map(|point| point.2).collect()));
    let mut chart = ChartBuilder::on(area)
        .x_label_area_size(42)
        .y_label_area_size(66)
        .build_cartesian_2d(x, y)?;
    styled_mesh!(chart)
        .x_labels(area.dim_in_pixel().0 as usize / if axes.has_ticks_at_points { 42 } else { 70 })
        .y_labels(7)
        .x_label_formatter(&|&x| (axes.x_tick)(x))
        .y_label_formatter(&|&y| (axes.y_tick)(y))
        .x_desc(axes.x_name)
        .y_desc(axes.y_name)
        .draw()?;
    for name in legend.names() {
        let own = points
            .iter()
            .filter(|point| point.0 == name)
            .map(|point| (point.1, point.2))
            .collect_vec();
        chart
            .plotting_area()
            .draw(&PathElement::new(own.clone(), legend.colour(name).stroke_width(2)))?;
        own.iter()
            .try_for_each(|point| legend.mark(area, name, chart.backend_coord(point), true))?;
    }
    Ok(())
}
