//! Seeded frames: one fine scene, sampled at sixteen shifts.

use cortexbench_core::frames::COUNT;
use ndarray::{Array2, Array3};

use crate::pictures::add_layer;
use crate::random::SplitMix64;

/// The scene's pixels for each of a frame's, on each axis.
const FINE: usize = 4;
/// Vectors are whole sixteenths of a pixel, up to so many either way.
const REACH: usize = 32;
/// The side of each layer's squares, and the bound on their greys.
const LAYERS: [(usize, usize); 4] = [(2, 64), (5, 64), (13, 64), (47, 256)];

pub(crate) struct Scene {
    pub(crate) frames: Array3<u8>,
    /// A row (x, y) for each frame.
    pub(crate) vectors: Array2<f64>,
}

impl Scene {
    pub(crate) fn new(size: [usize; 2]) -> Self {
        Self::of_frames(size, COUNT)
    }

    fn of_frames([height, width]: [usize; 2], count: usize) -> Self {
        let mut random = SplitMix64::new();
        // In sixteenths, with the reach added.
        let shifts = Array2::from_shape_fn((COUNT, 2), |(frame, _)| {
            if frame == 0 { REACH } else { random.below(2 * REACH + 1) }
        });
        let mut scene = Array2::<u8>::zeros((FINE * height + 20, FINE * width + 20));
        for (side, bound) in LAYERS {
            add_layer(&mut scene, side, bound, &mut random);
        }
        let frames = Array3::from_shape_fn((count, height, width), |(frame, row, column)| {
            let mut sum = 128;
            for (i, down) in window(row, shifts[[frame, 1]]) {
                for (j, across) in window(column, shifts[[frame, 0]]) {
                    sum += down * across * usize::from(scene[[i, j]]);
                }
            }
            (sum / 256) as u8
        });
        Self { frames, vectors: shifts.mapv(|shift| (shift as f64 - REACH as f64) / 16.0) }
    }
}

/// The frame that is not shifted, as a stack of one.
pub(crate) fn first_frame(size: [usize; 2]) -> Array3<u8> {
    Scene::of_frames(size, 1).frames
}

/// The scene's pixels under one of a frame's, on one axis, with their weights in quarters.
fn window(pixel: usize, shift: usize) -> impl Iterator<Item = (usize, usize)> {
    let (first, part) = (FINE * pixel + shift / 4, shift % 4);
    (first..).zip([4 - part, 4, 4, 4, part])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frames::{LARGE, MEDIUM, SMALL};

    #[test]
    fn the_cases_have_their_defined_sums() {
        let sum = |size| Scene::new(size).frames.fold(0, |sum, &grey| sum + u64::from(grey));
        assert_eq!(
            [SMALL.size, MEDIUM.size, LARGE.size].map(sum),
            [4_627_660, 39_688_014, 253_350_529]
        );
    }
}
