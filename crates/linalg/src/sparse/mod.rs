//! Products of a matrix whose cells are mostly zero, as counts of words or genes are.
//!
//! The sum's terms are cut into blocks, whose nonzeros are listed. A task takes a strip of the output's
//! columns through all the blocks, and multiplies each one's lists by a dense strip of the other operand.
//! The work is in proportion to the nonzeros.

mod gram;
mod lists;
mod multiply;

pub(crate) use gram::add_gram;

use crate::kernels::sparse::{STRIP_ROWS, STRIP_VECTORS};
use crate::{Engine, Float};

/// The cells that are listed at once, which bounds the lists' memory.
const LISTED_CELLS: usize = 1 << 22;

/// The time that a cell takes if it meets so many vectors. The unit is a dense product's multiply-add, so
/// the dense product takes `vectors`.
pub(crate) fn cell_cost(density: f64, vectors: f64) -> f64 {
    const FINDING: f64 = 1.5;
    const LISTING: f64 = 22.0;
    // Each block ends by adding its sums to the output.
    const WRITING: f64 = 0.08;
    const MULTIPLYING: f64 = 1.3;
    FINDING
        + WRITING * vectors
        + density * (LISTING + MULTIPLYING * (vectors + STRIP_VECTORS as f64 / 2.0))
}

/// The rows and the columns of a strip.
fn strip_shape<T: Float>(engine: &Engine) -> (usize, usize) {
    let width = STRIP_VECTORS * engine.cpu.lanes::<T>();
    ((engine.tuning.strip_bytes / (width * size_of::<T>())).clamp(1, STRIP_ROWS), width)
}
