//! Each lane has an image, so that no layer gathers or pads. A neuron's outputs for a block of images are
//! two vectors, and a register tile has several maps of one cell.

use cortexbench_core::cnn::{
    CLASS_COUNT, CnnInfer, CnnInferOutput, IMAGE_SIDE, INPUT_SIDE, Image, KERNEL_SIDE, LAYERS,
    Layer, Pictures,
};
use cortexbench_core::{Call, Failure, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Buffer, Float, Kernel, MAX_LANES, Simd, Vector};

use super::activation::activate;

/// The vectors of a block.
const VECTORS: usize = 2;
const FLOPS_PER_IMAGE: f64 = 7e5;

pub(crate) fn solve<T: Real + Float>(
    _: &CnnInfer,
    pictures: &Pictures<T>,
    call: &mut Call,
) -> Result<CnnInferOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    Ok(call.stage("classify", || classify(&engine, pictures)))
}

pub(super) fn classify<T: Real + Float>(
    engine: &Engine,
    pictures: &Pictures<T>,
) -> CnnInferOutput<T> {
    let weights = pictures.weights.as_slice().expect("an input is in standard layout");
    let (cpu, images) = (engine.cpu(), pictures.images());
    let width = VECTORS * cpu.lanes::<T>();
    let mut scores = vec![[T::zero(); CLASS_COUNT]; images.len()];
    engine.with_team(FLOPS_PER_IMAGE * images.len() as f64, |team| {
        let blocks = images.chunks(width).zip(scores.chunks_mut(width));
        let sheets = || [0, 1].map(|depth| Buffer::zeros(LAYERS[1 - depth].neurons() * width));
        team.for_each_with(blocks, sheets, |sheets, (images, scores)| {
            cpu.run(Block { weights, images, sheets, scores });
        });
    });
    CnnInferOutput::new(scores)
}

struct Block<'a, T> {
    weights: &'a [T],
    images: &'a [Image],
    /// The layers write to each of these in turn.
    sheets: &'a mut [Buffer<T>; 2],
    scores: &'a mut [[T; CLASS_COUNT]],
}

impl<T: Float> Kernel<T> for Block<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { weights, images, sheets: [even, odd], scores } = self;
        let width = VECTORS * S::LANES;
        lay_out(images, width, even);
        forward::<T, S, 0, 6>(simd, weights, even, odd);
        if S::REGISTERS >= 32 {
            upper_layers::<T, S, 10>(simd, weights, even, odd);
        } else {
            upper_layers::<T, S, 5>(simd, weights, even, odd);
        }
        for (lane, scores) in scores.iter_mut().enumerate() {
            *scores = std::array::from_fn(|class| even[class * width + lane]);
        }
    }
}

#[inline(always)]
fn upper_layers<T: Float, S: Simd<T>, const MAPS: usize>(
    simd: S,
    weights: &[T],
    even: &mut [T],
    odd: &mut [T],
) {
    forward::<T, S, 1, MAPS>(simd, weights, odd, even);
    forward::<T, S, 2, MAPS>(simd, weights, even, odd);
    forward::<T, S, 3, MAPS>(simd, weights, odd, even);
}

/// Writes the network's inputs. The images are transposed four pixels at a time, which vectors then part.
#[inline(always)]
fn lay_out<T: Float>(images: &[Image], width: usize, inputs: &mut [T]) {
    let (border, rows) = inputs.split_at_mut(INPUT_SIDE * width);
    border.fill(T::one());
    let mut fours = [0; VECTORS * MAX_LANES * size_of::<Image>() / 4];
    for (lane, image) in (0..width).zip(images) {
        for (lanes, &four) in fours.chunks_exact_mut(width).zip(image.as_chunks().0) {
            lanes[lane] = i32::from_le_bytes(four);
        }
    }
    for (row, fours) in
        rows.chunks_exact_mut(INPUT_SIDE * width).zip(fours.chunks_exact(IMAGE_SIDE / 4 * width))
    {
        let (border, cells) = row.split_at_mut(width);
        border.fill(T::one());
        for (cells, fours) in cells.chunks_exact_mut(4 * width).zip(fours.chunks_exact(width)) {
            for (lane, four) in fours.iter().enumerate() {
                for byte in 0..4 {
                    let pixel = (four >> (8 * byte) & 255) as f32;
                    cells[byte * width + lane] = T::nearest(((127.0 - pixel) / 128.0).into());
                }
            }
        }
    }
}

/// Computes a layer's outputs, in the order in which the next layer's weights take them.
#[inline(always)]
fn forward<T: Float, S: Simd<T>, const DEPTH: usize, const MAPS: usize>(
    simd: S,
    weights: &[T],
    inputs: &[T],
    outputs: &mut [T],
) {
    let (layer, width): (Layer, _) = (const { LAYERS[DEPTH] }, VECTORS * S::LANES);
    // A neuron of a convolution sees a run of inputs in each of five rows.
    let runs = if layer.side == 1 { 1 } else { KERNEL_SIDE };
    let (run, input_row) = (layer.fan_in() / runs, layer.input_side * layer.input_maps);
    for cell in 0..layer.cells() {
        let corner = 2 * (cell / layer.side * input_row + cell % layer.side * layer.input_maps);
        for first in (0..layer.maps).step_by(MAPS) {
            let own = &weights[layer.weights_of(first).start..];
            let mut sums = [[simd.splat(T::zero()); VECTORS]; MAPS];
            for (map, sums) in sums.iter_mut().enumerate() {
                *sums = [simd.splat(own[map * layer.stride]); VECTORS];
            }
            for row in 0..runs {
                let seen = &inputs[(corner + row * input_row) * width..];
                sums = simd.add_tile(
                    sums,
                    run,
                    (&own[1 + row * run..], [layer.stride, 1]),
                    (seen, width),
                );
            }
            for (map, sums) in (first..).zip(sums) {
                let place =
                    if DEPTH == 0 { cell * layer.maps + map } else { map * layer.cells() + cell };
                for (vector, sums) in sums.into_iter().enumerate() {
                    sums.store(&mut outputs[place * width + vector * S::LANES..]);
                }
            }
        }
    }
    for vector in outputs[..layer.neurons() * width].chunks_exact_mut(S::LANES) {
        activate(simd, simd.load(vector)).store(vector);
    }
}
