//! The whole search again, in integers.

use ndarray::{Array2, Array3, Array4, ArrayView2, ArrayView4, Zip, s};
use rayon::prelude::*;

use super::{OFFSETS, SIDE, blocks_along};
use crate::frames::{COUNT, Frames};

type Patch = [[i64; SIDE]; SIDE];

/// One component of a block's vector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Component {
    pub(super) value: f64,
    /// The size of the terms that it is the sum of, with which its rounding grows.
    pub(super) size: f64,
}

/// In the shape of the answer's `blocks`.
pub(super) fn blocks(frames: &Frames) -> Array4<Component> {
    let (_, height, width) = frames.dim();
    let (across, count) = (blocks_along(width), blocks_along(height) * blocks_along(width));
    let seek_one = |index: usize| {
        let (k, is_backward, block) = (index / (2 * count), index / count % 2 == 1, index % count);
        let [own, other] =
            if is_backward { [0, k] } else { [k, 0] }.map(|k| frames.slice(s![k, .., ..]));
        seek(own, other, [block / across, block % across].map(|place| SIDE * (place + 1)))
    };
    let vectors: Vec<[Component; 2]> =
        (0..2 * COUNT * count).into_par_iter().map(seek_one).collect();
    Array4::from_shape_vec((COUNT, 2, count, 2), vectors.into_flattened()).expect("it has them all")
}

fn patch(frame: ArrayView2<'_, u8>, [top, left]: [usize; 2]) -> Patch {
    std::array::from_fn(|i| std::array::from_fn(|j| frame[[top + i, left + j]].into()))
}

fn seek(own: ArrayView2<'_, u8>, other: ArrayView2<'_, u8>, corner: [usize; 2]) -> [Component; 2] {
    let block = patch(own, corner);
    let candidate = |index: usize| {
        patch(other, [corner[0] + index / OFFSETS - SIDE, corner[1] + index % OFFSETS - SIDE])
    };
    let distance = |&index: &usize| -> i64 {
        block
            .as_flattened()
            .iter()
            .zip(candidate(index).as_flattened())
            .map(|(p, q)| (p - q).abs())
            .sum()
    };
    let best = (0..OFFSETS * OFFSETS).min_by_key(distance).expect("there are offsets");

    // The gradients are doubled, which keeps them whole and halves the fraction.
    let (found, mut sums) = (candidate(best), [0; 5]);
    let slope = |at: usize, pixel: &dyn Fn(usize) -> i64| {
        let (before, after) = (at.saturating_sub(1), (at + 1).min(SIDE - 1));
        2 * (pixel(after) - pixel(before)) / (after - before) as i64
    };
    for (i, j) in ndarray::indices((SIDE, SIDE)) {
        let (x, y) = (slope(j, &|j| found[i][j]), slope(i, &|i| found[i][j]));
        let z = block[i][j] - found[i][j];
        for (sum, term) in sums.iter_mut().zip([x * x, x * y, y * y, z * x, z * y]) {
            *sum += term;
        }
    }
    let [a, b, c, p, q] = sums;
    let determinant = a * c - b * b;
    let over_determinant =
        |sum: i64| if determinant == 0 { 0.0 } else { 2.0 * sum as f64 / determinant as f64 };
    let component = |offset: usize, plus: i64, minus: i64| Component {
        value: offset as f64 - SIDE as f64 + over_determinant(plus - minus),
        size: SIDE as f64 + over_determinant(plus.abs() + minus.abs()),
    };
    [component(best % OFFSETS, c * p, b * q), component(best / OFFSETS, a * q, b * p)]
}

/// The answer's `motion`, from its `blocks`.
pub(super) fn motion(blocks: ArrayView4<'_, f64>) -> Array2<f64> {
    let medians: Array3<f64> = blocks.map_axis(ndarray::Axis(2), |values| {
        let mut sorted = values.to_vec();
        sorted.sort_by(|a, b| b.total_cmp(a));
        sorted[sorted.len() / 2]
    });
    Zip::from(medians.slice(s![.., 0, ..]))
        .and(medians.slice(s![.., 1, ..]))
        .map_collect(|&forward, &backward| forward.max(-backward))
}
