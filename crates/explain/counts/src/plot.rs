//! The figures of counts: one of each kind for each variant, and each case's misses against the cache's size.

use cortexbench_report::canvas::{
    Area, Chart, Legend, bar_groups, large_tick, lines, panels, shares, single, tick, uneven_panels,
};
use cortexbench_report::document::Figure;
use cortexbench_report::paper::Paper;
use itertools::Itertools;

use crate::stored::{Heat, Point, Row};
use crate::{Counts, Size, class};

pub(crate) const CURVE: &str = "curve.svg";
const CURVE_CAPTION: &str =
    "Data misses in one call against the size of the cache, both on log scales.";
const CURVE_HEIGHT: u32 = 300;

/// A figure that shows all the cases of a variant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Mix,
    Misses,
    MissRates,
    WorkingSet,
    Mispredictions,
}

impl Kind {
    const ALL: [Self; 5] =
        [Self::Mix, Self::Misses, Self::MissRates, Self::WorkingSet, Self::Mispredictions];

    pub(crate) const fn file(self) -> &'static str {
        match self {
            Self::Mix => "mix.svg",
            Self::Misses => "misses.svg",
            Self::MissRates => "miss-rates.svg",
            Self::WorkingSet => "working-set.svg",
            Self::Mispredictions => "mispredictions.svg",
        }
    }
}

/// Some values of each row, which a figure shows as bars.
struct Measure {
    caption: &'static str,
    parts: &'static [&'static str],
    axis: &'static str,
    values: fn(&Row) -> Option<Vec<f64>>,
    /// Whether the values make up a whole, and so stand end to end. Others are on a log axis.
    is_stacked: bool,
}

const PER_THOUSAND: &str = "per 1000 instructions";
const MIX: Measure = Measure {
    caption: "The share of each class of instruction. Arithmetic with an operand in memory counts as arithmetic.",
    parts: &class::NAMES,
    axis: "% of instructions",
    values: Row::mix,
    is_stacked: true,
};
/// This stands in for the mix where the classes are not known.
const ACCESSES: Measure = Measure {
    caption: "Loads, stores and branches for each hundred instructions, on a log scale.",
    parts: &["loads", "stores", "branches"],
    axis: "per 100 instructions",
    values: |row| {
        let counts = [row.loads, row.stores, row.branches].into_iter();
        counts.map(|count| Some(1e2 * row.per_instruction(count)?)).collect()
    },
    is_stacked: false,
};
const MISSES: Measure = Measure {
    caption: "Data misses for each thousand instructions, in the first-level cache and the last, on a log scale.",
    parts: &["L1 misses", "LL misses"],
    axis: PER_THOUSAND,
    values: |row| Some(vec![row.per_thousand(row.l1_misses)?, row.per_thousand(row.ll_misses)?]),
    is_stacked: false,
};
const WORKING_SET: Measure = Measure {
    caption: "The working set, which is all the data that one call touches, on a log scale.",
    parts: &["working set"],
    axis: "KiB",
    values: |row| Some(vec![row.working_set_bytes? as f64 / 1024.0]),
    is_stacked: false,
};
const MISPREDICTIONS: Measure = Measure {
    caption: "Mispredicted branches for each thousand instructions, on a log scale.",
    parts: &["mispredictions"],
    axis: PER_THOUSAND,
    values: |row| Some(vec![row.per_thousand(row.mispredictions)?]),
    is_stacked: false,
};
const MISS_RATES_CAPTION: &str =
    "Data misses for each thousand instructions against the size of the cache, both on log scales.";

/// A figure before it is laid out, with a panel for each variant.
struct Panels<'a> {
    caption: &'static str,
    legend: Legend,
    /// Each variant that has something to show, with the height that this needs.
    heights: Vec<(String, u32)>,
    columns: usize,
    draw: Box<Draw<'a>>,
}

/// Draws the named variant's panel.
type Draw<'a> = dyn Fn(&Area<'_>, &str, &Legend) -> anyhow::Result<()> + 'a;

pub(crate) struct Plots<'a> {
    counts: &'a Counts,
    variants: Legend,
}

impl<'a> Plots<'a> {
    pub(crate) fn new(counts: &'a Counts) -> Self {
        Self { counts, variants: Legend::of_variants(counts.counted_variants()) }
    }

    /// The figure for a page, unless nothing of this kind was counted.
    pub(crate) fn figure(&self, kind: Kind) -> anyhow::Result<Option<Figure>> {
        let Panels { caption, legend, heights, columns, draw } = self.panels(kind);
        let items = heights.iter().map(|panel| (panel.0.clone(), panel)).collect_vec();
        let svg = || {
            uneven_panels(
                &items,
                columns,
                |panel| panel.1,
                &legend,
                |area, panel| draw(area, &panel.0, &legend),
            )
        };
        (!items.is_empty()).then(|| Ok(Figure::new(kind.file(), caption, svg()?))).transpose()
    }

    pub(crate) fn curves(&self) -> anyhow::Result<Option<Figure>> {
        let items =
            self.heats_with_curves().map(|heat| (self.counts.title(heat), heat)).collect_vec();
        let columns = if items.len() > 4 { 3 } else { 2 };
        let svg = || {
            panels(&items, columns, CURVE_HEIGHT, &self.variants, |area, &heat| {
                self.curve(area, heat)
            })
        };
        (!items.is_empty()).then(|| Ok(Figure::new(CURVE, CURVE_CAPTION, svg()?))).transpose()
    }

