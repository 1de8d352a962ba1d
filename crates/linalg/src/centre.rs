//! Column means, held to more than the working precision.

use ndarray::{Array1, ArrayView2, s};

use crate::Float;
use crate::buffer::Buffer;
use crate::simd::{Cpu, MAX_LANES};
use crate::tuning::TUNING;

/// The column means of a matrix, from [`Engine::scatter`](crate::Engine::scatter).
///
/// Each is held as the sum of two numbers, so centring stays accurate where the means dwarf the
/// spread.
#[derive(Clone, Debug, PartialEq)]
pub struct Centre<T> {
    /// Close to the means, and subtracted from the data itself.
    pub(crate) shift: Vec<T>,
    /// The means of the shifted data, which are corrected for afterwards.
    pub(crate) remainder: Vec<T>,
}

impl<T: Float> Centre<T> {
    /// The means, rounded to `T`.
    pub fn means(&self) -> Array1<T> {
        self.shift.iter().zip(&self.remainder).map(|(&shift, &rest)| shift + rest).collect()
    }

    /// For each column, a number close to its mean, and what is left of the mean.
    pub fn parts(&self) -> impl Iterator<Item = (T, T)> {
        self.shift.iter().copied().zip(self.remainder.iter().copied())
    }
}

fn sample<T>(x: ArrayView2<'_, T>) -> ArrayView2<'_, T> {
    x.slice_move(s![..;(x.nrows() / 32).clamp(1, TUNING.centre_sampling), ..])
}

/// Whether the rows that [`provisional_means`] averages hold whole numbers only.
pub(crate) fn sample_is_whole<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> bool {
    sample(x).rows().into_iter().all(|row| {
        let row = row.as_standard_layout();
        let row = row.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || row.iter().fold(true, |whole, &value| whole & (value.trunc() == value)),
        )
    })
}

/// The mean of a sample of the rows, which saves a pass over the matrix.
///
/// The mean of one row in s lies within √s standard deviations of the mean of all, whatever the
/// data, so correcting for the difference loses little. A constant column gets its exact value.
pub(crate) fn provisional_means<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> Vec<T> {
    if x.is_empty() {
        return vec![T::zero(); x.ncols()];
    }
    let sample = sample(x);
    let first = x.row(0).to_vec();
    let mut sums = vec![0.0; x.ncols()];
    for row in sample.rows() {
        let row = row.as_standard_layout();
        let row = row.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || {
                for ((sum, value), first) in sums.iter_mut().zip(row).zip(&first) {
                    *sum += value.widen() - first.widen();
                }
            },
        );
    }
    let count = sample.nrows() as f64;
    first.iter().zip(sums).map(|(first, sum)| T::of(first.widen() + sum / count)).collect()
}

/// A shift for the kernels: `len` elements, zero if none is given, and zeros to the next vector.
pub(crate) fn padded_shift<T: Float>(shift: Option<&[T]>, len: usize) -> Buffer<T> {
    let mut padded = Buffer::zeros(len.next_multiple_of(MAX_LANES));
    if let Some(shift) = shift {
        padded[..len].copy_from_slice(shift);
    }
    padded
}
