//! The rows' scores on the first two components, under the columns' loadings.

use cortexbench_report::canvas::{Area, INK, Legend, label_points, panels, styled_mesh, tick};
use cortexbench_report::document::printable;
use cortexbench_report::units::{grouped, percent};
use cortexbench_table::{Batch, Table, listing};
use itertools::Itertools;
use ndarray::{Array2, ArrayView1};
use plotters::prelude::*;

use crate::Model;
use crate::page::{shortened, six_digits, weightiest_columns};

const MOST_POINTS: usize = 3000;
const MOST_ARROWS: usize = 12;
const MOST_GROUPS: usize = 10;
/// Numbers with more values than there are colours go into so many ranges.
const RANGES: usize = 5;
const OTHER: &str = "(other)";

/// Two scores, and the cell that colours them.
type Point = ([f64; 2], String);

enum Colouring {
    None,
    Label(usize),
    Value(usize),
    /// A column of a sparse matrix, whose one batch has no values.
    Column(Vec<f64>),
}

/// The table has no column of the name that was given.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownColumn(String);

/// A uniform sample of the rows (Vitter's algorithm R), and the furthest row in each direction.
pub struct Biplot {
    colouring: Colouring,
    points: Vec<Point>,
    /// The size and the point of the least and the greatest of each score.
    extremes: [(f64, Point); 4],
    seen: usize,
    random: fastrand::Rng,
}

impl Biplot {
    /// An empty plot, whose points will be coloured by the named column, if any.
    ///
    /// # Errors
    /// If the table has no such column.
    pub fn new(table: &Table, colour_by: Option<&str>) -> Result<Self, UnknownColumn> {
        let by_value = |j| match table.sparse() {
            Some(x) => {
                Colouring::Column((0..x.rows()).map(|i| x.get(i, j).map_or(0.0, |&x| x)).collect())
            }
            None => Colouring::Value(j),
        };
        let find = |name: &str| {
            let place = |names: Vec<&str>| names.into_iter().position(|known| known == name.trim());
            let found = place(table.labels())
                .map(Colouring::Label)
                .or_else(|| place(table.columns()).map(by_value));
            let known = || listing([table.labels(), table.columns()].concat());
            found.ok_or_else(|| {
                UnknownColumn(format!("there is no column {name:?}; the columns are {}", known()))
            })
        };
        let colouring = colour_by.map_or(Ok(Colouring::None), find)?;
        Ok(Self {
            colouring,
            points: Vec::new(),
            extremes: Default::default(),
            seen: 0,
            random: fastrand::Rng::with_seed(1),
        })
    }

    pub(crate) fn add(&mut self, batch: &Batch, scores: &Array2<f64>) {
        for (i, row) in scores.rows().into_iter().enumerate() {
            self.seen += 1;
            let group = || match self.colouring {
                Colouring::None => String::new(),
                Colouring::Label(j) => batch.labels[i][j].clone(),
                Colouring::Value(j) => batch.values[[i, j]].to_string(),
                Colouring::Column(ref values) => values[i].to_string(),
            };
            let point @ [x, y] = first_two(row);
            for (extreme, size) in self
                .extremes
                .iter_mut()
                .zip([x, -x, y, -y])
                .filter(|(extreme, size)| *size > extreme.0)
            {
                *extreme = (size, (point, group()));
            }
            if self.points.len() < MOST_POINTS {
                self.points.push((point, group()));
            } else if let Some(kept) = self.points.get_mut(self.random.usize(..self.seen)) {
                *kept = (point, group());
            }
        }
    }

    /// A sample must not hide the rows that stretch a component.
    pub(crate) fn finish(&mut self) {
        for (size, extreme) in std::mem::take(&mut self.extremes) {
            if size > 0.0 && !self.points.contains(&extreme) {
                self.points.push(extreme);
            }
        }
    }

    pub(crate) fn caption(&self) -> String {
        let sample = if self.seen > MOST_POINTS {
            format!("the furthest rows and a sample of {} ", grouped(MOST_POINTS as u64))
        } else {
            "the ".to_owned()
        };
        format!(
            "Points are the scores of {sample}rows. Lines are the largest loadings, all stretched by one factor."
        )
    }

