//! The plane of two components. Both axes have one scale, so that angles are true.

use std::ops::Range;

use cortexbench_report::canvas::{
    Area, Label, Legend, Pixel, label_points, panels, styled_mesh, tick, with_tooltips,
};
use cortexbench_report::units::percent;
use itertools::Itertools;
use plotters::prelude::*;

use crate::Model;

/// The colour of the arrows of the columns that are in the fit.
pub(crate) const FITTED: RGBColor = RGBColor(160, 20, 70);
/// Across and up, in pixels: the most that the data takes, what is left at each side of it for labels, the
/// least that the plot takes, and the room for the other axis's lettering.
const LARGEST: [f64; 2] = [800.0, 660.0];
const MARGINS: [f64; 2] = [80.0, 40.0];
const SMALLEST: [f64; 2] = [420.0, 240.0];
const LETTERING: [u32; 2] = [70, 44];
/// A panel is so much higher than the area that it draws on.
const TITLE_HEIGHT: u32 = 38;

/// A tooltip has up to so many letters of each name.
pub(crate) const TOOLTIP_LETTERS: usize = 200;

/// Axes that fit some points and the origin.
pub(crate) struct Plane {
    titles: [String; 2],
    /// A power of ten. The ranges are in this unit, so that no scale is too large or small to plot.
    unit: f64,
    ranges: [Range<f64>; 2],
    pixels: [u32; 2],
}

/// What has been drawn on a plane, and the labels that must keep off it.
pub(crate) struct Drawing<'a, 'b> {
    area: &'a Area<'b>,
    to_pixel: &'a dyn Fn([f64; 2]) -> Pixel,
    taken: Vec<Pixel>,
    labels: Vec<Label>,
    tooltips: &'a mut Vec<(Pixel, String)>,
}

impl Plane {
    /// `axes` are the components, counted from 0.
    pub(crate) fn around(points: &[[f64; 2]], model: &Model, axes: [usize; 2]) -> Self {
        let reach = points.as_flattened().iter().fold(0.0, |most, x| x.abs().max(most));
        let unit =
            if reach >= f64::MIN_POSITIVE { 10_f64.powf(reach.log10().floor()) } else { 1.0 };
        let spans = [0, 1].map(|k| {
            let values = points.iter().map(|point| point[k] / unit);
            values.fold((0.0, 0.0), |(low, high), x| (x.min(low), x.max(high)))
        });
        let fitting = |k: usize| LARGEST[k] / (spans[k].1 - spans[k].0);
        // The longer span is at least one unit, unless every point is at the origin.
        let scale = fitting(0).min(fitting(1)).min(LARGEST[0]);
        let pixels = [0, 1].map(|k| {
            ((spans[k].1 - spans[k].0) * scale + 2.0 * MARGINS[k]).max(SMALLEST[k]) as u32
        });
        let ranges = [0, 1].map(|k| {
            let (middle, half) =
                (spans[k].0.midpoint(spans[k].1), f64::from(pixels[k] - 1) / scale / 2.0);
            middle - half..middle + half
        });
        let titles = axes.map(|k| match model.explained_ratio().get(k) {
            Some(&share) => format!("PC{} ({})", k + 1, percent(share)),
            None => "no second component".to_owned(),
        });
        Self { titles, unit, ranges, pixels }
    }

