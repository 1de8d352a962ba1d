//! Each hot loop's rate against its arithmetic intensity, under the machine's roofs.

use cortexbench_report::canvas::{
    INK, Legend, label, log_range, panels, plottable, styled_mesh, tick,
};
use cortexbench_report::units;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Tables;

pub(super) fn draw(tables: &Tables<'_>) -> anyhow::Result<String> {
    let legend = Legend::new(tables.hot_loops.iter().map(|hot| hot.level.label));
    let points = tables.hot_loops.iter().filter_map(|hot| {
        let (used, lines) = (hot.intensity(hot.bytes)?, hot.intensity(hot.line_bytes)?);
        Some((hot.level.label, used, lines, hot.rate()? / 1e9))
    });
    let points = points.filter(|&(.., rate)| plottable(rate)).collect_vec();
    let peak = tables.roofs.peak / 1e9;
    let roofs = tables.roofs.bandwidths.iter().map(|&(bytes, rate)| (bytes, rate / 1e9));
    let intensities = points.iter().flat_map(|&(_, used, lines, _)| [used, lines]);
    let x = log_range(intensities.chain(roofs.clone().map(|(_, rate)| peak / rate)), 2.5);
    let lowest = roofs.clone().map(|(_, rate)| rate * x.start);
    let y = log_range(points.iter().map(|&(.., rate)| rate).chain(lowest).chain([peak]), 2.0);

    panels(&[("Roofline of one core".to_owned(), ())], 1, 520, &legend, |area, ()| {
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(40)
            .y_label_area_size(64)
            .build_cartesian_2d(x.clone().log_scale(), y.clone().log_scale())?;
        styled_mesh!(chart)
            .x_label_formatter(&|&intensity| tick(intensity))
            .y_label_formatter(&|&rate| tick(rate))
            .x_desc("flops a byte")
            .y_desc("GFLOP/s")
            .draw()?;
        let plot = chart.plotting_area();
        // Each label stands higher up its roof than the last, as roofs may nearly coincide.
        for ((bytes, rate), below_peak) in roofs.clone().zip([1.5, 2.2, 3.3, 5.0]) {
            let corners = [(x.start, rate * x.start), (peak / rate, peak), (x.end, peak)];
            plot.draw(&PathElement::new(corners, INK))?;
            let at = chart.backend_coord(&(peak / below_peak / rate, peak / below_peak));
            let text = format!("{}: {} GB/s", units::bytes(bytes as u64), units::number(rate));
            plot.draw(&Circle::new(
                (peak / below_peak / rate, peak / below_peak),
                2,
                INK.filled(),
            ))?;
            label(area, (at.0, at.1 + 6), HPos::Left, &text)?;
        }
        let (right, top) = chart.backend_coord(&(x.end, peak));
        let text = format!("peak: {} GFLOP/s", units::number(peak));
        label(area, (right, top - 10), HPos::Right, &text)?;
        for &(name, used, lines, rate) in &points {
            let colour = legend.colour(name);
            plot.draw(&PathElement::new([(lines, rate), (used, rate)], colour))?;
            plot.draw(&Circle::new((lines, rate), 6, colour.stroke_width(2)))?;
            plot.draw(&Circle::new((used, rate), 6, colour.filled()))?;
        }
        Ok(())
    })
}
