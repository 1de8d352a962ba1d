//! The symmetric eigenproblem A = Z·Λ·Zᵀ, in three stages:
//!
//! 1. [`reduce`]: A = Q·T·Qᵀ, with T tridiagonal and Q a product of reflectors.
//! 2. [`divide`]: T = S·Λ·Sᵀ, by divide and conquer.
//! 3. [`back_transform`]: Z = Q·S.

mod back_transform;
mod backlog;
mod divide;
mod ql;
mod reduce;
mod triangle;
mod wy_block;

use std::fmt;

use back_transform::Transform;
use divide::Basis;
use ndarray::{Array1, Array2, ArrayView2, AsArray, Ix2};
use reduce::{Reduction, Reflectors};
use triangle::{Scale, Triangle};

use crate::routines;
use crate::{Engine, Error, Float};

/// Which eigenpairs to compute, and their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spectrum {
    /// All of them, ascending.
    All,
    /// The k largest, descending.
    Largest(usize),
    /// The k smallest, ascending.
    Smallest(usize),
}

impl Spectrum {
    fn check(self, size: usize) -> Result<(), Error> {
        let wanted = self.count(size);
        if wanted > size { Err(Error::TooManyPairs { wanted, size }) } else { Ok(()) }
    }

    /// The number of pairs that are wanted of so many.
    fn count(self, size: usize) -> usize {
        match self {
            Self::All => size,
            Self::Largest(wanted) | Self::Smallest(wanted) => wanted,
        }
    }

    /// The indices of the wanted values, in the wanted order.
    fn choose<T: Float>(self, values: &[T]) -> Vec<usize> {
        let mut order = ascending_order(values);
        match self {
            Self::All => {}
            Self::Smallest(count) => order.truncate(count),
            Self::Largest(count) => {
                order.reverse();
                order.truncate(count);
            }
        }
        order
    }
}

fn ascending_order<T: Float>(values: &[T]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].widened().total_cmp(&values[b].widened()));
    order
}

/// Eigenvalues and their orthonormal eigenvectors.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Eigen<T> {
    /// The eigenvalues, in the order that the [`Spectrum`] states.
    pub values: Array1<T>,
    /// Column k belongs to `values[k]`. Its sign is arbitrary.
    pub vectors: Array2<T>,
}

