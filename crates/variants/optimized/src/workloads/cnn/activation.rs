//! A·tanh(B·s) in vectors, with one division.
//!
//! Padé's approximant of eᶻ is P(z)/P(−z), so tanh(z/2) is nearly the odd part of P over its even part. That
//! is taken at a fraction of the argument, which is then doubled by tanh 2x = 2pq/(p² + q²), where
//! tanh x = p/q. With degree n and k doublings, the error is about 2^(−2n(k + 1)).

use cortexbench_core::cnn::{AMPLITUDE, STEEPNESS};
use cortexbench_simd::{Element, Simd, Vector};

#[inline(always)]
pub(super) fn activate<T: Element, S: Simd<T>>(simd: S, sums: S::Vector) -> S::Vector {
    if size_of::<T>() == size_of::<f32>() {
        by_doubling(simd, sums, const { coefficients::<7>(1) }, 1, 9.0)
    } else {
        by_doubling(simd, sums, const { coefficients::<10>(2) }, 2, 19.0)
    }
}

/// Those of P(2·B·s/2ᵏ) as a polynomial in s, from the constant one up.
const fn coefficients<const TERMS: usize>(doublings: usize) -> [f64; TERMS] {
    let (degree, scale) = ((TERMS - 1) as f64, 2.0 * STEEPNESS / (1 << doublings) as f64);
    let (mut all, mut power) = ([1.0; TERMS], 1);
    while power < TERMS {
        let last = (power - 1) as f64;
        all[power] =
            all[power - 1] * scale * (degree - last) / ((2.0 * degree - last) * (last + 1.0));
        power += 1;
    }
    all
}

/// Past ±`saturation`, tanh rounds to ±1.
#[inline(always)]
fn by_doubling<T: Element, S: Simd<T>, const TERMS: usize>(
    simd: S,
    sums: S::Vector,
    coefficients: [f64; TERMS],
    doublings: usize,
    saturation: f64,
) -> S::Vector {
    let bound = T::nearest(saturation / STEEPNESS);
    let s = sums.min(simd.splat(bound)).max(simd.splat(-bound));
    let (square, mut parts) = (s * s, [s; 2]);
    for power in (0..TERMS).rev() {
        let (coefficient, part) =
            (simd.splat(T::nearest(coefficients[power])), &mut parts[power % 2]);
        *part =
            if power + 2 < TERMS { coefficient.add_product(*part, square) } else { coefficient };
    }
    let (mut p, mut q) = (s * parts[1], parts[0]);
    for doubling in 1..=doublings {
        let factor = T::nearest(if doubling == doublings { 2.0 * AMPLITUDE } else { 2.0 });
        (p, q) = (simd.splat(factor) * p * q, (p * p).add_product(q, q));
    }
    p / q
}

#[cfg(test)]
mod tests {
    use cortexbench_simd::{Float, Kernel, MAX_LANES};

    use super::*;
    use crate::testing::engines;

    struct WorstError;

    impl<T: Float> Kernel<T> for WorstError {
        type Output = f64;

        #[inline(always)]
        fn run<S: Simd<T>>(self, simd: S) -> f64 {
            let (mut worst, mut lanes) = (0.0_f64, [T::zero(); MAX_LANES]);
            for sum in (-4000..4000).map(|step| f64::from(step) / 97.0).chain([1e-30, -1e30]) {
                activate(simd, simd.splat(T::nearest(sum))).store(&mut lanes);
                let exact = AMPLITUDE * (STEEPNESS * T::nearest(sum).widened()).tanh();
                let error = (lanes[0].widened() - exact).abs() / T::epsilon().widened();
                assert!(error.is_finite(), "{sum}");
                worst = worst.max(error);
            }
            worst
        }
    }

    #[test]
    fn the_error_is_a_few_roundings_at_any_sum() {
        for cpu in engines().iter().map(|engine| engine.cpu()) {
            let errors = [cpu.run::<f32, _>(WorstError), cpu.run::<f64, _>(WorstError)];
            assert!(errors.iter().all(|&error| error < 4.0 * AMPLITUDE), "{cpu:?}: {errors:?}");
        }
    }
}
