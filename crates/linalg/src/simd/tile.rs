//! The micro-kernel of the matrix product: a tile of sums that stays in registers.

use super::{Simd, Vector};
use crate::Float;

/// Some rows of the left operand, and some whole vectors of each row of the right one. Strides are
/// in elements.
#[derive(Clone, Copy)]
pub(crate) struct TileOperands<T> {
    pub(crate) depth: usize,
    pub(crate) left: *const T,
    pub(crate) left_row_stride: usize,
    pub(crate) left_column_stride: usize,
    pub(crate) right: *const T,
    pub(crate) right_stride: usize,
}

/// Σ over k of column k of the left operand, broadcast, times row k of the right one.
///
/// # Safety
/// The operands must cover `ROWS` rows, `VECTORS` vectors and their depth.
#[inline(always)]
pub(super) unsafe fn outer_products<
    T: Float,
    S: Simd<T>,
    const ROWS: usize,
    const VECTORS: usize,
>(
    simd: S,
    operands: TileOperands<T>,
) -> [[S::Vector; VECTORS]; ROWS] {
    let TileOperands { mut left, mut right, .. } = operands;
    let mut sums = [[simd.splat(T::zero()); VECTORS]; ROWS];
    // Not unrolled: the compiler would hoist the loads and spill the sums.
    for _ in 0..operands.depth {
        let mut row = [simd.splat(T::zero()); VECTORS];
        for (j, vector) in row.iter_mut().enumerate() {
            // SAFETY: the caller vouches for the right operand.
            *vector = unsafe { simd.read(right.add(j * S::LANES)) };
        }
        for (i, sums) in sums.iter_mut().enumerate() {
            // SAFETY: the caller vouches for the left operand.
            let factor = simd.splat(unsafe { *left.add(i * operands.left_row_stride) });
            for j in 0..VECTORS {
                sums[j] = sums[j].add_product(factor, row[j]);
            }
        }
        left = left.wrapping_add(operands.left_column_stride);
        right = right.wrapping_add(operands.right_stride);
    }
    sums
}
