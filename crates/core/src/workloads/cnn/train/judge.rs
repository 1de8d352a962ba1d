//! The checker replays the training in batches of the answer's size. It skips the images that the answer
//! skipped, so a loss near the threshold cannot part their ways.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::{BATCH, DAMPING, LOSSES, Lessons, RATE, SMALL_LOSS};
use crate::check::{Doubt, if_well_formed, shaped};
use crate::cnn::replay::{Network, scores};
use crate::cnn::{CLASS_COUNT, LAYERS, WEIGHT_COUNT, WEIGHTS, class_of, framed};
use crate::reference::{ratio, squared_distance, sum, worst};
use crate::{Arrays, Check, Judge, Precision, progress, rounding};

/// The error allowed in the weights and in a loss, in units of ε.
const LIMIT: f64 = 1000.0;
/// Past so many images, the limit grows with their root.
const IMAGES_AT_LIMIT: f64 = 4000.0;
/// The final loss may be so many times that of training on one image at a time.
const QUALITY_LIMIT: f64 = 1.5;

/// The images of an update, and whether each image is skipped.
type Course = (usize, Vec<bool>);

struct Trained {
    weights: Vec<f64>,
    losses: Vec<f64>,
}

pub(super) struct TrainJudge {
    trainer: Trainer,
    largest_batch: usize,
    precision: Precision,
    /// Most contestants take the same course.
    replays: RefCell<HashMap<Course, Trained>>,
    /// The final loss of training on one image at a time.
    plain_loss: OnceCell<f64>,
}

impl TrainJudge {
    pub(super) fn new(lessons: Lessons<f64>, largest_batch: usize, precision: Precision) -> Self {
        let trainer = Trainer::new(lessons);
        Self {
            trainer,
            largest_batch,
            precision,
            replays: RefCell::default(),
            plain_loss: OnceCell::new(),
        }
    }

    fn check_training(&self, found: &Trained, batch: usize) -> Vec<Check> {
        let (trainer, plain_loss) = (&self.trainer, self.plain_loss.get().copied());
        let skips = Vec::from_iter(found.losses.iter().map(|&loss| self.is_small(loss)));
        let follow = |start: &[f64]| {
            trainer.train(start, batch, |image, _| {
                progress::report(image, skips.len());
                skips[image]
            })
        };
        let train_plainly = || trainer.train(&trainer.start, 1, |_, loss| loss <= SMALL_LOSS);
        let (course, mut replays) = ((batch, skips.clone()), self.replays.borrow_mut());
        let known = replays.remove(&course);
        let replay = || known.unwrap_or_else(|| follow(&trainer.start));
        let final_loss = |trained: &Trained| trainer.test(&trained.weights).0;
        let (replay, plain_loss) = match plain_loss {
            Some(loss) => (replay(), loss),
            None if batch > 1 => rayon::join(replay, || final_loss(&train_plainly())),
            None => {
                // A replay that skipped just the images of small loss is the plain one already.
                let replay = replay();
                let is_plain =
                    replay.losses.iter().map(|&loss| loss <= SMALL_LOSS).eq(skips.clone());
                let loss =
                    if is_plain { final_loss(&replay) } else { final_loss(&train_plainly()) };
                (replay, loss)
            }
        };
        let replay = replays.entry(course).or_insert(replay);
        let plain_loss = *self.plain_loss.get_or_init(|| plain_loss);

        let limit = LIMIT * (skips.len() as f64 / IMAGES_AT_LIMIT).sqrt().max(1.0);
        let errors = self.errors(found, replay);
        // Where training magnifies small changes, a replay from weights that are ε away shows by how much.
        let drifts = if errors.iter().any(|&error| error > limit) {
            let factors = [1.0, -1.0, -1.0].map(|sign| 1.0 + sign * self.precision.epsilon());
            let nudged = trainer.start.iter().zip(factors.iter().cycle()).map(|(w, by)| w * by);
            self.errors(&follow(&Vec::from_iter(nudged)), replay)
        } else {
            [0.0; 2]
        };
        // A solver rounds at every image, and not just once.
        let doubts = drifts.map(|drift| drift * rounding::LIMIT * (skips.len() as f64).sqrt());
        let check = |name, kind: usize| {
            Check::new(name, errors[kind], limit).in_doubt_for(Doubt::Path, doubts[kind])
        };
        let quality = ratio(trainer.test(&found.weights).0, plain_loss.max(SMALL_LOSS));
        vec![check("work", 0), check(LOSSES, 1), Check::new("quality", quality, QUALITY_LIMIT)]
    }

    fn is_small(&self, loss: f64) -> bool {
        match self.precision {
            Precision::F32 => loss as f32 <= SMALL_LOSS as f32,
            Precision::F64 => loss <= SMALL_LOSS,
        }
    }

