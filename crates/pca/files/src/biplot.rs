//! The rows' scores on two components, under the columns' loadings.

use cortexbench_report::canvas::{INK, Legend};
use cortexbench_report::units::grouped;
use cortexbench_table::{Batch, Table};
use itertools::Itertools;
use ndarray::Array2;
use plotters::prelude::*;

use crate::page::{shortened, shortened_to, weightiest_columns};
use crate::plane::{FITTED, Plane, TOOLTIP_LETTERS, on_axes};
use crate::sample::{FEW, Point, SAMPLED, Sample};
use crate::{Column, Model, colours};

const MOST_ARROWS: usize = 12;
/// The colour of the points where no column gives them one.
const PLAIN: RGBColor = RGBColor(0, 114, 178);

/// The plot, which gathers its points as the rows get their scores.
pub struct Biplot {
    pub(crate) axes: [usize; 2],
    names: Option<Column>,
    colours: Option<Column>,
    /// The columns that were set aside, among which the names are sought.
    labels: Vec<String>,
    sample: Sample,
}

impl Biplot {
    /// An empty plot of two components, which count from 0. Without `names`, the first column of names
    /// is taken, or else the rows' numbers.
    pub fn new(
        table: &Table,
        axes: [usize; 2],
        names: Option<Column>,
        colours: Option<Column>,
    ) -> Self {
        let labels = table.labels().into_iter().map(String::from).collect();
        Self { axes, names, colours, labels, sample: Sample::new() }
    }

    pub(crate) fn add(&mut self, batch: &Batch, scores: &Array2<f64>) {
        if self.sample.rows == 0 && self.names.is_none() {
            self.names = Column::of_names(&self.labels, batch, self.colours.as_ref());
        }
        for (i, (scores, &row)) in scores.rows().into_iter().zip(&batch.numbers).enumerate() {
            let cell = |column: &Option<Column>| Some(column.as_ref()?.cell(batch, i).into_owned());
            let name = cell(&self.names).filter(|name| !name.is_empty());
            self.sample.add(&Point {
                scores: on_axes(scores, self.axes),
                row,
                name: name.unwrap_or_else(|| format!("row {row}")),
                group: cell(&self.colours).unwrap_or_default(),
            });
        }
    }

    pub(crate) fn caption(&self) -> String {
        let rows = match self.sample.rows {
            ..=SAMPLED => "the rows".to_owned(),
            _ => format!("the furthest rows and a sample of {}", grouped(SAMPLED as u64)),
        };
        let named =
            if self.sample.rows > FEW { " The furthest are named, each name once." } else { "" };
        format!(
            "Points are the scores of {rows}.{named} Point at one to see its row. Arrows are the columns' \
             loadings, all stretched by one factor."
        )
    }

    pub(crate) fn draw(&self, model: &Model, table: &Table) -> anyhow::Result<String> {
        let points = self.sample.drawn();
        let (colours, legend) = self.colours(&points, table);
        let scores = points.iter().map(|point| point.scores).collect_vec();
        let arrows = arrows(model, self.axes, &scores);
        let all = scores.iter().copied().chain(arrows.iter().map(|arrow| arrow.1)).collect_vec();
        let (radius, opacity) = match points.len() {
            ..=FEW => (4, 0.85),
            2001.. => (2, 0.55),
            _ => (3, 0.65),
        };
        let title = self.title(points.len(), model);
        Plane::around(&all, model, self.axes).draw(title, &legend, |drawing| {
            for (point, colour) in points.iter().zip(&colours) {
                drawing.dot(point.scores, radius, colour.mix(opacity))?;
                drawing.tooltip(point.scores, self.tooltip(point));
            }
            for point in self.sample.named() {
                drawing.name(point.scores, shortened(&point.name), INK);
            }
            for &(j, tip) in &arrows {
                drawing.arrow(tip, shortened(&model.columns()[j]), FITTED)?;
            }
            Ok(())
        })
    }

    /// The title says what is left out, since the plot may be shown without its caption.
    fn title(&self, points: usize, model: &Model) -> String {
        let part = |drawn: usize, all: usize, things: &str| {
            let [drawn, all] = [drawn.min(all), all].map(|count| grouped(count as u64));
            (drawn != all).then(|| format!("{drawn} of {all} {things}"))
        };
        let rows = part(points, self.sample.rows, "rows");
        let columns = part(MOST_ARROWS, model.columns().len(), "columns that weigh most");
        let parts = rows.into_iter().chain(columns.map(|text| format!("the {text}"))).join(" and ");
        let of = if parts.is_empty() { "" } else { " of " };
        let colours =
            self.colours.iter().map(|column| format!(", coloured by {}", shortened(&column.name)));
        format!("Biplot{of}{parts}{}", colours.format(""))
    }

    fn colours(&self, points: &[&Point], table: &Table) -> (Vec<RGBColor>, Legend) {
        let Some(column) = &self.colours else {
            return (vec![PLAIN; points.len()], Legend::default());
        };
        let cells =
            points.iter().map(|point| (&*point.group, column.number_in(&point.group, table)));
        let (entries, legend) = colours::of_cells(&cells.collect_vec());
        (entries.iter().map(|entry| legend.colour(entry)).collect(), legend)
    }

    fn tooltip(&self, point: &Point) -> String {
        let whole = |text| shortened_to(text, TOOLTIP_LETTERS);
        let group = self
            .colours
            .as_ref()
            .map(|column| format!("{}: {}", whole(&column.name), whole(&point.group)));
        let parts = [whole(&point.name), format!("row {}", point.row)].into_iter().dedup();
        parts.chain(group).join(", ")
    }
}

/// The columns that weigh most, each with its loadings. Those are stretched to about the points' reach.
fn arrows(model: &Model, axes: [usize; 2], scores: &[[f64; 2]]) -> Vec<(usize, [f64; 2])> {
    let columns = weightiest_columns(model, axes, MOST_ARROWS).collect_vec();
    let tips = columns.iter().map(|&j| on_axes(model.components().column(j), axes)).collect_vec();
    let spans = [0, 1]
        .map(|k| scores.iter().map(|point| point[k]).minmax().into_option().unwrap_or_default());
    // A flat or lopsided cloud must still leave the arrows some room on each side.
    let least =
        spans.iter().fold(0.0, |most, (low, high)| f64::max(0.15 * high - 0.15 * low, most));
    let fitting = |(k, loading): (usize, f64)| {
        let reach = if loading < 0.0 { -spans[k].0 } else { spans[k].1 };
        let room = if least > 0.0 { reach.max(least) } else { 1.0 };
        0.9 * room / loading.abs().max(1e-6)
    };
    let loadings = tips.iter().flat_map(|tip| tip.iter().copied().enumerate());
    let stretch = loadings.map(fitting).fold(f64::MAX, f64::min);
    columns.into_iter().zip(&tips).map(|(j, tip)| (j, tip.map(|x| x * stretch))).collect()
}
