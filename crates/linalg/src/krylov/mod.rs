//! The largest eigenpairs of a positive semidefinite matrix C that is known only by its products.
//!
//! This is block Lanczos with full reorthogonalisation and thick restarts (Wu and Simon, 2000).
//! [`lanczos`] keeps the basis, and this module decides the block's width and when to stop.
//!
//! A block of b vectors finds at most b copies of a repeated eigenvalue. Narrow blocks need fewer
//! products in all, so they go first. If b values then coincide, the search is made again with a
//! block as wide as the number of pairs, which can miss none that matters.
//!
//! Values that are nearly equal separate only once the basis holds them all, and a restart that keeps
//! only some of them undoes that. So the basis doubles whenever the residuals stop falling.

mod forecast;
mod lanczos;

use cortexbench_simd::CACHE_LINE;
use ndarray::{Array1, Array2, ArrayView2, s};

use self::forecast::Forecast;
use self::lanczos::{Lanczos, Ritz};
use crate::kernels::multiply::panel_width;
use crate::routines;
use crate::{Eigen, Engine, Error, Float, Spectrum};

/// A block is so many bytes across by default, and if it is narrow.
const BLOCK_BYTES: usize = 3 * CACHE_LINE;
const NARROW_BLOCK_BYTES: usize = CACHE_LINE;
/// A basis has so many blocks, beside two vectors for each pair.
const BASIS_BLOCKS: usize = 10;
/// A random vector has a small residual wherever most eigenvalues are alike. So many products let
/// the few that stand out appear.
const LEAST_PRODUCTS: usize = 4;
/// These two are in units of ε·λ₁. The first is a residual that is as small as can be hoped for,
/// and the second is the most that rounding may leave.
const LEAST_ROUNDING: f64 = 8.0;
const LARGEST_ROUNDING: f64 = 1000.0;
/// The basis grows if so many restarts do not divide the largest residual by this.
const PATIENT_RESTARTS: usize = 3;
const LEAST_PROGRESS: f64 = 4.0;
/// It may always double once, and after that while it has fewer elements than this.
const GROWING_ELEMENTS: usize = 1 << 25;

/// What [`Engine::leading`] is to find.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Krylov {
    count: usize,
    tolerance: f64,
    most_products: usize,
    patience: usize,
    block_bytes: usize,
}

impl Krylov {
    /// Asks for so many eigenpairs, as accurately as rounding allows.
    pub fn new(count: usize) -> Self {
        Self {
            count,
            tolerance: 0.0,
            most_products: 5000,
            patience: usize::MAX,
            block_bytes: BLOCK_BYTES,
        }
    }

    /// Stops once ‖C·v − λ·v‖ ≤ `tolerance`·λ for every pair, or rounding allows no less.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// No more pairs than this, such as the matrix's order.
    pub fn at_most(self, count: usize) -> Self {
        Self { count: self.count.min(count), ..self }
    }

    /// Gives up after so many products. The default is 5000.
    pub fn most_products(self, most_products: usize) -> Self {
        Self { most_products, ..self }
    }

    /// Gives up as soon as the residuals fall so slowly that more than so many further products seem to be
    /// needed. This suits a caller that has another method, of that cost.
    pub fn patience(self, patience: usize) -> Self {
        Self { patience, ..self }
    }

    /// Takes narrow blocks, which suit products whose cost is in proportion to the block's width,
    /// as sparse ones are.
    pub fn narrow_blocks(self) -> Self {
        Self { block_bytes: NARROW_BLOCK_BYTES, ..self }
    }

    /// Takes the narrowest blocks that this engine multiplies by a dense matrix at its full rate.
    pub fn dense_blocks(self, engine: &Engine) -> Self {
        let bytes = panel_width::<f32>(engine.cpu) * size_of::<f32>();
        Self { block_bytes: bytes.max(3 * CACHE_LINE / 2), ..self }
    }

    /// The vectors that are multiplied at once, unless eigenvalues are repeated.
    pub fn block_width<T>(&self) -> usize {
        // A loose tolerance takes few products, and would make many values look repeated.
        let is_loose = self.tolerance >= 1e-3 && self.count <= 96;
        let narrow = self.block_bytes / size_of::<T>();
        if is_loose { self.widest::<T>() } else { self.widest::<T>().min(narrow) }
    }

    /// The most vectors that are held, unless eigenvalues are repeated or nearly so.
    pub fn basis_len<T>(&self) -> usize {
        self.basis_len_for(self.block_width::<T>())
    }

    fn widest<T>(&self) -> usize {
        self.count.next_multiple_of(CACHE_LINE / size_of::<T>())
    }

    fn basis_len_for(&self, width: usize) -> usize {
        2 * self.count + BASIS_BLOCKS * width
    }

