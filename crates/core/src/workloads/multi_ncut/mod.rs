//! Felzenszwalb and Huttenlocher's graph segmentation (2004), which is what SD-VBS's `multi_ncut` computes.
//! `docs/workloads/multi_ncut.md` gives every step.
//!
//! Edges join neighbouring pixels. In turn, each merges its two segments if its weight is within both their
//! thresholds. The original takes the heaviest edge first, and the mended job the lightest, as published.

mod judge;

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::pictures::{self, Picture};
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal};

/// The name of the answer's one array.
pub const LABELS: &str = "labels";

/// The rows and the columns from a pixel to the other end of each of its edges, in the order of their numbers.
pub const DIRECTIONS: [[isize; 2]; 4] = [[0, 1], [1, 0], [1, 1], [-1, 1]];

/// The blur leaves nothing of a narrower picture.
const LEAST_SIDE: usize = 5;
/// The original's sort takes the square of the pixels, which is several seconds at this size.
const MOST_PIXELS_FOR_BASELINE: f64 = 25_000.0;

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MultiNcut {
    /// A segment's threshold is the weight of its last merge, plus k over its size.
    pub k: f64,
    /// Any smaller segment is at last merged with a neighbour.
    pub min_size: usize,
    /// The mended job takes the edges from the lightest.
    #[serde(default, skip_serializing_if = "Quirks::are_kept")]
    pub quirks: Quirks,
}

impl MultiNcut {
    /// One of the two jobs, with its default settings.
    pub fn new(quirks: Quirks) -> Self {
        match quirks {
            Quirks::Keep => Self { k: 4.0, min_size: 10, quirks },
            Quirks::Mend => Self { k: 500.0, min_size: 50, quirks },
        }
    }
}

/// The answer, which has each pixel's segment. They are numbered as they first appear in row order.
#[derive(Clone, Debug, PartialEq)]
pub struct Segments(pub Array2<u32>);

impl From<Segments> for Arrays {
    fn from(Segments(labels): Segments) -> Self {
        Self::from([named(LABELS, labels)])
    }
}

impl Task for MultiNcut {
    const NAME: &'static str = "multi_ncut";
    type Data<T: Real> = Picture;
    type Output<T: Real> = Segments;

    fn decode<T: Real>(input: &Input) -> Result<Picture, Refusal> {
        pictures::image(input, LEAST_SIDE)
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// The rounding of `f32` decides the weights.
    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F32
    }

    /// The job is a sort and a union-find, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let pixels = pictures::pixels(shapes);
        Cost {
            output_elements: pixels,
            working_elements: 14.0 * pixels,
            is_too_slow_for_baseline: pixels > MOST_PIXELS_FOR_BASELINE,
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("k", self.k, 0.0..=1e9)?;
        ensure_within("min_size", self.min_size, 1..=pictures::MOST_PIXELS)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::replay(self, &Self::decode::<f64>(input)?)))
    }
}
