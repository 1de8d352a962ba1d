//! The whole search again, in integers.

use ndarray::{Array2, Array3, Array4, ArrayView2, ArrayView4, s};
use rayon::prelude::*;

use super::{Alignment, Motion, OFFSETS, SIDE, blocks_along};
use crate::frames::{COUNT, Frames};
use crate::stopping::heed;
use crate::{Quirks, Refusal};

/// In the mended job, at least this share of a frame's votes must lie within a pixel of its vector.
const LEAST_AGREEMENT: f64 = 1.0 / 3.0;

type Patch = [[i64; SIDE]; SIDE];

/// One component of a block's vector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Component {
    pub(super) value: f64,
    /// The size of the terms that it is the sum of, with which its rounding grows.
    pub(super) size: f64,
}

pub(super) struct Replay {
    /// The checker's own vectors, in the shape of the answer's `blocks`.
    pub(super) blocks: Array4<Component>,
    pub(super) votes: Option<Array3<bool>>,
}

impl Replay {
    /// The mended job refuses frames whose vectors it cannot vouch for.
    pub(super) fn of(motion: Motion, frames: &Frames) -> Result<Self, Refusal> {
        if motion.quirks == Quirks::Keep {
            return Ok(Self { blocks: blocks(frames), votes: None });
        }
        let Alignment { frames, offsets, votes } = Alignment::of(frames);
        let mut blocks = blocks(&frames);
        for ((k, direction, _, axis), component) in blocks.indexed_iter_mut() {
            let offset = [1.0, -1.0][direction] * offsets[[k, axis]] as f64;
            (component.value, component.size) =
                (component.value + offset, component.size + offset.abs());
        }
        let values = blocks.mapv(|component| component.value);
        for k in 0..COUNT {
            let ballots = ballots(values.view(), &votes, k);
            let [x, y] = [0, 1].map(|axis| median(ballots.iter().map(|ballot| ballot[axis])));
            let near = ballots.iter().filter(|[a, b]| (a - x).hypot(b - y) <= 1.0).count();
            let cause = match ballots.len() {
                0 => "its blocks are flat, or show only straight edges".to_owned(),
                all if near < 2 || (near as f64) < LEAST_AGREEMENT * all as f64 => format!(
                    "only {near} of its {all} blocks with texture agree on one. It may have turned, changed, \
                     or moved by over two fifths of its side"
                ),
                _ => continue,
            };
            return Err(Refusal::new(format!("the vector of frame {k} cannot be found: {cause}")));
        }
        Ok(Self { blocks, votes: Some(votes) })
    }

    /// The answer's `motion`, from its `blocks`.
    pub(super) fn motion(&self, blocks: ArrayView4<'_, f64>) -> Array2<f64> {
        Array2::from_shape_fn((COUNT, 2), |(k, axis)| match &self.votes {
            Some(votes) => median(ballots(blocks, votes, k).into_iter().map(|ballot| ballot[axis])),
            None => {
                let of = |direction: usize| {
                    median(blocks.slice(s![k, direction, .., axis]).into_iter().copied())
                };
                of(0).max(-of(1))
            }
        })
    }
}

/// The vectors that frame k's voters give it.
fn ballots(blocks: ArrayView4<'_, f64>, votes: &Array3<bool>, k: usize) -> Vec<[f64; 2]> {
    let voters = votes.slice(s![k, .., ..]);
    let voters = voters.indexed_iter().filter(|(_, votes)| **votes);
    voters
        .map(|((way, n), _)| [0, 1].map(|axis| [1.0, -1.0][way] * blocks[[k, way, n, axis]]))
        .collect()
}

/// The median is element ⌊n/2⌋ in descending order, or 0 if there are no values.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_by(|a, b| b.total_cmp(a));
    sorted.get(sorted.len() / 2).copied().unwrap_or(0.0)
}

fn blocks(frames: &Frames) -> Array4<Component> {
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
    heed();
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
