//! Whether dense rows are fitted directly, through the smaller of AᵀA and A·Aᵀ, or by iteration.

use cortexbench_linalg::Krylov;

use crate::options::Keep;
use crate::sparse::narrow::{BLOCK_CELLS, is_narrow};
use crate::{Float, Pca};

/// The products that iteration usually takes to reach rounding error, and a loose tolerance.
const USUAL_PRODUCTS: f64 = 14.0;
const FEWEST_PRODUCTS: f64 = 5.0;
/// Reading an element from memory takes about as long as this many bytes of multiply-adds.
const READING_BYTES: f64 = 160.0;
/// The direct method holds about so many square matrices.
const SQUARES: f64 = 5.0;
/// Elements that are too few to be worth saving.
const SMALL_MEMORY: f64 = 4e6;
/// The direct method may take so many elements to rescue an iteration that is slow to converge.
const MODERATE_MEMORY: f64 = 3e7;

pub(crate) struct Iteration {
    pub(crate) krylov: Krylov,
    /// Whether the direct method takes over if it does not converge.
    pub(crate) has_fallback: bool,
}

impl Pca {
    pub(crate) fn krylov(&self, count: usize) -> Krylov {
        Krylov::new(count).tolerance(self.tolerance.unwrap_or(0.0))
    }

    /// The iteration for this shape, unless the direct method is faster. Where that would take little
    /// memory, the iteration gives up once it has cost as much. Where it would take a moderate
    /// amount, the iteration first gets several times as long.
    pub(crate) fn iteration<T: Float>(&self, rows: usize, columns: usize) -> Option<Iteration> {
        let Keep::Count(count) = self.keep else { return None };
        let krylov = self.krylov(count);
        let (n, m, short) = (rows as f64, columns as f64, rows.min(columns) as f64);
        let (width, basis) = (krylov.block_width::<T>() as f64, krylov.basis_len::<T>() as f64);

        // Both are in flops at the rate of a product. The reduction runs at a third of that.
        let direct = n * m * short + 4.0 * short.powi(3);
        let product = 4.0 * n * m * (width + READING_BYTES / size_of::<T>() as f64);
        let affordable = direct / (product + 12.0 * m * basis * width);
        let digits = (self.tolerance.unwrap_or(0.0).ln() / f64::EPSILON.ln()).clamp(0.0, 1.0);
        let usual = FEWEST_PRODUCTS + digits * (USUAL_PRODUCTS - FEWEST_PRODUCTS);
        let expected = usual + 2.0 * (count as f64 / width - 1.0).max(0.0);

        // With few rows, the direct method also copies the data.
        let memory = SQUARES * short * short + if rows <= columns { n * m } else { 0.0 };
        let is_small = memory <= SMALL_MEMORY.max(n * m / 4.0).max(2.0 * (n + m) * basis);
        let has_fallback = is_small || memory <= MODERATE_MEMORY;
        let patience = if is_small { affordable } else { (3.0 * affordable).max(4.0 * expected) };
        let krylov = if has_fallback { krylov.most_products(patience as usize) } else { krylov };
        (!is_small || affordable >= expected).then_some(Iteration { krylov, has_fallback })
    }

    /// Estimates the most bytes that a fit holds beside its input. This is for the Python package
    /// and the program, and is not stable.
    #[doc(hidden)]
    pub fn working_bytes<T: Float>(&self, rows: usize, columns: usize, is_sparse: bool) -> f64 {
        let (n, m, short) = (rows as f64, columns as f64, rows.min(columns) as f64);
        let iterates =
            is_sparse || self.iteration::<T>(rows, columns).is_some_and(|it| !it.has_fallback);
        let elements = match self.keep {
            _ if is_sparse && is_narrow(rows, columns) => SQUARES * m * m + BLOCK_CELLS as f64,
            Keep::Count(count) if iterates => {
                let krylov = self.krylov(count.min(columns));
                let krylov = if is_sparse { krylov.narrow_blocks() } else { krylov };
                2.0 * m * (krylov.basis_len::<T>() as f64).min(m)
                    + 2.0 * n * krylov.block_width::<T>().min(columns) as f64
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
