//! Classifying images in batches, with a kernel for each layer.

use cortexbench_core::cnn::{
    AMPLITUDE, CLASS_COUNT, CnnInfer, CnnInferOutput, IMAGE_SIDE, IMAGES, INPUT_SIDE, Image,
    KERNEL_SIDE, LAYERS, Layer, Pictures, STEEPNESS, WEIGHT_COUNT,
};
use cortexbench_core::task::{Shapes, Task};
use cortexbench_core::{Call, Details, Failure, Precision, Real, Setup};

use crate::runtime::{Layout, Queue, Source};

/// Each layer's kernel, and the maps that one of its items works on. Those divide the layer's own.
const KERNELS: [(&str, usize); 4] =
    [("layer_1", 2), ("layer_2", 5), ("layer_3", 10), ("layer_4", 2)];
/// A batch of so many images for each of the device's units fills a GPU, and fits a processor's cache.
const IMAGES_PER_UNIT: usize = 128;

fn source(layout: Layout) -> Source {
    let mut source = Source::new(layout.scalar_on_gpu(64), &[include_str!("kernels.cl")])
        .define("IMAGE_SIDE", IMAGE_SIDE)
        .define("KERNEL_SIDE", KERNEL_SIDE)
        .define_real("AMPLITUDE", AMPLITUDE)
        .define_real("STEEPNESS", STEEPNESS);
    for (number, (layer, (_, piece_maps))) in (1..).zip(LAYERS.into_iter().zip(KERNELS)) {
        let Layer { maps, side, input_maps, input_side, start, stride, .. } = layer;
        let fields =
            format!("((Layer){{{maps}, {side}, {input_maps}, {input_side}, {start}, {stride}}})");
        source = source.define(&format!("LAYER_{number}"), fields);
        source = source.define(&format!("PIECE_MAPS_{number}"), piece_maps);
    }
    source
}

pub(crate) fn prepare(_: &CnnInfer, shapes: &Shapes, setup: &Setup) -> Result<Details, Failure> {
    fn rehearse<T: Real>(count: usize, setup: &Setup) -> Result<Details, Failure> {
        let (weights, images) = (vec![T::zero(); WEIGHT_COUNT], vec![[0; _]; count]);
        Queue::of::<T>(source)?
            .rehearse(CnnInfer::NAME, setup, |call| classify(&weights, &images, call))
    }
    let [count, _, _] = shapes.axes(IMAGES).ok_or("the input has no images")?;
    match setup.precision {
        Precision::F32 => rehearse::<f32>(count, setup),
        _ => rehearse::<f64>(count, setup),
    }
}

pub(crate) fn solve<T: Real>(
    _: &CnnInfer,
    pictures: &Pictures<T>,
    call: &mut Call,
) -> Result<CnnInferOutput<T>, Failure> {
    classify(pictures.weights.as_slice().ok_or("the weights have gaps")?, pictures.images(), call)
}

fn classify<T: Real>(
    weights: &[T],
    images: &[Image],
    call: &mut Call,
) -> Result<CnnInferOutput<T>, Failure> {
    let queue = Queue::of::<T>(source)?;
    let (count, block) = (images.len(), queue.layout.sweep());
    let neurons = LAYERS.iter().map(Layer::neurons).fold(INPUT_SIDE * INPUT_SIDE, usize::max);
    let most = (IMAGES_PER_UNIT * queue.layout.units).min(queue.longest::<T>() / neurons - block);
    let batch = count.min(most).next_multiple_of(block);

    let (weights, images) =
        (queue.upload(weights, call)?, queue.upload(images.as_flattened(), call)?);
    let activations = [queue.allocate::<T>(batch * neurons)?, queue.allocate(batch * neurons)?];
    let scores = queue.allocate(count * CLASS_COUNT)?;
    queue.stage("classify", || {
        for first in (0..count).step_by(batch) {
            let blocks = batch.min(count - first).div_ceil(block);
            let [mut inputs, mut outputs] = activations.each_ref();
            queue.launch("frame", [INPUT_SIDE, blocks], &[&images, inputs, &first, &count])?;
            for (layer, (kernel, piece_maps)) in LAYERS.iter().zip(KERNELS) {
                let pieces = layer.maps / piece_maps * layer.side;
                queue.launch(kernel, [pieces, blocks], &[&weights, inputs, outputs])?;
                (inputs, outputs) = (outputs, inputs);
            }
            queue.launch(
                "gather_scores",
                [CLASS_COUNT, blocks],
                &[inputs, &scores, &first, &count],
            )?;
        }
        Ok(())
    })?;
    Ok(CnnInferOutput::new(queue.download(&scores, call)?.as_chunks().0.to_vec()))
}
