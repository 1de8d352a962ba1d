//! The choice of how to multiply, from a sample of the rows.

use cortexbench_simd::Cpu;
use ndarray::ArrayView2;

use super::integers::IntegerPanels;
use crate::Float;
use crate::centre::{provisional_means, sample_densities, sample_is_whole};
use crate::sparse::cell_cost;

/// A column with a share p of nonzeros has its mean within √(p / (1 − p)) deviations of zero. Up to this
/// share, zero is therefore a close enough shift.
const SPARSE_COLUMN: f64 = 0.45;
/// An integer product is about as fast as that of floats of so many bytes would be.
const INTEGER_BYTES: f64 = 2.6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Path {
    Floats,
    /// A block that holds other numbers ends this path, and the rest of its shard is multiplied as floats.
    Integers,
    Sparse,
}

impl Path {
    /// The path for XᵀX.
    pub(super) fn without_shift<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> Self {
        let density = || sample_densities(cpu, x).iter().sum::<f64>() / x.ncols() as f64;
        Self::Floats.or_sparse::<T>(cpu, x.ncols(), density)
    }

    /// The path for the scatter, and a shift that suits it and is close to the means.
    pub(super) fn with_shift<T: Float>(cpu: Cpu, x: ArrayView2<'_, T>) -> (Self, Vec<T>) {
        let are_integers = IntegerPanels::are_supported(cpu) && sample_is_whole(cpu, x);
        let (dense, mut densities) =
            (if are_integers { Self::Integers } else { Self::Floats }, Vec::new());
        let path = dense.or_sparse::<T>(cpu, x.ncols(), || {
            densities = sample_densities(cpu, x);
            let once_shifted =
                |&density: &f64| if density <= SPARSE_COLUMN { density } else { 1.0 };
            densities.iter().map(once_shifted).sum::<f64>() / x.ncols() as f64
        });
        let mut shift = dense.shift_near(provisional_means(cpu, x));
        for (shift, density) in shift.iter_mut().zip(densities) {
            if path == Self::Sparse && density <= SPARSE_COLUMN {
                *shift = T::zero();
            }
        }
        (path, shift)
    }

    /// The mean of whole numbers is within one standard deviation of the nearest of them.
    pub(super) fn shift_near<T: Float>(self, mut means: Vec<T>) -> Vec<T> {
        if self == Self::Integers {
            means.iter_mut().for_each(|mean| *mean = mean.round());
        }
        means
    }

    /// Takes the sparse path if it is cheaper than this one. Narrow rows could gain too little for their
    /// density to be worth finding.
    fn or_sparse<T: Float>(self, cpu: Cpu, columns: usize, density: impl FnOnce() -> f64) -> Self {
        // A cell meets half of its row.
        let vectors = |bytes: f64| {
            columns as f64 / 2.0 * bytes / (cpu.lanes::<f32>() * size_of::<f32>()) as f64
        };
        let [dense, sparse] = match self {
            Self::Integers => [INTEGER_BYTES, size_of::<f32>() as f64].map(vectors),
            _ => [vectors(size_of::<T>() as f64); 2],
        };
        let is_cheaper = |density: f64| cell_cost(density, sparse) < dense;
        if is_cheaper(0.02) && is_cheaper(density()) { Self::Sparse } else { self }
    }
}
