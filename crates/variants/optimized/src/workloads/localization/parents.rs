//! σ, by the original's own subtractions, whose rounding decides it.

use cortexbench_core::localization::{DENSITY, uniform};
use cortexbench_simd::{Kernel, Simd, Vector};

use crate::bits::set_bits;

/// The seed of particle j lasts for about n/(j + 1) weights, so this takes n·ln n steps.
pub(super) struct Parents {
    pub(super) count: usize,
}

impl Kernel<f32> for Parents {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<S: Simd<f32>>(self, simd: S) -> Vec<u32> {
        let seeds = Vec::from_iter((0..self.count).map(|j| uniform(j, 0)));
        let density = |&seed: &f32| f64::from(-seed / 2.0).exp() as f32 * DENSITY;
        let mut weights = Vec::from_iter(seeds.iter().map(density));
        let total: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        let mut parents = vec![self.count as u32 - 1; self.count];
        for (seeds, parents) in seeds.chunks(S::LANES).zip(parents.chunks_mut(S::LANES)) {
            let (mut rests, mut open) = (simd.load_padded(seeds), (1 << seeds.len()) - 1);
            for (i, &weight) in (0..).zip(&weights) {
                rests = rests - simd.splat(weight);
                let spent = simd.splat(0.0).at_least(rests) & open;
                set_bits(spent.into()).for_each(|lane| parents[lane] = i);
                open ^= spent;
                if open == 0 {
                    break;
                }
            }
        }
        parents
    }
}
