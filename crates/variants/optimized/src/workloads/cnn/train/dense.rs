//! A layer whose neurons each see the whole layer below. The inputs are in lanes.

use cortexbench_core::cnn::{LAYERS, Layer};
use cortexbench_simd::{Buffer, Float, Simd, Vector};

use super::sheet::{Sheet, stride_of};
use super::{BATCH, Pass};

pub(super) struct Dense<T, const DEPTH: usize> {
    /// A row for each neuron, in the order of the sheet below.
    weights: Buffer<T>,
    pub(super) rates: Buffer<T>,
}

impl<T: Float, const DEPTH: usize> Dense<T, DEPTH> {
    const LAYER: Layer = LAYERS[DEPTH];
    const STRIDE: usize = stride_of(Self::LAYER.inputs());
    const OUTPUT_STRIDE: usize = stride_of(Self::LAYER.maps);

    /// The column of a neuron's bias, and then of each of its weights.
    fn columns() -> Vec<usize> {
        let (maps, cells) = (Self::LAYER.input_maps, Self::LAYER.input_side.pow(2));
        let weights = (0..maps * cells).map(|input| input % cells * maps + input / cells);
        [maps * cells].into_iter().chain(weights).collect()
    }

    pub(super) fn new(all: &[T]) -> Self {
        let [mut weights, rates] = [(); 2].map(|()| Buffer::zeros(Self::LAYER.maps * Self::STRIDE));
        let columns = Self::columns();
        for (neuron, row) in weights.chunks_mut(Self::STRIDE).enumerate() {
            let own = &all[Self::LAYER.weights_of(neuron)];
            columns.iter().zip(own).for_each(|(&column, &weight)| row[column] = weight);
        }
        Self { weights, rates }
    }

    pub(super) fn save(&self, all: &mut [T]) {
        let columns = Self::columns();
        for (neuron, row) in self.weights.chunks(Self::STRIDE).enumerate() {
            let own = &mut all[Self::LAYER.weights_of(neuron)];
            columns.iter().zip(own).for_each(|(&column, weight)| *weight = row[column]);
        }
    }

    #[inline(always)]
    pub(super) fn forward<S: Simd<T>>(&self, simd: S, below: &Sheet<T>, own: &mut Sheet<T>) {
        if S::REGISTERS >= 32 {
            self.sum::<S, 5>(simd, &below.outputs, &mut own.outputs);
        } else {
            self.sum::<S, 2>(simd, &below.outputs, &mut own.outputs);
        }
        own.activate(simd);
    }

    /// Takes the dot products of `N` neurons with the whole batch at a time.
    #[inline(always)]
    fn sum<S: Simd<T>, const N: usize>(&self, simd: S, inputs: &[T], outputs: &mut [T]) {
        let inputs = &inputs[..BATCH * Self::STRIDE];
        for (group, rows) in self.weights.chunks_exact(N * Self::STRIDE).enumerate() {
            let mut sums = [[simd.splat(T::zero()); BATCH]; N];
            for vector in 0..Self::STRIDE / S::LANES {
                let x = Self::column::<S, BATCH>(simd, inputs, vector);
                for (sums, weights) in sums.iter_mut().zip(Self::column::<S, N>(simd, rows, vector))
                {
                    for image in 0..BATCH {
                        sums[image] = sums[image].add_product(weights, x[image]);
                    }
                }
            }
            for (neuron, sums) in (group * N..).zip(sums) {
                for (image, sum) in sums.into_iter().enumerate() {
                    outputs[image * Self::OUTPUT_STRIDE + neuron] = sum.sum();
                }
            }
        }
    }

    /// One vector of each of `N` rows.
    #[inline(always)]
    fn column<S: Simd<T>, const N: usize>(simd: S, rows: &[T], vector: usize) -> [S::Vector; N] {
        let mut column = [simd.splat(T::zero()); N];
        for (row, values) in column.iter_mut().enumerate() {
            *values = simd.load(&rows[row * Self::STRIDE + vector * S::LANES..]);
        }
        column
    }

    #[inline(always)]
    pub(super) fn backward<S: Simd<T>>(
        &mut self,
        simd: S,
        pass: Pass,
        below: &mut Sheet<T>,
        own: &mut Sheet<T>,
    ) {
        let errors = own.errors_of_sums();
        below.errors.fill(T::zero());
        // Each pass gets a loop of its own, with no branch in it.
        match pass {
            Pass::Curvature => self.sweep::<S, 2>(simd, Pass::Curvature, errors, below),
            Pass::Descent => self.sweep::<S, 5>(simd, Pass::Descent, errors, below),
        }
    }

    /// Reads each weight once, for both the errors below and its own update. It takes the neurons from the
    /// last to the first, since the forward pass has left the last in the cache.
    #[inline(always)]
    fn sweep<S: Simd<T>, const N: usize>(
        &mut self,
        simd: S,
        pass: Pass,
        errors: &[T],
        below: &mut Sheet<T>,
    ) {
        let inputs = &below.outputs[..BATCH * Self::STRIDE];
        let input_errors = &mut below.errors[..BATCH * Self::STRIDE];
        let rates = self.rates.chunks_exact_mut(N * Self::STRIDE);
        let groups = self.weights.chunks_exact_mut(N * Self::STRIDE).zip(rates).enumerate();
        for (group, (rows, rates)) in groups.rev() {
            let mut d = [[simd.splat(T::zero()); BATCH]; N];
            for (neuron, d) in (group * N..).zip(&mut d) {
                for image in 0..BATCH {
                    d[image] = simd.splat(errors[image * Self::OUTPUT_STRIDE + neuron]);
                }
            }
            for vector in 0..Self::STRIDE / S::LANES {
                let x = Self::column::<S, BATCH>(simd, inputs, vector);
                let mut e = Self::column::<S, BATCH>(simd, input_errors, vector);
                for (neuron, d) in d.iter().enumerate() {
                    let at = neuron * Self::STRIDE + vector * S::LANES;
                    let weights = simd.load(&rows[at..]);
                    let factors = if pass == Pass::Curvature { weights * weights } else { weights };
                    let mut gradients = d[0] * x[0];
                    for image in 0..BATCH {
                        e[image] = e[image].add_product(d[image], factors);
                        if image > 0 {
                            gradients = gradients.add_product(d[image], x[image]);
                        }
                    }
                    pass.apply(simd, gradients, &mut rows[at..], &mut rates[at..]);
                }
                for (image, e) in e.into_iter().enumerate() {
                    e.store(&mut input_errors[image * Self::STRIDE + vector * S::LANES..]);
                }
            }
        }
    }
}
