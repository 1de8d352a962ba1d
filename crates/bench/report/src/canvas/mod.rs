//! What the plots share: panels under a legend, lettering, axes, and the kinds of chart that recur.

mod axis;
mod bars;
mod charts;
mod labels;
mod legend;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub use self::axis::{LogAxis, large_tick, log_range, plottable, tick};
pub use self::bars::{bar_groups, shares};
pub use self::charts::{Chart, lines};
pub use self::labels::{Label, Pixel, label_points, with_tooltips};
pub use self::legend::Legend;
use crate::document::printable;

/// A panel, or the whole canvas.
pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(crate) const PAGE_WIDTH: u32 = 1060;
/// At the width of a paper's column, the lettering of so wide a figure has 7 points.
pub(crate) const COLUMN_WIDTH: u32 = 420;
const TITLE_HEIGHT: u32 = 34;
/// The colour of text and lines.
pub const INK: RGBColor = RGBColor(28, 32, 36);
/// The colour of grid lines, and of whatever is left over.
pub const GRID: RGBColor = RGBColor(226, 229, 233);

/// Text that is centred vertically on its point.
pub fn font(align: HPos) -> TextStyle<'static> {
    ("sans-serif", 15).into_font().color(&INK).pos(Pos::new(align, VPos::Center))
}

/// Estimates the width of a text. The viewer chooses the font, so this cannot be exact.
pub fn text_width(text: &str) -> u32 {
    let width = |letter| match letter {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | ' ' | ',' | '.' | ':' | '(' | ')' | '-' => 4.6,
        'm' | 'w' | 'A'..='Z' | '%' | '×' => 10.2,
        _ => 7.5,
    };
    text.chars().map(width).sum::<f64>() as u32
}

/// The margin that holds the longest of these labels, up to half of the panel.
pub fn margin_for(area: &Area<'_>, labels: impl IntoIterator<Item = impl AsRef<str>>) -> u32 {
    let longest = labels.into_iter().map(|label| text_width(label.as_ref())).max();
    (longest.unwrap_or(0) + 14).min(area.dim_in_pixel().0 * 6 / 10)
}

/// Draws a titled panel for each item, row by row.
pub fn panels<T>(
    items: &[(String, T)],
    columns: usize,
    height: u32,
    legend: &Legend,
    draw: impl FnMut(&Area<'_>, &T) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    uneven_panels(items, columns, |_| height, legend, draw)
}

/// Draws panels that each have a height of their own.
pub fn uneven_panels<T>(
    items: &[(String, T)],
    columns: usize,
    height: impl Fn(&T) -> u32,
    legend: &Legend,
    mut draw: impl FnMut(&Area<'_>, &T) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    let columns = columns.clamp(1, items.len().max(1));
    let row_height =
        |row: &[(String, T)]| row.iter().map(|(_, item)| height(item)).max().unwrap_or(0);
    let size = (PAGE_WIDTH, items.chunks(columns).map(row_height).sum());
    under_legend(size, legend, |below| {
        let (bold, mut rest) =
            (("sans-serif", 17, FontStyle::Bold).into_font().color(&INK), below.clone());
        for row in items.chunks(columns) {
            let (band, lower) = rest.split_vertically(row_height(row));
            for (area, (title, item)) in band.split_evenly((1, columns)).iter().zip(row) {
                area.draw_text(&printable(title), &bold, (16, 12))?;
                draw(&area.margin(TITLE_HEIGHT, 4 + row_height(row) - height(item), 8, 16), item)?;
            }
            rest = lower;
        }
        Ok(())
    })
}

/// One panel for a paper's column. It has no title, since a caption will stand below it.
pub fn single(
    height: u32,
    legend: &Legend,
    draw: impl FnOnce(&Area<'_>) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    under_legend((COLUMN_WIDTH, height + 6 - TITLE_HEIGHT), legend, |area| {
        draw(&area.margin(6, 4, 0, 16))
    })
}

fn under_legend(
    (width, height): (u32, u32),
    legend: &Legend,
    draw: impl FnOnce(&Area<'_>) -> anyhow::Result<()>,
) -> anyhow::Result<String> {
    let (top, mut svg) = (legend.height(width), String::new());
    {
        let root =
            SVGBackend::with_string(&mut svg, (width, (top + height).max(1))).into_drawing_area();
        root.fill(&WHITE)?;
        legend.draw(&root)?;
        draw(&root.margin(top, 0, 0, 0))?;
        root.present()?;
    }
    Ok(svg)
}

/// Writes text beside a point of the whole canvas: after it, or before it for `HPos::Right`. It has a
/// white ground, so that no line that is already drawn runs through it.
pub fn label(area: &Area<'_>, at: (i32, i32), align: HPos, text: &str) -> anyhow::Result<()> {
    let ((left, top), text) = (area.get_base_pixel(), printable(text));
    let (width, (x, y)) = (text_width(&text) as i32, (at.0 - left, at.1 - top));
    let (anchor, start) = match align {
        HPos::Left => (x + 7, x + 7),
        HPos::Center => (x, x - width / 2),
        HPos::Right => (x - 7, x - 7 - width),
    };
    area.draw(&Rectangle::new([(start - 1, y - 7), (start + width + 1, y + 7)], WHITE.filled()))?;
    Ok(area.draw_text(&text, &font(align), (anchor, y))?)
}

/// Gives a chart the plots' common grid, ticks and lettering.
#[macro_export]
macro_rules! styled_mesh {
    ($chart:expr) => {
        $chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style($crate::canvas::GRID)
            .axis_style($crate::canvas::INK)
            .label_style(("sans-serif", 15))
    };
}
pub use crate::styled_mesh;
