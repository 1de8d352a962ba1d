//! Every offset of every block in floating point, and medians by bubble sort.

use std::hint::black_box;

use cortexbench_core::frames::{COUNT, Frames};
use cortexbench_core::motion::{Alignment, Motion, MotionOutput, OFFSETS, SIDE, blocks_along};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Quirks, Real, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};
use cortexbench_textbook::frames::vote;
use ndarray::{Array2, Array4, Axis};

use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("motion.rs") };

fn solve<T: Scalar + Real>(
    motion: &Motion,
    frames: &Frames,
    call: &mut Call,
) -> Result<MotionOutput<T>, Failure> {
    if motion.quirks == Quirks::Keep {
        return Ok(estimate(frames, call));
    }
    let alignment = call.stage("align", || Alignment::of(frames));
    let blocks = seek_all(&alignment.frames, call);
    Ok(call.stage("median", || vote(alignment, blocks)))
}

fn seek_all<T: Scalar>(frames: &Frames, call: &mut Call) -> Array4<T> {
    let (_, height, width) = frames.dim();
    let (down, across) = (blocks_along(height), blocks_along(width));
    let greys = |k: usize| -> Vec<T> {
        frames.index_axis(Axis(0), k).iter().map(|&grey| T::of(grey.into())).collect()
    };
    let mut blocks = Array4::from_elem((COUNT, 2, down * across, 2), T::ZERO);
    call.stage("search", || {
        let first = greys(0);
        for k in 0..COUNT {
            let frame = greys(k);
            for (direction, [own, other]) in
                [[&frame, &first], [&first, &frame]].into_iter().enumerate()
            {
                for block in 0..down * across {
                    let corner = [block / across, block % across].map(|place| SIDE * (place + 1));
                    let found = search(own, other, width, corner);
                    let [x, y] = refine(own, other, width, corner, found);
                    (blocks[[k, direction, block, 0]], blocks[[k, direction, block, 1]]) = (x, y);
                }
            }
        }
    });
    blocks
}

fn estimate<T: Scalar>(frames: &Frames, call: &mut Call) -> MotionOutput<T> {
    let blocks = seek_all::<T>(frames, call);
    let motion = call.stage("median", || {
        Array2::from_shape_fn((COUNT, 2), |(k, axis)| {
            let [forward, backward] = [0, 1].map(|direction| {
                median(
                    (0..blocks.dim().2).map(|block| blocks[[k, direction, block, axis]]).collect(),
                )
            });
            if forward > -backward { forward } else { -backward }
        })
    });
    MotionOutput::new(blocks, motion)
}

/// The corner of the patch of `other` that is most like the block of `own`.
fn search<T: Scalar>(own: &[T], other: &[T], width: usize, corner: [usize; 2]) -> [usize; 2] {
    let _function = T::function("search");
    let own = Labelled::new("se.m1", own, width);
    let other = Labelled::new("se.m2", other, width);
    // With a constant side, LLVM would unroll both loops over a block, which the original keeps.
    let ([row, column], side) = (corner, black_box(SIDE));
    let (mut best, mut least) = (corner, T::of(f64::INFINITY));
    for top in T::each("se.L1", (row - SIDE..).take(OFFSETS)) {
        for left in T::each("se.L1.1", (column - SIDE..).take(OFFSETS)) {
            let mut distance = T::ZERO;
            for i in T::each("se.L1.1.1", 0..side) {
                let (own, other) =
                    (own.piece(row + i, column, side), other.piece(top + i, left, side));
                let mut sum = distance.named("se.s1");
                for j in T::each("se.L1.1.1.1", 0..side) {
                    let difference = own.get(row + i, column + j) - other.get(top + i, left + j);
                    sum = T::statement("M1", sum + difference.abs());
                }
                distance = sum;
            }
            if distance < least {
                (best, least) = ([top, left], distance);
            }
        }
    }
    best
}

/// The block's vector, with the fraction that the patch's gradients give.
fn refine<T: Scalar>(
    own: &[T],
    other: &[T],
    width: usize,
    [row, column]: [usize; 2],
    [top, left]: [usize; 2],
) -> [T; 2] {
    let _function = T::function("refine");
    let patch = |i: usize, j: usize| other[(top + i) * width + left + j];
    let neighbours = |at: usize| (at.saturating_sub(1), (at + 1).min(SIDE - 1));
    let mut sums = [T::ZERO; 5];
    for (i, j) in T::each("re.L1", ndarray::indices((SIDE, SIDE)).into_iter()) {
        let ((above, below), (before, after)) = (neighbours(i), neighbours(j));
        let x = (patch(i, after) - patch(i, before)) / T::of((after - before) as f64);
        let y = (patch(below, j) - patch(above, j)) / T::of((below - above) as f64);
        let z = own[(row + i) * width + column + j] - patch(i, j);
        for (sum, term) in sums.iter_mut().zip([x * x, x * y, y * y, z * x, z * y]) {
            *sum += term;
        }
    }
    let [a, b, c, p, q] = sums.map(T::wide);
    let [dx, dy] =
        [(left, column), (top, row)].map(|(to, from)| T::Wide::of(to as f64 - from as f64));
    let d = a * c - b * b;
    if d == T::Wide::ZERO {
        return [dx, dy].map(T::narrow);
    }
    [dx + (c / d * p - b / d * q), dy + (a / d * q - b / d * p)].map(T::narrow)
}

/// It makes whole passes until one swaps nothing.
fn median<T: Scalar>(mut values: Vec<T>) -> T {
    let _function = T::function("sort");
    for _ in T::each("so.L1", 0..) {
        let mut has_swapped = false;
        for i in T::each("so.L1.1", 1..values.len()) {
            if values[i - 1] < values[i] {
                values.swap(i - 1, i);
                has_swapped = true;
            }
        }
        if !has_swapped {
            break;
        }
    }
    values[values.len() / 2]
}

impl Original for Motion {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let frames = Self::decode::<f64>(input)?;
        Ok(move || {
            discard(estimate::<T>(&frames, &mut Call::new(1)));
            Ok(())
        })
    }
}
