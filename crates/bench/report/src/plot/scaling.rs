//! Time against the size of the input, and speed against the number of threads.

use cortexbench_results::CaseRecord;
use itertools::Itertools;

use super::{SIZES, THREADS};
use crate::canvas::{Chart, Legend, large_tick, lines, panels, single, tick};
use crate::heat::Heat;
use crate::marks::Marks;
use crate::units;

const HEIGHT: u32 = 290;
/// With more heats than this, only each workload's largest shows its threads.
const MOST_PANELS: usize = 9;

static BY_SIZE: Chart<'_> = Chart {
    x_name: "numbers in the input",
    y_name: "milliseconds",
    x_tick: large_tick,
    y_tick: tick,
    has_ticks_at_points: false,
};
static BY_THREADS: Chart<'_> = Chart {
    x_name: "threads",
    y_name: "gain",
    x_tick: tick,
    y_tick: |gain| tick(gain) + "×",
    has_ticks_at_points: true,
};

pub(super) struct Panel<'a> {
    axes: &'static Chart<'static>,
    points: Vec<(&'a str, f64, f64)>,
}

type Panels<'a> = Vec<(String, Panel<'a>)>;

/// Each plot's file, its caption and its panels, of which a run may have none.
pub(super) fn plots<'a>(heats: &'a [Heat<'a>]) -> [(&'static str, &'static str, Panels<'a>); 2] {
    [
        (
            SIZES,
            "The time of one call against the size of its input, both on log scales. Cases may differ in shape and settings too.",
            by_size(heats),
        ),
        (
            THREADS,
            "The gain from more threads, which is a variant's time on its fewest over its time on so many.",
            by_threads(heats),
        ),
    ]
}

pub(super) fn draw(items: &Panels<'_>, variants: &Legend) -> anyhow::Result<String> {
    let legend = shown(variants, items.iter().map(|(_, panel)| panel));
    let columns = if items.len() > 4 { 3 } else { 2 };
    panels(items, columns, HEIGHT, &legend, |area, panel| {
        lines(area, panel.axes, &panel.points, variants)
    })
}

pub(super) fn for_paper(panel: &Panel<'_>, variants: &Legend) -> anyhow::Result<String> {
    single(HEIGHT, &shown(variants, [panel]), |area| {
        lines(area, panel.axes, &panel.points, variants)
    })
}

fn shown<'a>(variants: &Legend, panels: impl IntoIterator<Item = &'a Panel<'a>>) -> Legend {
    let names = panels
        .into_iter()
        .flat_map(|panel| &panel.points)
        .map(|point| point.0.to_owned())
        .collect_vec();
    variants.clone().showing(&names.iter().collect_vec())
}

/// Counts the numbers in a case's matrix, its sparse entries or its largest array.
fn numbers(case: &CaseRecord) -> f64 {
    let arrays =
        case.inputs.values().map(|array| array.shape.iter().map(|&axis| axis as f64).product());
    let dense = arrays.reduce(f64::max).unwrap_or(case.rows as f64 * case.columns as f64);
    case.entries.map_or(dense, |entries| entries as f64)
}

/// A panel for each workload and precision that has several sizes, on its fewest threads.
fn by_size<'a>(heats: &'a [Heat<'a>]) -> Panels<'a> {
    let kind = |heat: &'a Heat<'a>| (&heat.case.workload, heat.precision);
    let panel = |first: &'a Heat<'a>| {
        let alike =
            heats.iter().filter(|heat| kind(heat) == kind(first) && heat.timed().next().is_some());
        let sizes = alike.unique_by(|heat| numbers(heat.case).to_bits()).collect_vec();
        let threads =
            sizes.iter().flat_map(|heat| heat.threads()).min().filter(|_| sizes.len() > 1)?;
        let points = sizes.iter().flat_map(|heat| {
            let timed = heat.timed().filter(|(result, _)| result.row.threads == threads);
            timed.map(|(result, seconds)| {
                (result.row.variant.as_str(), numbers(heat.case), 1e3 * seconds)
            })
        });
        let marks = Marks::of_all(sizes.iter().map(|heat| heat.marks()));
        let title = format!(
            "{}, {}, {}{marks}",
            first.case.workload,
            first.precision,
            units::count(threads, "thread")
        );
        Some((title, Panel { axes: &BY_SIZE, points: points.collect() }))
    };
    heats.iter().unique_by(|heat| kind(heat)).filter_map(panel).collect()
}

/// A panel for each heat in which a variant ran on several numbers of threads.
fn by_threads<'a>(heats: &'a [Heat<'a>]) -> Panels<'a> {
    let is_largest = |heat: &Heat<'_>| {
        let alike = heats.iter().filter(|other| {
            (&other.case.workload, other.precision) == (&heat.case.workload, heat.precision)
        });
        alike
            .max_by(|a, b| numbers(a.case).total_cmp(&numbers(b.case)))
            .is_some_and(|largest| std::ptr::eq(largest.case, heat.case))
    };
    let panel = |heat: &'a Heat<'a>| {
        let points = heat.timed().filter_map(|(result, _)| {
            let variant = result.row.variant.as_str();
            heat.timed().filter(|(other, _)| other.row.variant == variant).nth(1)?;
            Some((variant, result.row.threads as f64, heat.speedup(variant, result)?.median))
        });
        let (title, points) = (format!("{}{}", heat.title(), heat.marks()), points.collect_vec());
        (!points.is_empty()).then_some((title, Panel { axes: &BY_THREADS, points }))
    };
    heats
        .iter()
        .filter(|heat| heats.len() <= MOST_PANELS || is_largest(heat))
        .filter_map(panel)
        .collect()
}
