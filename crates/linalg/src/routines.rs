//! Every large routine, compiled here once for `f32` and once for `f64`.
//!
//! Rust compiles a generic function again in each crate that calls it. So the public functions only
//! take their views and call through these statics, and a user's crate compiles none of the kernels.

use std::marker::PhantomData;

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

/// Gives each routine a function that looks it up, and a static in each precision. A program then links only the
/// routines that it calls. The two are told apart by their types, so each type must hold `T`.
macro_rules! routines {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $routine:expr;)*) => {
        $(
            $(#[$doc])*
            pub(crate) fn $name<T: Float>() -> $kind {
                *in_precision([&single::$name, &double::$name])
            }
        )*
        routines!(@in single, f32, $($name: $kind = $routine;)*);
        routines!(@in double, f64, $($name: $kind = $routine;)*);
    };
    (@in $module:ident, $float:ty, $($name:ident: $kind:ty = $routine:expr;)*) => {
        #[expect(non_upper_case_globals, reason = "each static has its function's name")]
        mod $module {
            use super::*;

            type T = $float;
            $(pub(super) static $name: $kind = $routine;)*
        }
    };
}

routines! {
    gram: OfMatrix<T, Array2<T>> = Engine::gram_of_view;
    gram_of_columns: GramOfColumns<T> = Engine::gram_of_written_columns;
    gram_times: GramTimes<T> = Engine::gram_times_in_shards;
    scatter: OfMatrix<T, Scatter<T>> = Engine::scatter_of_view;
    update_with_product: UpdateWithProduct<T> = Engine::update_with_shifted_product;
    project: Project<T> = Engine::project_view;
    tridiagonalize: OfMatrix<T, Tridiagonal<T>> = Engine::tridiagonalize_view;
    eigenvalues: Eigenvalues<T> = Tridiagonal::eigenvalues_by_ql;
    diagonalize: Diagonalize<T> = Tridiagonal::divide_and_conquer;
    back_transform: fn(Diagonalized<T>) -> Eigen<T> = Diagonalized::apply_reflectors;
    svd: OfMatrix<T, Svd<T>> = Engine::svd_of_view;
    leading: Iterate<T> = Engine::leading_by_products;
    factor: fn(Envelope<T>) -> Option<Cholesky<T>> = Envelope::factor_panels;
    solve: fn(&Cholesky<T>, View<'_, T>) -> Array2<T> = Cholesky::solve_in_panels;
    /// It is here so that its rate does not depend on how its caller's crate is optimised.
    saturate_multipliers: fn(Cpu, PhantomData<T>) -> usize =
        |cpu, _| cpu.run::<T, _>(SaturateMultipliers { steps: 200_000 });
}
