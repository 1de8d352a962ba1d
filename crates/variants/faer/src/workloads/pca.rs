//! PCA by faer's low-level calls: one triangle of the product, and its divide-and-conquer solver.
//!
//! faer is column-major, so it sees the row-major X as Xᵀ. Mode R scales C, which is cheaper than
//! scaling the data.

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, stage};
use faer::diag::Diag;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::evd::{ComputeEigenvectors, self_adjoint_evd, self_adjoint_evd_scratch};
use faer::linalg::matmul::matmul;
use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::stats::{NanHandling, col_mean};
use faer::traits::RealField;
use faer::{Accum, Col, Mat, MatMut, MatRef, Par, unzip, zip};
use ndarray::{Array1, Array2, ArrayView2, Axis};
use rayon::prelude::*;

use crate::bridge::{new_array, with_threads};

pub(crate) fn solve<T: Real + RealField>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    with_threads(call, |par, call| solve_with(pca.mode, x, par, call))
}

fn solve_with<T: Real + RealField>(
    mode: Mode,
    x: ArrayView2<'_, T>,
    par: Par,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let (n, m) = x.dim();
    let x = x.as_slice().ok_or("the input is not row-major")?;
    let centred =
        call.stage(stage::STANDARDISE, || (mode != Mode::SumsOfSquares).then(|| centre(x, m, par)));
    let a = MatRef::from_row_major_slice(centred.as_deref().unwrap_or(x), n, m);

    let mut c = call.stage(stage::GRAM, || lower_gram(a, par));
    let scales = call.stage(stage::STANDARDISE, || match mode {
        Mode::Correlation => correlate(c.as_mut(), n),
        _ => Col::ones(m),
    });
    let (values, vectors) = call.stage(stage::EIGEN, || descending_eigen(c.as_ref(), par))?;

    Ok(call.stage(stage::PROJECT, || {
        let p = PROJECTIONS.min(m);
        let scaled = Mat::from_fn(m, p, |j, k| vectors[[j, k]] * scales[j]);
        let rows = new_array(n, p, |out| matmul(out, Accum::Replace, a, &scaled, T::one(), par));
        let weighted = Mat::from_fn(m, p, |j, k| match values[k].widen() {
            value if value > SMALL_EIGENVALUE => vectors[[j, k]] / T::of(value.sqrt()),
            _ => T::zero(),
        });
        let columns = new_array(m, p, |out| symmetric_product(out, c.as_ref(), weighted.as_ref()));
        PcaOutput::new(values, vectors, rows, columns)
    }))
}

fn centre<T: Real + RealField>(x: &[T], m: usize, par: Par) -> Vec<T> {
    let mut means = Col::zeros(m);
    let transposed = MatRef::from_column_major_slice(x, m, x.len() / m);
    col_mean(means.as_mut(), transposed, NanHandling::Propagate);
    let means: Vec<T> = means.iter().copied().collect();

    let mut centred = vec![T::zero(); x.len()];
    let subtract = |(out, row): (&mut [T], &[T])| {
        out.iter_mut().zip(row).zip(&means).for_each(|((out, &value), &mean)| *out = value - mean);
    };
    match par {
        Par::Seq => centred.chunks_mut(m).zip(x.chunks(m)).for_each(subtract),
        _ => centred.par_chunks_mut(m).zip(x.par_chunks(m)).for_each(subtract),
    }
    centred
}

fn lower_gram<T: Real + RealField>(a: MatRef<'_, T>, par: Par) -> Mat<T> {
    use BlockStructure::{Rectangular, TriangularLower};
    let mut c = Mat::zeros(a.ncols(), a.ncols());
    let (out, left) = (c.as_mut(), a.transpose());
    let one = T::one();
    triangular::matmul(
        out,
        TriangularLower,
        Accum::Replace,
        left,
        Rectangular,
        a,
        Rectangular,
        one,
        par,
    );
    c
}

/// Scales the lower triangle to correlations, and returns each column's 1 / (√n · sd).
fn correlate<T: Real + RealField>(mut c: MatMut<'_, T>, n: usize) -> Col<T> {
    let n = n as f64;
    let scales = Col::from_fn(c.nrows(), |j| match c[(j, j)].widen() {
        squares if (squares / n).sqrt() > SMALL_DEVIATION => T::of(squares.sqrt().recip()),
        _ => T::of(n.sqrt().recip()),
    });
    for (j, column) in c.as_mut().col_iter_mut().enumerate() {
        let (below, scale) = (scales.nrows() - j, scales[j]);
        zip!(column.subrows_mut(j, below), scales.subrows(j, below))
            .for_each(|unzip!(value, other)| *value = *value * scale * *other);
    }
    c.diagonal_mut().fill(T::one());
    scales
}

fn descending_eigen<T: Real + RealField>(
    c: MatRef<'_, T>,
    par: Par,
) -> Result<(Array1<T>, Array2<T>), Failure> {
    let m = c.nrows();
    let scratch =
        self_adjoint_evd_scratch::<T>(m, ComputeEigenvectors::Yes, par, Default::default());
    let mut scratch = MemBuffer::new(scratch);
    let mut values = Diag::zeros(m);
    let mut outcome = Ok(());
    let mut vectors = new_array(m, m, |vectors| {
        let stack = MemStack::new(&mut scratch);
        outcome =
            self_adjoint_evd(c, values.as_mut(), Some(vectors), par, stack, Default::default());
    });
    outcome.map_err(|error| format!("faer's eigensolver failed: {error:?}"))?;
    vectors.invert_axis(Axis(1));
    Ok((values.column_vector().iter().rev().copied().collect(), vectors))
}

/// out ← C·Z, from C's lower triangle.
fn symmetric_product<T: Real + RealField>(
    mut out: MatMut<'_, T>,
    c: MatRef<'_, T>,
    z: MatRef<'_, T>,
) {
    use BlockStructure::{Rectangular, StrictTriangularUpper, TriangularLower};
    for (half, structure) in [(c, TriangularLower), (c.transpose(), StrictTriangularUpper)] {
        let (out, one) = (out.as_mut(), T::one());
        triangular::matmul(
            out,
            Rectangular,
            Accum::Add,
            half,
            structure,
            z,
            Rectangular,
            one,
            Par::Seq,
        );
    }
}
