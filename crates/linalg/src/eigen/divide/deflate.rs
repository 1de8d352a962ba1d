//! Sets aside the eigenpairs of the halves that a merge would not change.
//!
//! In D + ρ·z·zᵀ, pair i stays if ρ·zᵢ is negligible. Where two values are close, a rotation of
//! their vectors moves one's z onto the other, and the first then stays too. What remains has
//! distinct poles and nonzero weights, as the secular equation needs.

use super::Block;
use crate::Float;
use crate::eigen::ascending_order;
use crate::kernels::rotate::rotate;

/// The half of the block in which an eigenvector is not zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    First,
    Both,
    Second,
}

/// An eigenpair of a half that takes part in the merge.
#[derive(Clone, Copy)]
pub(super) struct Pole<T> {
    pub(super) row: usize,
    pub(super) z: T,
    pub(super) support: Support,
}

/// The poles that remain, ascending. `z` has norm 1, and `tolerance` is the error allowed.
pub(super) fn deflate<T: Float>(
    block: &mut Block<'_, T>,
    rho: T,
    z: &[T],
    tolerance: T,
) -> Vec<Pole<T>> {
    let middle = block.middle();
    let mut poles: Vec<Pole<T>> = Vec::with_capacity(z.len());
    for row in ascending_order(block.values) {
        if rho * z[row].abs() <= tolerance {
            continue;
        }
        let support = if row < middle { Support::First } else { Support::Second };
        let pole = Pole { row, z: z[row], support };
        match poles.last_mut() {
            Some(previous) if are_close(block, previous, &pole, tolerance) => {
                *previous = absorb(block, previous, &pole);
            }
            _ => poles.push(pole),
        }
    }
    poles
}

/// Whether the rotation would leave a negligible coupling, gap·c·s, between the two.
fn are_close<T: Float>(block: &Block<'_, T>, low: &Pole<T>, high: &Pole<T>, tolerance: T) -> bool {
    let gap = block.values[high.row] - block.values[low.row];
    gap * (low.z * high.z).abs() <= tolerance * (low.z * low.z + high.z * high.z)
}

/// Rotates all of the two's z into `high`, which is returned. `low` is then an eigenpair.
fn absorb<T: Float>(block: &mut Block<'_, T>, low: &Pole<T>, high: &Pole<T>) -> Pole<T> {
    let radius = (low.z.widened().powi(2) + high.z.widened().powi(2)).sqrt();
    let [cosine, sine] = [high.z, low.z].map(|z| T::nearest(z.widened() / radius));

    let moved = (block.values[high.row] - block.values[low.row]) * sine * sine;
    block.values[low.row] += moved;
    block.values[high.row] -= moved;

    let columns = |row: usize| {
        let start = row * block.stride + block.offset;
        start..start + block.values.len()
    };
    let rows = [columns(low.row), columns(high.row)];
    let [x, y] = block.rows.get_disjoint_mut(rows).expect("two poles have two rows");
    block.cpu.vectorize(
        #[inline(always)]
        || rotate(x, y, cosine, sine),
    );

    let support = if low.support == high.support { high.support } else { Support::Both };
    Pole { row: high.row, z: T::nearest(radius), support }
}
