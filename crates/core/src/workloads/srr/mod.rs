//! Super-resolution reconstruction, as CortexSuite's `srr` defines it.
//!
//! Frame k is taken to be Bₖ·f, a blurred and shifted sample of an image f that is [`SCALE`] times as
//! fine, and zero outside. The answer solves A·f = h, with A = 2.5·I + 4·ΣBₖᵀBₖ and h = ΣBₖᵀgₖ.
//! [`Warp`] defines Bₖ and gₖ. A's eigenvalues lie in [2.5, 6.5].
//!
//! With its quirks mended, the answer is f₀ + d, where f₀ is frame 0 enlarged bicubically. d solves
//! (I/16 + ΣBₖᵀBₖ)·d = ΣBₖᵀ(gₖ − Bₖf₀), in which a sample that is not [inside](Warp::is_inside) has no misfit.

mod judge;
#[cfg(test)]
mod tests;
mod warp;

use ndarray::{ArcArray2, Array2};
use serde::{Deserialize, Serialize};

pub use self::warp::Warp;
use crate::arrays::named;
use crate::frames::{COUNT, Frames};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal, pictures};

/// The image's pixels for each of a frame's, on each axis.
pub const SCALE: usize = 4;
/// The multiple of I in A.
pub const DAMPING: f64 = 2.5;
/// The multiple of ΣBₖᵀBₖ in A. Least squares would have 1.
pub const DATA_WEIGHT: f64 = 4.0;
/// The multiple of I once the quirks are mended. Less sharpens clean frames more, and magnifies the
/// noise in others and the errors of their vectors.
const MENDED_DAMPING: f64 = 1.0 / 16.0;
/// The name of the input's array that has a row (x, y) for each frame.
pub const VECTORS: &str = "vectors";
/// The most pixels that a vector may have on an axis.
pub const LONGEST_VECTOR: f64 = 1e6;
/// The name of the answer's array.
pub const IMAGE: &str = "image";

/// The workload. The default is the original's job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Srr {
    /// Which job it is.
    #[serde(skip_serializing_if = "Quirks::are_kept")]
    pub quirks: Quirks,
}

impl Srr {
    /// The workload with the original's quirks, or without them.
    pub fn new(quirks: Quirks) -> Self {
        Self { quirks }
    }

    /// The multiples of I and of ΣBₖᵀBₖ in A. The latter's eigenvalues lie in [0, 1].
    pub fn weights(&self) -> (f64, f64) {
        match self.quirks {
            Quirks::Keep => (DAMPING, DATA_WEIGHT),
            Quirks::Mend => (MENDED_DAMPING, 1.0),
        }
    }

    /// The warp of each frame in this job.
    pub fn warps<T: Real>(&self, data: &SrrData<T>) -> Vec<Warp> {
        match self.quirks {
            Quirks::Keep => data.warps(),
            Quirks::Mend => data.warps_by(Warp::mended),
        }
    }
}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SrrData<T> {
    /// The frames, of H × W pixels each.
    pub frames: Frames,
    /// A row (x, y) for each frame.
    pub vectors: ArcArray2<T>,
}

impl<T: Real> SrrData<T> {
    /// The warp of each frame in the original's job.
    pub fn warps(&self) -> Vec<Warp> {
        self.warps_by(Warp::new)
    }

    fn warps_by(&self, warp: fn(f64, f64) -> Warp) -> Vec<Warp> {
        self.vectors.rows().into_iter().map(|row| warp(row[0].widen(), row[1].widen())).collect()
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SrrOutput<T> {
    /// The image f, of 4H × 4W pixels.
    pub image: Array2<T>,
}

impl<T> SrrOutput<T> {
    /// An answer from its image.
    pub fn new(image: Array2<T>) -> Self {
        Self { image }
    }
}

impl<T: Real> From<SrrOutput<T>> for Arrays {
    fn from(output: SrrOutput<T>) -> Self {
        Self::from([named(IMAGE, output.image)])
    }
}

impl Task for Srr {
    const NAME: &'static str = "srr";
    type Data<T: Real> = SrrData<T>;
    type Output<T: Real> = SrrOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<SrrData<T>, Refusal> {
        let vectors: ArcArray2<T> = input.array(VECTORS)?;
        let is_short = |value: &T| value.widen().abs() <= LONGEST_VECTOR;
        if vectors.dim() != (COUNT, 2) || !vectors.iter().all(is_short) {
            let rule = format!("there must be {COUNT} vectors, of at most {LONGEST_VECTOR} pixels");
            return Err(Refusal::new(rule));
        }
        Ok(SrrData { frames: pictures::frames(input, COUNT..=COUNT, 1)?, vectors })
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// Any solver may race, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [height, width] = pictures::size(shapes).map(|side| SCALE as f64 * (side as f64 + 2.0));
        Cost {
            output_elements: height * width,
            working_elements: if self.quirks == Quirks::Keep { 7.0 } else { 9.0 } * height * width,
            ..Cost::default()
        }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let data = Self::decode(&input.rounded(Precision::F64))?;
        Ok(Box::new(judge::SrrJudge::new(*self, &data, input.precision())))
    }
}
