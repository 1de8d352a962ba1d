//! The checker's two levels of a frame, and their gradients.

use ndarray::{ArrayView2, s};

use crate::pictures::filter::{
    ACROSS, BINOMIAL, DIFFERENCE, DOWN, Plane, TRIANGLE, ringed, widened,
};

/// The pixels of a level that the rings of a crop can spoil, on each of its sides.
const MARGIN: usize = 8;

fn blur(source: &Plane) -> Plane {
    ringed(&ringed(source, &BINOMIAL, ACROSS), &BINOMIAL, DOWN)
}

/// Level 0 is the frame's blur, and level 1 has every other pixel of a second blur.
pub(super) fn level_of(frame: ArrayView2<'_, u8>, level: usize) -> Plane {
    let first = blur(&widened(frame));
    if level == 0 {
        return first;
    }
    let (second, (height, width)) = (blur(&first), first.dim());
    Plane::from_shape_fn((height.div_ceil(2), width.div_ceil(2)), |(y, x)| {
        second.get([2 * y + 2, 2 * x + 2]).copied().unwrap_or(0.0)
    })
}

pub(super) fn sobel(source: &Plane) -> [Plane; 2] {
    [[ACROSS, DOWN], [DOWN, ACROSS]]
        .map(|[along, other]| ringed(&ringed(source, &DIFFERENCE, along), &TRIANGLE, other))
}

/// The part of a level around a place, which is all that a patch needs. So the checker holds no
/// filtered frame, however many frames there are.
pub(super) struct Crop {
    pub(super) values: Plane,
    /// The place, from the crop's top left corner.
    place: [f64; 2],
    window: usize,
}

impl Crop {
    /// The place must be inside the level.
    pub(super) fn new(
        frame: ArrayView2<'_, u8>,
        level: usize,
        place: [f64; 2],
        window: usize,
    ) -> Self {
        let [left, top] = place.map(|at| (at as usize).saturating_sub(window + MARGIN));
        let [right, bottom] = place.map(|at| (at as usize + window + MARGIN) << level);
        let part = frame.slice(s![
            top << level..bottom.min(frame.nrows()),
            left << level..right.min(frame.ncols())
        ]);
        let place = [place[0] - left as f64, place[1] - top as f64];
        Self { values: level_of(part, level), place, window }
    }

    /// The 2w × 2w bilinear samples of the crop's values, or of a plane that was made from them.
    pub(super) fn patch(&self, plane: &Plane) -> Plane {
        let [left, top] = self.place.map(|at| at as usize - self.window);
        let [p, q] = self.place.map(f64::fract);
        Plane::from_shape_fn((2 * self.window, 2 * self.window), |(i, j)| {
            let along = |y: usize| (1.0 - p) * plane[[y, left + j]] + p * plane[[y, left + j + 1]];
            (1.0 - q) * along(top + i) + q * along(top + i + 1)
        })
    }
}
