//! PCA without ever storing A. With D the columns' scales, C = D·scatter(X)·D and
//! A·z = (X − mean)·(D·z).

mod few_rows;

use std::time::Instant;

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Eigen, Engine, Float, Scatter, Spectrum};
use ndarray::{Array1, Array2, ArrayView2, Axis, Zip};

pub(crate) fn solve<T: Real + Float>(
    pca: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let (n, m) = x.dim();
    if let Some(output) = few_rows::solve(&engine, pca.mode, x, call)? {
        return Ok(output);
    }

    let (mut c, centre) = if pca.mode == Mode::SumsOfSquares {
        (call.stage(stage::GRAM, || engine.gram(x))?, None)
    } else {
        let start = Instant::now();
        let Scatter { matrix, centre, integer_rows, is_sparse, .. } = engine.scatter(x)?;
        let path = match () {
            () if is_sparse => stage::SPARSE_GRAM,
            () if integer_rows > 0 => stage::INTEGER_GRAM,
            () => stage::GRAM,
        };
        call.add_to_stage(path, start.elapsed());
        (matrix, Some(centre))
    };
    let scales = call.stage(stage::STANDARDISE, || match pca.mode {
        Mode::Correlation => scale_to_correlations(&mut c, n),
        _ => Array1::ones(m),
    });

    let reduced = call.stage(stage::TRIDIAGONALISE, || engine.tridiagonalize(&c))?;
    let solved = call.stage(stage::DIAGONALISE, || reduced.diagonalize(Spectrum::Largest(m)))?;
    let Eigen { values, vectors, .. } =
        call.stage(stage::BACK_TRANSFORM, || solved.back_transform());

    call.stage(stage::PROJECT, || {
        let (leading, _) = vectors.view().split_at(Axis(1), PROJECTIONS.min(m));
        let rows = engine.project(x, centre.as_ref(), &(&leading * scales.insert_axis(Axis(1))))?;
        let weights = Array1::from_shape_fn(leading.ncols(), |k| column_weight(values[k]));
        let columns = engine.project(&c, None, leading)? * weights;
        Ok(PcaOutput::new(values, vectors, rows, columns))
    })
}

/// Turns the scatter of n rows into correlations, and returns each column's 1 / (√n · sd).
fn scale_to_correlations<T: Real>(c: &mut Array2<T>, n: usize) -> Array1<T> {
    let scales = c.diag().mapv(|squares| T::of(correlation_scale(squares.widen(), n).0));
    for (row, &left) in c.rows_mut().into_iter().zip(&scales) {
        Zip::from(row).and(&scales).for_each(|value, &right| *value = *value * left * right);
    }
    c.diag_mut().fill(T::one());
    scales
}

/// 1 / (√n · sd) for a column's squared deviations, and whether sd was replaced by 1.
fn correlation_scale(squares: f64, n: usize) -> (f64, bool) {
    let deviation = (squares / n as f64).sqrt();
    let is_small = deviation <= SMALL_DEVIATION;
    (1.0 / ((n as f64).sqrt() * if is_small { 1.0 } else { deviation }), is_small)
}

fn column_weight<T: Real>(eigenvalue: T) -> T {
    if eigenvalue.widen() > SMALL_EIGENVALUE { eigenvalue.sqrt().recip() } else { T::zero() }
}