impl Engine {
    /// Eigenpairs of a symmetric matrix of any layout. Only its lower triangle is used.
    ///
    /// ```
    /// # use {cortexbench_linalg::{Engine, Spectrum}, ndarray::array};
    /// let a = array![[2.0_f64, 1.0], [1.0, 2.0]];
    /// let top = Engine::new()?.eigen(&a, Spectrum::Largest(1))?;
    /// assert!((top.values[0] - 3.0).abs() < 1e-14);
    /// assert!((top.vectors[[0, 0]] - top.vectors[[1, 0]]).abs() < 1e-14);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotSquare`], [`Error::TooManyPairs`] and [`Error::NotFinite`] before any work is
    /// done, the last for an element of either triangle. [`Error::Overflow`] if an eigenvalue is
    /// too large for `T`.
    pub fn eigen<'a, T: Float>(
        &self,
        a: impl AsArray<'a, T, Ix2>,
        spectrum: Spectrum,
    ) -> Result<Eigen<T>, Error> {
        let a: ArrayView2<'_, T> = a.into();
        spectrum.check(order_of(a)?)?;
        Ok(self.tridiagonalize(a)?.diagonalize(spectrum)?.back_transform())
    }

    /// The eigenvalues that [`Self::eigen`] gives, without the cost of the vectors.
    ///
    /// ```
    /// # use {cortexbench_linalg::{Engine, Spectrum}, ndarray::array};
    /// let a = array![[5.0_f32, 0.0], [0.0, -1.0]];
    /// assert_eq!(Engine::new()?.eigenvalues(&a, Spectrum::All)?, array![-1.0, 5.0]);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::eigen`].
    pub fn eigenvalues<'a, T: Float>(
        &self,
        a: impl AsArray<'a, T, Ix2>,
        spectrum: Spectrum,
    ) -> Result<Array1<T>, Error> {
        let a: ArrayView2<'_, T> = a.into();
        spectrum.check(order_of(a)?)?;
        self.tridiagonalize(a)?.eigenvalues(spectrum)
    }

    /// The first stage of [`Self::eigen`], for callers who time the stages or want to see the
    /// eigenvalues before they choose how many vectors to compute.
    ///
    /// ```
    /// # use {cortexbench_linalg::{Engine, Spectrum}, ndarray::array};
    /// let a = array![[4.0_f64, 1.0, 0.0], [1.0, 4.0, 0.0], [0.0, 0.0, 0.1]];
    /// let reduced = Engine::new()?.tridiagonalize(&a)?;
    /// let above_one = reduced.eigenvalues(Spectrum::All)?.iter().filter(|&&v| v > 1.0).count();
    /// let eigen = reduced.diagonalize(Spectrum::Largest(above_one))?.back_transform();
    /// assert_eq!(eigen.vectors.dim(), (3, 2));
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotSquare`] or [`Error::NotFinite`].
    pub fn tridiagonalize<'a, T: Float>(
        &self,
        a: impl AsArray<'a, T, Ix2>,
    ) -> Result<Tridiagonal<T>, Error> {
        routines::tridiagonalize()(self, a.into())
    }

    pub(crate) fn tridiagonalize_view<T: Float>(
        &self,
        a: ArrayView2<'_, T>,
    ) -> Result<Tridiagonal<T>, Error> {
        self.with_team(cube(order_of(a)?) / 8.0, |team| {
            let (triangle, scale) = Triangle::scaled_copy(self.cpu, team, a)?;
            let reduction = reduce::tridiagonalize(self, team, triangle);
            Ok(Tridiagonal { engine: *self, scale, reduction })
        })
    }
}

fn order_of<T>(a: ArrayView2<'_, T>) -> Result<usize, Error> {
    let (rows, columns) = a.dim();
    if rows == columns { Ok(rows) } else { Err(Error::NotSquare { rows, columns }) }
}

fn cube(order: usize) -> f64 {
    (order as f64).powi(3)
}

/// A symmetric matrix reduced to tridiagonal form, from [`Engine::tridiagonalize`].
pub struct Tridiagonal<T> {
    engine: Engine,
    scale: Scale<T>,
    reduction: Reduction<T>,
}

impl<T: Float> Tridiagonal<T> {
    /// Eigenvalues alone, in time quadratic in the order. They may differ in their last digits
    /// from those that come with the vectors.
    ///
    /// # Errors
    /// [`Error::TooManyPairs`] or [`Error::Overflow`].
    pub fn eigenvalues(&self, spectrum: Spectrum) -> Result<Array1<T>, Error> {
        routines::eigenvalues()(self, spectrum)
    }

    pub(crate) fn eigenvalues_by_ql(&self, spectrum: Spectrum) -> Result<Array1<T>, Error> {
        let Reduction { diagonal, off_diagonal, .. } = &self.reduction;
        spectrum.check(diagonal.len())?;
        let widen = |values: &[T]| values.iter().map(|value| value.widened()).collect::<Vec<_>>();
        let mut values = widen(diagonal);
        ql::iterate(&mut values, &mut widen(off_diagonal), f64::EPSILON, |_, _, _| {})?;
        spectrum.choose(&values).iter().map(|&k| self.scale.undo(T::nearest(values[k]))).collect()
    }

    /// The second stage: eigenpairs of the tridiagonal matrix.
    ///
    /// # Errors
    /// [`Error::TooManyPairs`] or [`Error::Overflow`].
    pub fn diagonalize(self, spectrum: Spectrum) -> Result<Diagonalized<T>, Error> {
        routines::diagonalize()(self, spectrum)
    }

    pub(crate) fn divide_and_conquer(self, spectrum: Spectrum) -> Result<Diagonalized<T>, Error> {
        let Self { engine, scale, reduction } = self;
        let Reduction { diagonal, off_diagonal, reflectors } = reduction;
        spectrum.check(diagonal.len())?;
        let (order, mut applied) = (diagonal.len(), 0);
        let basis = engine.with_team(cube(order), |team| {
            let mut halves = divide::solve_halves(&engine, team, diagonal, &off_diagonal)?;
            if let Some((rows, stride)) = halves.first_vectors(spectrum.count(order)) {
                applied = rows.len() / stride;
                Transform::new(&engine, team, &reflectors, 0..applied)
                    .apply_to_rows(team, rows, stride);
            }
            halves.merge(team, spectrum)
        })?;
        let chosen = spectrum.choose(&basis.values);
        let values =
            chosen.iter().map(|&k| scale.undo(basis.values[k])).collect::<Result<_, _>>()?;
        Ok(Diagonalized { engine, reflectors, applied, basis, chosen, values })
    }
}

/// Eigenpairs of a tridiagonal form, from [`Tridiagonal::diagonalize`].
pub struct Diagonalized<T> {
    engine: Engine,
    reflectors: Reflectors<T>,
    /// The basis has already been through the reflectors before this one.
    applied: usize,
    basis: Basis<T>,
    /// The wanted rows of the basis, in order.
    chosen: Vec<usize>,
    values: Array1<T>,
}

impl<T: Float> Diagonalized<T> {
    /// The last stage: turns the eigenvectors into those of the original matrix.
    pub fn back_transform(self) -> Eigen<T> {
        routines::back_transform()(self)
    }

    pub(crate) fn apply_reflectors(self) -> Eigen<T> {
        let Self { engine, reflectors, applied, basis, chosen, values } = self;
        let (order, vectors) =
            (basis.values.len(), Vec::from_iter(chosen.iter().map(|&k| basis.vector(k))));
        if vectors.is_empty() {
            return Eigen { values, vectors: Array2::zeros((order, 0)) };
        }
        let vectors =
            engine.with_team(2.0 * (order as f64).powi(2) * chosen.len() as f64, |team| {
                Transform::new(&engine, team, &reflectors, applied..order).columns(team, &vectors)
            });
        Eigen { values, vectors }
    }
}

impl<T> fmt::Debug for Tridiagonal<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = self.reduction.diagonal.len();
        formatter.debug_struct("Tridiagonal").field("order", &order).finish_non_exhaustive()
    }
}

impl<T: fmt::Debug> fmt::Debug for Diagonalized<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Diagonalized").field("values", &self.values).finish_non_exhaustive()
    }
}
