//! Bars from 1× to each speedup, on a log axis.

use cortexbench_results::Ratio;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Area, INK, Legend, LogAxis, label, log_range, margin_for, plottable, styled_mesh, tick,
    uneven_panels,
};
use crate::heat::Heat;
use crate::units;

pub(super) fn draw(
    heats: &[&Heat<'_>],
    baseline: &str,
    variants: &Legend,
) -> anyhow::Result<String> {
    let titled = |&heat| {
        let reference = reference(heat, baseline);
        let note =
            if reference == baseline { String::new() } else { format!(", over {reference}") };
        (heat.title() + &note, (heat, reference))
    };
    let items = heats.iter().map(titled).collect_vec();
    uneven_panels(
        &items,
        super::columns(heats),
        |(heat, _)| super::bars_height(heat),
        &Legend::default(),
        |area, &(heat, reference)| panel(area, heat, reference, variants),
    )
}

/// The baseline, or the slowest variant on the fewest threads where that has no time.
pub(super) fn reference<'a>(heat: &Heat<'a>, baseline: &'a str) -> &'a str {
    let fewest = heat.threads().next();
    let slowest = heat.timed().filter(|(result, _)| Some(result.row.threads) == fewest).last();
    match slowest {
        Some((result, _))
            if heat.baseline(baseline).and_then(|first| first.seconds()).is_none() =>
        {
            &result.row.variant
        }
        _ => baseline,
    }
}

pub(super) fn panel(
    area: &Area<'_>,
    heat: &Heat<'_>,
    baseline: &str,
    variants: &Legend,
) -> anyhow::Result<()> {
    let bars = heat.timed().filter_map(|(result, _)| {
        let speedup = heat.speedup(baseline, result)?;
        let (low, high) =
            speedup.interval.map_or((speedup.median, speedup.median), |i| (i.low, i.high));
        (plottable(low) && plottable(high)).then_some((result, speedup, low, high))
    });
    let bars = bars.collect_vec();
    if bars.is_empty() {
        return label(
            area,
            area.get_base_pixel(),
            HPos::Left,
            &format!("{baseline} has no time here"),
        );
    }
    let range = log_range(bars.iter().flat_map(|&(.., low, high)| [low, high, 1.0]), 1.05);
    let mut chart = ChartBuilder::on(area)
        .margin_left(margin_for(area, bars.iter().map(|(result, ..)| result.label())))
        .margin_right(
            if bars.iter().any(|&(_, speedup, low, high)| is_ranged(speedup, low, high)) {
                90
            } else {
                40
            },
        )
        .x_label_area_size(24)
        .build_cartesian_2d(LogAxis::new(&range), bars.len() as f64..0.0)?;
    let times = |value: &f64| tick(*value) + "×";
    styled_mesh!(chart)
        .disable_y_mesh()
        .x_labels(area.dim_in_pixel().0 as usize / 100)
        .x_label_formatter(&times)
        .draw()?;

    for (place, (result, speedup, low, high)) in bars.into_iter().enumerate() {
        let (y, colour) = (place as f64 + 0.5, variants.colour(&result.row.variant));
        let plot = chart.plotting_area();
        plot.draw(&Rectangle::new([(1.0, y - 0.36), (speedup.median, y + 0.36)], colour.filled()))?;
        plot.draw(&ErrorBar::new_horizontal(y, low, speedup.median, high, INK.filled(), 6))?;
        let ranged = is_ranged(speedup, low, high);
        let (marks, range_note) =
            (heat.speedup_marks(baseline, result), if ranged { " (range)" } else { "" });
        let value = format!("{}{marks}{range_note}", units::times(speedup.median));
        label(area, chart.backend_coord(&(range.start, y)), HPos::Right, &result.label())?;
        label(area, chart.backend_coord(&(high.max(1.0), y)), HPos::Left, &value)?;
    }
    Ok(())
}

fn is_ranged(speedup: Ratio, low: f64, high: f64) -> bool {
    low < high && speedup.interval.is_some_and(|interval| !interval.confident)
}
