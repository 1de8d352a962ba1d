//! SIFT's keypoints, which are the blobs of a picture at every scale, as SD-VBS's `sift` defines them.
//! `docs/workloads/sift.md` gives every step.
//!
//! The picture is doubled, and each octave smooths it into levels G₀ to G₅. A keypoint is an extremum of
//! Dₗ = Gₗ₊₁ − Gₗ among its 26 neighbours in x, y and l, which is strong enough and lies on no edge. As
//! in the original, it has no orientation and no descriptor.

mod judge;
mod replay;

use ndarray::{Array1, Array2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::pictures::{self, Picture};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the answer's array of octaves, levels and places.
pub const SITES: &str = "sites";
/// The name of its array of the values of D.
pub const VALUES: &str = "values";
/// The name of its array of offsets.
pub const OFFSETS: &str = "offsets";

/// The smoothed levels of an octave.
pub const LEVELS: usize = 6;
/// A keypoint's refined value is above this in magnitude.
pub const THRESHOLD: f64 = 0.04 / 6.0;
/// A candidate's value is at least this in magnitude.
pub const CANDIDATE_THRESHOLD: f64 = 0.8 * THRESHOLD;
/// A site lies on an edge unless the trace's square is below so many times the determinant.
pub const EDGE_RATIO: f64 = 12.0;

/// The octaves of a picture of H × W pixels.
pub fn octaves([height, width]: [usize; 2]) -> usize {
    (height.min(width).max(1).ilog2() as usize).saturating_sub(3)
}

/// The taps that make a level from the one before it, or level 0 from the doubled picture. They reach
/// ⌈4σ⌉ either way, and sum to 1.
pub fn taps(level: usize) -> Vec<f64> {
    let k = 2_f64.cbrt();
    let sigma = match level {
        0 => 1.56_f64.sqrt(),
        _ => 1.6 * (k * k - 1.0).sqrt() * k.powi(level as i32 - 1),
    };
    let reach = (4.0 * sigma).ceil() as i32;
    let weights = (-reach..=reach).map(|i| (-0.5 * (f64::from(i) / sigma).powi(2)).exp());
    let sum: f64 = weights.clone().sum();
    weights.map(|weight| weight / sum).collect()
}

/// Whether a sample of Dₗ can be a keypoint, in an octave of M rows and N columns. The last condition
/// is the original's, whose scan stops early.
#[inline]
pub fn is_site([m, n]: [usize; 2], [l, x, y]: [usize; 3]) -> bool {
    (1..=3).contains(&l)
        && (4..n - 3).contains(&x)
        && (4..m - 3).contains(&y)
        && (l * n + x) * m + y < m * n + m + 1 + 3 * (m - 2) * (n - 2)
}

/// The workload, which has no settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sift {}

/// One keypoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keypoint<T> {
    /// Its octave o, its level l, and its x and y in that octave.
    pub site: [u32; 4],
    /// Dₗ\[y, x\].
    pub value: T,
    /// Minus the gradient of D, in x, y and l.
    pub offset: [T; 3],
}

/// The answer, which has the keypoints in any order.
#[derive(Clone, Debug, PartialEq)]
pub struct SiftOutput<T>(pub Vec<Keypoint<T>>);

impl<T: Real> From<SiftOutput<T>> for Arrays {
    fn from(SiftOutput(keypoints): SiftOutput<T>) -> Self {
        Self::from([
            named(SITES, Array2::from(Vec::from_iter(keypoints.iter().map(|k| k.site)))),
            named(VALUES, Array1::from_iter(keypoints.iter().map(|k| k.value))),
            named(OFFSETS, Array2::from(Vec::from_iter(keypoints.iter().map(|k| k.offset)))),
        ])
    }
}

impl Task for Sift {
    const NAME: &'static str = "sift";
    type Data<T: Real> = Picture;
    type Output<T: Real> = SiftOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Picture, Refusal> {
        pictures::image(input, 16)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// The count is that of the smoothing, with a product and a sum for each tap of both passes.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let pixels = pictures::pixels(shapes);
        let per_sample = |first: usize| (first..LEVELS).map(|l| 4 * taps(l).len()).sum::<usize>();
        let of_octave =
            |o: usize| per_sample(o.min(1)) as f64 * 4.0 * pixels / 4_f64.powi(o as i32);
        let flops = (0..octaves(pictures::size(shapes))).map(of_octave).sum();
        Cost { flops, working_elements: 24.0 * pixels, ..Cost::default() }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let epsilon = input.precision().epsilon();
        let sites = replay::sites(&Self::decode::<f64>(input)?, judge::TOLERANCE * epsilon);
        Ok(Box::new(judge::SiftJudge { sites, epsilon }))
    }
}
