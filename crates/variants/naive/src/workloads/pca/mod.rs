//! PCA by plain sums, Householder reduction and QL iteration. Functions are labelled with the
//! original's names.

mod corcol;
pub(crate) mod hot_loops;
pub(crate) mod inspect;
pub(crate) mod tred2;

use cortexbench_core::pca::{PROJECTIONS, Pca, PcaOutput, SMALL_EIGENVALUE};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant, stage};
use cortexbench_probe::{Scalar, Source};
use cortexbench_textbook::ql;
use ndarray::{Array1, Array2, ArrayView2};

use crate::cells::cells_mut;
use crate::original::{Original, on_matrix};

fn solve<T: Scalar>(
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
        let _function = T::function("tqli");
        let (m, z) = (z.nrows(), cells_mut(&mut z));
        ql::diagonalise(&mut reduced.diagonal, &mut reduced.off_diagonal, |i, s, c| {
            hot_loops::rotate_columns(z, m, m, i, s, c);
        })
    })?;
    Ok(call.stage(stage::PROJECT, || {
        let _function = T::function("projections");
        let (values, vectors) = sort_descending(&reduced.diagonal, &z);
        let rows = times_leading(&data, &vectors);
        let mut columns = times_leading(&symmat, &vectors);
        for (mut column, &value) in columns.columns_mut().into_iter().zip(&values) {
            if value.widen() > SMALL_EIGENVALUE {
                let root = value.sqrt();
                column.mapv_inplace(|product| product / root);
            } else {
                column.fill(T::ZERO);
            }
        }
        PcaOutput::new(values, vectors, rows, columns)
    }))
}

fn sort_descending<T: Scalar>(values: &[T], z: &Array2<T>) -> (Array1<T>, Array2<T>) {
    let order = ql::descending_order(values);
    let vectors = Array2::from_shape_fn(z.dim(), |(i, k)| z[[i, order[k]]]);
    (order.iter().map(|&k| values[k]).collect(), vectors)
}

fn times_leading<T: Scalar>(a: &Array2<T>, vectors: &Array2<T>) -> Array2<T> {
    let m = vectors.nrows();
    Array2::from_shape_fn((a.nrows(), PROJECTIONS.min(m)), |(i, k)| {
        (0..m).map(|j| a[[i, j]] * vectors[[j, k]]).sum()
    })
}

impl Original for Pca {
    const SOURCES: &[Source] = &[hot_loops::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_matrix(self, input, solve::<T>)
    }
}
