//! A search of every shift, on tiles of the picture.

use cortexbench_core::disparity::{Disparity, DisparityOutput, MOST_WINDOW, NO_MATCH};
use cortexbench_core::frames::{FRAMES, Frames};
use cortexbench_core::task::{Shapes, Task};
use cortexbench_core::{Call, Details, Failure, Setup};
use ndarray::Array2;

use crate::runtime::{Layout, Queue, Source};

/// The height of a group's tile.
const ROWS: usize = 8;

fn source(layout: Layout) -> Source {
    Source::new(layout.scalar_on_gpu(128), &[include_str!("kernels.cl")])
        .define("ROWS", ROWS)
        .define("MOST_WINDOW", MOST_WINDOW)
        .define("NO_MATCH", NO_MATCH)
}

/// The job is in 32-bit integers, so it takes the vectors of f32 and runs on a device without f64.
fn queue() -> Result<std::rc::Rc<Queue>, Failure> {
    Queue::of::<f32>(source)
}

pub(crate) fn prepare(job: &Disparity, shapes: &Shapes, setup: &Setup) -> Result<Details, Failure> {
    let shape: [usize; 3] = shapes.axes(FRAMES).ok_or("the input has no frames")?;
    queue()?.rehearse(Disparity::NAME, setup, |call| solve(job, &Frames::zeros(shape), call))
}

pub(crate) fn solve(
    &Disparity { window, shifts, .. }: &Disparity,
    frames: &Frames,
    call: &mut Call,
) -> Result<DisparityOutput, Failure> {
    let (queue, (_, height, width)) = (queue()?, frames.dim());
    let strip = queue.layout.sweep();
    let (side, tiles) = (window - 1, [width.div_ceil(strip), height.div_ceil(ROWS)]);
    // A window starts w/2 − 2 before its pixel. A spare row and column keep that place from being negative.
    let (top, left) = (window / 2 - 1, window / 2 - 1 + shifts);
    let padded_height = 1 + tiles[1] * ROWS + side;
    let stride = (1 + shifts + tiles[0] * strip + MOST_WINDOW).next_multiple_of(64);

    let frames = queue.upload(frames.as_slice().ok_or("the frames are not row-major")?, call)?;
    let padded = queue.allocate::<u8>(2 * padded_height * stride)?;
    let disparities = queue.allocate(height * width)?;
    queue.stage("match", || {
        queue.launch(
            "pad",
            [padded_height, 2],
            &[&frames, &padded, &height, &width, &top, &left, &padded_height, &stride],
        )?;
        queue.launch(
            "match",
            tiles,
            &[&padded, &disparities, &height, &width, &padded_height, &stride, &side, &shifts],
        )
    })?;
    Ok(DisparityOutput(Array2::from_shape_vec(
        (height, width),
        queue.download(&disparities, call)?,
    )?))
}
