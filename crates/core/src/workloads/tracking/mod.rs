//! Corners that are followed through frames by Lucas–Kanade on two levels, as SD-VBS's `tracking`
//! defines it. `docs/workloads/tracking.md` gives every step.
//!
//! The original steps away from the match. So the default job has the step's sign put right, and
//! [`Quirks::Keep`] asks for the original's.

mod corners;
mod judge;
mod levels;
mod replay;

use ndarray::{Array1, Array2, Array3};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::frames::{FRAMES, Frames};
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal, pictures};

/// The name of the answer's array of corners.
pub const CORNERS: &str = "corners";
/// The name of its array of positions.
pub const TRACKS: &str = "tracks";
/// The name of its array of the steps that each corner survived.
pub const FOLLOWED: &str = "followed";

/// Corners are more than so many pixels apart.
pub const SPACING: usize = 10;
/// This is added to the trace that a determinant is divided by.
pub const TRACE_FLOOR: f64 = 1e-5;
/// A point is lost if its patch's determinant over its trace is below this.
pub const LEAST_TEXTURE: f64 = 0.03;
/// The iteration stops once the square of a move's length is below this.
pub const LEAST_MOVE: f64 = 0.03;

/// The workload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tracking {
    /// The even number w. A corner's sums have w pixels a side, and a patch has 2w.
    pub window: usize,
    /// How many of the strongest pixels the corners are chosen from.
    pub candidates: usize,
    /// The most moves on each level.
    pub iterations: usize,
    /// Which way a move goes. Workers hear of it only if it is the original's.
    #[serde(skip_serializing_if = "is_mended")]
    pub quirks: Quirks,
}

fn is_mended(quirks: &Quirks) -> bool {
    *quirks == Quirks::Mend
}

impl Default for Tracking {
    fn default() -> Self {
        Self { window: 4, candidates: 1600, iterations: 20, quirks: Quirks::Mend }
    }
}

impl Tracking {
    /// The factor s of each move.
    pub fn sign(&self) -> f64 {
        if is_mended(&self.quirks) { -1.0 } else { 1.0 }
    }
}

/// The answer, for n corners in any order and K frames. Positions are (x, y).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackingOutput<T> {
    /// The corners in frame 0.
    pub corners: Vec<[u32; 2]>,
    /// Each corner's position after each step that it survived, so at most K.
    pub tracks: Vec<Vec<[T; 2]>>,
    /// The number of frames K, which is also that of the steps.
    pub steps: usize,
}

impl<T> TrackingOutput<T> {
    /// An answer from its parts.
    pub fn new(corners: Vec<[u32; 2]>, tracks: Vec<Vec<[T; 2]>>, steps: usize) -> Self {
        Self { corners, tracks, steps }
    }
}

impl<T: Real> From<TrackingOutput<T>> for Arrays {
    fn from(TrackingOutput { corners, tracks, steps }: TrackingOutput<T>) -> Self {
        let followed = Array1::from_iter(tracks.iter().map(|track| track.len() as u32));
        let positions = Array3::from_shape_fn((steps, tracks.len(), 2), |(k, n, axis)| {
            tracks[n].get(k).map_or(T::zero(), |position| position[axis])
        });
        let corners = named(CORNERS, Array2::from(corners));
        Self::from([corners, named(TRACKS, positions), named(FOLLOWED, followed)])
    }
}

impl Task for Tracking {
    const NAME: &'static str = "tracking";
    type Data<T: Real> = Frames;
    type Output<T: Real> = TrackingOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Frames, Refusal> {
        pictures::frames(input, 2..=usize::MAX, 16)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// How much of each frame must be filtered depends on the corners, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [steps, _, _] = shapes.axes(FRAMES).unwrap_or_default();
        let (pixels, steps) = (pictures::pixels(shapes), steps as f64);
        let corners = (self.candidates as f64).min(pixels / 50.0);
        let working_elements = 10.0 * pixels + 4.0 * corners * steps;
        Cost { working_elements, unread_bytes: (steps - 1.0) * pixels, ..Cost::default() }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        pictures::ensure_window(self.window, 128)?;
        ensure_within("candidates", self.candidates, 1..=1_000_000)?;
        ensure_within("iterations", self.iterations, 1..=1000)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let (frames, precision) = (Self::decode::<f64>(input)?, input.precision());
        let strengths = corners::Strengths::new(self, &frames, precision);
        Ok(Box::new(judge::TrackingJudge { job: *self, frames, strengths, precision }))
    }
}