    /// Whether a search with this width may have missed a copy of a value, and so kept a smaller one.
    fn may_have_missed<T: Float>(&self, values: &Array1<T>, width: usize) -> bool {
        let values: Vec<f64> = values.iter().map(|value| value.widened()).collect();
        let share = (2.0 * self.tolerance).max(T::epsilon().widened().sqrt());
        let noise = LARGEST_ROUNDING * T::epsilon().widened() * values[0];
        let are_alike = |larger: f64, smaller: f64| larger - smaller <= share * larger + noise;
        let last = values[values.len() - 1];
        // A few short of the width, since the last copies to appear converge slowest.
        values.windows(width * 3 / 4).any(|run| {
            are_alike(run[0], run[run.len() - 1]) && run[0] - last > self.tolerance * last + noise
        })
    }
}

/// The largest eigenvalues and their orthonormal eigenvectors, from [`Engine::leading`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leading<T> {
    /// The eigenvalues, in descending order.
    pub values: Array1<T>,
    /// Column k belongs to `values[k]`. Its sign is arbitrary.
    pub vectors: Array2<T>,
    /// The residual ‖C·v − λ·v‖ for each pair.
    pub residuals: Array1<T>,
    /// The blocks that were multiplied.
    pub products: usize,
}

/// Returns C times a block of column vectors.
pub(crate) type Multiply<'a, T> = dyn FnMut(ArrayView2<'_, T>) -> Result<Array2<T>, Error> + 'a;

/// C, which counts its products.
struct Operator<'a, T> {
    multiply: &'a mut Multiply<'a, T>,
    products: usize,
}

impl<T: Float> Operator<'_, T> {
    fn times(&mut self, block: ArrayView2<'_, T>) -> Result<Array2<T>, Error> {
        self.products += 1;
        let product = (self.multiply)(block)?;
        for (&expected, &found) in block.shape().iter().zip(product.shape()) {
            if expected != found {
                return Err(Error::ShapeMismatch { expected, found });
            }
        }
        Ok(if product.is_standard_layout() {
            product
        } else {
            product.as_standard_layout().into_owned()
        })
    }
}

