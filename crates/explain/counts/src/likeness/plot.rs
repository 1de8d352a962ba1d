//! The cases on the first two components, and the tree that joins them.

use cortexbench_report::canvas::{
    Area, INK, Label, Legend, label, label_points, margin_for, panels, single, styled_mesh, tick,
    uneven_panels,
};
use cortexbench_report::document::{Figure, printable};
use cortexbench_report::paper::Paper;
use cortexbench_report::units::percent;
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Likeness;

pub(crate) const SCATTER: &str = "likeness.svg";
pub(crate) const DENDROGRAM: &str = "dendrogram.svg";
const SCATTER_CAPTION: &str = "The cases on the first two principal components of their measures. \
    A star marks the case that stands for its group.";
const DENDROGRAM_CAPTION: &str = "Ward's linkage of the cases. Those that join further left are more alike. \
    The dashed line cuts the tree into groups, and a star marks the case that stands for each.";
const SCATTER_HEIGHT: u32 = 560;

/// The two figures of a page, with a panel for each variant.
pub(super) fn figures(all: &[Likeness<'_>]) -> anyhow::Result<[Figure; 2]> {
    let items = all.iter().map(|likeness| (likeness.variant.clone(), likeness)).collect_vec();
    let legend = legend(all.iter().map(|likeness| likeness.groups.len()).max().unwrap_or(0));
    let scatter = panels(&items, 1, SCATTER_HEIGHT, &legend, |area, likeness| {
        likeness.scatter(area, &legend)
    })?;
    let height = |likeness: &&Likeness<'_>| likeness.tree_height();
    let tree = uneven_panels(&items, 2, height, &legend, |area, likeness| {
        likeness.dendrogram(area, &legend)
    })?;
    Ok([
        Figure::new(SCATTER, SCATTER_CAPTION, scatter),
        Figure::new(DENDROGRAM, DENDROGRAM_CAPTION, tree),
    ])
}

fn legend(groups: usize) -> Legend {
    Legend::new((0..groups).map(group_name)).marked()
}

fn group_name(place: usize) -> String {
    format!("group {}", place + 1)
}

impl Likeness<'_> {
    pub(super) fn add_figures_to(&self, paper: &mut Paper) -> anyhow::Result<()> {
        let (variant, legend) = (&self.variant, legend(self.groups.len()));
        let scatter = single(SCATTER_HEIGHT, &legend, |area| self.scatter(area, &legend))?;
        paper.figure(
            &format!("likeness-{variant}"),
            format!("{SCATTER_CAPTION} The variant is {variant}. {}", self.scope),
            scatter,
        );
        let tree = single(self.tree_height(), &legend, |area| self.dendrogram(area, &legend))?;
        paper.figure(
            &format!("dendrogram-{variant}"),
            format!("{DENDROGRAM_CAPTION} The variant is {variant}. {}", self.scope),
            tree,
        );
        Ok(())
    }

    fn starred_title(&self, case: usize) -> String {
        printable(&self.titles[case]) + if self.is_representative(case) { "*" } else { "" }
    }

    fn scatter(&self, area: &Area<'_>, legend: &Legend) -> anyhow::Result<()> {
        let points = (0..self.rows.len()).map(|case| self.point(case)).collect_vec();
        let range = |values: Vec<f64>| {
            let (low, high) = values.into_iter().minmax().into_option().unwrap_or_default();
            let spare = (0.12 * (high - low)).max(0.1);
            low - spare..high + spare
        };
        let (xs, ys) = points.iter().copied().unzip();
        let mut chart = ChartBuilder::on(area)
            .x_label_area_size(42)
            .y_label_area_size(48)
            .build_cartesian_2d(range(xs), range(ys))?;
        let shares = self.model.explained_ratio();
        let axis =
            |k: usize| format!("PC{} ({})", k + 1, percent(shares.get(k).copied().unwrap_or(0.0)));
        styled_mesh!(chart)
            .x_label_formatter(&|&x| tick(x))
            .y_label_formatter(&|&y| tick(y))
            .x_desc(axis(0))
            .y_desc(axis(1))
            .draw()?;
        let labels = points.iter().enumerate().map(|(case, point)| Label {
            at: chart.backend_coord(point),
            text: self.starred_title(case),
            colour: INK,
        });
        let (labels, centre) = (labels.collect_vec(), chart.backend_coord(&(0.0, 0.0)));
        label_points(area, &labels, &[], centre, chart.plotting_area().get_pixel_range())?;
        let mut places = labels.iter().enumerate();
        places.try_for_each(|(case, Label { at, .. })| {
            legend.mark(area, &group_name(self.group_of(case)), *at, true)
        })
    }

    fn tree_height(&self) -> u32 {
        90 + 20 * self.rows.len() as u32
    }

    /// The cases under a node, in an order in which no branches cross.
    fn leaves(&self, node: usize) -> Vec<usize> {
        match node.checked_sub(self.rows.len()).map(|place| &self.joins[place]) {
            Some(join) => [self.leaves(join.cluster1), self.leaves(join.cluster2)].concat(),
            None => vec![node],
        }
    }

    fn dendrogram(&self, area: &Area<'_>, legend: &Legend) -> anyhow::Result<()> {
        let cases = self.rows.len();
        let titles = (0..cases).map(|case| self.starred_title(case)).collect_vec();
        let reach = 1.04 * self.joins[cases - 2].dissimilarity;
        let mut chart = ChartBuilder::on(area)
            .margin_left(margin_for(area, &titles) + 8)
            .x_label_area_size(42)
            .build_cartesian_2d(0.0..reach, cases as f64..0.0)?;
        styled_mesh!(chart)
            .disable_y_mesh()
            .x_labels(6)
            .x_label_formatter(&|&x| tick(x))
            .x_desc("distance")
            .draw()?;

        let mut nodes = vec![(0.0, 0.0); cases];
        for (row, case) in self.leaves(2 * cases - 2).into_iter().enumerate() {
            nodes[case].1 = row as f64 + 0.5;
        }
        for join in &self.joins {
            let (a, b, x) = (nodes[join.cluster1], nodes[join.cluster2], join.dissimilarity);
            chart.plotting_area().draw(&PathElement::new([a, (x, a.1), (x, b.1), b], INK))?;
            nodes.push((x, a.1.midpoint(b.1)));
        }
        let [made, undone] =
            [1, 0].map(|back| self.joins[cases - self.groups.len() - back].dissimilarity);
        let cut = [0.0, cases as f64].map(|y| (made.midpoint(undone), y));
        chart.draw_series(DashedLineSeries::new(cut, 5, 4, INK.into()))?;
        for (case, title) in titles.iter().enumerate() {
            let (x, y) = chart.backend_coord(&nodes[case]);
            label(area, (x - 6, y), HPos::Right, title)?;
            legend.mark(area, &group_name(self.group_of(case)), (x, y), true)?;
        }
        Ok(())
    }
}
