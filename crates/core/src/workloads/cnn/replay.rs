//! The checkers' own network, in `f64`.

use rayon::prelude::*;

use super::{AMPLITUDE, CLASS_COUNT, Image, LAYERS, Layer, STEEPNESS, framed};
use crate::reference::{add_scaled, lane_dot, vectorized};
use crate::stopping::heed;

/// A layer, and what it saw and gave in the last forward pass.
struct Stage {
    layer: Layer,
    /// Each cell's inputs in turn.
    sources: Vec<usize>,
    /// Their values.
    patches: Vec<f64>,
    outputs: Vec<f64>,
}

pub(super) struct Network([Stage; 4]);

impl Network {
    pub(super) fn new() -> Self {
        Self(LAYERS.map(|layer| {
            let sources = Vec::from_iter((0..layer.cells()).flat_map(|cell| layer.inputs_of(cell)));
            let (patches, outputs) = (vec![0.0; sources.len()], vec![0.0; layer.neurons()]);
            Stage { layer, sources, patches, outputs }
        }))
    }

    /// Gives the scores.
    pub(super) fn forward(
        &mut self,
        weights: &[f64],
        input: impl Iterator<Item = f64>,
    ) -> [f64; CLASS_COUNT] {
        heed();
        let mut below = &Vec::from_iter(input)[..];
        for stage in &mut self.0 {
            stage.forward(weights, below);
            below = &stage.outputs;
        }
        below.try_into().expect("the last layer has a neuron for each class")
    }

    /// Adds the gradient of the last forward pass to `sums`. Each slope, input and weight goes through
    /// `factor`, which squares them for the curvature.
    pub(super) fn backward(
        &mut self,
        weights: &[f64],
        errors: [f64; CLASS_COUNT],
        factor: impl Fn(f64) -> f64 + Copy,
        sums: &mut [f64],
    ) {
        let mut errors = errors.to_vec();
        for stage in self.0.iter_mut().rev() {
            errors = stage.backward(weights, &errors, factor, sums);
        }
    }
}

impl Stage {
    fn forward(&mut self, weights: &[f64], below: &[f64]) {
        let Self { layer, sources, patches, outputs } = self;
        patches.iter_mut().zip(&*sources).for_each(|(value, &source)| *value = below[source]);
        vectorized(
            #[inline(always)]
            || {
                for (map, outputs) in outputs.chunks_mut(layer.cells()).enumerate() {
                    let own = &weights[layer.weights_of(map)];
                    for (output, patch) in outputs.iter_mut().zip(patches.chunks(layer.fan_in())) {
                        let sum = own[0] + lane_dot(&own[1..], patch);
                        *output = AMPLITUDE * (1.0 - 2.0 / ((2.0 * STEEPNESS * sum).exp() + 1.0));
                    }
                }
            },
        );
    }

    /// Gives the errors of the layer below.
    fn backward(
        &mut self,
        weights: &[f64],
        errors: &[f64],
        factor: impl Fn(f64) -> f64,
        sums: &mut [f64],
    ) -> Vec<f64> {
        let Self { layer, sources, patches, outputs } = self;
        let (fan_in, mut patch_errors) = (layer.fan_in(), vec![0.0; sources.len()]);
        vectorized(
            #[inline(always)]
            || {
                patches.iter_mut().for_each(|value| *value = factor(*value));
                for map in 0..layer.maps {
                    let own = &weights[layer.weights_of(map)][1..];
                    let sums = &mut sums[layer.weights_of(map)];
                    let cells = patches.chunks(fan_in).zip(patch_errors.chunks_mut(fan_in));
                    for ((patch, patch_errors), neuron) in cells.zip(map * layer.cells()..) {
                        let y = outputs[neuron];
                        let slope = STEEPNESS / AMPLITUDE * (AMPLITUDE + y) * (AMPLITUDE - y);
                        let d = errors[neuron] * factor(slope);
                        sums[0] += d;
                        add_scaled(&mut sums[1..], d, patch);
                        patch_errors.iter_mut().zip(own).for_each(|(e, &w)| *e += d * factor(w));
                    }
                }
            },
        );
        let mut below = vec![0.0; layer.inputs()];
        sources.iter().zip(patch_errors).for_each(|(&source, error)| below[source] += error);
        below
    }
}

/// The scores of each image.
pub(super) fn scores(weights: &[f64], images: &[Image]) -> Vec<[f64; CLASS_COUNT]> {
    let score = |network: &mut Network, image| network.forward(weights, framed(image));
    images.par_iter().with_min_len(32).map_init(Network::new, score).collect()
}
