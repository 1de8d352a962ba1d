//! Block Gauss–Seidel on tiles of 4 × 4 pixels, for a fixed number of sweeps.
//!
//! A tile is a vector of 16, in row order. A is the same nine 16 × 16 blocks around every tile, and
//! a tile's h is nine more blocks times the sixteen frames' samples around it.

mod blocks;
mod hot_loops;
#[cfg(test)]
mod tests;

use cortexbench_core::srr::{SCALE, Srr, SrrData, SrrOutput, Warp};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Quirks, Real, Variant};
use cortexbench_probe::{Scalar, Source};
use cortexbench_textbook::frames::Start;
use ndarray::{Array2, ArrayView3};

use self::blocks::Blocks;
use self::hot_loops::{TILE, Tile, gauss_seidel, product};
use crate::original::{Original, discard};

/// The original makes so many sweeps, though about 30 would do.
const SWEEPS: usize = 256;
/// So many sweeps are enough for a trace to show what one sweep leaves to the next.
const TRACED_SWEEPS: usize = 2;

fn solve<T: Scalar + Real>(
    srr: &Srr,
    data: &SrrData<T>,
    call: &mut Call,
) -> Result<SrrOutput<T>, Failure> {
    let warps = srr.warps(data);
    Ok(SrrOutput::new(match srr.quirks {
        Quirks::Keep => {
            call.stage("solve", || reconstruct(srr, data.frames.view(), &warps, SWEEPS))
        }
        Quirks::Mend => {
            let start = call.stage("start", || Start::new(data, warps));
            let solve = || reconstruct(srr, start.misfits.view(), &start.warps, SWEEPS);
            let correction = call.stage("solve", solve);
            start.finish(correction)
        }
    }))
}

fn reconstruct<T: Scalar>(
    srr: &Srr,
    frames: ArrayView3<'_, impl Copy + Into<f64>>,
    warps: &[Warp],
    sweeps: usize,
) -> Array2<T> {
    let (_, height, width) = frames.dim();
    let Blocks { system, sampling } = Blocks::<T>::new(srr, warps);
    // Both have a ring of zeros, so tile (r, c) is at [r + 1, c + 1] and its neighbours start at [r, c].
    let samples = shifted_frames::<T>(frames, warps);
    let mut f = Array2::from_elem((height + 2, width + 2), [T::ZERO; TILE]);
    let mut sides = vec![[T::ZERO; TILE]; width];

    let evens_then_odds = |count: usize| (0..count).step_by(2).chain((1..count).step_by(2));
    for r in (0..sweeps).flat_map(|_| evens_then_odds(height)) {
        for (c, side) in sides.iter_mut().enumerate() {
            *side = [T::ZERO; TILE];
            for (i, j) in (0..3).flat_map(|i| (0..3).map(move |j| (i, j))) {
                add(side, product(&sampling[i][j], &gather(&samples, r + i, c + j)));
            }
            for (i, j) in [2, 0].into_iter().flat_map(|i| (0..3).map(move |j| (i, j))) {
                subtract(side, product(&system[i][j], &f[[r + i, c + j]]));
            }
        }
        for c in evens_then_odds(width) {
            for j in [0, 2] {
                subtract(&mut sides[c], product(&system[1][j], &f[[r + 1, c + j]]));
            }
            gauss_seidel(system[1][1], sides[c], &mut f[[r + 1, c + 1]]);
        }
    }
    Array2::from_shape_fn((SCALE * height, SCALE * width), |(y, x)| {
        f[[y / SCALE + 1, x / SCALE + 1]][y % SCALE * SCALE + x % SCALE]
    })
}

/// Each gₖ, inside its ring.
fn shifted_frames<T: Scalar>(
    frames: ArrayView3<'_, impl Copy + Into<f64>>,
    warps: &[Warp],
) -> Vec<Array2<T>> {
    let (_, height, width) = frames.dim();
    let shifted = |(k, Warp { shifts, .. }): (usize, &Warp)| {
        Array2::from_shape_fn((height + 2, width + 2), |(r, c)| {
            if !(1..=height).contains(&r) || !(1..=width).contains(&c) {
                return T::ZERO;
            }
            let row = (r - 1).saturating_add_signed(-shifts[0]).min(height - 1);
            let column = (c - 1).saturating_add_signed(-shifts[1]).min(width - 1);
            T::of(frames[[k, row, column]].into())
        })
    };
    warps.iter().enumerate().map(shifted).collect()
}

fn gather<T: Scalar>(samples: &[Array2<T>], row: usize, column: usize) -> Tile<T> {
    let _function = T::function("gather");
    let mut tile = [T::ZERO; TILE];
    for (sample, frame) in T::each("ga.L1", tile.iter_mut().zip(samples)) {
        *sample = frame[[row, column]];
    }
    tile
}

fn add<T: Scalar>(side: &mut Tile<T>, terms: Tile<T>) {
    side.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

fn subtract<T: Scalar>(side: &mut Tile<T>, terms: Tile<T>) {
    side.iter_mut().zip(terms).for_each(|(sum, term)| *sum -= term);
}

impl Original for Srr {
    const SOURCES: &[Source] = &[hot_loops::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let data = Self::decode::<f64>(input)?;
        let sweeps = if is_traced { TRACED_SWEEPS } else { SWEEPS };
        Ok(move || {
            discard(reconstruct::<T>(self, data.frames.view(), &self.warps(&data), sweeps));
            Ok(())
        })
    }
}
