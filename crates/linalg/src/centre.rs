//! Column means, held to more than the working precision.

use cortexbench_simd::{Buffer, Cpu, MAX_LANES};
use ndarray::{Array1, ArrayView1, ArrayView2, Axis};

use crate::Float;

/// The provisional centre is the mean of one row in so many.
const SAMPLING: usize = 16;

/// The column means of a matrix, from [`Engine::scatter`](crate::Engine::scatter).
///
/// Each is held as the sum of two numbers, so centring stays accurate where the means dwarf the
/// spread.
#[derive(Clone, Debug, PartialEq)]
pub struct Centre<T> {
    /// These numbers are close to the means, and are subtracted from the data itself.
    pub(crate) shift: Vec<T>,
    /// The means of the shifted data, which are corrected for afterwards.
    pub(crate) remainder: Vec<T>,
}

impl<T: Float> Centre<T> {
    /// The means, rounded to `T`.
    pub fn means(&self) -> Array1<T> {
        self.shift.iter().zip(&self.remainder).map(|(&shift, &rest)| shift + rest).collect()
    }

    /// Gives each column's two parts: a number close to its mean, and what is left of the mean.
    pub fn parts(&self) -> impl Iterator<Item = (T, T)> {
        self.shift.iter().copied().zip(self.remainder.iter().copied())
    }
}

/// One row from each stretch, at a seeded place, so that no period in the data lines up with them.
fn sample<T>(x: ArrayView2<'_, T>) -> impl ExactSizeIterator<Item = ArrayView1<'_, T>> {
    let stretch = (x.nrows() / 32).clamp(1, SAMPLING);
    let mut random = fastrand::Rng::with_seed(0xce27e);
    let rows = (0..x.nrows() / stretch).map(move |i| i * stretch + random.usize(..stretch));
    rows.map(move |row| x.index_axis_move(Axis(0), row))
}

/// Whether the rows that [`provisional_means`] averages hold whole numbers only.
pub(crate) fn sample_is_whole<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> bool {
    sample(x).all(|row| {
        let row = row.as_standard_layout();
        let row = row.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || row.iter().fold(true, |whole, &value| whole & (value.trunc() == value)),
        )
    })
}

/// The share of each column's sampled cells that are not zero.
pub(crate) fn sample_densities<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> Vec<f64> {
    let (sample, mut counts) = (sample(x), vec![0_u32; x.ncols()]);
    let share = (sample.len() as f64).recip();
    for row in sample {
        let row = row.as_standard_layout();
        let row = row.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || {
                for (count, value) in counts.iter_mut().zip(row) {
                    *count += u32::from(!value.is_zero());
                }
            },
        );
    }
    counts.into_iter().map(|count| f64::from(count) * share).collect()
}

/// The mean of a sample of the rows, which saves a pass over the matrix.
///
/// It is seldom far from the mean of all. A constant column gets its exact value.
pub(crate) fn provisional_means<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> Vec<T> {
    if x.is_empty() {
        return vec![T::zero(); x.ncols()];
    }
    let sample = sample(x);
    let count = sample.len() as f64;
    let first = x.row(0).to_vec();
    let mut sums = vec![0.0; x.ncols()];
    for row in sample {
        let row = row.as_standard_layout();
        let row = row.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || {
                for ((sum, value), first) in sums.iter_mut().zip(row).zip(&first) {
                    *sum += value.widened() - first.widened();
                }
            },
        );
    }
    first.iter().zip(sums).map(|(first, sum)| T::nearest(first.widened() + sum / count)).collect()
}

/// A shift for the kernels: `len` elements, zero if none is given, and zeros to the next vector.
pub(crate) fn padded_shift<T: Float>(shift: Option<&[T]>, len: usize) -> Buffer<T> {
    let mut padded = Buffer::zeros(len.next_multiple_of(MAX_LANES));
    if let Some(shift) = shift {
        padded[..len].copy_from_slice(shift);
    }
    padded
}
