//! Labels, each as near to its point as it can be without covering a point or another label.

use std::f64::consts::TAU;
use std::ops::Range;

use itertools::iproduct;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, font};
use crate::document::printable;

const HEIGHT: i32 = 16;
/// The least and the most pixels between a point and its label.
const GAPS: Range<i32> = 7..900;
/// A label is tried in so many directions from its point.
const DIRECTIONS: i32 = 32;
/// A point takes up so many pixels on each side of its centre.
const RADIUS: i32 = 4;

/// A place on the whole canvas.
pub type Pixel = (i32, i32);

/// The name of a point.
#[derive(Clone, Debug)]
pub struct Label {
    /// The point.
    pub at: Pixel,
    /// Its name.
    pub text: String,
    /// The colour of the name.
    pub colour: RGBColor,
}

/// A rectangle, in pixels.
#[derive(Clone, Debug)]
struct Frame {
    x: Range<i32>,
    y: Range<i32>,
}

impl Frame {
    fn around((x, y): Pixel) -> Self {
        Self { x: x - RADIUS..x + RADIUS + 1, y: y - RADIUS..y + RADIUS + 1 }
    }

    /// Its point that is nearest to another.
    fn nearest(&self, (x, y): Pixel) -> Pixel {
        (x.clamp(self.x.start, self.x.end), y.clamp(self.y.start, self.y.end))
    }
}

/// The pixels within some bounds, with 1 for each that is taken.
struct Room {
    bounds: Frame,
    pixels: Vec<u8>,
}

impl Room {
    /// The places in `pixels` of each line of a frame, as far as it lies within the bounds.
    fn lines(&self, frame: &Frame) -> impl Iterator<Item = Range<usize>> + use<> {
        let Frame { x, y } = &self.bounds;
        let corners = [(frame.x.start, frame.y.start), (frame.x.end, frame.y.end)];
        let [(left, top), (right, bottom)] = corners.map(|corner| {
            let inside = self.bounds.nearest(corner);
            ((inside.0 - x.start) as usize, (inside.1 - y.start) as usize)
        });
        let width = x.len();
        (top..bottom).map(move |line| line * width + left..line * width + right)
    }

    fn take(&mut self, frame: &Frame) {
        self.lines(frame).for_each(|line| self.pixels[line].fill(1));
    }

    /// The nearest free frame for a label. Of those that are as near, it faces away from `centre` the most.
    fn find(&self, label: &Label, centre: Pixel) -> Option<Frame> {
        let ((x, y), width, bounds) = (label.at, width(&label.text), &self.bounds);
        let outward = f64::from(y - centre.1).atan2(f64::from(x - centre.0));
        let turns =
            (0..DIRECTIONS).map(|step| if step % 2 == 0 { -step / 2 } else { step / 2 + 1 });
        let frames = iproduct!(GAPS.step_by(4), turns).map(|(gap, turn)| {
            let (sine, cosine) =
                (outward + TAU * f64::from(turn) / f64::from(DIRECTIONS)).sin_cos();
            // The side or the corner that faces the point is at the gap's end.
            let span = |from: i32, share: f64, length: i32, limits: &Range<i32>| {
                let lean = ((2.0 * share).clamp(-1.0, 1.0) - 1.0) / 2.0;
                let start =
                    from + (share * f64::from(gap) + lean * f64::from(length)).round() as i32;
                let start = start.min(limits.end - length).max(limits.start);
                start..start + length
            };
            Frame { x: span(x, cosine, width, &bounds.x), y: span(y, sine, HEIGHT, &bounds.y) }
        });
        frames
            .into_iter()
            .find(|frame| self.lines(frame).all(|line| !self.pixels[line].contains(&1)))
    }
}

/// The font is the reader's, so this errs on the wide side.
fn width(text: &str) -> i32 {
    let of_letter = |letter: char| match letter {
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 13,
        '\u{2e80}'.. => 15,
        'i' | 'j' | 'l' | 't' | 'f' | '.' | ',' | ' ' | '(' | ')' => 5,
        _ if letter.is_uppercase() => 10,
        _ => 8,
    };
    text.chars().map(of_letter).sum::<i32>() + 4
}

