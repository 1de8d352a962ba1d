//! Spectral clustering from all the eigenpairs, by the Householder reduction and the shifted
//! iteration that PCA uses.

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant, stage};
use cortexbench_probe::{Labelled, Scalar, Source};
use cortexbench_textbook::{laplacian, lloyd, ql};
use ndarray::{Array2, ArrayView2};

use crate::cells::cells_mut;
use crate::original::{Original, on_matrix};
use crate::workloads::pca::tred2;

pub(crate) const SOURCE: Source = Source { file: file!(), text: include_str!("spectral.rs") };

fn solve<T: Scalar>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<SpectralOutput<T>, Failure> {
    let (n, k) = (x.nrows(), spectral.k());
    let mut q = call.stage(stage::LAPLACIAN, || laplacian(x, T::ZERO));
    let mut reduced = call.stage(stage::TRIDIAGONALISE, || tred2::reduce(&mut q));
    let mut z = call.stage(stage::BACK_TRANSFORM, || {
        tred2::form_q(&mut q, &reduced.reflector_norms);
        q.t().as_standard_layout().into_owned()
    });
    let values = &mut reduced.diagonal;
    call.stage(stage::DIAGONALISE, || {
        let _function = T::function("tqli");
        ql::diagonalise(values, &mut reduced.off_diagonal, |i, s, c| {
            rotate_rows(cells_mut(&mut z), n, i, s, c);
        })
    })?;
    Ok(call.stage(stage::CLUSTER, || {
        let mut lowest = ql::descending_order(values);
        lowest.reverse();
        let embedding = Array2::from_shape_fn((n, k), |(i, j)| z[[lowest[j], i]]);
        let labels = lloyd(&spectral.kmeans(), embedding.view()).labels;
        SpectralOutput::new(lowest[..k].iter().map(|&j| values[j]).collect(), labels, embedding)
    }))
}

/// The eigenvectors are rows here.
#[inline(never)]
fn rotate_rows<T: Scalar>(z: &mut [T], n: usize, i: usize, s: T, c: T) {
    let (above, below) = z[i * n..].split_at_mut(n);
    let mut upper = Labelled::new("tq.m1", above, n);
    let mut lower = Labelled::new("tq.m2", &mut below[..n], n);
    let s = s.named("tq.s1");
    let c = c.named("tq.s2");
    for k in T::each("tq.L1.1.1.1.1", 0..n) {
        let (left, right) = (upper.get(0, k), lower.get(0, k));
        lower.set(0, k, T::statement("P2", s * left + c * right));
        upper.set(0, k, T::statement("P3", c * left - s * right));
    }
}

impl Original for Spectral {
    const SOURCES: &[Source] =
        &[SOURCE, crate::workloads::pca::hot_loops::SOURCE, cortexbench_textbook::SOURCE];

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
