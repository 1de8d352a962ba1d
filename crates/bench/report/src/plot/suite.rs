//! Every speedup of a run on one log axis: a line for each heat, and then for each mean.

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{Area, GRID, Legend, label, log_range, panels, plottable, styled_mesh, tick};
use crate::marks::Marks;
use crate::suite::{Suite, VariantThreads};
use crate::units;

const LINE_HEIGHT: u32 = 30;

struct Line<'a> {
    name: String,
    /// A rule is drawn where this changes.
    group: Option<&'a str>,
    dots: Vec<(VariantThreads<'a>, f64)>,
}

pub(super) fn draw(suite: &Suite<'_>, baseline: &str, variants: &Legend) -> anyhow::Result<String> {
    let dots = |speedup: &dyn Fn(VariantThreads<'_>) -> Option<f64>| {
        let all = suite
            .contestants
            .iter()
            .filter_map(|&contestant| Some((contestant, speedup(contestant)?)));
        all.filter(|&(_, speedup)| plottable(speedup)).collect_vec()
    };
    let heats = suite.heats.iter().map(|heat| Line {
        name: format!("{}{}", heat.title(), heat.marks()),
        group: Some(&heat.case.workload),
        dots: dots(&|contestant| suite.speedup(heat, contestant)),
    });
    let means = suite.means.iter().map(|mean| Line {
        name: format!(
            "mean: {}{}",
            mean.label(),
            Marks::of_all(mean.heats.iter().map(|heat| heat.marks()))
        ),
        group: None,
        dots: dots(&|contestant| suite.mean(mean, contestant)),
    });
    let lines = heats.chain(means).collect_vec();
    let height = 70 + LINE_HEIGHT * lines.len() as u32;
    let title = format!("Speedup over {baseline}: dots on one thread, rings on more");
    let signs = Marks::of_all(suite.heats.iter().map(|heat| heat.marks()));
    let title = [(signs.narrow, ". † narrower kernels"), (signs.unverified, ". ‡ unverified")]
        .into_iter()
        .filter(|(is_set, _)| *is_set)
        .fold(title, |title, (_, meaning)| title + meaning);
    panels(&[(title, lines)], 1, height, variants, |area, lines| panel(area, lines, variants))
}

fn panel(area: &Area<'_>, lines: &[Line<'_>], variants: &Legend) -> anyhow::Result<()> {
    let range = log_range(lines.iter().flat_map(|line| &line.dots).map(|dot| dot.1), 1.15);
    let mut chart = ChartBuilder::on(area)
        .margin_left(170)
        .margin_right(50)
        .x_label_area_size(24)
        .build_cartesian_2d(range.clone().log_scale(), lines.len() as f64..0.0)?;
    let times = |value: &f64| tick(*value) + "×";
    styled_mesh!(chart).disable_y_mesh().x_labels(8).x_label_formatter(&times).draw()?;

    let plot = chart.plotting_area();
    for (place, line) in lines.iter().enumerate() {
        let top = place as f64;
        if place > 0 && lines[place - 1].group != line.group {
            let rule = [(range.start, top), (range.end, top)];
            plot.draw(&PathElement::new(rule, GRID.stroke_width(2)))?;
        }
        label(area, chart.backend_coord(&(range.start, top + 0.5)), HPos::Right, &line.name)?;
        for &((variant, threads), speedup) in &line.dots {
            let colour = variants.colour(variant);
            let (y, style) =
                if threads == 1 { (0.33, colour.filled()) } else { (0.67, colour.stroke_width(2)) };
            plot.draw(&Circle::new((speedup, top + y), 5, style))?;
        }
        if let Some(best) = line.dots.iter().map(|dot| dot.1).reduce(f64::max) {
            let (x, y) = chart.backend_coord(&(best, top + 0.5));
            label(area, (x + 4, y), HPos::Left, &units::times(best))?;
        }
    }
    Ok(())
}
