//! A group of bars for each rung: the whole job, and each of its stages.

use cortexbench_report::canvas::{
    Legend, LogAxis, label, log_range, panels, plottable, styled_mesh, tick,
};
use cortexbench_report::units;
use cortexbench_results::TOTAL;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Tables;
use crate::ladder::Step;

pub(super) fn draw(tables: &Tables<'_>) -> anyhow::Result<String> {
    let names = [TOTAL].into_iter().chain(tables.stage_names()).collect_vec();
    let legend = Legend::new(&names);
    let milliseconds = |step: &Step, name: &str| {
        let seconds = if name == TOTAL { step.seconds } else { step.stages.get(name).copied() };
        seconds.map(|seconds| seconds * 1e3).filter(|&time| plottable(time))
    };
    let all = tables.ladder.iter().cartesian_product(&names);
    let range = log_range(all.filter_map(|(step, name)| milliseconds(step, name)), 2.5);

    panels(&[("Time by stage on each rung".to_owned(), ())], 1, 460, &legend, |area, ()| {
        let mut chart = ChartBuilder::on(area)
            .margin_bottom(30)
            .y_label_area_size(70)
            .build_cartesian_2d(0.0..tables.ladder.len().max(1) as f64, LogAxis::new(&range))?;
        styled_mesh!(chart)
            .disable_x_mesh()
            .y_label_formatter(&|&time| tick(time))
            .y_desc("milliseconds")
            .draw()?;
        let width = 0.84 / names.len() as f64;
        for (step, place) in tables.ladder.iter().zip(0..) {
            let left = f64::from(place) + 0.08;
            for (name, bar) in names.iter().zip(0..) {
                let Some(time) = milliseconds(step, name) else { continue };
                let x = left + width * f64::from(bar);
                let corners = [(x, range.start), (x + 0.9 * width, time)];
                chart
                    .plotting_area()
                    .draw(&Rectangle::new(corners, legend.colour(name).filled()))?;
                if *name == TOTAL {
                    let (x, y) = chart.backend_coord(&(x, time));
                    label(area, (x - 7, y - 10), HPos::Left, &units::seconds(time / 1e3))?;
                }
            }
            let (x, y) = chart.backend_coord(&(left + 0.42, range.start));
            label(area, (x, y + 16), HPos::Center, step.rung.idea)?;
        }
        Ok(())
    })
}
