//! The stream of one tile. Each stage runs as many blocks ahead of the search as the later stages reach down.

use std::ops::Range;

use cortexbench_core::pictures::Picture;
use cortexbench_core::sift::Keypoint;
use cortexbench_simd::{Cpu, Float};
use ndarray::{Array2, ArrayViewMut2};

use super::Taps;
use super::ring::{Block, MARGIN, ROWS, Ring};
use super::search::Search;
use super::smooth::Smooth;
use crate::pictures::{fill_outside, overlap};

const LAYOUT: &str = "a row is contiguous";

/// The stages are the doubled picture, and then G₀ to G₄. These are the blocks by which each leads the search.
const LEADS: [isize; 6] = [15, 13, 11, 9, 7, 4];
/// The blocks that each stage's ring holds.
const DEPTHS: [usize; 6] = [5, 15, 13, 11, 9, 9];
/// The columns beyond the tile on which the search depends, in each stage.
const HALOS: [usize; 6] = [49, 44, 39, 32, 24, 14];
/// The stage of G₃, from which the next octave is taken.
const HALVED: usize = 4;

/// What an octave starts from.
pub(super) enum Source<'a, T> {
    /// The first starts from the picture, which is scaled to 0…1 and doubled.
    Doubled { image: &'a Picture, low: u8, scale: T },
    /// Each later one has its G₀.
    Smoothed(Array2<T>),
}

impl<'a, T: Float> Source<'a, T> {
    pub(super) fn doubled(cpu: Cpu, image: &'a Picture) -> Self {
        let greys = image.as_slice().expect("the layout is standard").iter();
        let (low, high) = cpu.vectorize(
            #[inline(always)]
            || greys.fold((u8::MAX, 0), |(low, high), &grey| (grey.min(low), grey.max(high))),
        );
        Self::Doubled { image, low, scale: T::nearest(0.25 / f64::from((high - low).max(1))) }
    }

    pub(super) fn size(&self) -> [usize; 2] {
        match self {
            Self::Doubled { image, .. } => [2 * image.nrows(), 2 * image.ncols()],
            Self::Smoothed(first) => first.dim().into(),
        }
    }

    /// Writes some columns of row y. The place before them may be written too.
    #[inline(always)]
    fn copy(&self, y: usize, columns: Range<usize>, row: &mut [T], start: usize) {
        let (image, low, scale) = match *self {
            Self::Doubled { image, low, scale } => (image, low, scale),
            Self::Smoothed(ref first) => {
                let values = &first.row(y).to_slice().expect(LAYOUT)[columns];
                return row[start..][..values.len()].copy_from_slice(values);
            }
        };
        let row = &mut row[start - columns.start % 2..start + columns.len() + 1];
        if y + 1 == 2 * image.nrows() {
            return row.fill(T::zero());
        }
        let [upper, lower] = [y / 2, y.div_ceil(2)]
            .map(|y| &image.row(y).to_slice().expect(LAYOUT)[columns.start / 2..]);
        let sums = |first: usize| {
            let columns = upper[first..].iter().zip(&lower[first..]);
            columns.map(|(&a, &b)| i32::from(a) + i32::from(b) - 2 * i32::from(low))
        };
        let (pairs, scaled) = (row.as_chunks_mut().0, |sum: i32| scale * T::nearest(sum.into()));
        for (pair, (own, next)) in pairs.iter_mut().zip(sums(0).zip(sums(1))) {
            *pair = [scaled(own + own), scaled(own + next)];
        }
        if let (Some(pair), Some(own)) = (pairs.get_mut(upper.len() - 1), sums(0).next_back()) {
            *pair = [scaled(own + own), T::zero()];
        }
    }
}

/// A part of an octave, whose first row starts a block and whose first column is even.
pub(super) struct Tile<'a, T> {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
    /// Its part of the next octave's G₀.
    pub(super) half: ArrayViewMut2<'a, T>,
    pub(super) keypoints: Vec<Keypoint<T>>,
}

/// One thread's rings, which it makes when it first needs them. The last is for the pass down.
pub(super) struct Workspace<T>(Vec<Ring<T>>);

