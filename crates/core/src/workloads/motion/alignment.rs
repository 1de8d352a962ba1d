//! What the mended job does before it seeks any block: it moves each frame by whole pixels onto frame 0,
//! and chooses the blocks that have enough texture to vote.
//!
//! Variants and the checker share this step. The blocks' own vectors test it, since they agree only if it
//! has found the right offset.

use ndarray::{Array2, Array3, ArrayView2, Axis, Zip, s};

use super::{SIDE, blocks_along};
use crate::frames::{COUNT, Frames};
use crate::stopping::heed;

/// Frames are halved until they have at most so many pixels, and every offset is tried there.
const COARSEST_PIXELS: usize = 4096;
/// The largest offset that is tried, as a share of a side.
const REACH: f64 = 0.4;
/// An offset's correlation is lowered by this times the share of the frame that it leaves out.
const OVERLAP_PREFERENCE: f64 = 0.1;
/// A voter's texture is at least that of a slope of half a grey a pixel. It is also so many times the
/// lower quartile, which is the noise where much is flat, unless it has this share of the greatest.
const LEAST_TEXTURE: f64 = (SIDE * SIDE) as f64;
const TIMES_THE_NOISE: f64 = 8.0;
const SHARE_OF_GREATEST: f64 = 1.0 / 16.0;

/// The frames as the mended job searches them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Alignment {
    /// Each frame after its move, with the pixels at its edge repeated into the gap.
    pub frames: Frames,
    /// The (x, y) that each was moved by, which is the whole part of its vector.
    pub offsets: Array2<isize>,
    /// Whether each block votes, forward and backward. The shape is 16 × 2 × n.
    pub votes: Array3<bool>,
}

impl Alignment {
    /// Aligns frames that [`Motion`](super::Motion) has decoded.
    pub fn of(frames: &Frames) -> Self {
        let (_, height, width) = frames.dim();
        let first = pyramid(frames.index_axis(Axis(0), 0));
        let mut offsets = Array2::zeros((COUNT, 2));
        for k in 1..COUNT {
            let [y, x] = best_offset(&pyramid(frames.index_axis(Axis(0), k)), &first);
            (offsets[[k, 0]], offsets[[k, 1]]) = (x, y);
        }
        let source =
            |at: usize, by: isize, length: usize| at.saturating_add_signed(-by).min(length - 1);
        let moved = Array3::from_shape_fn(frames.dim(), |(k, r, c)| {
            frames[[k, source(r, offsets[[k, 1]], height), source(c, offsets[[k, 0]], width)]]
        });

        let across = blocks_along(width);
        let corners = (0..blocks_along(height) * across)
            .map(|n| [n / across, n % across].map(|i| SIDE * (i + 1)));
        let mut votes = Array3::default((COUNT, 2, corners.len()));
        for (k, direction) in ndarray::indices((COUNT, 2)) {
            let is_shared = |at: usize, axis: usize, length: usize| {
                (1..length as isize - SIDE as isize).contains(&(at as isize - offsets[[k, axis]]))
            };
            let own = moved.index_axis(Axis(0), if direction == 0 { k } else { 0 });
            let textures = corners.clone().map(|corner @ [top, left]| {
                (is_shared(top, 1, height) && is_shared(left, 0, width))
                    .then(|| texture(own, corner))
            });
            let textures: Vec<Option<f64>> = textures.collect();
            let least = least_texture(textures.iter().flatten().copied().collect());
            let voters = votes.slice_mut(s![k, direction, ..]).into_iter().zip(textures);
            voters.for_each(|(vote, texture)| *vote = texture >= Some(least));
        }
        Self { frames: moved.into_shared(), offsets, votes }
    }
}

/// The frame, and then the means of 2 × 2 pixels of each level before.
fn pyramid(frame: ArrayView2<'_, u8>) -> Vec<Array2<f32>> {
    let halved = |level: &Array2<f32>| {
        let is_large = level.len() > COARSEST_PIXELS && level.nrows().min(level.ncols()) >= 4;
        is_large
            .then(|| Zip::from(level.exact_chunks((2, 2))).map_collect(|square| square.sum() / 4.0))
    };
    std::iter::successors(Some(frame.mapv(f32::from)), halved).collect()
}

/// The (y, x) of the highest correlation. Each finer level tries the neighbours of the coarser one's.
fn best_offset(own: &[Array2<f32>], first: &[Array2<f32>]) -> [isize; 2] {
    let mut best = None;
    for (own, first) in own.iter().zip(first).rev() {
        let reach = [own.nrows(), own.ncols()].map(|side| (REACH * side as f64) as isize);
        let (centre, reach) =
            best.map_or(([0; 2], reach), |[y, x]: [isize; 2]| ([2 * y, 2 * x], [1; 2]));
        let [down, across] =
            [0, 1].map(|axis| centre[axis] - reach[axis]..=centre[axis] + reach[axis]);
        let offsets = down.flat_map(|y| across.clone().map(move |x| [y, x]));
        let scored = offsets.map(|offset| (score(own, first, offset), offset));
        best = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, offset)| offset);
    }
    best.unwrap_or_default()
}

/// The correlation of own[r, c] with first[r + y, c + x] where both exist, less a little for the rest.
fn score(own: &Array2<f32>, first: &Array2<f32>, [y, x]: [isize; 2]) -> f64 {
    let span = |by: isize, length: usize| {
        let gap = by.unsigned_abs().min(length);
        if by < 0 { gap..length } else { 0..length - gap }
    };
    let (height, width) = own.dim();
    let ours = own.slice(s![span(y, height), span(x, width)]);
    let theirs = first.slice(s![span(-y, height), span(-x, width)]);
    heed();
    let [a, b, aa, bb, ab] =
        Zip::from(ours).and(theirs).fold([0.0; 5], |[a, b, aa, bb, ab], &p, &q| {
            let (p, q) = (f64::from(p), f64::from(q));
            [a + p, b + q, aa + p * p, bb + q * q, ab + p * q]
        });
    let count = ours.len() as f64;
    let spreads = (count * aa - a * a) * (count * bb - b * b);
    let correlation = if spreads > 0.0 { (count * ab - a * b) / spreads.sqrt() } else { 0.0 };
    correlation - OVERLAP_PREFERENCE * (1.0 - count / own.len() as f64)
}

/// The smaller eigenvalue of a block's sums of doubled gradients, which is 0 unless both components of
/// its vector can be told (Shi and Tomasi, 1994).
fn texture(frame: ArrayView2<'_, u8>, [top, left]: [usize; 2]) -> f64 {
    let (grey, mut sums) = (|r: usize, c: usize| f64::from(frame[[r, c]]), [0.0; 3]);
    for (r, c) in ndarray::indices((SIDE, SIDE)).into_iter().map(|(i, j)| (top + i, left + j)) {
        let (x, y) = (grey(r, c + 1) - grey(r, c - 1), grey(r + 1, c) - grey(r - 1, c));
        sums = [sums[0] + x * x, sums[1] + x * y, sums[2] + y * y];
    }
    let [a, b, c] = sums;
    (a + c) / 2.0 - ((a - c) * (a - c) / 4.0 + b * b).sqrt()
}

fn least_texture(mut textures: Vec<f64>) -> f64 {
    textures.sort_unstable_by(f64::total_cmp);
    let standing_out = textures.last().map_or(0.0, |greatest| {
        (SHARE_OF_GREATEST * greatest).min(TIMES_THE_NOISE * textures[textures.len() / 4])
    });
    standing_out.max(LEAST_TEXTURE)
}
