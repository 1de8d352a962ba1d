//! What the vision workloads share. They stream rows through small rings, on tiles that stay in cache.

mod blur;
mod discs;
mod responses;

use std::ops::Range;

pub(crate) use self::blur::{Blur, binomial};
pub(crate) use self::discs::Discs;
pub(crate) use self::responses::{Operator, Responses};

/// The places in a buffer of `length` that hold the columns `inside`, if its first holds column `left`.
#[inline(always)]
pub(crate) fn overlap(inside: &Range<isize>, left: isize, length: usize) -> Range<usize> {
    let place = |column: isize| (column - left).clamp(0, length as isize) as usize;
    place(inside.start)..place(inside.end.max(inside.start))
}

/// Sets all but some places of a row to a value.
#[inline(always)]
pub(crate) fn fill_outside<T: Copy>(row: &mut [T], kept: Range<usize>, value: T) {
    if kept.len() < row.len() {
        row[..kept.start].fill(value);
        row[kept.end..].fill(value);
    }
}