impl<T> Default for Workspace<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Float> Workspace<T> {
    pub(super) fn scan(
        &mut self,
        cpu: Cpu,
        taps: &Taps<T>,
        source: &Source<'_, T>,
        octave: usize,
        tile: &mut Tile<'_, T>,
    ) {
        if self.0.is_empty() {
            self.0.extend(DEPTHS.into_iter().chain([1]).map(Ring::new));
        }
        let (size, first_stage) = (source.size(), octave.min(1));
        let blocks = (tile.rows.start / ROWS) as isize..tile.rows.end.div_ceil(ROWS) as isize;
        for searched in blocks.start - 2 * LEADS[first_stage]..blocks.end {
            for (stage, lead) in LEADS.into_iter().enumerate().skip(first_stage) {
                let b = searched + lead;
                if b >= blocks.start - lead {
                    self.make(
                        cpu,
                        taps,
                        (stage == first_stage).then_some(source),
                        size,
                        tile,
                        (stage, b),
                    );
                }
                if stage == HALVED && blocks.contains(&b) {
                    halve(cpu, self.0[stage].block(b), (b - blocks.start) as usize, &mut tile.half);
                }
            }
            if searched >= blocks.start {
                cpu.run(Search {
                    levels: [1, 2, 3, 4, 5].map(|stage| self.0[stage].around(searched)),
                    fourth: self.0[5].around(searched),
                    last_taps: &taps[5],
                    octave,
                    size,
                    top: searched as usize * ROWS,
                    columns: tile.columns.clone(),
                    keypoints: &mut tile.keypoints,
                });
            }
        }
    }

    /// Makes block b of a stage, from the source or else from the stage before. It is zero outside the octave.
    fn make(
        &mut self,
        cpu: Cpu,
        taps: &Taps<T>,
        source: Option<&Source<'_, T>>,
        [height, width]: [usize; 2],
        tile: &Tile<'_, T>,
        (stage, b): (usize, isize),
    ) {
        let (earlier, rest) = self.0.split_at_mut(stage);
        let [ring, .., partial] = rest else {
            unreachable!("the ring for the pass down is the last")
        };
        let (target, halo) = (ring.block_mut(b), HALOS[stage]);
        let needed = MARGIN - halo..MARGIN + tile.columns.len() + halo;
        let columns = tile.columns.start.saturating_sub(halo)..width.min(tile.columns.end + halo);
        let places =
            columns.start + MARGIN - tile.columns.start..columns.end + MARGIN - tile.columns.start;
        let rows = overlap(&(0..height as isize), b * ROWS as isize, ROWS);
        if let Some(source) = source {
            cpu.vectorize(
                #[inline(always)]
                || {
                    for i in rows.clone() {
                        source.copy(
                            b as usize * ROWS + i,
                            columns.clone(),
                            &mut target[i],
                            places.start,
                        );
                    }
                },
            );
        } else if !rows.is_empty() {
            let (taps, places) = (&taps[stage - 1][..], places.clone());
            let (source, partial) = (earlier[stage - 1].around(b), partial.block_mut(0));
            match taps.len() - 1 {
                5 => cpu.run(Smooth::<T, 5> { taps, source, places, partial, target }),
                7 => cpu.run(Smooth::<T, 7> { taps, source, places, partial, target }),
                8 => cpu.run(Smooth::<T, 8> { taps, source, places, partial, target }),
                10 => cpu.run(Smooth::<T, 10> { taps, source, places, partial, target }),
                reach => unreachable!("no level before the last has a reach of {reach}"),
            }
        }
        for (i, row) in target.iter_mut().enumerate() {
            let kept = if rows.contains(&i) {
                places.start - needed.start..places.end - needed.start
            } else {
                0..0
            };
            fill_outside(&mut row[needed.clone()], kept, T::zero());
        }
    }
}

/// Copies the even rows and columns of a tile's block b.
fn halve<T: Float>(cpu: Cpu, block: &Block<T>, b: usize, half: &mut ArrayViewMut2<'_, T>) {
    for (row, y) in block.iter().step_by(2).zip(b * ROWS / 2..half.nrows()) {
        let halved = half.row_mut(y).into_slice().expect(LAYOUT);
        cpu.vectorize(
            #[inline(always)]
            || {
                halved
                    .iter_mut()
                    .zip(row[MARGIN..].as_chunks().0)
                    .for_each(|(value, &[even, _])| *value = even)
            },
        );
    }
}
