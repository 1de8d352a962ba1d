//! The large routines for dense rows, compiled here once for `f32` and once for `f64`.
//!
//! The public functions call through these tables, so that a user's crate does not compile them again.

use cortexbench_linalg::Krylov;
use cortexbench_simd::in_precision;
use ndarray::{ArrayView2, ArrayViewMut2};

use crate::dense::{self, Passes};
use crate::moments::Moments;
use crate::{Engine, Error, Float, Model, Pca, Projection, solve};

type Fitted<T> = Result<Model<T>, Error>;
type OfRows<C, T, R> = fn(C, ArrayView2<'_, T>) -> Result<R, Error>;
type Transform<T> =
    fn(&Projection<'_, T>, ArrayView2<'_, T>, ArrayViewMut2<'_, T>) -> Result<(), Error>;

pub(crate) struct Routines<T> {
    pub(crate) fit: fn(&Pca, ArrayView2<'_, T>) -> Fitted<T>,
    pub(crate) fit_in_passes: fn(&Pca, Engine, usize, &mut Passes<'_, T>, Krylov) -> Fitted<T>,
    pub(crate) moments: OfRows<Engine, T, Moments>,
    pub(crate) from_moments: fn(&Pca, Engine, Vec<String>, &Moments) -> Fitted<T>,
    pub(crate) transform: Transform<T>,
}

impl<T: Float> Routines<T> {
    const ALL: Self = Self {
        fit: Pca::fit_view,
        fit_in_passes: |settings, engine, columns, passes, krylov| {
            dense::fit(settings, engine, columns, passes, krylov, None)
        },
        moments: Moments::of,
        from_moments: solve::from_moments,
        transform: |projection, x, scores| projection.transform_blocks(x, scores),
    };
}

static SINGLE: Routines<f32> = Routines::ALL;
static DOUBLE: Routines<f64> = Routines::ALL;

pub(crate) fn routines<T: Float>() -> &'static Routines<T> {
    in_precision([&SINGLE, &DOUBLE])
}
