//! A convolutional network that sorts 28 × 28 pictures into ten classes: its training, and its use.
//! `docs/workloads/cnn.md` defines both jobs.

mod infer;
mod network;
mod replay;
mod train;

use ndarray::{ArcArray, ArcArray1, Ix3};

pub use self::infer::{CLASSES, CnnInfer, CnnInferOutput, Pictures, SCORES};
pub use self::network::*;
pub use self::train::{
    BATCH, CnnTrain, CnnTrainOutput, DAMPING, LARGEST_BATCH, LOSSES, Lessons, PROBES, RATE,
    SMALL_LOSS,
};
use crate::task::Input;
use crate::{Real, Refusal};

/// The name of the weights, in an input and in the answer of training.
pub const WEIGHTS: &str = "weights";
/// The name of the input's N × 28 × 28 bytes.
pub const IMAGES: &str = "images";
/// The name of its array that has each image's class. No solver of [`CnnInfer`] reads it.
pub const LABELS: &str = "labels";

/// No sum of weights up to this size can overflow.
const LARGEST_WEIGHT: f64 = 1e6;

fn weights_of<T: Real>(input: &Input) -> Result<ArcArray1<T>, Refusal> {
    let weights: ArcArray1<T> = input.array(WEIGHTS)?;
    let fault = if weights.len() != WEIGHT_COUNT {
        format!("there are {} weights, and the network has {WEIGHT_COUNT}", weights.len())
    } else if !weights.iter().all(|weight| weight.widen().abs() <= LARGEST_WEIGHT) {
        format!("each weight must be a number within ±{LARGEST_WEIGHT:e}")
    } else {
        return Ok(weights);
    };
    Err(Refusal::new(fault))
}

fn images_of(input: &Input) -> Result<ArcArray<u8, Ix3>, Refusal> {
    let images: ArcArray<u8, Ix3> = input.array(IMAGES)?;
    let is_right = matches!(images.dim(), (1.., IMAGE_SIDE, IMAGE_SIDE));
    is_right.then_some(images).ok_or_else(|| Refusal::new("there must be images of 28 × 28"))
}

fn each_image(images: &ArcArray<u8, Ix3>) -> &[Image] {
    images.as_slice().expect("an input is in standard layout").as_chunks().0
}
