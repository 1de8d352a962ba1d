//! One pass of stochastic gradient descent, in which each weight has a rate from its curvature.

mod judge;

use ndarray::{ArcArray, ArcArray1, Array1, Ix3, arr1};
use serde::{Deserialize, Serialize};

use super::network::forward_flops;
use super::{
    CLASS_COUNT, IMAGES, INPUT_SIDE, Image, LABELS, WEIGHT_COUNT, WEIGHTS, each_image, images_of,
    weights_of,
};
use crate::arrays::named;
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's P × 29 × 29 distorted pictures, on which the curvature is estimated.
pub const PROBES: &str = "probes";
/// The name of the answer's array that has each image's loss, as it was when its turn came.
pub const LOSSES: &str = "losses";
/// The name of its one index, which is the number of images in an update.
pub const BATCH: &str = "batch";

/// A weight whose curvature is h has the rate `RATE`/(h + [`DAMPING`]).
pub const RATE: f64 = 0.001;
/// It keeps a weight of no curvature from a rate without bound.
pub const DAMPING: f64 = 0.1;
/// An image whose loss is at most this changes nothing.
pub const SMALL_LOSS: f64 = 0.01;
/// Larger batches diverge on any images.
pub const LARGEST_BATCH: usize = 4;

/// The workload, with its setting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CnnTrain {
    /// The most images that may share an update. On some images, more than one makes training diverge.
    pub batch: usize,
}

impl Default for CnnTrain {
    fn default() -> Self {
        Self { batch: 1 }
    }
}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lessons<T> {
    /// The first weights.
    pub weights: ArcArray1<T>,
    images: ArcArray<u8, Ix3>,
    labels: ArcArray1<u8>,
    probes: ArcArray<T, Ix3>,
}

impl<T: Copy> Lessons<T> {
    /// The images, in the order in which they are learnt.
    pub fn images(&self) -> &[Image] {
        each_image(&self.images)
    }

    /// Each one's class.
    pub fn labels(&self) -> &[u8] {
        self.labels.as_slice().expect("an input is in standard layout")
    }

    /// Each probe, as an input of the network.
    pub fn probes(&self) -> &[[T; INPUT_SIDE * INPUT_SIDE]] {
        self.probes.as_slice().expect("an input is in standard layout").as_chunks().0
    }

    /// The same input in another number type.
    pub fn map<U: Clone>(&self, convert: impl Fn(T) -> U) -> Lessons<U> {
        Lessons {
            weights: self.weights.mapv(&convert).into_shared(),
            images: self.images.clone(),
            labels: self.labels.clone(),
            probes: self.probes.mapv(&convert).into_shared(),
        }
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CnnTrainOutput<T> {
    /// The trained weights.
    pub weights: Vec<T>,
    /// Each image's loss.
    pub losses: Vec<T>,
    /// The images of one update, which are at most [`CnnTrain::batch`].
    pub batch: usize,
}

impl<T> CnnTrainOutput<T> {
    /// An answer from its parts.
    pub fn new(weights: Vec<T>, losses: Vec<T>, batch: usize) -> Self {
        Self { weights, losses, batch }
    }
}

impl<T: Real> From<CnnTrainOutput<T>> for Arrays {
    fn from(CnnTrainOutput { weights, losses, batch }: CnnTrainOutput<T>) -> Self {
        Self::from([
            named(WEIGHTS, Array1::from(weights)),
            named(LOSSES, Array1::from(losses)),
            named(BATCH, arr1(&[batch as u32])),
        ])
    }
}

impl Task for CnnTrain {
    const NAME: &'static str = "cnn-train";
    type Data<T: Real> = Lessons<T>;
    type Output<T: Real> = CnnTrainOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Lessons<T>, Refusal> {
        let (weights, images) = (weights_of(input)?, images_of(input)?);
        let (labels, probes): (ArcArray1<u8>, ArcArray<T, Ix3>) =
            (input.array(LABELS)?, input.array(PROBES)?);
        let fault = if labels.len() != images.dim().0 {
            "each image needs a label"
        } else if labels.iter().any(|&label| usize::from(label) >= CLASS_COUNT) {
            "the labels must be from 0 to 9"
        } else if !matches!(probes.dim(), (1.., INPUT_SIDE, INPUT_SIDE)) {
            "there must be probes of 29 × 29"
        } else {
            return Ok(Lessons { weights, images, labels, probes });
        };
        Err(Refusal::new(fault))
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    /// A backward pass has two products for each one of a forward pass.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let count = |name| shapes.axes::<3>(name).unwrap_or_default()[0] as f64;
        Cost {
            flops: 3.0 * (count(IMAGES) + count(PROBES)) * forward_flops(),
            output_elements: WEIGHT_COUNT as f64 + count(IMAGES),
            working_elements: 2e6 + 16.0 * count(IMAGES),
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("batch", self.batch, 1..=LARGEST_BATCH)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let lessons = Self::decode::<f64>(&input.rounded(Precision::F64))?;
        Ok(Box::new(judge::TrainJudge::new(lessons, self.batch, input.precision())))
    }
}