    /// Gives the SVG of the axes, of whatever `draw` adds, and of its labels and tooltips.
    pub(crate) fn draw(
        &self,
        title: String,
        legend: &Legend,
        mut draw: impl FnMut(&mut Drawing<'_, '_>) -> anyhow::Result<()>,
    ) -> anyhow::Result<String> {
        let [width, height] = [0, 1].map(|k| self.pixels[k] + LETTERING[k]);
        let mut tooltips = Vec::new();
        let svg = panels(&[(title, ())], 1, height + TITLE_HEIGHT, legend, |area, ()| {
            let own = area.clone().shrink((0, 0), (width, height));
            let [x, y] = self.ranges.clone();
            let mut chart = ChartBuilder::on(&own)
                .y_label_area_size(LETTERING[0])
                .x_label_area_size(LETTERING[1])
                .build_cartesian_2d(x, y)?;
            let number =
                |&x: &f64| if x.abs() < 1e-9 { "0".to_owned() } else { tick(x * self.unit) };
            styled_mesh!(chart)
                .x_labels(self.pixels[0] as usize / 60)
                .y_labels(self.pixels[1] as usize / 60)
                .x_label_formatter(&number)
                .y_label_formatter(&number)
                .x_desc(&self.titles[0])
                .y_desc(&self.titles[1])
                .draw()?;
            let to_pixel = &|[x, y]: [f64; 2]| chart.backend_coord(&(x / self.unit, y / self.unit));
            let mut drawing = Drawing {
                area,
                to_pixel,
                taken: Vec::new(),
                labels: Vec::new(),
                tooltips: &mut tooltips,
            };
            draw(&mut drawing)?;
            // Labels may also use the empty part of the panel, at the plot's right.
            let (across, up) = chart.plotting_area().get_pixel_range();
            let bounds = (across.start + 2..area.get_pixel_range().0.end, up);
            label_points(area, &drawing.labels, &drawing.taken, to_pixel([0.0; 2]), bounds)
        })?;
        Ok(with_tooltips(&svg, tooltips))
    }
}

impl Drawing<'_, '_> {
    fn local(&self, (x, y): Pixel) -> Pixel {
        let (left, top) = self.area.get_base_pixel();
        (x - left, y - top)
    }

    pub(crate) fn dot(
        &mut self,
        at: [f64; 2],
        radius: u32,
        colour: RGBAColor,
    ) -> anyhow::Result<()> {
        let at = (self.to_pixel)(at);
        self.taken.push(at);
        Ok(self.area.draw(&Circle::new(self.local(at), radius, colour.filled()))?)
    }

    pub(crate) fn unit_circle(&self, colour: RGBAColor) -> anyhow::Result<()> {
        let [centre, edge] = [[0.0, 0.0], [1.0, 0.0]].map(self.to_pixel);
        Ok(self.area.draw(&Circle::new(self.local(centre), edge.0 - centre.0, colour))?)
    }

    /// Draws a named arrow from the origin.
    pub(crate) fn arrow(
        &mut self,
        tip: [f64; 2],
        name: String,
        colour: RGBColor,
    ) -> anyhow::Result<()> {
        let [start, end] = [[0.0; 2], tip].map(self.to_pixel);
        let (across, down) = (f64::from(start.0 - end.0), f64::from(start.1 - end.1));
        let (length, backward) = (across.hypot(down), down.atan2(across));
        let behind = |distance: f64, turn: f64| {
            let (sine, cosine) = (backward + turn).sin_cos();
            (end.0 + (distance * cosine).round() as i32, end.1 + (distance * sine).round() as i32)
        };
        let head = [end, behind(length.min(9.0), 0.35), behind(length.min(9.0), -0.35)];
        self.area.draw(&PathElement::new([start, end].map(|at| self.local(at)), colour))?;
        self.area
            .draw(&Polygon::new(head.iter().map(|&at| self.local(at)).collect_vec(), colour))?;
        self.taken.extend((0..length as u32).step_by(6).map(|step| behind(step.into(), 0.0)));
        self.name(tip, name, colour);
        Ok(())
    }

    pub(crate) fn tooltip(&mut self, at: [f64; 2], text: String) {
        self.tooltips.push(((self.to_pixel)(at), text));
    }

    /// The names that are given first get the nearest places.
    pub(crate) fn name(&mut self, at: [f64; 2], text: String, colour: RGBColor) {
        self.labels.push(Label { at: (self.to_pixel)(at), text, colour });
    }
}

/// A list's numbers for the two components. A model of one component has zeros for its second.
pub(crate) fn on_axes(values: ndarray::ArrayView1<'_, f64>, axes: [usize; 2]) -> [f64; 2] {
    axes.map(|k| values.get(k).copied().unwrap_or(0.0))
}
