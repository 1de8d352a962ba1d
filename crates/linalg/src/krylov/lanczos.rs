//! An orthonormal basis V and a further block Q, with C·V = V·H + Q·B·Eᵀ, where E picks V's last block.
//!
//! An eigenpair (θ, y) of the small matrix H gives the Ritz pair (θ, V·y), whose residual is ‖B·Eᵀy‖.
//! A restart keeps the best Ritz vectors as the new V, for which the same relation holds.

use ndarray::{Array1, Array2, ArrayView2, Axis, s};

use crate::kernels::multiply::Update;
use crate::{Eigen, Engine, Error, Float, Spectrum};

/// Eigenpairs of H, descending.
pub(super) struct Ritz<T> {
    pub(super) values: Array1<T>,
    pub(super) residuals: Array1<T>,
    coordinates: Array2<T>,
}

pub(super) struct Lanczos<T> {
    engine: Engine,
    /// Vᵀ in its first `len` rows, so that the others take no memory yet.
    basis: Array2<T>,
    len: usize,
    /// H, of which only the lower triangle is kept.
    projected: Array2<T>,
    next: Array2<T>,
    /// The matrix B, which couples Q to the basis's last block.
    coupling: Array2<T>,
    /// C·Q has no part along the basis vectors before this one.
    first_coupled: usize,
    random: fastrand::Rng,
}

impl<T: Float> Lanczos<T> {
    pub(super) fn new(
        engine: Engine,
        order: usize,
        width: usize,
        capacity: usize,
    ) -> Result<Self, Error> {
        let mut lanczos = Self {
            engine,
            basis: Array2::zeros((capacity, order)),
            len: 0,
            projected: Array2::zeros((capacity, capacity)),
            next: Array2::zeros((order, width)),
            coupling: Array2::zeros((width, width)),
            first_coupled: 0,
            random: fastrand::Rng::with_seed(0x1a2c),
        };
        let start = lanczos.next.map(|_| T::nearest(lanczos.random.f64() - 0.5));
        lanczos.next = engine.svd(&start)?.u;
        Ok(lanczos)
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_full(&self) -> bool {
        self.len + self.next.ncols() > self.basis.nrows()
    }

    /// The block Q, which is to be multiplied next.
    pub(super) fn next_block(&self) -> ArrayView2<'_, T> {
        self.next.view()
    }

    /// Moves Q into the basis, given C·Q.
    pub(super) fn extend(&mut self, mut product: Array2<T>) -> Result<(), Error> {
        let new = self.len..self.len + self.next.ncols();
        transpose(self.next.view(), self.basis.slice_mut(s![new.clone(), ..]));
        self.len = new.end;
        let along = self.remove_basis(self.first_coupled, &mut product)?;
        self.projected.slice_mut(s![new.clone(), self.first_coupled..new.end]).assign(&along.t());
        self.first_coupled = new.start;
        self.next = self.new_directions(&product)?;
        self.coupling = self.engine.multiply(self.next.t(), &product)?;
        Ok(())
    }

    /// Takes from a block its parts along the basis vectors from `first` on, and returns those parts.
    fn remove_basis(&self, first: usize, block: &mut Array2<T>) -> Result<Array2<T>, Error> {
        let basis = self.basis.slice(s![first..self.len, ..]);
        let along = self.engine.multiply(basis, &*block)?;
        self.engine.update_with_product(
            block.view_mut(),
            Update::Subtract,
            basis.t(),
            along.view(),
        );
        Ok(along)
    }

    /// An orthonormal block that is orthogonal to the basis and spans what is left of a product.
    ///
    /// Normalising a short direction magnifies its rounding errors along the basis, so the basis is
    /// removed afterwards. A direction that this cancels was only rounding error, and a random one
    /// takes its place.
    fn new_directions(&mut self, rest: &Array2<T>) -> Result<Array2<T>, Error> {
        const TRIES: usize = 6;
        let mut block = self.engine.svd(rest)?.u;
        for _ in 0..TRIES {
            let along = self.remove_basis(0, &mut block)?;
            if along.pow2().sum() <= T::epsilon() {
                return Ok(block);
            }
            let svd = self.engine.svd(&block)?;
            block = svd.u;
            for (mut direction, &length) in block.columns_mut().into_iter().zip(&svd.values) {
                if length < T::nearest(32.0) * T::epsilon() {
                    let size = (direction.len() as f64 / 12.0).sqrt().recip();
                    direction.map_inplace(|x| *x = T::nearest(size * (self.random.f64() - 0.5)));
                }
            }
            if svd.values.iter().all(|&length| length > T::nearest(0.5)) {
                return Ok(block);
            }
            block = self.engine.svd(&block)?.u;
        }
        Err(Error::NoConvergence)
    }

    pub(super) fn ritz_pairs(&self, count: usize) -> Result<Ritz<T>, Error> {
        let projected = self.projected.slice(s![..self.len, ..self.len]);
        let Eigen { values, vectors } = self.engine.eigen(projected, Spectrum::Largest(count))?;
        let last_block = vectors.slice(s![self.len - self.next.ncols().., ..]);
        let residuals = column_lengths(self.engine.multiply(&self.coupling, last_block)?.view());
        Ok(Ritz { values, residuals, coordinates: vectors })
    }

    /// The first Ritz vectors, as columns.
    pub(super) fn vectors(&self, ritz: &Ritz<T>, count: usize) -> Result<Array2<T>, Error> {
        let basis = self.basis.slice(s![..self.len, ..]);
        self.engine.multiply(basis.t(), ritz.coordinates.slice(s![.., ..count]))
    }

    /// Makes room for so many basis vectors.
    pub(super) fn grow(&mut self, capacity: usize) {
        let enlarged = |old: &Array2<T>, columns: usize| {
            let mut new = Array2::zeros((capacity, columns));
            new.slice_mut(s![..old.nrows(), ..old.ncols()]).assign(old);
            new
        };
        self.basis = enlarged(&self.basis, self.basis.ncols());
        self.projected = enlarged(&self.projected, capacity);
    }

    pub(super) fn restart(&mut self, ritz: &Ritz<T>) -> Result<(), Error> {
        let kept = ritz.values.len();
        let vectors = self.vectors(ritz, kept)?;
        transpose(vectors.view(), self.basis.slice_mut(s![..kept, ..]));
        self.projected.fill(T::zero());
        self.projected.diag_mut().slice_mut(s![..kept]).assign(&ritz.values);
        (self.len, self.first_coupled) = (kept, 0);
        Ok(())
    }
}

/// Some rows at a time, so that both sides stay in the cache.
fn transpose<T: Float>(source: ArrayView2<'_, T>, mut target: ndarray::ArrayViewMut2<'_, T>) {
    const ROWS: usize = 64;
    let parts =
        source.axis_chunks_iter(Axis(0), ROWS).zip(target.axis_chunks_iter_mut(Axis(1), ROWS));
    parts.for_each(|(source, mut target)| target.assign(&source.t()));
}

/// The squares are summed over the largest element, so that none underflows.
pub(super) fn column_lengths<T: Float>(a: ArrayView2<'_, T>) -> Array1<T> {
    let largest = a.fold(T::min_positive_value(), |largest, x| largest.max(x.abs())).widened();
    let squares = a.fold_axis(Axis(0), 0.0, |sum, x| sum + (x.widened() / largest).powi(2));
    squares.mapv(|sum| T::nearest(sum.sqrt() * largest))
}
