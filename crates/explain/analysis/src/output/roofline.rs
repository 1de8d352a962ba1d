//! Each hot loop's rate against its arithmetic intensity, under the machine's roofs.

use cortexbench_report::canvas::{
    Area, INK, Legend, LogAxis, label, log_range, panels, plottable, styled_mesh, tick,
};
use cortexbench_report::units;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::{Roofs, Tables};

/// A loop's label, its flops for each byte that it uses and that it touches, and its flops a second.
pub(super) type Point<'a> = (&'a str, f64, f64, f64);

pub(super) fn draw(tables: &Tables<'_>) -> anyhow::Result<String> {
    let points = tables.hot_loops.iter().filter_map(|hot| {
        Some((
            hot.level.label,
            hot.intensity(hot.bytes)?,
            hot.intensity(hot.line_bytes)?,
            hot.rate()?,
        ))
    });
    let points = points.collect_vec();
    panels(&[("Roofline of one core".to_owned(), ())], 1, 520, &legend(&points), |area, ()| {
        panel(area, &tables.roofs, &points)
    })
}

pub(super) fn legend(points: &[Point<'_>]) -> Legend {
    Legend::new(points.iter().map(|point| point.0)).marked()
}

pub(super) fn panel(area: &Area<'_>, roofs: &Roofs, points: &[Point<'_>]) -> anyhow::Result<()> {
    let (legend, peak) = (legend(points), roofs.peak / 1e9);
    let points = points.iter().map(|&(name, used, lines, rate)| (name, used, lines, rate / 1e9));
    let points = points
        .filter(|&(_, used, lines, rate)| [used, lines, rate].into_iter().all(plottable))
        .collect_vec();
    let roofs = roofs
        .bandwidths
        .iter()
        .map(|&(bytes, rate)| (bytes, rate / 1e9))
        .filter(|&(_, rate)| plottable(rate) && plottable(peak));
    let intensities = points.iter().flat_map(|&(_, used, lines, _)| [used, lines]);
    let x = log_range(intensities.chain(roofs.clone().map(|(_, rate)| peak / rate)), 2.5);
    let lowest = roofs.clone().map(|(_, rate)| rate * x.start);
    let y = log_range(points.iter().map(|&(.., rate)| rate).chain(lowest).chain([peak]), 2.0);

    let highest_first = roofs.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let key_height = name_roofs(area, &highest_first)?;
    let mut chart = ChartBuilder::on(area)
        .margin_bottom(key_height)
        .x_label_area_size(42)
        .y_label_area_size(64)
        .build_cartesian_2d(LogAxis::new(&x), LogAxis::new(&y))?;
    styled_mesh!(chart)
        .x_labels(area.dim_in_pixel().0 as usize / 70)
        .x_label_formatter(&|&intensity| tick(intensity))
        .y_label_formatter(&|&rate| tick(rate))
        .x_desc("flops a byte")
        .y_desc("GFLOP/s")
        .draw()?;
    let plot = chart.plotting_area();
    for (_, rate) in highest_first {
        plot.draw(&PathElement::new(
            [(x.start, rate * x.start), (peak / rate, peak), (x.end, peak)],
            INK,
        ))?;
    }
    let (right, top) = chart.backend_coord(&(x.end, peak.clamp(y.start, y.end)));
    label(area, (right, top - 11), HPos::Right, &format!("peak: {} GFLOP/s", units::number(peak)))?;
    for (name, used, lines, rate) in points {
        plot.draw(&PathElement::new([(lines, rate), (used, rate)], legend.colour(name)))?;
        legend.mark(area, name, chart.backend_coord(&(lines, rate)), false)?;
        legend.mark(area, name, chart.backend_coord(&(used, rate)), true)?;
    }
    Ok(())
}

/// Roofs may nearly coincide, and a loop may lie anywhere under them, so they are named below the
/// axes. Returns the height that this takes.
fn name_roofs(area: &Area<'_>, highest_first: &[(usize, f64)]) -> anyhow::Result<i32> {
    const CELL: (i32, i32) = (150, 17);
    let names = highest_first.iter().map(|&(bytes, rate)| {
        format!("{}: {} GB/s", units::bytes(bytes as u64), units::number(rate))
    });
    let cells = ["Roofs, from the top:".to_owned()].into_iter().chain(names).collect_vec();
    let (across, down) = area.get_pixel_range();
    let lines = cells.chunks((across.len() / CELL.0 as usize).max(1));
    let height = CELL.1 * lines.len() as i32;
    for (line, row) in lines.zip(0..) {
        for (text, column) in line.iter().zip(0..) {
            let at =
                (across.start + CELL.0 * column, down.end - height + CELL.1 * row + CELL.1 / 2);
            label(area, at, HPos::Left, text)?;
        }
    }
    Ok(height + 4)
}
