//! PCA on OpenBLAS, through ndarray-linalg or directly. The two differ in three calls only.
//!
//! Mode R scales C, which is cheaper than scaling the data.

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::{Array1, Array2, ArrayView2, Axis, CowArray, Ix2, s};
use ndarray_linalg::{Eigh, Lapack, UPLO};

use crate::openblas::Routines;

type Outcome<T> = Result<T, Failure>;
type Eigen<T> = (Array1<T>, Array2<T>);

struct Library<T> {
    /// Computes at least the upper triangle of AᵀA.
    gram: fn(ArrayView2<'_, T>) -> Outcome<Array2<T>>,
    /// Computes the eigenpairs, in ascending order.
    eigen: fn(&Array2<T>) -> Outcome<Eigen<T>>,
    times: fn(&Array2<T>, ArrayView2<'_, T>) -> Outcome<Array2<T>>,
}

pub(crate) fn by_ndarray_linalg<T: Real + Lapack<Real = T>>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Outcome<PcaOutput<T>> {
    let library = Library {
        gram: |a| Ok(a.t().dot(&a)),
        eigen: |c| Ok(c.eigh(UPLO::Lower)?),
        times: |c, z| Ok(c.dot(&z)),
    };
    solve(&library, pca.mode, x, call)
}

pub(crate) fn by_lapack<T: Routines>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Outcome<PcaOutput<T>> {
    // ?syevd overwrites C, which the column projections still need.
    let library = Library { gram: T::syrk, eigen: |c| T::syevd(c.clone()), times: T::symm };
    solve(&library, pca.mode, x, call)
}

fn solve<T: Real>(
    library: &Library<T>,
    mode: Mode,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Outcome<PcaOutput<T>> {
    let (n, m) = x.dim();
    let a: CowArray<'_, T, Ix2> = call.stage(stage::STANDARDISE, || match mode {
        Mode::SumsOfSquares => x.into(),
        _ => (&x - &(x.sum_axis(Axis(0)) / T::of(n as f64))).into(),
    });
    let mut c = call.stage(stage::GRAM, || (library.gram)(a.view()))?;
    let scales = call.stage(stage::STANDARDISE, || match mode {
        Mode::Correlation => normalise(&mut c, n as f64),
        _ => Array1::ones(m),
    });
    let (mut values, mut vectors) = call.stage(stage::EIGEN, || (library.eigen)(&c))?;
    values.invert_axis(Axis(0));
    vectors.invert_axis(Axis(1));

    call.stage(stage::PROJECT, || {
        let p = PROJECTIONS.min(m);
        let rows = a.dot(&Array2::from_shape_fn((m, p), |(j, k)| vectors[[j, k]] * scales[j]));
        let weights = values.slice(s![..p]).mapv(|value| {
            if value.widen() <= SMALL_EIGENVALUE { T::zero() } else { value.sqrt().recip() }
        });
        let weighted = Array2::from_shape_fn((m, p), |(j, k)| vectors[[j, k]] * weights[k]);
        let columns = (library.times)(&c, weighted.view())?;
        Ok(PcaOutput::new(values, vectors, rows, columns))
    })
}

/// Scales C to correlations, and returns each column's 1 / (√n · sd).
fn normalise<T: Real>(c: &mut Array2<T>, n: f64) -> Array1<T> {
    let nearly_constant = |squares: T| (squares.widen() / n).sqrt() <= SMALL_DEVIATION;
    let squares =
        c.diag().mapv(|squares| if nearly_constant(squares) { T::of(n) } else { squares });
    let scales = squares.sqrt().recip();
    for (mut row, &scale) in c.outer_iter_mut().zip(&scales) {
        row.zip_mut_with(&scales, |value, &other| *value = *value * scale * other);
    }
    c.diag_mut().fill(T::one());
    scales
}
