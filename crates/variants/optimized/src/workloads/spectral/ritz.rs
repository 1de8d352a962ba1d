//! The best eigenpairs of a sparse matrix within the span of a block, by the method of Rayleigh and Ritz.

use cortexbench_linalg::{Eigen, Engine, Error, Float, Spectrum};
use ndarray::{Array1, Array2, Axis, s};

use super::sparse::Sparse;

/// Eigenvalues, and their vectors as columns.
pub(super) type Pairs<T> = (Array1<T>, Array2<T>);

/// The residual at which a matrix of this order counts as solved.
pub(super) fn tolerance<T: Float>(order: usize) -> f64 {
    4.0 * (order as f64).sqrt() * T::epsilon().widened()
}

pub(super) struct Ritz<T> {
    /// The values θ descend.
    pub(super) values: Array1<T>,
    pub(super) vectors: Array2<T>,
    /// A·z − θ·z for each vector z.
    pub(super) residuals: Array2<T>,
}

impl<T: Float> Ritz<T> {
    pub(super) fn new<E: Float>(
        engine: &Engine,
        a: &Sparse<E>,
        mut block: Array2<T>,
    ) -> Result<Self, Error> {
        block *= &column_lengths(&block).mapv(|length| length.max(T::epsilon()).recip());
        let basis = engine.svd(&block)?.u;
        let image = a.times(engine, basis.view());
        let projected = engine.multiply(basis.t(), &image)?;
        let Eigen { values, vectors: turn, .. } =
            engine.eigen(&projected, Spectrum::Largest(basis.ncols()))?;
        let vectors = engine.multiply(&basis, &turn)?;
        let residuals = engine.multiply(&image, &turn)? - &vectors * &values;
        Ok(Self { values, vectors, residuals })
    }

    /// The longest of the first k residuals.
    pub(super) fn worst_residual(&self, k: usize) -> f64 {
        column_lengths(&self.residuals).iter().take(k).fold(0.0, |a, b| b.widened().max(a))
    }

    pub(super) fn into_first(self, k: usize) -> Pairs<T> {
        (self.values.slice_move(s![..k]), self.vectors.slice(s![.., ..k]).to_owned())
    }
}

pub(super) fn column_lengths<T: Float>(a: &Array2<T>) -> Array1<T> {
    a.fold_axis(Axis(0), T::zero(), |&sum, &value| sum + value * value).sqrt()
}
