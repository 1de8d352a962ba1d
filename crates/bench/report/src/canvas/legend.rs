//! Names with their colours and markers.

use std::f64::consts::TAU;

use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, INK, font, text_width};
use crate::document::printable;

const LINE_HEIGHT: i32 = 22;

/// Okabe and Ito's colours, which stay apart for colour-blind readers, and then some more.
const PALETTE: [RGBColor; 29] = [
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
    RGBColor(170, 220, 160),
    RGBColor(30, 30, 30),
    RGBColor(160, 20, 70),
    RGBColor(20, 90, 90),
    RGBColor(250, 120, 120),
    RGBColor(170, 130, 250),
    RGBColor(100, 120, 20),
    RGBColor(20, 30, 130),
    RGBColor(230, 40, 200),
    RGBColor(0, 210, 210),
    RGBColor(220, 20, 30),
    RGBColor(110, 200, 20),
    RGBColor(255, 200, 120),
    RGBColor(60, 80, 255),
    RGBColor(190, 150, 110),
    RGBColor(110, 0, 90),
    RGBColor(110, 150, 170),
    RGBColor(255, 150, 220),
    RGBColor(0, 90, 70),
];
/// These are dark and light by turns.
const SHADES: [RGBColor; 6] = [
    RGBColor(40, 48, 64),
    RGBColor(240, 180, 70),
    RGBColor(0, 114, 178),
    RGBColor(190, 228, 205),
    RGBColor(160, 20, 70),
    RGBColor(170, 176, 186),
];

/// Each colour's marker: its corners, the turn of the first from the top, and for a star the share of the
/// radius that lies between its points.
const MARKERS: [(u8, f64, Option<f64>); PALETTE.len()] = [
    (4, 0.125, None),
    (20, 0.0, None),
    (3, 0.0, None),
    (3, 0.5, None),
    (4, 0.0, None),
    (4, 0.125, Some(0.35)),
    (5, 0.0, Some(0.45)),
    (4, 0.0, Some(0.35)),
    (3, 0.25, None),
    (3, 0.75, None),
    (5, 0.0, None),
    (6, 0.0, Some(0.55)),
    (3, 0.0, Some(0.25)),
    (3, 0.5, Some(0.25)),
    (5, 0.5, None),
    (2, 0.0, Some(0.4)),
    (2, 0.25, Some(0.4)),
    (8, 0.0, Some(0.55)),
    (5, 0.5, Some(0.45)),
    (6, 0.0, None),
    (2, 0.125, Some(0.4)),
    (2, 0.375, Some(0.4)),
    (3, 0.25, Some(0.25)),
    (3, 0.75, Some(0.25)),
    (6, 0.5, Some(0.3)),
    (5, 0.25, Some(0.45)),
    (8, 0.5, Some(0.25)),
    (5, 0.75, Some(0.45)),
    (7, 0.0, Some(0.3)),
];

/// These have the first places of the palette, in every plot of every run.
const OWN_VARIANTS: [&str; 22] = [
    "naive",
    "optimized",
    "ndarray-linalg",
    "lapack",
    "faer",
    "opencl",
    "scipy",
    "liblinear",
    "unit-stride",
    "simd",
    "blocked",
    "mkl",
    "numba",
    "opencv",
    "higra",
    "jax",
    "onnxruntime",
    "torch",
    "gensim",
    "faiss",
    "pocketsphinx",
    "torch-cuda",
];

#[derive(Clone)]
struct Entry {
    name: String,
    colour: RGBColor,
    /// Its place among the markers. Without one it is shown as a square.
    marker: Option<usize>,
}

/// Names with their colours.
#[derive(Clone, Default)]
pub struct Legend(Vec<Entry>);

impl Legend {
    /// Gives each distinct name the next colour.
    pub fn new(names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::of_colours(names, &PALETTE)
    }

    /// Colours the names dark and light by turns, for bars that must stay apart when they are printed in grey.
    pub fn in_shades(names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::of_colours(names, &SHADES)
    }

    /// Gives each distinct name the next of these colours.
    pub fn of_colours(
        names: impl IntoIterator<Item = impl ToString>,
        colours: &[RGBColor],
    ) -> Self {
        let names = names.into_iter().map(|name| name.to_string()).unique();
        Self(
            names
                .zip(colours.iter().cycle())
                .map(|(name, &colour)| Entry { name, colour, marker: None })
                .collect(),
        )
    }

    /// Gives each the next marker too.
    #[must_use]
    pub fn marked(mut self) -> Self {
        self.0
            .iter_mut()
            .zip((0..MARKERS.len()).cycle())
            .for_each(|(entry, place)| entry.marker = Some(place));
        self
    }

