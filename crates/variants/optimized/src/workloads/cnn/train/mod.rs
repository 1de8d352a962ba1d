//! Training in batches of up to four images. The convolutions are small matrix products with their maps in lanes,
//! and a dense layer's backward pass is one sweep over its weights.

mod convolution;
mod dense;
mod sheet;

use cortexbench_core::cnn::{
    CLASS_COUNT, CnnTrain, CnnTrainOutput, DAMPING, LARGEST_BATCH, LAYERS, Lessons, RATE,
    SMALL_LOSS, framed,
};
use cortexbench_core::{Call, Failure, Real, progress};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Cpu, Float, Kernel, Simd, Vector};

use self::convolution::Convolution;
use self::dense::Dense;
use self::sheet::Sheet;

/// The images that a sheet holds. A smaller batch leaves the errors of the others at zero.
const BATCH: usize = LARGEST_BATCH;

pub(crate) fn solve<T: Real + Float>(
    job: &CnnTrain,
    lessons: &Lessons<T>,
    call: &mut Call,
) -> Result<CnnTrainOutput<T>, Failure> {
    Ok(train(Engine::new()?.cpu(), job.batch, lessons, call))
}

pub(super) fn train<T: Real + Float>(
    cpu: Cpu,
    batch: usize,
    lessons: &Lessons<T>,
    call: &mut Call,
) -> CnnTrainOutput<T> {
    let mut weights = lessons.weights.to_vec();
    let mut network = call.stage("curvature", || {
        let mut network = Network::new(cpu, &weights);
        network.find_rates(lessons);
        network
    });
    let losses = call.stage("train", || {
        let losses = network.descend(batch, lessons);
        network.save(&mut weights);
        losses
    });
    CnnTrainOutput::new(weights, losses, batch)
}

/// What a backward pass finds.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// It works on squares, and adds to each weight's sum of curvatures, which later becomes its rate.
    Curvature,
    /// It lowers each weight by its gradient times its rate.
    Descent,
}

impl Pass {
    /// Takes in the gradients of one vector of weights.
    #[inline(always)]
    fn apply<T, S: Simd<T>>(
        self,
        simd: S,
        gradients: S::Vector,
        weights: &mut [T],
        rates: &mut [T],
    ) {
        match self {
            Self::Curvature => (simd.load(rates) + gradients).store(rates),
            Self::Descent => {
                simd.load(weights).sub_product(gradients, simd.load(rates)).store(weights)
            }
        }
    }
}

struct Network<T> {
    cpu: Cpu,
    /// The input, and then each layer's outputs.
    sheets: [Sheet<T>; 5],
    layers: (Convolution<T, 0>, Convolution<T, 1>, Dense<T, 2>, Dense<T, 3>),
}

impl<T: Real + Float> Network<T> {
    fn new(cpu: Cpu, weights: &[T]) -> Self {
        let neurons = |depth: usize| LAYERS.get(depth).map_or(CLASS_COUNT, |above| above.inputs());
        let layers = (
            Convolution::new(weights),
            Convolution::new(weights),
            Dense::new(weights),
            Dense::new(weights),
        );
        Self { cpu, sheets: std::array::from_fn(|depth| Sheet::new(neurons(depth))), layers }
    }

    fn save(&self, weights: &mut [T]) {
        self.layers.0.save(weights);
        self.layers.1.save(weights);
        self.layers.2.save(weights);
        self.layers.3.save(weights);
    }

    fn find_rates(&mut self, lessons: &Lessons<T>) {
        for probes in lessons.probes().chunks(BATCH) {
            for (inputs, probe) in self.sheets[0].outputs_of_each().zip(probes) {
                inputs.copy_from_slice(probe);
            }
            self.cpu.run(Forward(self));
            for (image, errors) in self.sheets[4].errors_of_each().enumerate() {
                errors.fill(if image < probes.len() { T::one() } else { T::zero() });
            }
            self.sheets.iter_mut().for_each(Sheet::square);
            self.cpu.run(Backward(self, Pass::Curvature));
        }
        let (share, (first, second, third, last)) =
            (T::of(1.0 / lessons.probes().len() as f64), &mut self.layers);
        for sums in [&mut first.rates, &mut second.rates, &mut third.rates, &mut last.rates] {
            self.cpu.vectorize(
                #[inline(always)]
                || {
                    sums.iter_mut()
                        .for_each(|sum| *sum = T::of(RATE) / (*sum * share + T::of(DAMPING)))
                },
            );
        }
    }

    /// Gives each image's loss.
    fn descend(&mut self, batch: usize, lessons: &Lessons<T>) -> Vec<T> {
        let mut losses = Vec::with_capacity(lessons.labels().len());
        for (images, labels) in lessons.images().chunks(batch).zip(lessons.labels().chunks(batch)) {
            progress::report(losses.len(), lessons.labels().len());
            for (inputs, image) in self.sheets[0].outputs_of_each().zip(images) {
                framed(image).enumerate().for_each(|(n, input)| inputs[n] = T::of(input));
            }
            self.cpu.run(Forward(self));
            let (top, first) = (&mut self.sheets[4], losses.len());
            top.errors.fill(T::zero());
            for (image, &label) in labels.iter().enumerate() {
                let scores = &top.outputs[image * top.stride..];
                let target = |class| if class == usize::from(label) { T::one() } else { -T::one() };
                let errors: [T; CLASS_COUNT] =
                    std::array::from_fn(|class| scores[class] - target(class));
                losses.push(errors.iter().map(|&error| error * error).sum::<T>() / T::of(2.0));
                if losses[first + image] > T::of(SMALL_LOSS) {
                    top.errors[image * top.stride..][..CLASS_COUNT].copy_from_slice(&errors);
                }
            }
            self.cpu.run(Backward(self, Pass::Descent));
        }
        losses
    }
}

struct Forward<'a, T>(&'a mut Network<T>);

impl<T: Float> Kernel<T> for Forward<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Network { sheets: [input, first, second, third, top], layers, .. } = self.0;
        layers.0.forward(simd, input, first);
        layers.1.forward(simd, first, second);
        layers.2.forward(simd, second, third);
        layers.3.forward(simd, third, top);
    }
}

struct Backward<'a, T>(&'a mut Network<T>, Pass);

impl<T: Float> Kernel<T> for Backward<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self(Network { sheets: [input, first, second, third, top], layers, .. }, pass) = self;
        layers.3.backward(simd, pass, third, top);
        layers.2.backward(simd, pass, second, third);
        layers.1.backward(simd, pass, first, second);
        layers.0.backward(simd, pass, input, first);
    }
}
