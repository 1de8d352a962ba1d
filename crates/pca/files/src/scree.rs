//! Each component's share of the variance.

use cortexbench_report::canvas::{Legend, panels, styled_mesh};
use itertools::Itertools;
use plotters::prelude::*;

use crate::Model;

pub(crate) const CAPTION: &str =
    "Each component's share of the total variance, and their running sum.";
const MOST_BARS: usize = 40;

pub(crate) fn draw(model: &Model) -> anyhow::Result<String> {
    let shares = model.explained_ratio().into_iter().take(MOST_BARS).map(|share| 100.0 * share);
    let legend = Legend::new(["cumulative", "share"]);
    panels(&[("Scree plot".to_owned(), shares.collect_vec())], 1, 400, &legend, |area, shares| {
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(40)
            .y_label_area_size(56)
            .build_cartesian_2d(0.4..shares.len() as f64 + 0.6, 0.0..102.0)?;
        styled_mesh!(chart)
            .disable_x_mesh()
            .x_labels(shares.len().min(20) + 1)
            .x_label_formatter(&|&k: &f64| {
                if k.fract() == 0.0 { k.to_string() } else { String::new() }
            })
            .y_label_formatter(&|share| format!("{share}%"))
            .x_desc("component")
            .draw()?;
        let points = (1..).map(f64::from).zip(shares.iter().copied());
        let bar = |(k, share)| {
            Rectangle::new([(k - 0.35, 0.0), (k + 0.35, share)], legend.colour("share").filled())
        };
        chart.draw_series(points.clone().map(bar))?;
        let sums = points.scan(0.0, |sum, (k, share)| {
            *sum += share;
            Some((k, *sum))
        });
        chart.draw_series(
            LineSeries::new(sums, legend.colour("cumulative").filled().stroke_width(2))
                .point_size(3),
        )?;
        Ok(())
    })
}