/// Writes each text near its point, on a backing of its own and with a faint line to it. The texts keep off
/// the `others` too, and stay within the pixels `x` and `y`. One that finds no room is left out.
pub fn label_points(
    area: &Area<'_>,
    labels: &[Label],
    others: &[Pixel],
    centre: Pixel,
    (x, y): (Range<i32>, Range<i32>),
) -> anyhow::Result<()> {
    let (left, top) = area.get_base_pixel();
    let local = |(x, y): Pixel| (x - left, y - top);
    let placed = place(labels, others, centre, Frame { x, y });
    for (label, frame) in &placed {
        let line = [label.at, frame.nearest(label.at)].map(local);
        area.draw(&PathElement::new(line, label.colour.mix(0.3)))?;
    }
    for (label, Frame { x, y }) in placed {
        let corners = [(x.start, y.start), (x.end, y.end)].map(local);
        area.draw(&Rectangle::new(corners, WHITE.mix(0.85).filled()))?;
        let (anchor, align) = match label.at.0 {
            point if point >= x.end => (x.end - 2, HPos::Right),
            point if point < x.start => (x.start + 2, HPos::Left),
            _ => (x.start.midpoint(x.end), HPos::Center),
        };
        let place = local((anchor, y.start.midpoint(y.end)));
        area.draw_text(&printable(&label.text), &font(align).color(&label.colour), place)?;
    }
    Ok(())
}

/// Gives the labels their frames, in order.
fn place<'a>(
    labels: &'a [Label],
    others: &[Pixel],
    centre: Pixel,
    bounds: Frame,
) -> Vec<(&'a Label, Frame)> {
    let mut room = Room { pixels: vec![0; bounds.x.len() * bounds.y.len()], bounds };
    let points = labels.iter().map(|label| &label.at).chain(others);
    points.for_each(|&point| room.take(&Frame::around(point)));
    let settle = |label| {
        let frame = room.find(label, centre)?;
        room.take(&frame);
        Some((label, frame))
    };
    labels.iter().filter_map(settle).collect()
}

/// Gives points of a finished drawing the texts that a browser shows under the pointer.
pub fn with_tooltips(svg: &str, tooltips: impl IntoIterator<Item = (Pixel, String)>) -> String {
    let mut svg = svg.trim_end().trim_end_matches("</svg>").to_owned();
    for ((x, y), text) in tooltips {
        let text = printable(&text);
        svg += &format!(
            r#"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill-opacity="0"><title>{}</title></circle>"#,
            minijinja::HtmlEscape(&text)
        );
        svg.push('\n');
    }
    svg + "</svg>\n"
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::canvas::INK;

    #[test]
    fn crowded_labels_stay_apart_inside_and_off_the_points() {
        let overlap = |a: &Frame, b: &Frame| {
            let meet = |a: &Range<i32>, b: &Range<i32>| a.start < b.end && b.start < a.end;
            meet(&a.x, &b.x) && meet(&a.y, &b.y)
        };
        let cloud = iproduct!((400..700).step_by(9), (250..400).step_by(9)).collect_vec();
        for at in [(1030, 45), (85, 640), (500, 300)] {
            let labels = vec![Label { at, text: "W".repeat(41), colour: INK }; 12];
            let placed = place(&labels, &cloud, (560, 345), Frame { x: 80..1040, y: 40..650 });
            let frames = placed.into_iter().map(|(_, frame)| frame).collect_vec();
            assert_eq!(frames.len(), 12);
            assert!(frames.iter().tuple_combinations().all(|(a, b)| !overlap(a, b)));
            for frame @ Frame { x, y } in &frames {
                assert!(x.start >= 80 && x.end <= 1040 && y.start >= 40 && y.end <= 650);
                assert!(cloud.iter().chain([&at]).all(|&dot| !overlap(frame, &Frame::around(dot))));
            }
        }
    }
}
