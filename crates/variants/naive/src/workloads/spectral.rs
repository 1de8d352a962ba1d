//! Spectral clustering from all the eigenpairs, by the Householder reduction and the shifted
//! iteration that PCA uses.

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant, stage};
use cortexbench_probe::{Scalar, Source};
use cortexbench_textbook::{laplacian, lloyd, ql};
use ndarray::{Array2, ArrayView2};

use crate::cells::cells_mut;
use crate::original::{Original, on_matrix};
use crate::workloads::pca::{hot_loops, tred2};

fn solve<T: Scalar>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<SpectralOutput<T>, Failure> {
    let (n, k) = (x.nrows(), spectral.k());
    let mut z = call.stage(stage::LAPLACIAN, || laplacian(x, T::ZERO));
    let mut reduced = call.stage(stage::TRIDIAGONALISE, || tred2::reduce(&mut z));
    call.stage(stage::BACK_TRANSFORM, || tred2::form_q(&mut z, &reduced.reflector_norms));
    let values = &mut reduced.diagonal;
    call.stage(stage::DIAGONALISE, || {
        let _function = T::function("tqli");
        ql::diagonalise(values, &mut reduced.off_diagonal, |i, s, c| {
            hot_loops::rotate_columns(cells_mut(&mut z), n, n, i, s, c);
        })
    })?;
    Ok(call.stage(stage::CLUSTER, || {
        let mut lowest = ql::descending_order(values);
        lowest.reverse();
        let embedding = Array2::from_shape_fn((n, k), |(i, j)| z[[i, lowest[j]]]);
        let labels = lloyd(&spectral.kmeans(), embedding.view()).labels;
        SpectralOutput::new(lowest[..k].iter().map(|&j| values[j]).collect(), labels, embedding)
    }))
}

impl Original for Spectral {
    const SOURCES: &[Source] = &[hot_loops::SOURCE, cortexbench_textbook::SOURCE];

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
