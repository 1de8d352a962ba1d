//! What the plots share: a grid of panels under a legend, colours, fonts and axes.

use std::ops::Range;

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::document::printable;

/// A panel, or the whole canvas.
pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 1060;
const LEGEND_LINE: u32 = 24;
/// For text and lines.
pub const INK: RGBColor = RGBColor(28, 32, 36);
/// For grid lines, and what is left over.
pub const GRID: RGBColor = RGBColor(226, 229, 233);

/// Okabe and Ito's colours, which stay apart for colour-blind readers, and then some more.
const PALETTE: [RGBColor; 13] = [
    RGBColor(140, 140, 140),
    RGBColor(0, 158, 115),
    RGBColor(230, 159, 0),
    RGBColor(213, 94, 0),
    RGBColor(0, 114, 178),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(200, 188, 40),
    RGBColor(90, 60, 150),
    RGBColor(120, 70, 30),
    RGBColor(30, 30, 30),
    RGBColor(170, 220, 160),
    RGBColor(160, 20, 70),
];

/// Names with their colours.
#[derive(Clone, Default)]
pub struct Legend(Vec<(String, RGBColor)>);

impl Legend {
    /// Gives each distinct name the next colour.
    pub fn new(names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names = names.into_iter().map(|name| name.to_string()).unique();
        Self(names.zip(PALETTE.into_iter().cycle()).collect())
    }

    /// Drops the other names, and keeps the colours as they were.
    pub fn showing(mut self, names: &[&String]) -> Self {
        self.0.retain(|(name, _)| names.contains(&name));
        self
    }

    /// A name's colour, or ink if it has none.
    pub fn colour(&self, name: &str) -> RGBColor {
        self.0.iter().find(|(known, _)| known == name).map_or(INK, |(_, colour)| *colour)
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Where each entry starts, wrapping at the canvas's edge.
    fn layout(&self) -> Vec<(i32, i32)> {
        let mut next = (16, LEGEND_LINE as i32 / 2 + 4);
        let place = |name: &str| {
            let width = 40 + 7 * name.chars().count() as i32;
            if next.0 + width > WIDTH as i32 {
                next = (16, next.1 + LEGEND_LINE as i32);
            }
            next.0 += width;
            (next.0 - width, next.1)
        };
        self.names().map(place).collect()
    }
}

/// Text that is centred vertically on its point.
pub fn font(align: HPos) -> TextStyle<'static> {
    ("sans-serif", 15).into_font().color(&INK).pos(Pos::new(align, VPos::Center))
}

/// Draws a titled panel for each item, row by row.
pub fn panels<T>(
    items: &[(String, T)],
    columns: usize,
    height: u32,
    legend: &Legend,
    draw: impl Fn(&Area<'_>, &T) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    let columns = columns.clamp(1, items.len().max(1));
    let rows = items.len().div_ceil(columns).max(1);
    let places = legend.layout();
    let top = places.last().map_or(0, |&(_, y)| y as u32 + LEGEND_LINE / 2);
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (WIDTH, top + height * rows as u32))
            .into_drawing_area();
        root.fill(&WHITE)?;
        for ((name, colour), (x, y)) in legend.0.iter().zip(places) {
            root.draw(&Rectangle::new([(x, y - 6), (x + 12, y + 6)], colour.filled()))?;
            root.draw_text(&printable(name), &font(HPos::Left), (x + 17, y))?;
        }
        let bold = ("sans-serif", 17, FontStyle::Bold).into_font().color(&INK);
        for (area, (title, item)) in
            root.margin(top, 0, 0, 0).split_evenly((rows, columns)).iter().zip(items)
        {
            area.draw_text(&printable(title), &bold, (16, 12))?;
            draw(&area.margin(34, 4, 8, 16), item)?;
        }
        root.present()?;
    }
    Ok(svg)
}

/// Whether a value can stand on a log axis. A file that was edited may hold anything.
pub fn plottable(value: f64) -> bool {
    (1e-20..1e20).contains(&value)
}

/// A range for a log axis that holds the values, with a factor to spare at each end.
pub fn log_range(values: impl IntoIterator<Item = f64>, spare: f64) -> Range<f64> {
    let bounds = values.into_iter().filter(|&value| plottable(value)).minmax().into_option();
    let (low, high) = bounds.unwrap_or((1.0, 1.0));
    low / spare..high * spare
}

/// A tick's label, without the noise of its binary fraction.
pub fn tick(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    if rounded != 0.0 && !(1e-3..1e9).contains(&rounded.abs()) {
        format!("{rounded:e}")
    } else {
        rounded.to_string()
    }
}

/// Writes text beside a point of the whole canvas: after it, or before it for `HPos::Right`.
pub fn label(area: &Area<'_>, at: (i32, i32), align: HPos, text: &str) -> anyhow::Result<()> {
    let (left, top) = area.get_base_pixel();
    let gap = if matches!(align, HPos::Right) { -7 } else { 7 };
    Ok(area.draw_text(&printable(text), &font(align), (at.0 - left + gap, at.1 - top))?)
}

/// Gives a chart the plots' common grid and lettering.
#[macro_export]
macro_rules! styled_mesh {
    ($chart:expr) => {
        $chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style($crate::canvas::GRID)
            .axis_style($crate::canvas::GRID)
            .label_style(("sans-serif", 14))
    };
}
pub use crate::styled_mesh;
