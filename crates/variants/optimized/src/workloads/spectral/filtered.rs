//! The largest eigenpairs of a sparse symmetric matrix whose spectrum ends at 1, by subspace
//! iteration with Chebyshev filters (Rutishauser, 1969; Zhou, Saad, Tiago and Chelikowsky, 2006).
//!
//! A polynomial that is small on [floor, cut] and grows fast above it turns a block of vectors
//! towards the top of the spectrum. Rayleigh–Ritz then separates them, and its least value is the
//! next cut. A block finds eigenvalues that coincide, which one Krylov sequence would miss.

use cortexbench_linalg::{Eigen, Engine, Error, Float, Spectrum};
use cortexbench_simd::Buffer;
use ndarray::{Array1, Array2, ArrayView2, ArrayViewMut2, Axis, s};

use super::sparse::{Sparse, Step};

/// It is not worth starting with a budget of fewer products.
const FEWEST_PRODUCTS: f64 = 60.0;
/// The highest degree between two looks at the residuals.
const MAX_DEGREE: f64 = 50.0;

/// Eigenvalues, and their vectors as columns.
pub(super) type Pairs<T> = (Array1<T>, Array2<T>);

/// The residual at which a matrix of this order counts as solved.
pub(super) fn tolerance<T: Float>(order: usize) -> f64 {
    4.0 * (order as f64).sqrt() * T::epsilon().widened()
}

/// The k largest pairs, descending, or `None` once it looks to take more flops than are allowed.
pub(super) fn largest<T: Float>(
    engine: &Engine,
    a: &Sparse<T>,
    floor: f64,
    k: usize,
    allowed_flops: f64,
) -> Result<Option<Pairs<T>>, Error> {
    let (n, epsilon) = (a.order, T::epsilon().widened());
    let width = (k + (k / 2).max(6)).next_multiple_of(engine.cpu().lanes::<T>());
    // In products with the block.
    let product_flops = 2.0 * (a.nonzeros() * width) as f64;
    let ritz_cost = 1.0 + 30.0 * (n * width * width) as f64 / product_flops;
    let mut budget = allowed_flops / product_flops;
    if budget < FEWEST_PRODUCTS + 4.0 * ritz_cost {
        return Ok(None);
    }

    let tolerance = tolerance::<T>(n);
    let mut random = fastrand::Rng::with_seed(0xb10c);
    let mut block = Array2::from_shape_simple_fn((n, width), || T::nearest(random.f64() - 0.5));
    let mut is_random = true;
    while budget > 0.0 {
        let ((values, vectors), residual) = rayleigh_ritz(engine, a, block, k)?;
        if residual <= tolerance {
            let vectors = vectors.slice(s![.., ..k]).to_owned();
            return Ok(Some((values.slice_move(s![..k]), vectors)));
        }
        let filter = Filter::new(floor, values[width - 1].widened());
        let needed = (4.0 * residual / tolerance).ln() / filter.growth(values[k - 1].widened());
        if needed > budget && !is_random {
            break;
        }
        // Growth past 1/√ε would drown the slower vectors in the rounding of the faster.
        let safe = -0.5 * epsilon.ln() / filter.growth(1.0);
        let degree = needed.min(safe).min(MAX_DEGREE).ceil();
        block = recur(engine, a, vectors.view(), filter.steps(degree as usize));
        (budget, is_random) = (budget - degree - ritz_cost, false);
    }
    Ok(None)
}

/// The best eigenpairs within the block's span, and the worst ‖A·z − θ·z‖ of the first k.
pub(super) fn rayleigh_ritz<T: Float>(
    engine: &Engine,
    a: &Sparse<T>,
    mut block: Array2<T>,
    k: usize,
) -> Result<(Pairs<T>, f64), Error> {
    block *= &column_lengths(&block).mapv(|length| length.max(T::epsilon()).recip());
    let basis = engine.svd(&block)?.u;
    let product = Step { a: T::one(), b: T::zero(), c: T::zero() };
    let image = recur(engine, a, basis.view(), [product].into_iter());
    let projected = engine.multiply(basis.t(), &image)?;
    let Eigen { values, vectors: turn, .. } =
        engine.eigen(&projected, Spectrum::Largest(basis.ncols()))?;
    let vectors = engine.multiply(&basis, &turn)?;
    let missed = engine.multiply(&image, &turn)? - &vectors * &values;
    let residual = column_lengths(&missed).iter().take(k).fold(0.0, |a, b| b.widened().max(a));
    Ok(((values, vectors), residual))
}

fn column_lengths<T: Float>(a: &Array2<T>) -> Array1<T> {
    a.fold_axis(Axis(0), T::zero(), |&sum, &value| sum + value * value).sqrt()
}

/// Takes the steps of a three-term recurrence from `start`.
fn recur<T: Float>(
    engine: &Engine,
    a: &Sparse<T>,
    start: ArrayView2<'_, T>,
    steps: impl ExactSizeIterator<Item = Step<T>>,
) -> Array2<T> {
    let (rows, columns) = start.dim();
    let padded = (rows, columns.next_multiple_of(engine.cpu().lanes::<T>()));
    let [mut current, mut before] = [(); 2].map(|()| Buffer::zeros(rows * padded.1));
    let target = ArrayViewMut2::from_shape(padded, &mut current[..]).expect("it has that length");
    target.slice_move(s![.., ..columns]).assign(&start);
    engine.with_team(2.0 * (steps.len() * a.nonzeros() * start.ncols()) as f64, |team| {
        for step in steps {
            a.apply(engine.cpu(), team, step, &current, &mut before);
            std::mem::swap(&mut current, &mut before);
        }
    });
    let result = ArrayView2::from_shape(padded, &current[..]).expect("as above");
    result.slice(s![.., ..columns]).to_owned()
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

    /// T₁ = t·T₀, and Tⱼ₊₁ = 2t·Tⱼ − Tⱼ₋₁.
    fn steps<T: Float>(&self, degree: usize) -> impl ExactSizeIterator<Item = Step<T>> {
        (0..degree).map(|j| {
            let (a, c) = if j == 0 { (1.0, 0.0) } else { (2.0, -1.0) };
            Step {
                a: T::nearest(a / self.radius),
                b: T::nearest(-a * self.centre / self.radius),
                c: T::nearest(c),
            }
        })
    }
}
