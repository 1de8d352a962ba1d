//! The product of sparse columns with a dense strip.
//!
//! Each nonzero of a column adds a multiple of one of the strip's rows to sums that stay in registers.

use cortexbench_simd::{Kernel, MAX_LANES, Simd, Vector};

use crate::Float;

/// The vectors across a strip. So many independent sums hide the latency of a multiply-add.
pub(crate) const STRIP_VECTORS: usize = 8;
/// The rows of a strip. Any byte is one of them, so the kernel needs no check of its bounds.
pub(crate) const STRIP_ROWS: usize = 1 << u8::BITS;

/// For each column c, adds cᵀ·strip to the next row of `out`, which may be of a wider type.
pub(crate) struct MultiplySparse<'a, T, W> {
    /// The place of each column's first nonzero, and then the end of the last.
    pub(crate) starts: &'a [u32],
    pub(crate) rows: &'a [u8],
    pub(crate) values: &'a [T],
    pub(crate) strip: &'a [T],
    pub(crate) out: &'a mut [W],
}

impl<T: Float, W: Float> Kernel<T> for MultiplySparse<'_, T, W> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let width = STRIP_VECTORS * S::LANES;
        let strip = &self.strip[..STRIP_ROWS * width];
        for (ends, out) in self.starts.windows(2).zip(self.out.chunks_exact_mut(width)) {
            let places = ends[0] as usize..ends[1] as usize;
            let mut sums = [simd.splat(T::zero()); STRIP_VECTORS];
            for (&row, &value) in self.rows[places.clone()].iter().zip(&self.values[places]) {
                let (row, factor) =
                    (&strip[usize::from(row) * width..][..width], simd.splat(value));
                for (index, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add_product(factor, simd.load(&row[index * S::LANES..]));
                }
            }
            for (sum, out) in sums.into_iter().zip(out.chunks_exact_mut(S::LANES)) {
                let mut lanes = [T::zero(); MAX_LANES];
                sum.store(&mut lanes);
                out.iter_mut()
                    .zip(lanes)
                    .for_each(|(out, lane)| *out += W::nearest(lane.widened()));
            }
        }
    }
}
