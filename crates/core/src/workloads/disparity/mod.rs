//! The depth of each pixel of a rectified stereo pair, as SD-VBS's `disparity` defines it.
//!
//! The frames are the left picture L and the right one R, and both are zero outside. With a window w,
//!
//! cost(y, x, d) = Σ (L\[y + i, x + j\] − R\[y + i, x + j − d\])², for i and j in 2 − w/2 … w/2.
//!
//! A pixel's disparity is the first shift d of least cost. If no cost is below [`NO_MATCH`], it is the
//! number of shifts.

mod judge;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::frames::Frames;
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal, pictures};

/// The name of the answer's one array.
pub const DISPARITY: &str = "disparity";
/// The least cost that is no match, which is 255².
pub const NO_MATCH: u16 = 65025;
/// The widest window.
pub const MOST_WINDOW: usize = 64;
/// The most shifts.
pub const MOST_SHIFTS: usize = 4096;

/// The workload. The default is the original's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Disparity {
    /// The even number w. The square that is compared has w − 1 pixels a side.
    pub window: usize,
    /// The shifts that are tried, from 0.
    pub shifts: usize,
}

impl Default for Disparity {
    fn default() -> Self {
        Self::new(8, 64)
    }
}

impl Disparity {
    /// The workload with these settings.
    pub fn new(window: usize, shifts: usize) -> Self {
        Self { window, shifts }
    }
}

/// The answer, which has a shift for each of the left picture's H × W pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisparityOutput(pub Array2<u32>);

impl From<DisparityOutput> for Arrays {
    fn from(output: DisparityOutput) -> Self {
        Self::from([named(DISPARITY, output.0)])
    }
}

impl Task for Disparity {
    const NAME: &'static str = "disparity";
    type Data<T: Real> = Frames;
    type Output<T: Real> = DisparityOutput;

    fn decode<T: Real>(input: &Input) -> Result<Frames, Refusal> {
        pictures::frames(input, 2..=2, 2)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// The original's integral image rounds in `f32`, and is exact in `f64`.
    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// The job needs no floating point, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [height, width] = pictures::size(shapes).map(|side| side as f64 + self.window as f64);
        let (output_elements, working_elements) = (pictures::pixels(shapes), 4.0 * height * width);
        Cost { output_elements, working_elements, ..Cost::default() }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        pictures::ensure_window(self.window, MOST_WINDOW)?;
        ensure_within("shifts", self.shifts, 1..=MOST_SHIFTS)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::DisparityJudge::new(*self, &Self::decode::<f64>(input)?)))
    }
}
