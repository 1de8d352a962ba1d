//! A large texture that tiles, grown from a small sample (Ashikhmin, 2001).
//! `docs/workloads/texture_synthesis.md` gives every step.
//!
//! Each pixel of the result is a copy of one of the sample's, its source. Its neighbours each propose the source
//! that would continue their own, and it takes the one whose surroundings are most like its own.

mod judge;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::pictures::{self, IMAGE, MOST_PIXELS, Picture};
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's picture. The answer's is [`IMAGE`].
pub const SAMPLE: &str = "sample";
/// The name of an array of the sample's red, green and blue, which an input may have. No solver reads it.
pub const COLOURS: &str = "colours";
/// The name of the answer's sources.
pub const SOURCES: &str = "sources";

/// The job's generator multiplies its state by this, as `drand48` does.
pub const MULTIPLIER: u64 = 25_214_903_917;
/// It then adds this.
pub const INCREMENT: u64 = 11;
/// It keeps so many bits.
pub const STATE_BITS: u32 = 48;

/// A place in the sample then fits in two words.
const LONGEST_SIDE: usize = u16::MAX as usize;
/// A cost then fits in 32 bits.
const WIDEST_WINDOW: usize = 255;

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextureSynthesis {
    /// The result's sides are so many times the sample's.
    pub scale: usize,
    /// The side L of the surroundings. An even one reaches as far as the next odd one.
    pub window: usize,
}

impl Default for TextureSynthesis {
    fn default() -> Self {
        Self::new(10, 3)
    }
}

impl TextureSynthesis {
    /// The workload with these settings.
    pub fn new(scale: usize, window: usize) -> Self {
        Self { scale, window }
    }

    /// The reach r of the surroundings, on each side of their pixel.
    pub fn reach(&self) -> usize {
        self.window / 2
    }

    /// The rows in the order of their visits, and whether each visit is full.
    pub fn visits(&self, height: usize) -> impl Iterator<Item = (usize, bool)> + use<> {
        let reach = self.reach();
        (0..height + reach).map(move |visit| (visit % height, visit + reach >= height))
    }

    /// Whether a full visit of row y compares the row that lies `below` it, which is from 1 to r.
    #[inline]
    pub fn compares_below(&self, y: usize, below: usize, height: usize) -> bool {
        y <= self.window || y + below >= height
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Texture {
    /// Each pixel's source, as its place in the sample in row order.
    pub sources: Array2<u32>,
    /// The sample's grey there.
    pub image: Array2<u8>,
}

impl Texture {
    /// An answer from its parts.
    pub fn new(sources: Array2<u32>, image: Array2<u8>) -> Self {
        Self { sources, image }
    }
}

impl From<Texture> for Arrays {
    fn from(texture: Texture) -> Self {
        Self::from([named(SOURCES, texture.sources), named(IMAGE, texture.image)])
    }
}

impl Task for TextureSynthesis {
    const NAME: &'static str = "texture_synthesis";
    type Data<T: Real> = Picture;
    type Output<T: Real> = Texture;

    fn decode<T: Real>(input: &Input) -> Result<Picture, Refusal> {
        input.array(SAMPLE)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// Every cost is a whole number, which `f32` could round.
    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// The number of distinct candidates depends on the sample, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [height, width] = shapes.axes(SAMPLE).unwrap_or_default();
        let (sample, scale) = (height as f64 * width as f64, self.scale as f64);
        let (result, window) = (sample * scale * scale, self.window.min(WIDEST_WINDOW) as f64);
        Cost {
            output_elements: 2.0 * result,
            working_elements: 3.0 * result + sample * window / 4.0,
            unread_bytes: shapes.bytes(Precision::F64) - sample,
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("window", self.window, 2..=WIDEST_WINDOW)?;
        let sample = Self::decode::<f64>(input)?;
        pictures::ensure_size(sample.dim().into(), 2 * self.reach() + 1)
            .map_err(|rule| Refusal::new(format!("{rule} for a window of {}", self.window)))?;
        ensure_within(
            "the sample's longer side",
            sample.nrows().max(sample.ncols()),
            1..=LONGEST_SIDE,
        )?;
        ensure_within("scale", self.scale, 1..=(MOST_PIXELS / sample.len()).isqrt())
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::replay(self, &Self::decode::<f64>(input)?)))
    }
}
