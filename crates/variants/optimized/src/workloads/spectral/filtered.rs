//! The largest eigenpairs of a sparse symmetric matrix whose spectrum ends at 1, by subspace
//! iteration with Chebyshev filters (Rutishauser, 1969; Zhou, Saad, Tiago and Chelikowsky, 2006).
//!
//! A polynomial that is small on [floor, cut] and grows fast above it turns a block of vectors
//! towards the top of the spectrum. Rayleigh–Ritz then separates them, and its least value is the
//! next cut. A block finds eigenvalues that coincide, which one Krylov sequence would miss.
//!
//! For Ritz pairs with the residuals R, p(A)·X = X·p(Θ) + Z, where Z follows from R alone (Kodali, Ramakrishnan
//! and Motamarri, 2025). An error in Z shrinks with R, so Z is found in `f32`, from A's larger elements. Only
//! the residuals need the whole of A.

use cortexbench_linalg::{Engine, Error, Float};
use cortexbench_simd::Buffer;
use itertools::izip;
use ndarray::{Array1, Array2};

use super::ritz::{Pairs, Ritz, column_lengths, tolerance};
use super::sparse::{Sparse, Step};

/// It is not worth starting with a budget of fewer products, and fewer looks at the residuals.
const FEWEST_PRODUCTS: f64 = 30.0;
const FEWEST_LOOKS: f64 = 4.0;
/// So many first looks leave residuals far above the filter's errors, and use its matrix too.
const COARSE_LOOKS: usize = 2;
/// The highest degree between two looks.
const MAX_DEGREE: f64 = 50.0;
/// The filter drops elements below this over the order, so that no row loses more than this.
const DROPPED: f64 = 2e-3;
/// The most that a filter may raise a vector. More would drown the slower ones in the errors of the faster.
const MOST_GROWTH: f64 = 2e5;

/// The k largest pairs, descending, or `None` once it looks to take more flops than are allowed.
pub(super) fn largest<T: Float>(
    engine: &Engine,
    a: &Sparse<T>,
    floor: f64,
    k: usize,
    allowed_flops: f64,
) -> Result<Option<Pairs<T>>, Error> {
    let n = a.order;
    let width = (k + (k / 2).max(6)).next_multiple_of(engine.cpu().lanes::<f32>().min(8));
    let look_flops = (2 * a.nonzeros() * width + 30 * n * width * width) as f64;
    if allowed_flops < FEWEST_LOOKS * look_flops {
        return Ok(None);
    }
    let coarse = a.larger_elements(T::nearest(DROPPED / n as f64));
    // The budget is in products with the block, which in `f32` may run at twice the rate.
    let product_flops =
        (2 * (coarse.nonzeros() + 4 * n) * width * size_of::<f32>() / size_of::<T>()) as f64;
    let (look_cost, budget) = (look_flops / product_flops, allowed_flops / product_flops);
    if budget < FEWEST_PRODUCTS + FEWEST_LOOKS * look_cost {
        return Ok(None);
    }

    let tolerance = tolerance::<T>(n);
    let mut random = fastrand::Rng::with_seed(0xb10c);
    let mut block = Array2::from_shape_simple_fn((n, width), || T::nearest(random.f64() - 0.5));
    // What is spent is no reason to give up, since the other method costs the same whenever it starts.
    let mut spent = 0.0;
    for look in 0.. {
        let is_exact = look >= COARSE_LOOKS;
        let ritz = if is_exact {
            Ritz::new(engine, a, block)?
        } else {
            Ritz::new(engine, &coarse, block)?
        };
        let residual = ritz.worst_residual(k);
        if is_exact && residual <= tolerance {
            return Ok(Some(ritz.into_first(k)));
        }
        let filter = Filter::new(floor, ritz.values[width - 1].widened());
        let growth = filter.growth(ritz.values[k - 1].widened());
        let needed = (4.0 * residual / tolerance).ln().max(1.0) / growth;
        // The first block is random, and says nothing of the spectrum.
        if (needed > budget && look > 0) || spent > 2.0 * budget {
            break;
        }
        let degree = needed.min(MOST_GROWTH.ln() / filter.growth(1.0)).min(MAX_DEGREE).ceil();
        block = filter.apply(engine, &coarse, ritz, degree as usize);
        spent += degree + look_cost;
    }
    Ok(None)
}