    /// Each point's group, and the groups in order.
    fn groups(&self) -> (Vec<String>, Vec<String>) {
        let texts = self.points.iter().map(|(_, text)| text);
        let counts = texts.clone().counts();
        let value = |text: &String| text.parse().ok().filter(|value: &f64| value.is_finite());
        let values = texts.clone().filter_map(value).sorted_by(f64::total_cmp).collect_vec();
        if counts.len() > MOST_GROUPS && 2 * values.len() > self.points.len() {
            let bounds =
                (0..RANGES).map(|k| values[k * values.len() / RANGES]).dedup().collect_vec();
            let names =
                bounds.iter().map(|&bound| format!("from {}", six_digits(bound))).collect_vec();
            let range = |value| names[bounds.partition_point(|&bound| bound <= value) - 1].clone();
            return (
                texts.map(|text| value(text).map_or(OTHER.to_owned(), range)).collect(),
                names,
            );
        }
        let commonest = counts
            .iter()
            .sorted_by_key(|&(text, count)| (usize::MAX - count, text))
            .take(MOST_GROUPS);
        let kept = commonest
            .map(|(&text, _)| text)
            .sorted_by_key(|text| (value(text).map(|value| value as i64), *text))
            .collect_vec();
        let name = |text: &String| match text {
            text if !kept.contains(&text) => OTHER.to_owned(),
            text if text.is_empty() => "(empty)".to_owned(),
            text => shortened(text),
        };
        (texts.map(name).collect(), kept.iter().copied().map(name).collect())
    }

    pub(crate) fn draw(&self, model: &Model) -> anyhow::Result<String> {
        let (groups, order) = self.groups();
        // The first colour is grey.
        let colours = Legend::new([OTHER.to_owned()].into_iter().chain(order));
        let named = groups.iter().filter(|_| !matches!(self.colouring, Colouring::None)).unique();
        let legend = colours.clone().showing(&named.collect_vec());
        panels(&[("Biplot".to_owned(), ())], 1, 700, &legend, |area, ()| {
            self.panel(area, model, groups.iter().map(|group| colours.colour(group)))
        })
    }

    fn panel(
        &self,
        area: &Area<'_>,
        model: &Model,
        colours: impl Iterator<Item = RGBColor>,
    ) -> anyhow::Result<()> {
        let points = self.points.iter().map(|(point, _)| *point);
        // Drawn in units of the furthest score, so that no scale is too large or small to plot.
        let reach = reach(points.clone(), 0).max(reach(points.clone(), 1)).max(f64::MIN_POSITIVE);
        let decade = 10_f64.powf(reach.log10().floor());
        let half = [0, 1]
            .map(|k| 1.15 * (self::reach(points.clone(), k) / decade).max(0.2 * reach / decade));
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(40)
            .y_label_area_size(70)
            .build_cartesian_2d(-half[0]..half[0], -half[1]..half[1])?;
        let shares = model.explained_ratio();
        let title = |k: usize| {
            shares.get(k).map_or("no second component".to_owned(), |&share| {
                format!("PC{} ({})", k + 1, percent(share))
            })
        };
        let number =
            |&value: &f64| if value.abs() < 1e-9 { "0".to_owned() } else { tick(value * decade) };
        styled_mesh!(chart)
            .x_label_formatter(&number)
            .y_label_formatter(&number)
            .x_desc(title(0))
            .y_desc(title(1))
            .draw()?;
        let (radius, opacity) = if self.points.len() > 1000 { (2, 0.5) } else { (3, 0.65) };
        let dot = |([x, y], colour): ([f64; 2], RGBColor)| {
            Circle::new((x / decade, y / decade), radius, colour.mix(opacity).filled())
        };
        chart.draw_series(points.zip(colours).map(dot))?;

        let columns = weightiest_columns(model, shares.len().min(2), MOST_ARROWS);
        let arrows = columns.map(|j| (j, first_two(model.components().column(j)))).collect_vec();
        let tips = arrows.iter().map(|(_, tip)| *tip);
        let stretch = 0.7
            * (half[0] / self::reach(tips.clone(), 0)).min(half[1] / self::reach(tips, 1)).min(1e6);
        let labels = arrows.iter().map(|&(j, [x, y])| {
            (
                chart.backend_coord(&(x * stretch, y * stretch)),
                printable(&shortened(&model.columns()[j])),
            )
        });
        let (labels, origin) = (labels.collect_vec(), chart.backend_coord(&(0.0, 0.0)));
        for (_, [x, y]) in arrows {
            let tip = (x * stretch, y * stretch);
            chart.plotting_area().draw(&PathElement::new([(0.0, 0.0), tip], INK))?;
            chart.plotting_area().draw(&Circle::new(tip, 2, INK.filled()))?;
        }
        label_points(area, &labels, origin, chart.plotting_area().get_pixel_range())
    }
}

fn first_two(values: ArrayView1<'_, f64>) -> [f64; 2] {
    [0, 1].map(|k| values.get(k).copied().unwrap_or(0.0))
}

fn reach(points: impl Iterator<Item = [f64; 2]>, axis: usize) -> f64 {
    points.map(|point| point[axis].abs()).fold(0.0, f64::max)
}
