//! Each contestant's error against its time, under the limit.

use cortexbench_results::CheckRow;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Area, INK, Legend, LogAxis, label, log_range, panels, plottable, styled_mesh, tick,
};
use crate::document::printable;
use crate::heat::Heat;

/// A heat whose checks are all exact has no error to plot. If no heat has one, there is no plot.
pub(super) fn draw(heats: &[&Heat<'_>], variants: &Legend) -> anyhow::Result<Option<String>> {
    let items = heats.iter().filter_map(|&heat| {
        let check = heat.timed().find_map(|(result, _)| result.accuracy())?;
        Some((heat.title(), (heat, check)))
    });
    let items = items.collect_vec();
    let columns =
        if items.len().is_multiple_of(3) && super::has_one_heat_a_case(heats) { 3 } else { 2 };
    let plot = || {
        panels(&items, columns, 290, variants, |area, (heat, check)| {
            panel(area, heat, check, variants)
        })
    };
    (!items.is_empty()).then(plot).transpose()
}

fn panel(
    area: &Area<'_>,
    heat: &Heat<'_>,
    check: &CheckRow,
    variants: &Legend,
) -> anyhow::Result<()> {
    let points = heat.timed().filter_map(|(result, seconds)| {
        Some((result.row, seconds * 1e3, result.accuracy()?.value?))
    });
    let points = points.filter(|&(_, time, error)| plottable(time) && error < 1e20).collect_vec();
    let times = log_range(points.iter().map(|&(_, time, _)| time), 2.0);
    let errors = log_range(points.iter().map(|&(.., error)| error).chain([check.limit]), 3.0);
    let mut chart = ChartBuilder::on(area)
        .x_label_area_size(40)
        .y_label_area_size(72)
        .build_cartesian_2d(LogAxis::new(&times), LogAxis::new(&errors))?;
    styled_mesh!(chart)
        .x_labels(5)
        .y_labels(5)
        .x_label_formatter(&|&time| tick(time))
        .y_label_formatter(&|&error| tick(error))
        .x_desc("milliseconds")
        .y_desc(printable(&check.check))
        .draw()?;

    let plot = chart.plotting_area();
    if plottable(check.limit) {
        plot.draw(&PathElement::new([(times.start, check.limit), (times.end, check.limit)], INK))?;
        let (x, y) = chart.backend_coord(&(times.end, check.limit));
        label(area, (x, y - 9), HPos::Right, "limit")?;
    }
    for (row, time, error) in points {
        // An exact answer sits on the axis.
        let (x, y) = chart.backend_coord(&(time, error.max(errors.start)));
        variants.mark(area, &row.variant, (x, y), row.threads == 1)?;
        if row.threads > 1 {
            let (left, top) = area.get_base_pixel();
            let style = ("sans-serif", 12).into_font().color(&variants.colour(&row.variant));
            area.draw_text(&row.threads.to_string(), &style, (x - left + 5, y - top - 15))?;
        }
    }
    Ok(())
}
