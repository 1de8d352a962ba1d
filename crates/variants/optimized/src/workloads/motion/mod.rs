//! Block matching with a block in each 16-bit lane, and medians by selection.

mod planes;
mod refine;
mod search;
#[cfg(test)]
mod tests;

use cortexbench_core::frames::{COUNT, Frames};
use cortexbench_core::motion::{Alignment, Motion, MotionOutput, OFFSETS, blocks_along};
use cortexbench_core::{Call, Failure, Quirks, Real};
use cortexbench_linalg::Engine;
use cortexbench_textbook::frames::vote;
use itertools::izip;
use ndarray::{Array2, Array4};

use self::planes::{LANES, Planes, Window};
use self::refine::refine;
use self::search::search;

pub(crate) fn solve<T: Real>(
    motion: &Motion,
    frames: &Frames,
    call: &mut Call,
) -> Result<MotionOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    if motion.quirks == Quirks::Keep {
        return Ok(call.stage("search", || estimate(&engine, frames)));
    }
    let alignment = call.stage("align", || Alignment::of(frames));
    let blocks = call.stage("search", || estimate(&engine, &alignment.frames).blocks);
    Ok(call.stage("median", || vote(alignment, blocks)))
}

fn estimate<T: Real>(engine: &Engine, frames: &Frames) -> MotionOutput<T> {
    let ((_, height, width), cpu) = (frames.dim(), engine.cpu());
    let (across, count) = (blocks_along(width), blocks_along(height) * blocks_along(width));
    let greys = frames.as_slice().expect("the layout is standard");
    let first = Planes::new(cpu, &greys[..height * width], width);
    let (mut blocks, mut motion) =
        (vec![[T::zero(); 2]; 2 * COUNT * count], [[T::zero(); 2]; COUNT]);

    engine.with_team((2 * OFFSETS * OFFSETS * frames.len()) as f64, |team| {
        // Frame 0 has one search for both directions, and as the shortest task it goes last.
        let tasks = izip!(
            0..COUNT,
            greys.chunks(height * width),
            blocks.chunks_mut(2 * count),
            &mut motion
        );
        team.for_each(tasks.rev(), |(k, greys, vectors, motion)| {
            let (forward, backward) = vectors.split_at_mut(count);
            let seek = |own: &Planes, other: &Planes, vectors: &mut [[T; 2]]| {
                cpu.vectorize(
                    #[inline(always)]
                    || seek_all(own, other, across, vectors),
                );
            };
            if k == 0 {
                seek(&first, &first, forward);
                backward.copy_from_slice(forward);
            } else {
                let frame = Planes::new(cpu, greys, width);
                seek(&frame, &first, forward);
                seek(&first, &frame, backward);
            }
            *motion = [0, 1].map(|axis| median(forward, axis).max(-median(backward, axis)));
        });
    });
    let blocks = Array4::from_shape_vec((COUNT, 2, count, 2), blocks.into_flattened());
    MotionOutput::new(blocks.expect("it has every vector"), Array2::from(motion.to_vec()))
}

/// Seeks each block of `own` in `other`.
#[inline(always)]
fn seek_all<T: Real>(own: &Planes, other: &Planes, across: usize, vectors: &mut [[T; 2]]) {
    let (mut blocks, mut window) = (Window::zeros(), Window::zeros());
    for (row, vectors) in vectors.chunks_mut(across).enumerate() {
        for (group, vectors) in vectors.chunks_mut(LANES).enumerate() {
            // The search starts one block up and one to the left.
            own.copy_to(&mut blocks, row + 1, group * LANES + 1);
            other.copy_to(&mut window, row, group * LANES);
            let [xs, ys] = refine(&blocks, &window, search(&blocks, &window));
            for (vector, x, y) in izip!(vectors, xs, ys) {
                *vector = [T::of(x), T::of(y)];
            }
        }
    }
}

/// Floats order like these integers, which are quicker to compare.
fn median<T: Real>(vectors: &[[T; 2]], axis: usize) -> T {
    let flip_if_negative = |bits: i64| bits ^ ((bits >> 63) & i64::MAX);
    let key = |vector: &[T; 2]| flip_if_negative(vector[axis].widen().to_bits().cast_signed());
    let mut keys: Vec<i64> = vectors.iter().map(key).collect();
    let (_, &mut middle, _) = keys.select_nth_unstable((vectors.len() - 1) / 2);
    T::of(f64::from_bits(flip_if_negative(middle).cast_unsigned()))
}
