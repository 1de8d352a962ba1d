//! Whether dense rows are fitted directly, through the smaller of AᵀA and A·Aᵀ, or by iteration.

use cortexbench_linalg::Krylov;

use crate::options::Keep;
use crate::sparse::narrow::{BLOCK_CELLS, is_narrow};
use crate::{Float, Pca};

/// The products that iteration usually takes to reach rounding error, and a loose tolerance.
const USUAL_PRODUCTS: f64 = 14.0;
const FEWEST_PRODUCTS: f64 = 5.0;
/// Reading an element from memory takes about as long as this many bytes of multiply-adds.
const READING_BYTES: f64 = 56.0;
/// The direct method holds about so many square matrices.
const SQUARES: f64 = 5.0;
/// Elements that are too few to be worth saving.
const SMALL_MEMORY: f64 = 4e6;
/// A slow iteration may be rescued in so many elements, or in this share of the table's own.
const MODERATE_MEMORY: f64 = 3e7;
const MODERATE_SHARE: f64 = 0.6;
/// Forming the Gram matrix holds so many square matrices.
const GRAM_SQUARES: f64 = 2.0;
/// Iterating on the Gram matrix takes about so many flops for each of its elements and each component.
const GRAM_ITERATION_FLOPS: f64 = 100.0;

pub(crate) struct Iteration {
    pub(crate) krylov: Krylov,
    pub(crate) fallback: Option<Fallback>,
}

/// What takes over from an iteration that gives up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fallback {
    Direct,
    /// The same iteration on the Gram matrix of the shorter side, whose products cost far less.
    Gram,
}

impl Pca {
    pub(crate) fn krylov(&self, count: usize) -> Krylov {
        Krylov::new(count).tolerance(self.tolerance.unwrap_or(0.0))
    }

    /// The iteration for this shape, unless the direct method is faster. Where the memory allows
    /// another method, the iteration gives up once that looks to be cheaper.
    pub(crate) fn iteration<T: Float>(&self, rows: usize, columns: usize) -> Option<Iteration> {
        let Keep::Count(count) = self.keep else { return None };
        let krylov = self.krylov(count).dense_blocks(&self.chosen_engine().ok()?);
        let (n, m, short) = (rows as f64, columns as f64, rows.min(columns) as f64);
        let (width, basis) = (krylov.block_width::<T>() as f64, krylov.basis_len::<T>() as f64);

        // Both are in flops at the rate of a product. The reduction runs at a third of that.
        let direct = n * m * short + 4.0 * short.powi(3);
        let product = 4.0 * n * m * (width + READING_BYTES / size_of::<T>() as f64);
        let product = product + 12.0 * m * basis * width;
        let digits = (self.tolerance.unwrap_or(0.0).ln() / f64::EPSILON.ln()).clamp(0.0, 1.0);
        let usual = FEWEST_PRODUCTS + digits * (USUAL_PRODUCTS - FEWEST_PRODUCTS);
        let expected = usual + 3.0 * (count as f64 / width - 1.0).max(0.0);

        // With few rows, the direct method also copies the data.
        let memory = SQUARES * short * short + if rows <= columns { n * m } else { 0.0 };
        let is_small = memory <= SMALL_MEMORY.max(n * m / 4.0).max(2.0 * (n + m) * basis);
        let (fallback, cost) = match () {
            () if is_small => (Fallback::Direct, direct),
            () if GRAM_SQUARES * short * short <= MODERATE_MEMORY.max(MODERATE_SHARE * n * m) => {
                let iterating =
                    (GRAM_ITERATION_FLOPS * count as f64).min(4.0 * short) * short * short;
                (Fallback::Gram, n * m * short + iterating)
            }
            () => return Some(Iteration { krylov, fallback: None }),
        };
        let affordable = cost / product;
        let most = if is_small { affordable } else { (2.0 * affordable).max(2.0 * expected) };
        let krylov = krylov.most_products(most as usize).patience(affordable as usize);
        (!is_small || affordable >= expected)
            .then_some(Iteration { krylov, fallback: Some(fallback) })
    }

    /// The iteration on a Gram matrix of this order, and whether the direct method may take over from it.
    pub(crate) fn iteration_on_gram<T: Float>(&self, count: usize, order: usize) -> (Krylov, bool) {
        let (krylov, order) = (self.krylov(count).narrow_blocks().at_most(order), order as f64);
        if SQUARES * order * order > MODERATE_MEMORY {
            return (krylov, false);
        }
        // The direct method costs 4·order³ flops, and a product with its orthogonalisation the following.
        let product = krylov.block_width::<T>() as f64
            * order
            * (3.0 * order + 12.0 * krylov.basis_len::<T>() as f64);
        (krylov.most_products((4.0 * order.powi(3) / product) as usize), true)
    }

    /// Estimates the most bytes that a fit holds beside its input. This is for the Python package
    /// and the program, and is not stable.
    #[doc(hidden)]
    pub fn working_bytes<T: Float>(&self, rows: usize, columns: usize, is_sparse: bool) -> f64 {
        let (n, m, short) = (rows as f64, columns as f64, rows.min(columns) as f64);
        let fallback = self.iteration::<T>(rows, columns).map(|iteration| iteration.fallback);
        let iterates = is_sparse || fallback == Some(None);
        let elements = match self.keep {
            _ if is_sparse && is_narrow(rows, columns) => SQUARES * m * m + BLOCK_CELLS as f64,
            Keep::Count(count) if iterates => {
                let krylov = self.krylov(count.min(columns));
                let krylov = if is_sparse { krylov.narrow_blocks() } else { krylov };
                2.0 * m * (krylov.basis_len::<T>() as f64).min(m)
                    + 2.0 * n * krylov.block_width::<T>().min(columns) as f64
            }
            Keep::Count(count) if fallback == Some(Some(Fallback::Gram)) => {
                let (_, may_be_direct) = self.iteration_on_gram::<T>(count, rows.min(columns));
                let squares = if may_be_direct { SQUARES } else { GRAM_SQUARES };
                squares * short * short + 2.0 * m * self.krylov(count).basis_len::<T>() as f64
            }
            Keep::Share(_) if is_sparse => 256.0 * (n + m),
            _ if is_sparse && rows > columns => SQUARES * m * m + 200.0 * n,
            _ if rows <= columns => SQUARES * short * short + 3.0 * n * m,
            _ => SQUARES * short * short,
        };
        8.0 * elements
    }

    /// Whether rows of so many columns are worth holding, since a fit of enough of them iterates.
    /// This is for the `cortexbench` program, and is not stable.
    #[doc(hidden)]
    pub fn may_iterate<T: Float>(&self, columns: usize) -> bool {
        self.iteration::<T>(columns + 1, columns).is_some()
    }
}