    /// A variant's colour and marker follow from its name, unless two of a user's would have the same.
    pub fn of_variants(names: impl IntoIterator<Item = impl ToString>) -> Self {
        let (mut legend, spare) = (Self::new(names), PALETTE.len() - OWN_VARIANTS.len());
        let mut taken = Vec::new();
        for entry in &mut legend.0 {
            let hash =
                entry.name.bytes().fold(0, |hash, byte| (31 * hash + usize::from(byte)) % spare);
            let mut others = (0..spare).map(|step| OWN_VARIANTS.len() + (hash + step) % spare);
            let own = OWN_VARIANTS.iter().position(|&name| name == entry.name);
            let place = own
                .or_else(|| others.find(|place| !taken.contains(place)))
                .unwrap_or(OWN_VARIANTS.len() + hash);
            taken.push(place);
            (entry.colour, entry.marker) = (PALETTE[place], Some(place));
        }
        legend
    }

    /// Drops the other names, and keeps the colours as they were.
    #[must_use]
    pub fn showing(mut self, names: &[&String]) -> Self {
        self.0.retain(|entry| names.contains(&&entry.name));
        self
    }

    /// A name's colour, or ink if it has none.
    pub fn colour(&self, name: &str) -> RGBColor {
        self.0.iter().find(|entry| entry.name == name).map_or(INK, |entry| entry.colour)
    }

    /// The names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.name.as_str())
    }

    /// Draws a name's marker at a point of the whole canvas.
    pub fn mark(
        &self,
        area: &Area<'_>,
        name: &str,
        at: (i32, i32),
        is_filled: bool,
    ) -> anyhow::Result<()> {
        let marker = self.0.iter().find(|entry| entry.name == name).and_then(|entry| entry.marker);
        let ((corners, turn, waist), (left, top)) =
            (MARKERS[marker.unwrap_or(0)], area.get_base_pixel());
        let radius = if waist.is_none() && corners > 4 { 5.6 } else { 7.0 };
        let count = if waist.is_some() { 2 * corners } else { corners };
        let corner = |i: u8| {
            let (sine, cosine) = (TAU * (turn + f64::from(i) / f64::from(count))).sin_cos();
            let radius = radius * waist.filter(|_| i % 2 == 1).unwrap_or(1.0);
            (
                at.0 - left + (radius * sine).round() as i32,
                at.1 - top - (radius * cosine).round() as i32,
            )
        };
        let (outline, colour) = ((0..=count).map(corner).collect_vec(), self.colour(name));
        let (fill, edge) =
            if is_filled { (colour, INK.stroke_width(1)) } else { (WHITE, colour.stroke_width(2)) };
        if corners > 8 {
            // Corners on whole pixels would make a lumpy circle.
            let centre = (at.0 - left, at.1 - top);
            area.draw(&Circle::new(centre, 5, fill.filled()))?;
            return Ok(area.draw(&Circle::new(centre, 5, edge))?);
        }
        area.draw(&Polygon::new(outline.clone(), fill.filled()))?;
        Ok(area.draw(&PathElement::new(outline, edge))?)
    }

    pub(crate) fn height(&self, width: u32) -> u32 {
        self.layout(width).last().map_or(0, |&(_, y)| (y + LINE_HEIGHT / 2) as u32)
    }

    pub(crate) fn draw(&self, root: &Area<'_>) -> anyhow::Result<()> {
        for (Entry { name, colour, marker }, (x, y)) in
            self.0.iter().zip(self.layout(root.dim_in_pixel().0))
        {
            match marker {
                Some(_) => self.mark(root, name, (x + 6, y), true)?,
                None => {
                    root.draw(&Rectangle::new([(x, y - 6), (x + 12, y + 6)], colour.filled()))?
                }
            }
            root.draw_text(&printable(name), &font(HPos::Left), (x + 17, y))?;
        }
        Ok(())
    }

    /// Where each entry starts, wrapping at the canvas's edge.
    fn layout(&self, width: u32) -> Vec<(i32, i32)> {
        let mut next = (16, LINE_HEIGHT / 2 + 4);
        let place = |name: &str| {
            let own = 34 + text_width(name) as i32;
            if next.0 > 16 && next.0 + own > width as i32 {
                next = (16, next.1 + LINE_HEIGHT);
            }
            next.0 += own;
            (next.0 - own, next.1)
        };
        self.names().map(place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_keeps_its_colour_whoever_else_runs() {
        let [few, many] =
            [&["faer", "mine"][..], &["naive", "mine", "a", "b", "c", "d", "e", "f", "faer"]]
                .map(Legend::of_variants);
        assert!(["faer", "mine"].iter().all(|name| few.colour(name) == many.colour(name)));
        assert!(many.0.iter().map(|entry| entry.marker).all_unique());
    }
}
