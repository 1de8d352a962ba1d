//! One image at a time, through a network that is lists of connections.

mod network;

use cortexbench_core::cnn::{
    CLASS_COUNT, CnnInfer, CnnInferOutput, CnnTrain, CnnTrainOutput, Image, Lessons, Pictures,
    SMALL_LOSS, framed,
};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Real, Variant, progress};
use cortexbench_probe::{Scalar, Source};

use self::network::{Network, SOURCE};
use crate::original::{Original, discard};

fn train<T: Scalar>(
    _: &CnnTrain,
    lessons: &Lessons<T>,
    call: &mut Call,
) -> Result<CnnTrainOutput<T>, Failure> {
    let mut network = Network::new(lessons.weights.to_vec());
    let curvatures = call.stage("curvature", || {
        let mut sums = vec![T::ZERO; network.weights.len()];
        for probe in lessons.probes() {
            network.forward(probe.to_vec());
            network.add_curvatures(&mut sums);
        }
        let probes = T::of(lessons.probes().len() as f64);
        Vec::from_iter(sums.into_iter().map(|sum| sum / probes))
    });
    let mut losses = Vec::new();
    call.stage("train", || {
        for (image, &label) in lessons.images().iter().zip(lessons.labels()) {
            progress::report(losses.len(), lessons.labels().len());
            let scores = network.forward(framed(image).map(T::of).collect());
            let target = |class| if class == label { T::ONE } else { -T::ONE };
            let errors = Vec::from_iter((0..).zip(scores).map(|(class, y)| y - target(class)));
            let loss = errors.iter().map(|&error| error * error).sum::<T>() / T::of(2.0);
            if loss > T::of(SMALL_LOSS) {
                network.descend(errors, &curvatures);
            }
            losses.push(loss);
        }
    });
    Ok(CnnTrainOutput::new(network.weights, losses, 1))
}

fn scores<T: Scalar>(weights: Vec<T>, images: &[Image]) -> Vec<[T; CLASS_COUNT]> {
    let mut network = Network::new(weights);
    images.iter().map(|image| network.forward(framed(image).map(T::of).collect())).collect()
}

fn infer<T: Scalar + Real>(
    _: &CnnInfer,
    pictures: &Pictures<T>,
    call: &mut Call,
) -> Result<CnnInferOutput<T>, Failure> {
    Ok(call.stage("classify", || {
        CnnInferOutput::new(scores(pictures.weights.to_vec(), pictures.images()))
    }))
}

impl Original for CnnTrain {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(train::<f32>, train::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let lessons = Self::decode::<f64>(input)?.map(T::of);
        Ok(move || train(self, &lessons, &mut Call::new(1)).map(discard))
    }
}

impl Original for CnnInfer {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(infer::<f32>, infer::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let pictures = Self::decode::<f64>(input)?;
        let weights = pictures.weights.mapv(T::of).to_vec();
        Ok(move || {
            discard(scores(weights.clone(), pictures.images()));
            Ok(())
        })
    }
}
