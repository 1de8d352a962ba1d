//! PCA by plain sums, Householder reduction and QL iteration. The modules bear the original's names.

mod corcol;
mod tqli;
mod tred2;

use cortexbench_core::pca::{PROJECTIONS, Pca, PcaOutput, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::{Array1, Array2, ArrayView2};

pub(crate) fn solve<T: Real>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let data = call.stage(stage::STANDARDISE, || corcol::standardise(x, pca.mode));
    let symmat = call.stage(stage::GRAM, || corcol::cross_products(&data, pca.mode));
    let (mut z, mut reduced) = call.stage(stage::TRIDIAGONALISE, || {
        let mut a = symmat.clone();
        let reduced = tred2::reduce(&mut a);
        (a, reduced)
    });
    // The original forms Q before it iterates, so its back-transformation comes first.
    call.stage(stage::BACK_TRANSFORM, || tred2::form_q(&mut z, &reduced.reflector_norms));
    call.stage(stage::DIAGONALISE, || {
        tqli::diagonalise(&mut reduced.diagonal, &mut reduced.off_diagonal, &mut z)
    })?;
    Ok(call.stage(stage::PROJECT, || {
        let (values, vectors) = sort_descending(&reduced.diagonal, &z);
        let rows = times_leading(&data, &vectors);
        let mut columns = times_leading(&symmat, &vectors);
        for (mut column, &value) in columns.columns_mut().into_iter().zip(&values) {
            if value.widen() > SMALL_EIGENVALUE {
                column /= value.sqrt();
            } else {
                column.fill(T::zero());
            }
        }
        PcaOutput::new(values, vectors, rows, columns)
    }))
}

fn sort_descending<T: Real>(values: &[T], z: &Array2<T>) -> (Array1<T>, Array2<T>) {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[b].widen().total_cmp(&values[a].widen()));
    let vectors = Array2::from_shape_fn(z.dim(), |(i, k)| z[[i, order[k]]]);
    (order.iter().map(|&k| values[k]).collect(), vectors)
}

fn times_leading<T: Real>(a: &Array2<T>, vectors: &Array2<T>) -> Array2<T> {
    let m = vectors.nrows();
    Array2::from_shape_fn((a.nrows(), PROJECTIONS.min(m)), |(i, k)| {
        (0..m).map(|j| a[[i, j]] * vectors[[j, k]]).sum()
    })
}