    pub(crate) fn add_to(&self, paper: &mut Paper) -> anyhow::Result<()> {
        for kind in Kind::ALL {
            let Panels { caption, legend, heights, draw, .. } = self.panels(kind);
            for (variant, height) in heights {
                let svg = single(height, &legend, |area| draw(area, &variant, &legend))?;
                let name = format!("{}-{variant}", kind.file().trim_end_matches(".svg"));
                paper.figure(
                    &name,
                    format!("{caption} The variant is {variant}. {}", self.counts.scope()),
                    svg,
                );
            }
        }
        Ok(())
    }

    pub(crate) fn add_curves_to(&self, paper: &mut Paper) -> anyhow::Result<()> {
        for heat in self.heats_with_curves() {
            let (title, present) =
                (self.counts.title(heat), self.counts.totals().filter(|row| row.heat() == heat));
            let legend =
                self.variants.clone().showing(&present.map(|row| &row.variant).collect_vec());
            let svg = single(CURVE_HEIGHT, &legend, |area| self.curve(area, heat))?;
            paper.figure(&format!("curve-{title}"), format!("{title}: {CURVE_CAPTION}"), svg);
        }
        Ok(())
    }

    fn panels(&self, kind: Kind) -> Panels<'a> {
        match kind {
            Kind::Mix if self.counts.totals().any(|row| row.mix().is_some()) => self.bars(&MIX),
            Kind::Mix => self.bars(&ACCESSES),
            Kind::Misses => self.bars(&MISSES),
            Kind::MissRates => self.miss_rates(),
            Kind::WorkingSet => self.bars(&WORKING_SET),
            Kind::Mispredictions => self.bars(&MISPREDICTIONS),
        }
    }

    /// Every variant has the same scale.
    fn bars(&self, measure: &'static Measure) -> Panels<'a> {
        let counts = self.counts;
        let rows_of = move |variant: &str| {
            let own = counts.totals().filter(|row| row.variant == variant);
            own.filter_map(|row| Some((counts.title(row.heat()), (measure.values)(row)?)))
                .collect_vec()
        };
        let values =
            counts.totals().filter_map(measure.values).flatten().filter(|&value| value > 0.0);
        let (least, most) = values.minmax().into_option().unwrap_or((1.0, 1.0));
        // The axis starts at a round number, far enough down for the least value to have a bar.
        let range = 10_f64.powf((least / 2.0).log10().floor())..1.1 * most;
        let row_height = if measure.is_stacked { 20 } else { 15 * measure.parts.len() + 7 };
        let heights = self
            .variants
            .names()
            .map(|name| (name, rows_of(name).len()))
            .filter(|&(_, rows)| rows > 0);
        Panels {
            caption: measure.caption,
            legend: Legend::in_shades(measure.parts),
            heights: heights
                .map(|(name, rows)| (name.to_owned(), 90 + (rows * row_height) as u32))
                .collect(),
            columns: 2,
            draw: Box::new(move |area, variant, legend| {
                if measure.is_stacked {
                    shares(area, &rows_of(variant), legend, measure.axis)
                } else {
                    bar_groups(area, &rows_of(variant), &range, legend, measure.axis)
                }
            }),
        }
    }

    fn miss_rates(&self) -> Panels<'a> {
        let (counts, heats) = (self.counts, self.heats_with_curves().collect_vec());
        let legend = Legend::new(heats.iter().map(|&heat| counts.title(heat))).marked();
        let points = counts.curve.iter().filter(|point| heats.contains(&point.heat()));
        let points = points.map(|point| (counts.title(point.heat()), point)).collect_vec();
        let variants = points.iter().map(|(_, point)| &point.variant).unique();
        Panels {
            caption: MISS_RATES_CAPTION,
            legend,
            heights: variants.map(|variant| (variant.clone(), 560)).collect(),
            columns: 2,
            draw: Box::new(move |area, variant, legend| {
                let own = points.iter().filter(|(_, point)| point.variant == variant);
                let rates = own.map(|(title, point)| {
                    (
                        title.as_str(),
                        point.bytes.0 as f64,
                        1e3 * plotted_misses(point) / point.instructions as f64,
                    )
                });
                lines(
                    area,
                    &against_size("misses per 1000 instructions", tick),
                    &rates.collect_vec(),
                    legend,
                )
            }),
        }
    }

    /// Every simulation measures two sizes, and a line through those alone would be no curve.
    fn heats_with_curves(&self) -> impl Iterator<Item = Heat<'a>> + use<'a> {
        let points = &self.counts.curve;
        let sizes = move |heat| {
            points.iter().filter(|point| point.heat() == heat).map(|p| p.bytes.0).unique().count()
        };
        self.counts.totals().map(Row::heat).unique().filter(move |&heat| sizes(heat) > 2)
    }

    fn curve(&self, area: &Area<'_>, heat: Heat<'_>) -> anyhow::Result<()> {
        let points = self.counts.curve.iter().filter(|point| point.heat() == heat);
        let points = points
            .map(|point| (point.variant.as_str(), point.bytes.0 as f64, plotted_misses(point)));
        lines(area, &against_size("misses", large_tick), &points.collect_vec(), &self.variants)
    }
}

/// A log axis has no 0, which a warm cache can reach.
fn plotted_misses(point: &Point) -> f64 {
    point.misses.max(1) as f64
}

fn against_size(y_name: &str, y_tick: fn(f64) -> String) -> Chart<'_> {
    let x_tick = |bytes| Size(bytes as usize).to_string();
    Chart { x_name: "cache size in bytes", y_name, x_tick, y_tick, has_ticks_at_points: true }
}