    /// The errors of the worst layer and of the worst loss, in units of ε. A layer's is relative to how far
    /// the replay moved it.
    fn errors(&self, found: &Trained, replay: &Trained) -> [f64; 2] {
        let ends = LAYERS[1..].iter().map(|layer| layer.start).chain([WEIGHT_COUNT]);
        let layers = LAYERS.iter().zip(ends).map(|(layer, end)| {
            let distance = |other: &[f64]| {
                squared_distance(&other[layer.start..end], &replay.weights[layer.start..end]).sqrt()
            };
            ratio(distance(&found.weights), distance(&self.trainer.start))
        });
        let losses = found.losses.iter().zip(&replay.losses).map(|(a, b)| (a - b).abs());
        [worst(layers), worst(losses)].map(|error| error / self.precision.epsilon())
    }
}

impl Judge for TrainJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let count = self.trainer.lessons.labels().len();
        let parts = shaped(answer, WEIGHTS, WEIGHT_COUNT).zip(shaped(answer, LOSSES, count));
        if_well_formed(answer, parts.zip(shaped(answer, BATCH, 1)), |((weights, losses), batch)| {
            let batch = (1..=self.largest_batch).find(|&size| size as f64 == batch[0]);
            let found = Trained { weights: weights.to_vec(), losses: losses.to_vec() };
            let rest = batch.into_iter().flat_map(|batch| self.check_training(&found, batch));
            [Check::count(BATCH, batch.is_none().into())].into_iter().chain(rest).collect()
        })
    }

    fn remarks(&self, answer: &Arrays) -> Vec<String> {
        let (loss, right) = self.trainer.test(&Vec::from_iter(answer[WEIGHTS].values()));
        let count = self.trainer.lessons.labels().len();
        let percent = 100.0 * right as f64 / count as f64;
        vec![
            format!("Final loss: {loss:.4}"),
            format!("Accuracy on the training images: {percent:.2}%, {right} of {count}"),
        ]
    }

    fn advice(&self) -> Option<String> {
        rounding::advice(self.precision)
    }
}

struct Trainer {
    lessons: Lessons<f64>,
    start: Vec<f64>,
    rates: Vec<f64>,
}

impl Trainer {
    fn new(lessons: Lessons<f64>) -> Self {
        let (start, mut network) = (lessons.weights.to_vec(), Network::new());
        let mut curvatures = vec![0.0; WEIGHT_COUNT];
        for probe in lessons.probes() {
            network.forward(&start, probe.iter().copied());
            network.backward(&start, [1.0; CLASS_COUNT], |x| x * x, &mut curvatures);
        }
        let probes = lessons.probes().len() as f64;
        let rates = curvatures.iter().map(|sum| RATE / (sum / probes + DAMPING)).collect();
        Self { lessons, start, rates }
    }

    /// `is_skipped` gets an image's number and its loss.
    fn train(
        &self,
        start: &[f64],
        batch: usize,
        is_skipped: impl Fn(usize, f64) -> bool,
    ) -> Trained {
        let (mut weights, mut losses) = (start.to_vec(), Vec::new());
        let (mut network, mut gradient) = (Network::new(), vec![0.0; WEIGHT_COUNT]);
        for images in self.lessons.images().chunks(batch) {
            for (image, &label) in images.iter().zip(&self.lessons.labels()[losses.len()..]) {
                let errors = errors_of(network.forward(&weights, framed(image)), label);
                if !is_skipped(losses.len(), loss_of(errors)) {
                    network.backward(&weights, errors, |x| x, &mut gradient);
                }
                losses.push(loss_of(errors));
            }
            for ((weight, g), rate) in weights.iter_mut().zip(&mut gradient).zip(&self.rates) {
                *weight -= std::mem::take(g) * rate;
            }
        }
        Trained { weights, losses }
    }

    /// The mean loss of all the images, and how many of them get the right class.
    fn test(&self, weights: &[f64]) -> (f64, usize) {
        let scores = scores(weights, self.lessons.images());
        let labelled = || scores.iter().zip(self.lessons.labels());
        let losses = labelled().map(|(&scores, &label)| loss_of(errors_of(scores, label)));
        let right = labelled().filter(|&(scores, &label)| class_of(scores) == u32::from(label));
        (sum(losses) / scores.len() as f64, right.count())
    }
}

/// The target is 1 for the label, and −1 for every other class.
fn errors_of(scores: [f64; CLASS_COUNT], label: u8) -> [f64; CLASS_COUNT] {
    std::array::from_fn(|class| {
        scores[class] - if class == usize::from(label) { 1.0 } else { -1.0 }
    })
}

fn loss_of(errors: [f64; CLASS_COUNT]) -> f64 {
    errors.iter().map(|error| error * error).sum::<f64>() / 2.0
}
