//! The thin singular value decomposition A = U·Σ·Vᵀ, from the symmetric eigensolver.
//!
//! With Z the eigenvectors of AᵀA, the columns of B = A·Z are orthogonal to within ε·σ₁². That is
//! accurate enough for those whose length is at least σ₁/c: making them exactly orthogonal moves A
//! by about c·ε·σ₁. They become columns of U. The shorter columns, less their parts along U, are a
//! smaller problem with a smaller σ₁, and are solved the same way.
//!
//! So squaring costs no small singular value its accuracy, and every step is a matrix product. A
//! spectrum that spans many decades takes many levels, and a few times longer.

use ndarray::{Array1, Array2, ArrayView2, ArrayViewMut2, AsArray, Axis, CowArray, Ix2, s};

use crate::binade::binade;
use crate::kernels::multiply::{Update, panel_width};
use crate::routines;
use crate::{Eigen, Engine, Error, Float, Spectrum, finite};

/// A = U·diag(values)·Vᵀ, with p = min(n, m) singular triplets.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Svd<T> {
    /// The n × p matrix U, with orthonormal columns.
    pub u: Array2<T>,
    /// The singular values, descending.
    pub values: Array1<T>,
    /// The m × p matrix V, with orthonormal columns.
    pub v: Array2<T>,
}

/// The spread c for p triplets. Other rounding errors grow with p, and leave more room for this
/// one.
fn spread_of_a_level(p: usize) -> f64 {
    (p as f64 / 8.0).clamp(4.0, 32.0)
}

