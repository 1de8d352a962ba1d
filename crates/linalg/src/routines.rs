//! Every large routine, compiled here once for `f32` and once for `f64`.
//!
//! Rust compiles a generic function again in each crate that calls it. So the public functions only
//! take their views and call through these tables, and a user's crate compiles none of the kernels.

use cortexbench_simd::{Cpu, in_precision};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut2};

use crate::gram::WriteColumn;
use crate::kernels::multiply::Update;
use crate::kernels::peak::SaturateMultipliers;
use crate::krylov::Multiply;
use crate::{
    Centre, Cholesky, Diagonalized, Eigen, Engine, Envelope, Error, Float, Krylov, Leading,
    Scatter, Spectrum, Svd, Tridiagonal,
};

type View<'a, T> = ArrayView2<'a, T>;
type OfMatrix<T, R> = fn(&Engine, View<'_, T>) -> Result<R, Error>;
type UpdateWithProduct<T> =
    fn(&Engine, ArrayViewMut2<'_, T>, Update, View<'_, T>, Option<View<'_, T>>, View<'_, T>);
type Project<T> =
    fn(&Engine, View<'_, T>, Option<&Centre<T>>, View<'_, T>) -> Result<Array2<T>, Error>;
type GramTimes<T> = fn(&Engine, View<'_, T>, ArrayView1<'_, T>, View<'_, T>, &[T]) -> Array2<T>;
type GramOfColumns<T> = fn(&Engine, (usize, usize), &WriteColumn<'_, T>) -> Array2<T>;
type Eigenvalues<T> = fn(&Tridiagonal<T>, Spectrum) -> Result<Array1<T>, Error>;
type Diagonalize<T> = fn(Tridiagonal<T>, Spectrum) -> Result<Diagonalized<T>, Error>;
type Iterate<T> = fn(&Engine, usize, Krylov, &mut Multiply<'_, T>) -> Result<Leading<T>, Error>;

pub(crate) struct Routines<T> {
    pub(crate) gram: OfMatrix<T, Array2<T>>,
    pub(crate) gram_of_columns: GramOfColumns<T>,
    pub(crate) gram_times: GramTimes<T>,
    pub(crate) scatter: OfMatrix<T, Scatter<T>>,
    pub(crate) update_with_product: UpdateWithProduct<T>,
    pub(crate) project: Project<T>,
    pub(crate) tridiagonalize: OfMatrix<T, Tridiagonal<T>>,
    pub(crate) eigenvalues: Eigenvalues<T>,
    pub(crate) diagonalize: Diagonalize<T>,
    pub(crate) back_transform: fn(Diagonalized<T>) -> Eigen<T>,
    pub(crate) svd: OfMatrix<T, Svd<T>>,
    pub(crate) leading: Iterate<T>,
    pub(crate) factor: fn(Envelope<T>) -> Option<Cholesky<T>>,
    pub(crate) solve: fn(&Cholesky<T>, View<'_, T>) -> Array2<T>,
    /// It is here so that its rate does not depend on how its caller's crate is optimised.
    pub(crate) saturate_multipliers: fn(Cpu) -> usize,
}

impl<T: Float> Routines<T> {
    const ALL: Self = Self {
        gram: Engine::gram_of_view,
        gram_of_columns: Engine::gram_of_written_columns,
        gram_times: Engine::gram_times_in_shards,
        scatter: Engine::scatter_of_view,
        update_with_product: Engine::update_with_shifted_product,
        project: Engine::project_view,
        tridiagonalize: Engine::tridiagonalize_view,
        eigenvalues: Tridiagonal::eigenvalues_by_ql,
        diagonalize: Tridiagonal::divide_and_conquer,
        back_transform: Diagonalized::apply_reflectors,
        svd: Engine::svd_of_view,
        leading: Engine::leading_by_products,
        factor: Envelope::factor_panels,
        solve: Cholesky::solve_in_panels,
        saturate_multipliers: |cpu| cpu.run::<T, _>(SaturateMultipliers { steps: 200_000 }),
    };
}

static SINGLE: Routines<f32> = Routines::ALL;
static DOUBLE: Routines<f64> = Routines::ALL;

pub(crate) fn routines<T: Float>() -> &'static Routines<T> {
    in_precision([&SINGLE, &DOUBLE])
}
