//! Maximally stable extremal regions, as SD-VBS's `mser` defines them.
//!
//! A region is an 8-connected component of the pixels ≤ v that holds a pixel equal to v, its level. Its
//! parent is the next larger region around it, and the root is the whole picture.
//!
//! 1. For a region of area A, top is the area of the component around it at v + δ, and bottom is the
//!    largest area of a component inside it at v − δ, or 0. They give its [`variation`].
//! 2. It is stable if its variation is below its parent's, and no child's is below its own.
//! 3. A stable region is kept if it passes [`has_fit_area`] and [`stands_apart`].

mod flood;
mod judge;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::pictures::{self, Picture};
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the answer's array of pixels and areas.
pub const REGIONS: &str = "regions";
/// The name of its array of moments.
pub const MOMENTS: &str = "moments";

const LEAST_AREA: u32 = 25;

/// (top − bottom) / A, rounded to `f32`.
#[inline]
pub fn variation(top: u32, bottom: u32, area: u32) -> f32 {
    (f64::from(top - bottom) / f64::from(area)) as f32
}

/// Whether an area is from 25 pixels to half of the picture's.
#[inline]
pub fn has_fit_area(area: u32, pixels: usize) -> bool {
    area >= LEAST_AREA && area as usize <= pixels / 2
}

/// Whether a region's nearest stable ancestor, or else the root, is at least half as large again.
#[inline]
pub fn stands_apart(area: u32, ancestors_area: u32) -> bool {
    2 * ancestors_area >= 3 * area
}

/// The workload. The default is the original's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Mser {
    /// The greys δ over which a region's growth is measured.
    pub delta: usize,
    /// Whether it seeks bright regions, by taking 255 − v first.
    pub invert: bool,
}

impl Default for Mser {
    fn default() -> Self {
        Self::new(2, false)
    }
}

impl Mser {
    /// The workload with these settings.
    pub fn new(delta: usize, invert: bool) -> Self {
        Self { delta, invert }
    }

    /// The level of a pixel of this grey.
    #[inline]
    pub fn level(&self, grey: u8) -> u8 {
        if self.invert { !grey } else { grey }
    }
}

/// One region that is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    /// The x and y of any of its pixels that equals its level.
    pub pixel: [u32; 2],
    /// The number of its pixels.
    pub area: u32,
    /// Σx, Σy, Σx², Σxy and Σy² over its pixels.
    pub moments: [f64; 5],
}

/// The answer, which has the regions in any order.
#[derive(Clone, Debug, PartialEq)]
pub struct MserOutput(pub Vec<Region>);

impl From<MserOutput> for Arrays {
    fn from(MserOutput(regions): MserOutput) -> Self {
        let rows = regions.iter().map(|&Region { pixel: [x, y], area, .. }| [x, y, area]);
        Self::from([
            named(REGIONS, Array2::from(Vec::from_iter(rows))),
            named(MOMENTS, Array2::from(Vec::from_iter(regions.iter().map(|r| r.moments)))),
        ])
    }
}

impl Task for Mser {
    const NAME: &'static str = "mser";
    type Data<T: Real> = Picture;
    type Output<T: Real> = MserOutput;

    fn decode<T: Real>(input: &Input) -> Result<Picture, Refusal> {
        let image = pictures::image(input, 2)?;
        // The sum of x² over a whole picture is below HW·W²/3, and f64 holds integers up to 2⁵³.
        let (height, width) = image.dim();
        if image.len() as f64 * (height.max(width) as f64).powi(2) / 3.0 > 2_f64.powi(53) {
            return Err(Refusal::new(format!(
                "the picture is {width} wide and {height} high, which is too large for exact moments; shrink it"
            )));
        }
        Ok(image)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// The job needs no floating point, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        Cost { working_elements: 10.0 * pictures::pixels(shapes), ..Cost::default() }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("delta", self.delta, 1..=255)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let levels = Self::decode::<f64>(input)?.mapv(|grey| self.level(grey));
        Ok(Box::new(judge::MserJudge::new(levels.view(), self.delta)))
    }
}