impl Engine {
    /// The thin singular value decomposition of a matrix of any shape and layout. Its errors are
    /// relative to the largest singular value, and a value that is lost in them may be zero.
    ///
    /// ```
    /// # use {cortexbench_linalg::Engine, ndarray::array};
    /// let svd = Engine::new()?.svd(&array![[3.0_f64, 0.0], [0.0, -1e-12], [4.0, 0.0]])?;
    /// assert!((svd.values[0] - 5.0).abs() < 1e-14 && (svd.values[1] - 1e-12).abs() < 1e-14);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotFinite`], or [`Error::Overflow`] if a singular value is too large for `T`.
    pub fn svd<'a, T: Float>(&self, a: impl AsArray<'a, T, Ix2>) -> Result<Svd<T>, Error> {
        routines::svd()(self, a.into())
    }

    pub(crate) fn svd_of_view<T: Float>(&self, a: ArrayView2<'_, T>) -> Result<Svd<T>, Error> {
        let (scaled, unit) = self.near_unit_size(a)?;
        let mut svd = if a.nrows() >= a.ncols() {
            self.tall_svd(scaled.view())?
        } else {
            let Svd { u, values, v } = self.tall_svd(scaled.t())?;
            Svd { u: v, values, v: u }
        };
        svd.values.mapv_inplace(|value| T::nearest(value.widened() * unit));
        if svd.values.iter().all(|value| value.is_finite()) {
            Ok(svd)
        } else {
            Err(Error::Overflow)
        }
    }

    /// A / unit and the unit, a power of two that keeps every level's squares in range.
    fn near_unit_size<'a, T: Float>(
        &self,
        a: ArrayView2<'a, T>,
    ) -> Result<(CowArray<'a, T, Ix2>, f64), Error> {
        let a = if a.as_slice_memory_order().is_some() {
            CowArray::from(a)
        } else {
            a.to_owned().into()
        };
        let largest = self.cpu.max_magnitude(a.as_slice_memory_order().expect("it is contiguous"));
        match largest.widened() {
            largest if !largest.is_finite() => Err(finite::blame(a.view())),
            1e-4..1e6 => Ok((a, 1.0)),
            largest => {
                let unit = binade(largest);
                Ok((a.mapv(|value| T::nearest(value.widened() / unit)).into(), unit))
            }
        }
    }

    fn tall_svd<T: Float>(&self, a: ArrayView2<'_, T>) -> Result<Svd<T>, Error> {
        let (n, m) = a.dim();
        let (mut u, mut v) = (Array2::zeros((n, m)), Array2::zeros((0, 0)));
        let mut values: Vec<T> = Vec::with_capacity(m);
        let mut rest = CowArray::from(a);
        while values.len() < m {
            let (done, eigen) = (values.len(), self.right_vectors(rest.view())?);
            let noise =
                values.first().map_or(T::zero(), |&first| T::nearest(2.0) * T::epsilon() * first);
            let is_noise = eigen.values[0] <= noise * noise;
            if !is_noise {
                let (lengths, shorter) =
                    self.extend_basis(u.view_mut(), done, rest.view(), &eigen)?;
                // Lengths are out of order by no more than their errors.
                for length in lengths {
                    values.push(values.last().map_or(length, |&before| length.min(before)));
                }
                rest = shorter.into();
            }
            if done == 0 {
                v = eigen.vectors;
            } else {
                let turned = self.multiply(v.slice(s![.., done..]), &eigen.vectors)?;
                v.slice_mut(s![.., done..]).assign(&turned);
            }
            if is_noise {
                self.complete_basis(u.view_mut(), done)?;
                values.resize(m, T::zero());
            }
        }
        Ok(Svd { u, values: values.into(), v })
    }

    fn right_vectors<T: Float>(&self, a: ArrayView2<'_, T>) -> Result<Eigen<T>, Error> {
        self.eigen(&self.gram(a)?, Spectrum::Largest(a.ncols()))
    }

    /// One level: writes the long columns of A·Z after the first `done` of U, made orthonormal.
    /// Returns their lengths, and the other columns less their parts along U.
    fn extend_basis<T: Float>(
        &self,
        mut u: ArrayViewMut2<'_, T>,
        done: usize,
        a: ArrayView2<'_, T>,
        eigen: &Eigen<T>,
    ) -> Result<(Array1<T>, Array2<T>), Error> {
        let least = eigen.values[0] / T::nearest(spread_of_a_level(u.ncols()).powi(2));
        let count = eigen.values.iter().take_while(|&&value| value >= least).count();
        let b = self.multiply_skipping_zeros(a, eigen.vectors.view())?;
        let (long, short) = b.view().split_at(Axis(1), count);

        let overlaps = self.gram(long)?;
        let lengths = overlaps.diag().sqrt();
        let weights = gram_schmidt_weights(overlaps, &lengths);
        // The weights are triangular, so each group of columns needs only the rows down to its end.
        let group = count.div_ceil(6).next_multiple_of(panel_width::<T>(self.cpu));
        for new in cortexbench_simd::blocks(0..count, group) {
            let out = u.slice_mut(s![.., done + new.start..done + new.end]);
            let (left, right) = (long.slice(s![.., ..new.end]), weights.slice(s![..new.end, new]));
            self.update_with_product(out, Update::Add, left, right);
        }
        Ok((lengths, self.outside_of(u.slice(s![.., ..done + count]), short)?))
    }

    /// Computes (I − U·Uᵀ)·W, and does so again if much cancelled.
    fn outside_of<T: Float>(
        &self,
        u: ArrayView2<'_, T>,
        w: ArrayView2<'_, T>,
    ) -> Result<Array2<T>, Error> {
        let mut w = w.as_standard_layout().into_owned();
        let squares = |a: &Array2<T>| a.as_slice().map(|cells| self.cpu.dot(cells, cells));
        for _ in 0..2 {
            let along = self.multiply(u.t(), &w)?;
            self.update_with_product(w.view_mut(), Update::Subtract, u, along.view());
            if squares(&along) <= squares(&w) {
                break;
            }
        }
        Ok(w)
    }

    /// Fills U from column `done` on with any orthonormal vectors.
    fn complete_basis<T: Float>(
        &self,
        mut u: ArrayViewMut2<'_, T>,
        mut done: usize,
    ) -> Result<(), Error> {
        let mut random = fastrand::Rng::with_seed(0x5eed_ba5e);
        while done < u.ncols() {
            let shape = (u.nrows(), u.ncols() - done);
            let guesses = Array2::from_shape_simple_fn(shape, || T::nearest(random.f64() - 0.5));
            let rest = self.outside_of(u.slice(s![.., ..done]), guesses.view())?;
            let eigen = self.right_vectors(rest.view())?;
            // Guesses may lie within U, as when the matrix is made of an earlier call's. Others are then drawn.
            if eigen.values[0].widened() > T::epsilon().widened() * shape.0 as f64 {
                done += self.extend_basis(u.view_mut(), done, rest.view(), &eigen)?.0.len();
            }
        }
        Ok(())
    }
}

/// The upper triangular T for which B·T is orthonormal, from H = BᵀB. The cosines between B's
/// columns are about c²·ε at most, so first order suffices: qⱼ = (bⱼ − Σ bᵢ·Hᵢⱼ/Hᵢᵢ) / ‖bⱼ‖ over i < j.
fn gram_schmidt_weights<T: Float>(mut h: Array2<T>, lengths: &Array1<T>) -> Array2<T> {
    let inverses = lengths.recip();
    for (i, mut row) in h.rows_mut().into_iter().enumerate() {
        let factor = -inverses[i] * inverses[i];
        row.zip_mut_with(&inverses, |value, &inverse| *value = *value * factor * inverse);
        row.slice_mut(s![..i]).fill(T::zero());
        row[i] = inverses[i];
    }
    h
}
