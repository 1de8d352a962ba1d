//! Motion estimation by block matching, as CortexSuite's `motion-estimation` defines it.
//!
//! Blocks are 5 × 5, with corners at rows 5, 10, …, 5·(⌊H/5⌋ − 2) and columns likewise, in row order.
//! To seek a block P in another frame:
//!
//! 1. Try offsets dy = −5…4 and, inside that, dx = −5…4. The first least sum of absolute differences
//!    wins, and Q is that patch.
//! 2. Gx and Gy are Q's gradients: central differences, and one-sided ones on its edges. With Z = P − Q,
//!    a = ΣGx², b = ΣGx·Gy, c = ΣGy², p = ΣZ·Gx, q = ΣZ·Gy and D = ac − b².
//! 3. The vector is (dx, dy) + (cp − bq, aq − bp) / D, or (dx, dy) if D = 0.
//!
//! D is exact in `f64` and not in `f32`, so the last step is in `f64` whatever the precision.
//!
//! With its quirks mended, the blocks are sought in an [`Alignment`], and only those with texture vote.

mod alignment;
mod judge;
mod replay;
#[cfg(test)]
mod tests;

use ndarray::{Array2, Array3, Array4};
use serde::{Deserialize, Serialize};

pub use self::alignment::Alignment;
use crate::arrays::named;
use crate::frames::{COUNT, Frames};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal, pictures};

/// A block's side, which is also how far it is sought upwards and to the left.
pub const SIDE: usize = 5;
/// The offsets that are tried on each axis.
pub const OFFSETS: usize = 2 * SIDE;
/// The name of the answer's array of blocks' vectors.
pub const BLOCKS: &str = "blocks";
/// The name of its array of frames' vectors.
pub const MOTION: &str = "motion";
/// The name of the array that the mended job adds, with 1 for each block that voted.
pub const VOTES: &str = "votes";

/// The blocks along a side of so many pixels.
pub fn blocks_along(pixels: usize) -> usize {
    (pixels / SIDE).saturating_sub(2)
}

/// The frames' vectors by the checker's own search, for srr's readers. This is not stable.
///
/// # Errors
/// As [`Task::judge`].
#[doc(hidden)]
pub fn estimate(motion: Motion, input: &Input) -> Result<Array2<f64>, Refusal> {
    let replay = replay::Replay::of(motion, &Motion::decode::<f64>(input)?)?;
    Ok(replay.motion(replay.blocks.mapv(|component| component.value).view()))
}

/// The workload. The default is the original's job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Motion {
    /// Which job it is.
    #[serde(skip_serializing_if = "Quirks::are_kept")]
    pub quirks: Quirks,
}

impl Motion {
    /// The workload with the original's quirks, or without them.
    pub fn new(quirks: Quirks) -> Self {
        Self { quirks }
    }
}

/// The answer, for n blocks. Its vectors are (x, y).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MotionOutput<T> {
    /// The blocks' vectors, in the shape 16 × 2 × n × 2. For frame k it has first its blocks as
    /// sought in frame 0, which is forward, and then frame 0's as sought in it.
    pub blocks: Array4<T>,
    /// The frames' vectors, in the shape 16 × 2. Each component is the larger of the forward median
    /// and minus the backward one. A median is element ⌊n/2⌋, from 0, in descending order.
    ///
    /// In the mended job it is one median, of the voters' forward vectors and minus their backward ones.
    pub motion: Array2<T>,
    /// The mended job also says which blocks voted, as [`Alignment::votes`] does.
    pub votes: Option<Array3<bool>>,
}

impl<T> MotionOutput<T> {
    /// An answer from its parts.
    pub fn new(blocks: Array4<T>, motion: Array2<T>) -> Self {
        Self { blocks, motion, votes: None }
    }
}

impl<T: Real> From<MotionOutput<T>> for Arrays {
    fn from(output: MotionOutput<T>) -> Self {
        let votes = output.votes.map(|votes| named(VOTES, votes.mapv(u8::from)));
        [named(MOTION, output.motion), named(BLOCKS, output.blocks)]
            .into_iter()
            .chain(votes)
            .collect()
    }
}

impl Task for Motion {
    const NAME: &'static str = "motion";
    type Data<T: Real> = Frames;
    type Output<T: Real> = MotionOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Frames, Refusal> {
        pictures::frames(input, COUNT..=COUNT, 3 * SIDE)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// The search needs no floating point, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [height, width] = pictures::size(shapes);
        let vectors = (2 * COUNT) as f64 * blocks_along(height) as f64 * blocks_along(width) as f64;
        let working_elements = 2.0 * COUNT as f64 * height as f64 * width as f64;
        Cost { output_elements: 2.0 * vectors, working_elements, ..Cost::default() }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let replay = replay::Replay::of(*self, &Self::decode::<f64>(input)?)?;
        Ok(Box::new(judge::MotionJudge { replay, precision: input.precision() }))
    }
}
