//! Filters both levels of every frame whole, and then follows one point at a time.

mod corners;
mod follow;

use cortexbench_core::frames::Frames;
use cortexbench_core::task::Input;
use cortexbench_core::tracking::{Tracking, TrackingOutput};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::{ArrayView2, Axis};

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;
use crate::pictures::filter::{self, ACROSS, BINOMIAL, DIFFERENCE, DOWN, TRIANGLE, blur, ringed};

/// One level of a frame, with its Sobel.
struct Level<T> {
    values: Plane<T>,
    gradients: [Plane<T>; 2],
}

fn solve<T: Scalar>(
    job: &Tracking,
    frames: &Frames,
    call: &mut Call,
) -> Result<TrackingOutput<T>, Failure> {
    let mut old = call.stage("filter", || levels::<T>(frames.index_axis(Axis(0), 0)));
    let corners = call.stage("corners", || corners::choose(job, &old[0].gradients));
    let mut tracks: Vec<Vec<[T; 2]>> = vec![Vec::new(); corners.len()];
    for (k, frame) in frames.outer_iter().enumerate() {
        let new = call.stage("filter", || levels(frame));
        call.stage("follow", || {
            for (track, corner) in tracks.iter_mut().zip(&corners).filter(|(t, _)| t.len() == k) {
                let start = track.last().copied().unwrap_or(corner.map(|at| T::of(at.into())));
                track.extend(follow::step(job, &old, &new, start));
            }
        });
        old = new;
    }
    Ok(TrackingOutput::new(corners, tracks, frames.dim().0))
}

fn levels<T: Scalar>(frame: ArrayView2<'_, u8>) -> [Level<T>; 2] {
    let fine = blur(&Plane::of_greys(frame));
    let coarse = resize(&fine);
    [fine, coarse].map(|values| Level { gradients: sobel(&values), values })
}

/// Takes every other pixel of the blur, and sums only what those need.
fn resize<T: Scalar>(source: &Plane<T>) -> Plane<T> {
    let _function = T::function("resize");
    let ([height, width], taps) = (source.size(), BINOMIAL.map(T::of));
    let mut narrow = Plane::zeros([height, width.div_ceil(2)]);
    for y in T::each("rz.L1", 2..height - 2) {
        let pixels = source.cells[y * width..][..width].windows(5).step_by(2);
        for (x, pixels) in T::each("rz.L1.1", pixels.enumerate()) {
            narrow[[y, x]] = taps.iter().zip(pixels).map(|(&tap, &pixel)| tap * pixel).sum();
        }
    }
    let mut half = Plane::zeros([height.div_ceil(2), narrow.width]);
    for y in T::each("rz.L2", 0..(height - 3) / 2) {
        let rows =
            [0, 1, 2, 3, 4].map(|i| &narrow.cells[(2 * y + i) * narrow.width..][..narrow.width]);
        for x in T::each("rz.L2.1", 0..narrow.width) {
            half[[y, x]] = taps.iter().zip(rows).map(|(&tap, row)| tap * row[x]).sum();
        }
    }
    half
}

fn sobel<T: Scalar>(source: &Plane<T>) -> [Plane<T>; 2] {
    let _function = T::function("sobel");
    [[ACROSS, DOWN], [DOWN, ACROSS]]
        .map(|[along, other]| ringed(&ringed(source, &DIFFERENCE, along), &TRIANGLE, other))
}

impl Original for Tracking {
    const SOURCES: &[Source] = &[filter::SOURCE, follow::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_pictures(self, input, solve::<T>)
    }
}
