//! Classifying pictures with a trained network, and the checks of that.

use ndarray::{ArcArray, ArcArray1, Array1, Array2, Ix3};
use serde::{Deserialize, Serialize};

use super::network::forward_flops;
use super::{
    CLASS_COUNT, IMAGES, Image, LABELS, class_of, each_image, images_of, replay, weights_of,
};
use crate::arrays::named;
use crate::check::{if_well_formed, shaped};
use crate::reference::worst;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Check, Cost, Judge, Precision, Real, Refusal, rounding};

/// The name of the answer's outputs of the last layer.
pub const SCORES: &str = "scores";
/// The name of its array that has the place of each image's first greatest score.
pub const CLASSES: &str = "classes";

/// The error allowed in a score, in units of ε.
const LIMIT: f64 = 100.0;
/// Weights above 1 can magnify rounding, so with them an error up to this is unverified.
const LARGEST_DOUBT: f64 = 0.001;

/// The workload, which has no settings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CnnInfer {}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pictures<T> {
    /// The trained weights.
    pub weights: ArcArray1<T>,
    images: ArcArray<u8, Ix3>,
}

impl<T> Pictures<T> {
    /// The images to classify.
    pub fn images(&self) -> &[Image] {
        each_image(&self.images)
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CnnInferOutput<T> {
    /// Each image's scores.
    pub scores: Vec<[T; CLASS_COUNT]>,
    /// Each image's class.
    pub classes: Vec<u32>,
}

impl<T: PartialOrd> CnnInferOutput<T> {
    /// An answer from its scores, which decide the classes.
    pub fn new(scores: Vec<[T; CLASS_COUNT]>) -> Self {
        Self { classes: scores.iter().map(|own| class_of(own)).collect(), scores }
    }
}

impl<T: Real> From<CnnInferOutput<T>> for Arrays {
    fn from(CnnInferOutput { scores, classes }: CnnInferOutput<T>) -> Self {
        Self::from([named(SCORES, Array2::from(scores)), named(CLASSES, Array1::from(classes))])
    }
}

impl Task for CnnInfer {
    const NAME: &'static str = "cnn-infer";
    type Data<T: Real> = Pictures<T>;
    type Output<T: Real> = CnnInferOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Pictures<T>, Refusal> {
        Ok(Pictures { weights: weights_of(input)?, images: images_of(input)? })
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        let [images, _, _] = shapes.axes(IMAGES).unwrap_or_default().map(|axis| axis as f64);
        let [labels] = shapes.axes(LABELS).unwrap_or_default();
        let output_elements = images * (CLASS_COUNT + 1) as f64;
        Cost {
            flops: images * forward_flops(),
            output_elements,
            working_elements: 1e6 + output_elements,
            unread_bytes: labels as f64,
            ..Cost::default()
        }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let pictures = Self::decode::<f64>(&input.rounded(Precision::F64))?;
        Ok(Box::new(InferJudge {
            scores: replay::scores(&pictures.weights.to_vec(), pictures.images()),
            has_large_weights: pictures.weights.iter().any(|weight| weight.abs() > 1.0),
            precision: input.precision(),
        }))
    }
}

struct InferJudge {
    scores: Vec<[f64; CLASS_COUNT]>,
    has_large_weights: bool,
    precision: Precision,
}

impl Judge for InferJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let (count, epsilon) = (self.scores.len(), self.precision.epsilon());
        let parts =
            shaped(answer, SCORES, (count, CLASS_COUNT)).zip(shaped(answer, CLASSES, count));
        if_well_formed(answer, parts, |(scores, classes)| {
            let errors = scores.iter().zip(self.scores.as_flattened()).map(|(a, b)| (a - b).abs());
            let doubt = if self.has_large_weights { LARGEST_DOUBT / epsilon } else { LIMIT };
            let own = Vec::from_iter(scores.outer_iter().map(|row| class_of(&row.to_vec())));
            vec![
                Check::new(SCORES, worst(errors) / epsilon, LIMIT).in_doubt_up_to(doubt),
                Check::exact(CLASSES, &classes, &own),
            ]
        })
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }
}
