//! One pass over tiles finds the candidates and the descriptors' samples. A grid then spreads the candidates,
//! which need only a rough order.

mod scan;
mod spread;
#[cfg(test)]
mod tests;

use cortexbench_core::pictures::Picture;
use cortexbench_core::stitch::{LENGTH, SAMPLES, STEP, Stitch, StitchOutput, first_sample};
use cortexbench_core::{Call, Failure, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Float, Kernel, Simd, Vector};

use self::scan::{Harris, Scan, TILE};
use self::spread::{Ranked, Spread};
use crate::pictures::{Blur, Responses};

/// The most rows of one task.
const BAND: usize = 120;
/// The corners of one task.
const BATCH: usize = 128;

pub(crate) fn solve<T: Real + Float>(
    _: &Stitch,
    image: &Picture,
    call: &mut Call,
) -> Result<StitchOutput<T>, Failure> {
    Ok(describe(&Engine::new()?.with_threads(call.threads()), image, call))
}

fn describe<T: Float>(engine: &Engine, image: &Picture, call: &mut Call) -> StitchOutput<T> {
    let (size @ [height, width], cpu) = (image.dim().into(), engine.cpu());
    let (blur, across) = (Blur::new(image.view(), 0), width.div_ceil(STEP));
    let mut samples = vec![T::zero(); height.div_ceil(STEP) * across];
    engine.with_team(60.0 * image.len() as f64, |team| {
        let rows = height
            .div_ceil(height.div_ceil(BAND).next_multiple_of(team.size()))
            .next_multiple_of(STEP);
        let mut bands = Vec::from_iter((0..height.div_ceil(rows)).map(|_| Ranked::default()));
        call.stage("candidates", || {
            let tasks = bands.iter_mut().zip(samples.chunks_mut(rows / STEP * across)).enumerate();
            let scratch = || (Responses::new(Harris, &blur, size, TILE + 2), Vec::new());
            team.for_each_with(
                tasks,
                scratch,
                |(responses, candidates), (n, (ranked, samples))| {
                    candidates.clear();
                    let rows = n * rows..height.min((n + 1) * rows);
                    cpu.run(Scan { responses, rows, width, candidates, samples });
                    *ranked = Ranked::new(candidates);
                },
            );
        });
        let corners = call.stage("spread", || cpu.run(Spread { bands: &bands, size }));
        let descriptors = call.stage("describe", || {
            let mut descriptors = vec![[T::zero(); LENGTH]; corners.len()];
            team.for_each(
                corners.chunks(BATCH).zip(descriptors.chunks_mut(BATCH)),
                |(corners, descriptors)| {
                    cpu.run(Describe { samples: &samples, size, corners, descriptors });
                },
            );
            descriptors
        });
        StitchOutput::new(corners, descriptors)
    })
}

struct Describe<'a, T> {
    /// The twice-blurred picture, at every fifth row and column.
    samples: &'a [T],
    size: [usize; 2],
    corners: &'a [[u32; 2]],
    descriptors: &'a mut [[T; LENGTH]],
}

impl<T: Float> Kernel<T> for Describe<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let ([height, width], zero) = (self.size, simd.splat(T::zero()));
        let (across, share) = (width.div_ceil(STEP), T::nearest(1.0 / LENGTH as f64));
        for (&[x, y], descriptor) in self.corners.iter().zip(self.descriptors) {
            let corner =
                first_sample(y as usize, height) * across + first_sample(x as usize, width);
            for i in 0..SAMPLES {
                // Taking one sample from all is exact, and makes a flat square exactly zero.
                for (j, &sample) in
                    self.samples[corner + i * across..][..SAMPLES].iter().enumerate()
                {
                    descriptor[j * SAMPLES + i] = sample - self.samples[corner];
                }
            }
            let (mut sum, mut squares) = (zero, zero);
            for part in descriptor.chunks_exact(S::LANES) {
                sum = sum + simd.load(part);
            }
            let mean = simd.splat(share * sum.sum());
            for part in descriptor.chunks_exact(S::LANES) {
                squares = squares.add_product(simd.load(part) - mean, simd.load(part) - mean);
            }
            let sigma = (share * squares.sum()).sqrt();
            let scale = simd.splat(if sigma > T::zero() { sigma.recip() } else { T::zero() });
            for part in descriptor.chunks_exact_mut(S::LANES) {
                ((simd.load(part) - mean) * scale).store(part);
            }
        }
    }
}