/// Maps the interval to be damped onto [−1, 1].
struct Filter {
    centre: f64,
    radius: f64,
}

impl Filter {
    fn new(floor: f64, cut: f64) -> Self {
        let cut = cut.max(floor + 1e-3).min(1.0);
        Self { centre: 0.5 * (cut + floor), radius: 0.5 * (cut - floor) }
    }

    /// The logarithm of the factor that each degree gives an eigenvalue.
    fn growth(&self, value: f64) -> f64 {
        ((value - self.centre) / self.radius).max(1.0).acosh()
    }

    /// Applies Chebyshev's polynomial T of this degree to the Ritz vectors. With t for the mapped matrix and
    /// τⱼ for Tⱼ of the mapped values, Z₀ = 0, Z₁ = R / radius, and Zⱼ₊₁ = 2t·Zⱼ − Zⱼ₋₁ + 2R·τⱼ / radius.
    fn apply<T: Float>(
        &self,
        engine: &Engine,
        a: &Sparse<f32>,
        ritz: Ritz<T>,
        degree: usize,
    ) -> Array2<T> {
        let (cpu, Ritz { values, mut vectors, residuals }) = (engine.cpu(), ritz);
        // Residuals are scaled to about 1, so that no product is subnormal.
        let sizes = column_lengths(&residuals).mapv(|length| length.max(T::epsilon().powi(2)));
        let scales = sizes.mapv(|size| 1.0 / (size.widened() * self.radius));
        let source = a
            .padded_block(cpu, residuals.view(), |column, r| (r.widened() * scales[column]) as f32);
        let (width, mut current, mut before) =
            (source.len() / a.order, Buffer::zeros(source.len()), Buffer::zeros(source.len()));
        current.copy_from_slice(&source);

        let mapped = values.mapv(|value| (value.widened() - self.centre) / self.radius);
        let (mut taus, mut taus_before, mut factors) =
            (mapped.clone(), Array1::ones(mapped.len()), vec![0.0; width]);
        let step =
            Step { a: (2.0 / self.radius) as f32, b: (-2.0 * self.centre / self.radius) as f32 };
        engine.with_team(2.0 * (degree * a.nonzeros() * width) as f64, |team| {
            for _ in 1..degree {
                factors
                    .iter_mut()
                    .zip(&taus)
                    .for_each(|(factor, tau)| *factor = (2.0 * tau) as f32);
                cpu.vectorize(
                    #[inline(always)]
                    || {
                        for (row, source) in
                            before.chunks_exact_mut(width).zip(source.chunks_exact(width))
                        {
                            izip!(row, source, &factors)
                                .for_each(|(z, r, factor)| *z = r * factor - *z);
                        }
                    },
                );
                a.add_product(cpu, team, step, &current, &mut before);
                std::mem::swap(&mut current, &mut before);
                taus_before = 2.0 * &mapped * &taus - &taus_before;
                std::mem::swap(&mut taus, &mut taus_before);
            }
        });
        let (taus, sizes) = (taus.mapv(T::nearest).to_vec(), sizes.to_vec());
        for (row, z) in vectors.rows_mut().into_iter().zip(current.chunks(width)) {
            let terms =
                izip!(row.into_slice().expect("the vectors are row-major"), z, &taus, &sizes);
            terms.for_each(|(x, &z, &tau, &size)| *x = *x * tau + T::nearest(z.into()) * size);
        }
        vectors
    }
}
