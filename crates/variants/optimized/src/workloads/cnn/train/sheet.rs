//! A layer's numbers for a batch. An image's neurons lie cell by cell, with a cell's maps together.

use cortexbench_core::cnn::{AMPLITUDE, STEEPNESS};
use cortexbench_simd::{Buffer, Float, MAX_LANES, Simd, Vector};

use super::super::activation::activate;
use super::BATCH;

/// After an image's neurons comes an output of 1, which a bias weighs, and then zeros up to a whole vector.
pub(super) const fn stride_of(neurons: usize) -> usize {
    (neurons + 1).next_multiple_of(MAX_LANES)
}

pub(super) struct Sheet<T> {
    neurons: usize,
    /// The distance from one image's numbers to the next one's.
    pub(super) stride: usize,
    pub(super) outputs: Buffer<T>,
    slopes: Buffer<T>,
    pub(super) errors: Buffer<T>,
}

impl<T: Float> Sheet<T> {
    pub(super) fn new(neurons: usize) -> Self {
        let stride = stride_of(neurons);
        let [outputs, slopes, errors] = [(); 3].map(|()| Buffer::zeros(BATCH * stride));
        Self { neurons, stride, outputs, slopes, errors }
    }

    pub(super) fn outputs_of_each(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.outputs.chunks_mut(self.stride).map(|own| &mut own[..self.neurons])
    }

    pub(super) fn errors_of_each(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.errors.chunks_mut(self.stride).map(|own| &mut own[..self.neurons])
    }

    /// Turns the sums that a layer has left in `outputs` into outputs and slopes.
    #[inline(always)]
    pub(super) fn activate<S: Simd<T>>(&mut self, simd: S) {
        let amplitude = simd.splat(T::nearest(AMPLITUDE));
        let factor = simd.splat(T::nearest(STEEPNESS / AMPLITUDE));
        let slopes = self.slopes.chunks_exact_mut(S::LANES);
        for (outputs, slopes) in self.outputs.chunks_exact_mut(S::LANES).zip(slopes) {
            let y = activate(simd, simd.load(outputs));
            y.store(outputs);
            (factor * (amplitude + y) * (amplitude - y)).store(slopes);
        }
        self.outputs.chunks_mut(self.stride).for_each(|own| own[self.neurons] = T::one());
    }

    /// Multiplies each error by its slope, which makes it the error of the neuron's sum.
    #[inline(always)]
    pub(super) fn errors_of_sums(&mut self) -> &[T] {
        self.errors.iter_mut().zip(&*self.slopes).for_each(|(error, &slope)| *error *= slope);
        &self.errors
    }

    /// Prepares for a pass that finds the curvature.
    pub(super) fn square(&mut self) {
        for values in [&mut self.outputs, &mut self.slopes] {
            values.iter_mut().for_each(|value| *value = *value * *value);
        }
    }
}
