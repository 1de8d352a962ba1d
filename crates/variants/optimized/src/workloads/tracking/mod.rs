//! One pass over tiles finds the corners. The frames are then filtered only around the points.

mod corners;
mod follow;
mod region;
#[cfg(test)]
mod tests;

use cortexbench_core::frames::Frames;
use cortexbench_core::tracking::{Tracking, TrackingOutput};
use cortexbench_core::{Call, Failure, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::Float;

use self::follow::Follower;
use crate::pictures::Blur;

/// The blur sets so many outer rows and columns to zero.
const RING: isize = 2;
/// The points of one task.
const BATCH: usize = 4;

pub(crate) fn solve<T: Real + Float>(
    job: &Tracking,
    frames: &Frames,
    call: &mut Call,
) -> Result<TrackingOutput<T>, Failure> {
    Ok(track(&Engine::new()?.with_threads(call.threads()), job, frames, call))
}

fn track<T: Float>(
    engine: &Engine,
    job: &Tracking,
    frames: &Frames,
    call: &mut Call,
) -> TrackingOutput<T> {
    let ((steps, height, width), cpu) = (frames.dim(), engine.cpu());
    let blurs = Vec::from_iter(frames.outer_iter().map(|frame| Blur::new(frame, RING)));
    engine.with_team((height * width * (50 + 10 * job.window)) as f64, |team| {
        let corners = call
            .stage("corners", || corners::choose::<T>(cpu, team, job, &blurs[0], [height, width]));
        let mut tracks = vec![Vec::new(); corners.len()];
        call.stage("follow", || {
            let tasks = corners.chunks(BATCH).zip(tracks.chunks_mut(BATCH));
            let scratch = || Follower::new(cpu, job, &blurs, [height, width]);
            team.for_each_with(tasks, scratch, |follower, (corners, tracks)| {
                for (&corner, track) in corners.iter().zip(tracks) {
                    *track = follower.follow(corner);
                }
            });
        });
        TrackingOutput::new(corners, tracks, steps)
    })
}
