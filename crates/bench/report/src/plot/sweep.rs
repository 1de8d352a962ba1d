//! Each variant's rate against the size of the problem.

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{Area, INK, Legend, label, panels, plottable, styled_mesh, tick};
use crate::heat::Heat;
use crate::marks::Marks;
use crate::units;

pub(super) fn draw(heats: &[&Heat<'_>], variants: &Legend) -> anyhow::Result<String> {
    let series = |heat: &Heat<'_>| (heat.case.workload.clone(), heat.precision.to_owned());
    let threads = heats.iter().flat_map(|heat| heat.threads()).sorted().dedup();
    let items =
        threads.cartesian_product(heats.iter().map(|heat| series(heat)).unique().collect_vec());
    let items = items.map(|(threads, key)| {
        let members = heats.iter().copied().filter(|heat| series(heat) == key).collect_vec();
        let marks = Marks::of_all(members.iter().map(|heat| heat.marks()));
        let title = format!("{}, {}, {}{marks}", key.0, key.1, units::count(threads, "thread"));
        (title, (members, threads))
    });
    panels(
        &items.collect_vec(),
        super::columns(heats),
        360,
        variants,
        |area, (members, threads)| panel(area, members, *threads, variants),
    )
}

fn panel(
    area: &Area<'_>,
    heats: &[&Heat<'_>],
    threads: usize,
    variants: &Legend,
) -> anyhow::Result<()> {
    // The x axis is log₂ m.
    let points = heats.iter().flat_map(|heat| {
        let size = (heat.case.columns.max(1) as f64).log2();
        let timed = heat.timed().filter(|(result, _)| result.row.threads == threads);
        timed.map(move |(result, seconds)| {
            (&result.row.variant, size, heat.case.flops / seconds / 1e9)
        })
    });
    let points = points.filter(|&(.., rate)| plottable(rate)).collect_vec();
    let Some((first, last)) = points.iter().map(|&(_, size, _)| size).minmax().into_option() else {
        return Ok(());
    };
    let peak =
        heats[0].peak.map(|peak| peak * threads as f64 / 1e9).filter(|&peak| plottable(peak));
    let top = points.iter().map(|&(.., rate)| rate).chain(peak).fold(0.0, f64::max);
    let (left, right) = (first - 0.3, last + 0.3);
    let mut chart = ChartBuilder::on(area)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d(left..right, 0.0..1.1 * top)?;
    styled_mesh!(chart)
        .x_labels((last - first) as usize + 2)
        .y_labels(8)
        .x_label_formatter(&|size| format!("{:.0}", size.exp2()))
        .y_label_formatter(&|&rate| tick(rate))
        .x_desc("columns")
        .y_desc("GFLOP/s")
        .draw()?;

    if let Some(peak) = peak {
        chart.draw_series(DashedLineSeries::new(
            [(left, peak), (right, peak)],
            6,
            4,
            INK.into(),
        ))?;
        let (x, y) = chart.backend_coord(&(left, peak));
        label(area, (x, y - 10), HPos::Left, "measured peak")?;
    }
    for name in variants.names() {
        let line = points
            .iter()
            .filter(|(variant, ..)| *variant == name)
            .map(|&(_, size, rate)| (size, rate));
        let style = variants.colour(name).filled().stroke_width(2);
        chart.draw_series(LineSeries::new(line.clone(), style))?;
        line.into_iter()
            .try_for_each(|point| variants.mark(area, name, chart.backend_coord(&point), true))?;
    }
    Ok(())
}
