//! Labels, each as near to its point as it can be without covering another.

use std::ops::Range;

use itertools::iproduct;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Area, INK, font};

const HEIGHT: i32 = 18;
/// The pixels between a point and its label.
const GAP: i32 = 7;

/// A rectangle, in pixels.
#[derive(Clone, Debug)]
struct Frame {
    x: Range<i32>,
    y: Range<i32>,
}

impl Frame {
    fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: &Range<i32>, b: &Range<i32>| a.start < b.end && b.start < a.end;
        meet(&self.x, &other.x) && meet(&self.y, &other.y)
    }

    /// Its point that is nearest to another.
    fn nearest(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (x.clamp(self.x.start, self.x.end), y.clamp(self.y.start, self.y.end))
    }
}

/// The font is the reader's, so this errs on the wide side.
fn width(text: &str) -> i32 {
    let of_letter = |letter: char| match letter {
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '\u{2e80}'.. => 13,
        'i' | 'j' | 'l' | 't' | 'f' | '.' | ',' | ' ' | '(' | ')' => 5,
        _ if letter.is_uppercase() => 10,
        _ => 8,
    };
    text.chars().map(of_letter).sum::<i32>() + 4
}

/// Writes each text near its point, on a backing of its own and with a faint line to it. The places are those of
/// the whole canvas, and the texts stay within the pixels `x` and `y`.
pub fn label_points(
    area: &Area<'_>,
    labels: &[((i32, i32), String)],
    centre: (i32, i32),
    (x, y): (Range<i32>, Range<i32>),
) -> anyhow::Result<()> {
    let (left, top) = area.get_base_pixel();
    let local = |(x, y): (i32, i32)| (x - left, y - top);
    let frames = place(labels, centre, &Frame { x, y });
    for ((point, _), frame) in labels.iter().zip(&frames) {
        area.draw(&PathElement::new([*point, frame.nearest(*point)].map(local), INK.mix(0.3)))?;
    }
    for ((point, text), Frame { x, y }) in labels.iter().zip(frames) {
        let corners = [(x.start, y.start), (x.end, y.end)].map(local);
        area.draw(&Rectangle::new(corners, WHITE.mix(0.85).filled()))?;
        let (anchor, align) =
            if x.end <= point.0 { (x.end - 2, HPos::Right) } else { (x.start + 2, HPos::Left) };
        area.draw_text(text, &font(align), local((anchor, y.start.midpoint(y.end))))?;
    }
    Ok(())
}

/// Each label's frame within `bounds`. Labels keep off the points, and prefer to face away from `centre`.
fn place(labels: &[((i32, i32), String)], centre: (i32, i32), bounds: &Frame) -> Vec<Frame> {
    let dot = |&((x, y), _): &((i32, i32), _)| Frame { x: x - 4..x + 4, y: y - 4..y + 4 };
    let mut taken: Vec<Frame> = labels.iter().map(dot).collect();
    for (point, text) in labels {
        let (width, is_left) = (width(text), point.0 < centre.0);
        let wanted =
            (if is_left { point.0 - GAP - width } else { point.0 + GAP }, point.1 - HEIGHT / 2);
        let corners = iproduct!(
            (bounds.x.start..=bounds.x.end - width).step_by(4),
            (bounds.y.start..=bounds.y.end - HEIGHT).step_by(2)
        );
        let frame = |(x, y): (i32, i32)| Frame { x: x..x + width, y: y..y + HEIGHT };
        let inward = |x: i32| (if is_left { x - wanted.0 } else { wanted.0 - x }).max(0);
        let (mut best, mut least) = (wanted, i32::MAX);
        for (x, y) in corners {
            let cost = (x - wanted.0).pow(2) + 3 * inward(x).pow(2) + (y - wanted.1).pow(2);
            if cost < least && !taken.iter().any(|other| other.overlaps(&frame((x, y)))) {
                (best, least) = ((x, y), cost);
            }
        }
        taken.push(frame(best));
    }
    taken.split_off(labels.len())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn crowded_labels_stay_apart_and_inside() {
        let bounds = Frame { x: 80..1040, y: 40..650 };
        for point in [(1030, 45), (85, 640), (500, 300)] {
            let frames = place(&vec![(point, "W".repeat(41)); 12], (560, 345), &bounds);
            assert!(frames.iter().tuple_combinations().all(|(a, b)| !a.overlaps(b)));
            for Frame { x, y } in frames {
                assert!(x.start >= 80 && x.end <= 1040 && y.start >= 40 && y.end <= 650);
            }
        }
    }
}