impl Engine {
    /// The largest eigenpairs of a symmetric positive semidefinite matrix C of this order. `multiply`
    /// returns C times a block of column vectors. The start is seeded, so equal products give equal
    /// results. C is formed only if it is little larger than the basis.
    ///
    /// ```
    /// # use {cortexbench_linalg::{Engine, Error, Krylov}, ndarray::Array2};
    /// let engine = Engine::new()?;
    /// let diagonal = Array2::from_shape_fn((5000, 1), |(i, _)| 1.0 / (1 + i) as f64);
    /// let top = engine.leading::<f64, Error>(5000, Krylov::new(2), |block| Ok(&block * &diagonal))?;
    /// assert!((top.values[1] - 0.5).abs() < 1e-14 && top.residuals[1] < 1e-14);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `multiply`, [`Error::TooManyPairs`], [`Error::ShapeMismatch`] or [`Error::NotFinite`]
    /// for a bad product, and [`Error::NoConvergence`] if the tolerance is not reached.
    pub fn leading<T: Float, E: From<Error>>(
        &self,
        order: usize,
        wanted: Krylov,
        mut multiply: impl FnMut(ArrayView2<'_, T>) -> Result<Array2<T>, E>,
    ) -> Result<Leading<T>, E> {
        // The compiled routine knows only `Error`, so the caller's own waits here.
        let mut failure = None;
        let found = routines::leading()(self, order, wanted, &mut |block| {
            multiply(block).map_err(|error| {
                failure = Some(error);
                Error::NoConvergence
            })
        });
        failure.map_or_else(|| Ok(found?), Err)
    }

    pub(crate) fn leading_by_products<T: Float>(
        &self,
        order: usize,
        wanted: Krylov,
        multiply: &mut Multiply<'_, T>,
    ) -> Result<Leading<T>, Error> {
        if wanted.count > order {
            return Err(Error::TooManyPairs { wanted: wanted.count, size: order });
        }
        if wanted.count == 0 {
            let (none, vectors) = (Array1::zeros(0), Array2::zeros((order, 0)));
            return Ok(Leading { values: none.clone(), vectors, residuals: none, products: 0 });
        }
        let (mut c, mut width) = (Operator { multiply, products: 0 }, wanted.block_width::<T>());
        loop {
            if order <= 2 * wanted.basis_len_for(width) {
                return self.leading_of_whole(order, wanted.count, &mut c);
            }
            let found = self.search(order, wanted, width, &mut c)?;
            if width >= wanted.count || !wanted.may_have_missed(&found.values, width) {
                return Ok(found);
            }
            width = wanted.widest::<T>();
        }
    }

    fn search<T: Float>(
        &self,
        order: usize,
        wanted: Krylov,
        width: usize,
        c: &mut Operator<'_, T>,
    ) -> Result<Leading<T>, Error> {
        let (count, mut capacity) = (wanted.count, wanted.basis_len_for(width));
        let largest = (2 * capacity).max(GROWING_ELEMENTS / order);
        let mut residuals_at_restarts = Vec::new();
        let mut lanczos = Lanczos::new(*self, order, width, capacity)?;
        let (mut before, mut next_look) = (None, LEAST_PRODUCTS - 1);
        let mut forecast = Forecast::default();
        for step in 1..=wanted.most_products.saturating_sub(c.products) {
            let product = c.times(lanczos.next_block())?;
            lanczos.extend(product)?;
            if lanczos.len() < count || (step < next_look && !lanczos.is_full()) {
                continue;
            }
            next_look = step + 1 + step / 8;
            let kept = count + (capacity - count) / 3;
            let ritz = lanczos.ritz_pairs(if lanczos.is_full() { kept } else { count })?;
            if before.is_some_and(|before| has_converged(&ritz, &before, wanted)) {
                return self.verified(&lanczos, &ritz, wanted, c);
            }
            if forecast.products_left(step, &ritz, wanted) > wanted.patience as f64 {
                break;
            }
            if lanczos.is_full() {
                let worst =
                    ritz.residuals.iter().take(count).fold(0.0, |worst, r| r.widened().max(worst));
                let earlier = residuals_at_restarts.iter().rev().nth(PATIENT_RESTARTS - 1);
                let has_stalled = earlier.is_some_and(|&earlier| worst * LEAST_PROGRESS > earlier);
                if !has_stalled || 2 * capacity > largest {
                    residuals_at_restarts.push(worst);
                    lanczos.restart(&ritz)?;
                } else if 4 * capacity >= order {
                    return self.leading_of_whole(order, count, c);
                } else {
                    residuals_at_restarts.clear();
                    capacity *= 2;
                    lanczos.grow(capacity);
                }
            }
            before = Some(ritz);
        }
        Err(Error::NoConvergence)
    }

    /// The estimates of the residuals know nothing of rounding, so those near it are measured.
    fn verified<T: Float>(
        &self,
        lanczos: &Lanczos<T>,
        ritz: &Ritz<T>,
        wanted: Krylov,
        c: &mut Operator<'_, T>,
    ) -> Result<Leading<T>, Error> {
        let values = ritz.values.slice(s![..wanted.count]).to_owned();
        let vectors = lanczos.vectors(ritz, wanted.count)?;
        let mut residuals = ritz.residuals.slice(s![..wanted.count]).to_owned();
        let rounding = T::nearest(LARGEST_ROUNDING) * T::epsilon() * values[0];
        let limit = |value: T| T::nearest(wanted.tolerance) * value;
        if limit(values[wanted.count - 1]) <= rounding {
            residuals = residual_lengths(c.times(vectors.view())?, &values, &vectors);
            if residuals.iter().zip(&values).any(|(&r, &value)| r > limit(value) + rounding) {
                return Err(Error::NoConvergence);
            }
        }
        Ok(Leading { values, vectors, residuals, products: c.products })
    }

    fn leading_of_whole<T: Float>(
        &self,
        order: usize,
        count: usize,
        c: &mut Operator<'_, T>,
    ) -> Result<Leading<T>, Error> {
        let mut whole = Array2::zeros((order, order));
        for columns in cortexbench_simd::blocks(0..order, count.clamp(16, 96)) {
            let shape = (order, columns.len());
            let units = Array2::from_shape_fn(shape, |(i, j)| {
                T::nearest(f64::from(i == columns.start + j))
            });
            whole.slice_mut(s![.., columns]).assign(&c.times(units.view())?);
        }
        let Eigen { values, vectors } = self.eigen(&whole, Spectrum::Largest(count))?;
        let residuals = residual_lengths(self.multiply(&whole, &vectors)?, &values, &vectors);
        Ok(Leading { values, vectors, residuals, products: c.products })
    }
}

/// Each residual is within the tolerance, or is rounding error that has stopped falling.
fn has_converged<T: Float>(now: &Ritz<T>, before: &Ritz<T>, wanted: Krylov) -> bool {
    let unit = (T::epsilon() * now.values[0]).widened();
    // A little under the tolerance leaves room for rounding. A value must also have stopped rising.
    let is_open = |&k: &usize| {
        let limit = 0.9 * wanted.tolerance.min(1.0) * now.values[k].widened();
        let rise = (now.values[k] - before.values[k]).widened();
        now.residuals[k].widened() > limit || rise > limit + LARGEST_ROUNDING * unit
    };
    let worst = |ritz: &Ritz<T>| {
        (0..wanted.count).filter(is_open).map(|k| ritz.residuals[k].widened()).fold(0.0, f64::max)
    };
    let has_stalled = worst(now) <= LARGEST_ROUNDING / 8.0 * unit && worst(now) >= worst(before);
    worst(now) <= LEAST_ROUNDING * unit || has_stalled
}

/// The length of each column of C·V − V·Λ, from C·V.
fn residual_lengths<T: Float>(
    mut products: Array2<T>,
    values: &Array1<T>,
    vectors: &Array2<T>,
) -> Array1<T> {
    products -= &(vectors * values);
    lanczos::column_lengths(products.view())
}
