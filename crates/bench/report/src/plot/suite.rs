//! A run's speedups on one log axis: a line for each workload's mean or, with one workload, for each heat.

use std::ops::Range;

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Area, GRID, Legend, LogAxis, label, log_range, margin_for, panels, plottable, single,
    styled_mesh, tick,
};
use crate::document::printable;
use crate::marks::Marks;
use crate::suite::{Suite, VariantThreads};
use crate::units;

struct Line<'a> {
    name: String,
    /// Each variant with its speedup.
    dots: Vec<(&'a str, f64)>,
}

/// A panel for each number of threads.
pub(super) fn draw(suite: &Suite<'_>, baseline: &str, variants: &Legend) -> anyhow::Result<String> {
    let signs = Marks::of_all(suite.heats.iter().map(|heat| heat.marks()));
    let meanings = [(signs.narrow, ". † narrower kernels"), (signs.unverified, ". ‡ unverified")];
    let meanings: String =
        meanings.into_iter().filter_map(|(is_set, meaning)| is_set.then_some(meaning)).collect();
    let items = suite
        .thread_counts()
        .into_iter()
        .map(|threads| {
            (format!("On {}{meanings}", units::count(threads, "thread")), lines(suite, threads))
        })
        .collect_vec();
    let range = range(items.iter().flat_map(|(_, lines)| lines));
    let height = items.iter().map(|(_, lines)| height(lines)).max().unwrap_or(0);
    panels(&items, 2, height, variants, |area, lines| {
        panel(area, lines, &range, baseline, variants)
    })
}

pub(super) fn for_paper(
    suite: &Suite<'_>,
    threads: usize,
    baseline: &str,
    variants: &Legend,
) -> anyhow::Result<String> {
    let lines = lines(suite, threads);
    let names = lines.iter().flat_map(|line| &line.dots).map(|dot| dot.0.to_owned()).collect_vec();
    let legend = variants.clone().showing(&names.iter().collect_vec());
    single(height(&lines), &legend, |area| panel(area, &lines, &range(&lines), baseline, variants))
}

fn lines<'a>(suite: &Suite<'a>, threads: usize) -> Vec<Line<'a>> {
    let line = |name, speedup: &dyn Fn(VariantThreads<'_>) -> Option<f64>| {
        let contestants = suite.contestants.iter().filter(|contestant| contestant.1 == threads);
        let dots = contestants.filter_map(|&contestant| Some((contestant.0, speedup(contestant)?)));
        Line { name, dots: dots.filter(|&(_, speedup)| plottable(speedup)).collect() }
    };
    let has_one_workload = suite.heats.iter().map(|heat| &heat.case.workload).all_equal();
    let heats = suite.heats.iter().filter(|_| has_one_workload).map(|heat| {
        line(format!("{}{}", heat.title(), heat.marks()), &|contestant| {
            suite.speedup(heat, contestant)
        })
    });
    let means = suite.means.iter().map(|mean| {
        let marks = Marks::of_all(mean.heats.iter().map(|heat| heat.marks()));
        line(format!("{}{marks}", mean.label()), &|contestant| suite.mean(mean, contestant))
    });
    heats.chain(means).collect()
}

fn height(lines: &[Line<'_>]) -> u32 {
    86 + 28 * lines.len() as u32
}

fn range<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> Range<f64> {
    log_range(lines.into_iter().flat_map(|line| &line.dots).map(|dot| dot.1).chain([1.0]), 1.25)
}

fn panel(
    area: &Area<'_>,
    lines: &[Line<'_>],
    range: &Range<f64>,
    baseline: &str,
    variants: &Legend,
) -> anyhow::Result<()> {
    let mut chart = ChartBuilder::on(area)
        .margin_left(margin_for(area, lines.iter().map(|line| &line.name)))
        .margin_right(40)
        .x_label_area_size(42)
        .build_cartesian_2d(LogAxis::new(range), lines.len().max(1) as f64..0.0)?;
    let (times, axis) =
        (|value: &f64| tick(*value) + "×", printable(&format!("speedup over {baseline}")));
    styled_mesh!(chart)
        .disable_y_mesh()
        .x_labels(6)
        .x_label_formatter(&times)
        .x_desc(axis)
        .draw()?;

    for (line, y) in lines.iter().zip((0..).map(|place| f64::from(place) + 0.5)) {
        label(area, chart.backend_coord(&(range.start, y)), HPos::Right, &line.name)?;
        let Some(best) = line.dots.iter().map(|dot| dot.1).reduce(f64::max) else { continue };
        chart.plotting_area().draw(&PathElement::new([(range.start, y), (best, y)], GRID))?;
        let (x, middle) = chart.backend_coord(&(best, y));
        label(area, (x + 4, middle), HPos::Left, &units::times(best))?;
        // Markers that would hide each other step off the line in turn.
        let (mut last, mut step) = (i32::MAX, 0);
        for &(variant, speedup) in line.dots.iter().sorted_by(|a, b| b.1.total_cmp(&a.1)) {
            let (x, _) = chart.backend_coord(&(speedup, y));
            (step, last) = (if last - x < 8 { step + 1 } else { 0 }, x);
            variants.mark(area, variant, (x, middle + [0, -7, 7][step % 3]), true)?;
        }
    }
    Ok(())
}
