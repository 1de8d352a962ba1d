//! Spectral clustering by the stages of faer's eigensolver, so that only k vectors are
//! back-transformed. Its partial solver follows one Krylov sequence, which cannot be relied on to
//! find eigenvalues that coincide.

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_probe::Scalar;
use cortexbench_textbook::{laplacian, lloyd};
use faer::diag::Diag;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::evd::tridiag::tridiag_in_place;
use faer::linalg::evd::{
    ComputeEigenvectors, self_adjoint_evd_scratch, tridiagonal_self_adjoint_evd,
};
use faer::linalg::householder::apply_block_householder_sequence_on_the_left_in_place_with_conj as apply_reflectors;
use faer::linalg::qr::no_pivoting::factor::recommended_block_size;
use faer::traits::RealField;
use faer::{Col, Conj, Mat, MatMut, Par};
use ndarray::{Array1, Array2, ArrayView2};

use crate::bridge::{new_array, with_threads};

pub(crate) fn solve<T: Real + RealField + Scalar>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<SpectralOutput<T>, Failure> {
    let n = x.nrows();
    let mut l = call.stage(stage::LAPLACIAN, || laplacian(x, T::epsilon().powi(2)));
    let l =
        MatMut::from_column_major_slice_mut(l.as_slice_mut().ok_or("L is not contiguous")?, n, n);
    let (values, embedding) = with_threads(call, |par, call| lowest(l, spectral.k(), par, call))?;
    let labels = call.stage(stage::CLUSTER, || lloyd(&spectral.kmeans(), embedding.view())).labels;
    Ok(SpectralOutput::new(values, labels, embedding))
}

fn lowest<T: Real + RealField>(
    mut l: MatMut<'_, T>,
    k: usize,
    par: Par,
    call: &mut Call,
) -> Result<(Array1<T>, Array2<T>), Failure> {
    let n = l.nrows();
    let scratch =
        self_adjoint_evd_scratch::<T>(n, ComputeEigenvectors::Yes, par, Default::default());
    let mut scratch = MemBuffer::new(scratch);
    let stack = MemStack::new(&mut scratch);
    let mut factors = Mat::zeros(recommended_block_size::<T>(n, n), n - 1);
    call.stage(stage::TRIDIAGONALISE, || {
        tridiag_in_place(l.as_mut(), factors.as_mut(), par, stack, Default::default());
    });
    let (mut values, mut vectors) = (Diag::zeros(n), Mat::zeros(n, n));
    call.stage(stage::DIAGONALISE, || {
        let below = Col::from_fn(n, |i| if i + 1 < n { l[(i + 1, i)] } else { T::zero() });
        let (d, e, out) = (l.as_ref().diagonal(), below.as_diagonal(), Some(vectors.as_mut()));
        tridiagonal_self_adjoint_evd(d, e, values.as_mut(), out, par, stack, Default::default())
    })
    .map_err(|error| format!("faer's eigensolver failed: {error:?}"))?;
    let embedding = call.stage(stage::BACK_TRANSFORM, || {
        new_array(n, k, |mut z| {
            z.copy_from(vectors.subcols(0, k));
            let (basis, z) = (l.as_ref().submatrix(1, 0, n - 1, n - 1), z.subrows_mut(1, n - 1));
            apply_reflectors(basis, factors.as_ref(), Conj::No, z, par, stack);
        })
    });
    Ok((values.column_vector().iter().take(k).copied().collect(), embedding))
}
