//! A plane rotation of two vectors.

use crate::Float;

/// Replaces (x, y) by (c·x − s·y, s·x + c·y).
#[inline(always)]
pub(crate) fn rotate<T: Float>(x: &mut [T], y: &mut [T], cosine: T, sine: T) {
    for (x, y) in x.iter_mut().zip(y) {
        (*x, *y) = (cosine * *x - sine * *y, sine * *x + cosine * *y);
    }
}
