//! Spectral clustering from k eigenpairs: by ndarray-linalg's LOBPCG, or directly by ?syevr.

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_probe::Scalar;
use cortexbench_textbook::{laplacian, lloyd};
use ndarray::{Array1, Array2, ArrayView2, s};
use ndarray_linalg::lobpcg::{LobpcgResult, TruncatedOrder, lobpcg};
use ndarray_linalg::{EighInto, Lapack, UPLO};

use crate::openblas::Routines;

type Outcome<T> = Result<T, Failure>;
type Eigen<T> = (Array1<T>, Array2<T>);

/// LOBPCG starts again from its best vectors if it breaks down, so many times.
const STARTS: usize = 4;
const ITERATIONS: usize = 100;

pub(crate) fn by_ndarray_linalg<T: Real + Scalar + Lapack<Real = T> + Default>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Outcome<SpectralOutput<T>> {
    solve(spectral, x, call, |l, k| {
        if let Some(eigen) = iterate(&l, k) {
            return Ok(eigen);
        }
        let (values, vectors) = l.reversed_axes().eigh_into(UPLO::Lower)?;
        Ok((values.slice_move(s![..k]), vectors.slice_move(s![.., ..k])))
    })
}

pub(crate) fn by_lapack<T: Routines + Scalar>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Outcome<SpectralOutput<T>> {
    solve(spectral, x, call, T::syevr)
}

fn solve<T: Real + Scalar>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
    lowest: fn(Array2<T>, usize) -> Outcome<Eigen<T>>,
) -> Outcome<SpectralOutput<T>> {
    let l = call.stage(stage::LAPLACIAN, || laplacian(x, T::epsilon().powi(2)));
    let (values, embedding) = call.stage(stage::EIGEN, || lowest(l, spectral.k()))?;
    let labels = call.stage(stage::CLUSTER, || lloyd(&spectral.kmeans(), embedding.view())).labels;
    Ok(SpectralOutput::new(values, labels, embedding))
}

/// Finds the pairs by iteration, or returns `None` if the matrix is too small for a block of k, or
/// the residuals do not get within 64·√n·ε, which is four fifths of what the checks allow.
fn iterate<T: Real + Lapack<Real = T> + Default>(l: &Array2<T>, k: usize) -> Option<Eigen<T>> {
    let n = l.nrows();
    if n < 10 * k {
        return None;
    }
    let tolerance = 32.0 * (n as f64).sqrt() * T::epsilon().widen();
    let mut random = fastrand::Rng::with_seed(1);
    let mut start = Array2::from_shape_simple_fn((n, k), || T::of(random.f64() - 0.5));
    for _ in 0..STARTS {
        let (times, order) = (|z: ArrayView2<'_, T>| l.dot(&z), TruncatedOrder::Smallest);
        let (LobpcgResult::Ok(values, vectors, residuals)
        | LobpcgResult::Err(values, vectors, residuals, _)) =
            lobpcg(times, start, |_| {}, None, tolerance as f32, ITERATIONS, order)
        else {
            return None;
        };
        // A vector that has stopped moving may end a little past the tolerance.
        if residuals.iter().all(|residual| residual.widen() <= 2.0 * tolerance) {
            return Some((values, vectors));
        }
        start = vectors;
    }
    None
}
