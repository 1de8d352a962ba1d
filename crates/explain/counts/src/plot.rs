//! The instruction mix, the misses for each thousand instructions, and the misses against the cache's size.

use cortexbench_report::canvas::{
    Area, Chart, Legend, bar_groups, large_tick, lines, panels, single, uneven_panels,
};
use cortexbench_report::paper::Paper;
use itertools::Itertools;

use crate::stored::{Heat, Row};
use crate::{Counts, Size};

pub(crate) const MIX: &str = "mix.svg";
pub(crate) const MISSES: &str = "misses.svg";
pub(crate) const CURVE: &str = "curve.svg";
pub(crate) const MIX_CAPTION: &str = "Loads, stores and branches for each hundred instructions.";
pub(crate) const MISSES_CAPTION: &str =
    "Data misses for each thousand instructions, in the first-level cache and the last.";
pub(crate) const CURVE_CAPTION: &str =
    "Data misses in one call against the size of the cache, both on log scales.";
const CURVE_HEIGHT: u32 = 300;

/// Some of a row's counts, each with its name, and the instructions that they are for.
struct Measure {
    file: &'static str,
    caption: &'static str,
    parts: &'static [(&'static str, Pick)],
    instructions: f64,
}

type Pick = fn(&Row) -> Option<u64>;

const MIX_MEASURE: Measure = Measure {
    file: "mix",
    caption: MIX_CAPTION,
    parts: &[
        ("loads", |row| row.loads),
        ("stores", |row| row.stores),
        ("branches", |row| row.branches),
    ],
    instructions: 100.0,
};
const MISS_MEASURE: Measure = Measure {
    file: "misses",
    caption: MISSES_CAPTION,
    parts: &[("L1 misses", |row| row.l1_misses), ("LL misses", |row| row.ll_misses)],
    instructions: 1000.0,
};

impl Measure {
    fn legend(&self) -> Legend {
        Legend::in_greys(self.parts.iter().map(|(name, _)| name))
    }

    fn height(&self, cases: usize) -> u32 {
        90 + (cases * (15 * self.parts.len() + 9)) as u32
    }
}

pub(crate) struct Plots<'a> {
    counts: &'a Counts,
    variants: Legend,
}

impl<'a> Plots<'a> {
    pub(crate) fn new(counts: &'a Counts) -> Self {
        Self { counts, variants: Legend::of_variants(counts.counted_variants()) }
    }

    pub(crate) fn mixes(&self) -> anyhow::Result<String> {
        self.by_variant(&MIX_MEASURE)
    }

    pub(crate) fn misses(&self) -> anyhow::Result<String> {
        self.by_variant(&MISS_MEASURE)
    }

    pub(crate) fn curves(&self) -> anyhow::Result<Option<String>> {
        let items =
            self.heats_with_curves().map(|heat| (self.counts.title(heat), heat)).collect_vec();
        let columns = if items.len() > 4 { 3 } else { 2 };
        let draw = || {
            panels(&items, columns, CURVE_HEIGHT, &self.variants, |area, &heat| {
                self.curve(area, heat)
            })
        };
        (!items.is_empty()).then(draw).transpose()
    }

    pub(crate) fn add_to(&self, paper: &mut Paper) -> anyhow::Result<()> {
        for (measure, variant) in [&MIX_MEASURE, &MISS_MEASURE]
            .into_iter()
            .cartesian_product(self.variants.names().collect_vec())
        {
            let rows = self.rows_of(variant);
            let svg = single(measure.height(rows.len()), &measure.legend(), |area| {
                self.bars(area, measure, &rows)
            })?;
            paper.figure(
                &format!("{}-{variant}", measure.file),
                format!("{variant}: {}", measure.caption),
                svg,
            );
        }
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

    /// Every simulation measures two sizes, and a line through those alone would be no curve.
    fn heats_with_curves(&self) -> impl Iterator<Item = Heat<'a>> {
        let points = &self.counts.curve;
        let sizes = move |heat| {
            points.iter().filter(|point| point.heat() == heat).map(|p| p.bytes.0).unique().count()
        };
        self.counts.totals().map(Row::heat).unique().filter(move |&heat| sizes(heat) > 2)
    }

    fn rows_of(&self, variant: &str) -> Vec<&'a Row> {
        self.counts.totals().filter(|row| row.variant == variant).collect()
    }

    /// A panel for each variant, with a group of bars for each case.
    fn by_variant(&self, measure: &Measure) -> anyhow::Result<String> {
        let items =
            self.variants.names().map(|name| (name.to_owned(), self.rows_of(name))).collect_vec();
        let height = |rows: &Vec<&Row>| measure.height(rows.len());
        uneven_panels(&items, 2, height, &measure.legend(), |area, rows| {
            self.bars(area, measure, rows)
        })
    }

    /// Every variant has the same scale.
    fn bars(&self, area: &Area<'_>, measure: &Measure, rows: &[&Row]) -> anyhow::Result<()> {
        let rates = |row: &Row| {
            let rate = |(_, pick): &(_, Pick)| {
                measure.instructions * row.per_instruction(pick(row)).unwrap_or(0.0)
            };
            measure.parts.iter().map(rate).collect_vec()
        };
        let groups =
            rows.iter().map(|row| (self.counts.title(row.heat()), rates(row))).collect_vec();
        let reach = self.counts.totals().flat_map(rates).fold(1.0, f64::max);
        let axis = format!("for each {} instructions", measure.instructions);
        bar_groups(area, &groups, reach, &measure.legend(), &axis)
    }

    fn curve(&self, area: &Area<'_>, heat: Heat<'_>) -> anyhow::Result<()> {
        let points = self.counts.curve.iter().filter(|point| point.heat() == heat);
        // A log axis has no 0, which a warm cache can reach.
        let points = points.map(|point| {
            (point.variant.as_str(), point.bytes.0 as f64, point.misses.max(1) as f64)
        });
        let chart = Chart {
            x_name: "cache size in bytes",
            y_name: "misses",
            x_tick: |bytes| Size(bytes as usize).to_string(),
            y_tick: large_tick,
            has_ticks_at_points: true,
        };
        lines(area, &chart, &points.collect_vec(), &self.variants)
    }
}
