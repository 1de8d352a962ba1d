//! Each neuron has a list of connections, and every pass walks these lists.

use cortexbench_core::cnn::{AMPLITUDE, CLASS_COUNT, DAMPING, LAYERS, Layer, RATE, STEEPNESS};
use cortexbench_probe::{Labelled, Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("network.rs") };

/// The place of an input, and that of its weight.
type Connection = (u32, u32);

struct Neuron {
    bias: usize,
    connections: Vec<Connection>,
}

pub(super) struct Network<T> {
    pub(super) weights: Vec<T>,
    layers: [Vec<Neuron>; 4],
    /// The input, and then each layer's outputs, of the last forward pass.
    outputs: Vec<Vec<T>>,
}

fn neurons_of(layer: Layer) -> Vec<Neuron> {
    let neuron = |number| {
        let bias = layer.weights_of(number / layer.cells()).start;
        let inputs = layer.inputs_of(number % layer.cells()).map(|input| input as u32);
        Neuron { bias, connections: inputs.zip(bias as u32 + 1..).collect() }
    };
    (0..layer.neurons()).map(neuron).collect()
}

fn slope<T: Scalar>(y: T) -> T {
    T::of(STEEPNESS / AMPLITUDE) * (T::of(AMPLITUDE) + y) * (T::of(AMPLITUDE) - y)
}

impl<T: Scalar> Network<T> {
    pub(super) fn new(weights: Vec<T>) -> Self {
        Self { weights, layers: LAYERS.map(neurons_of), outputs: Vec::new() }
    }

    /// Gives the scores.
    pub(super) fn forward(&mut self, input: Vec<T>) -> [T; CLASS_COUNT] {
        let _function = T::function("forward");
        self.outputs = vec![input];
        let w = Labelled::new("fo.m1", &self.weights[..], 1);
        for (depth, neurons) in T::each("fo.L1", self.layers.iter().enumerate()) {
            let x = Labelled::new("fo.m2", &self.outputs[depth][..], 1);
            let mut outputs = Vec::with_capacity(neurons.len());
            for neuron in T::each("fo.L1.1", neurons.iter()) {
                let mut sum = w.get(neuron.bias, 0).named("fo.s1");
                for &(input, weight) in T::each("fo.L1.1.1", neuron.connections.iter()) {
                    sum = T::statement(
                        "B1",
                        sum + w.get(weight as usize, 0) * x.get(input as usize, 0),
                    );
                }
                outputs.push(T::of(AMPLITUDE) * (T::of(STEEPNESS) * sum).tanh());
            }
            self.outputs.push(outputs);
        }
        std::array::from_fn(|class| self.outputs[LAYERS.len()][class])
    }

    /// Goes backward from the errors of the scores, and updates each layer on the way.
    pub(super) fn descend(&mut self, mut errors: Vec<T>, curvatures: &[T]) {
        let _function = T::function("backward");
        let ends = [LAYERS[1].start, LAYERS[2].start, LAYERS[3].start, self.weights.len()];
        let mut gradient = vec![T::ZERO; self.weights.len()];
        let mut g = Labelled::new("ba.m1", &mut gradient[..], 1);
        let mut w = Labelled::new("ba.m2", &mut self.weights[..], 1);
        let h = Labelled::new("ba.m3", curvatures, 1);
        for (depth, neurons) in T::each("ba.L1", self.layers.iter().enumerate().rev()) {
            let x = Labelled::new("ba.m4", &self.outputs[depth][..], 1);
            let outputs = errors.iter().zip(&self.outputs[depth + 1]);
            let deltas = Vec::from_iter(outputs.map(|(&error, &y)| error * slope(y)));
            for (neuron, &delta) in T::each("ba.L1.1", neurons.iter().zip(&deltas)) {
                let d = delta.named("ba.s1");
                g.set(neuron.bias, 0, g.get(neuron.bias, 0) + d);
                for &(input, weight) in T::each("ba.L1.1.1", neuron.connections.iter()) {
                    let (i, k) = (input as usize, weight as usize);
                    g.set(k, 0, T::statement("B2", g.get(k, 0) + d * x.get(i, 0)));
                }
            }
            errors = vec![T::ZERO; LAYERS[depth].inputs()];
            let mut e = Labelled::new("ba.m5", &mut errors[..], 1);
            for (neuron, &delta) in T::each("ba.L1.2", neurons.iter().zip(&deltas)) {
                let d = delta.named("ba.s2");
                for &(input, weight) in T::each("ba.L1.2.1", neuron.connections.iter()) {
                    let (i, k) = (input as usize, weight as usize);
                    e.set(i, 0, T::statement("B3", e.get(i, 0) + d * w.get(k, 0)));
                }
            }
            let rate = T::of(RATE).named("ba.s3");
            let damping = T::of(DAMPING).named("ba.s4");
            for k in T::each("ba.L1.3", LAYERS[depth].start..ends[depth]) {
                let step = g.get(k, 0) * (rate / (h.get(k, 0) + damping));
                w.set(k, 0, T::statement("B4", w.get(k, 0) - step));
            }
        }
    }

    /// Goes backward from errors of 1, with every slope, input and weight squared.
    pub(super) fn add_curvatures(&self, sums: &mut [T]) {
        let _function = T::function("curvature");
        let (mut errors, square) = (vec![T::ONE; CLASS_COUNT], |value: T| value * value);
        for (depth, neurons) in T::each("cu.L1", self.layers.iter().enumerate().rev()) {
            let outputs = errors.iter().zip(&self.outputs[depth + 1]);
            let deltas = Vec::from_iter(outputs.map(|(&error, &y)| error * square(slope(y))));
            for (neuron, &d) in T::each("cu.L1.1", neurons.iter().zip(&deltas)) {
                sums[neuron.bias] += d;
                for &(input, weight) in T::each("cu.L1.1.1", neuron.connections.iter()) {
                    sums[weight as usize] += d * square(self.outputs[depth][input as usize]);
                }
            }
            errors = vec![T::ZERO; LAYERS[depth].inputs()];
            for (neuron, &d) in T::each("cu.L1.2", neurons.iter().zip(&deltas)) {
                for &(input, weight) in T::each("cu.L1.2.1", neuron.connections.iter()) {
                    errors[input as usize] += d * square(self.weights[weight as usize]);
                }
            }
        }
    }
}
