//! The `my-variant` variant. It starts as a plain PCA on `cortexbench-linalg`: replace any step.

use cortexbench_core::pca::{Mode, PROJECTIONS, Pca, PcaOutput, SMALL_DEVIATION, SMALL_EIGENVALUE};
use cortexbench_core::{Call, Failure, Real, Variant, stage};
use cortexbench_linalg::{Eigen, Engine, Float, Spectrum};
use ndarray::{Array2, ArrayView2, Axis};

/// What the program lists, checks and times.
pub fn variant() -> Variant {
    let name = "my-variant";
    Variant::new(name, "a new variant").threaded().solves(pca::<f32>, pca::<f64>)
}

/// The whole of this call is timed, and each stage also has its own time in the report.
fn pca<T: Real + Float>(
    settings: &Pca,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<PcaOutput<T>, Failure> {
    let (engine, m) = (Engine::new()?.with_threads(call.threads()), x.ncols());
    let a = call.stage(stage::STANDARDISE, || standardise(x, settings.mode));
    let mut c = call.stage(stage::GRAM, || engine.gram(&a))?;
    if settings.mode == Mode::Correlation {
        c.diag_mut().fill(T::one());
    }
    let Eigen { values, vectors, .. } =
        call.stage(stage::EIGEN, || engine.eigen(&c, Spectrum::Largest(m)))?;
    call.stage(stage::PROJECT, || {
        let (leading, _) = vectors.view().split_at(Axis(1), PROJECTIONS.min(m));
        let (rows, mut columns) =
            (engine.project(&a, None, leading)?, engine.project(&c, None, leading)?);
        for (mut column, &value) in columns.columns_mut().into_iter().zip(&values) {
            column *=
                if value.widen() > SMALL_EIGENVALUE { value.sqrt().recip() } else { T::zero() };
        }
        Ok(PcaOutput::new(values, vectors, rows, columns))
    })
}

fn standardise<T: Real>(x: ArrayView2<'_, T>, mode: Mode) -> Array2<T> {
    let (mut a, n) = (x.to_owned(), T::of(x.nrows() as f64));
    if mode != Mode::SumsOfSquares {
        a -= &(x.sum_axis(Axis(0)) / n);
    }
    if mode == Mode::Correlation {
        let deviations = (a.pow2().sum_axis(Axis(0)) / n).sqrt();
        a /= &deviations
            .mapv(|sd| n.sqrt() * if sd.widen() > SMALL_DEVIATION { sd } else { T::one() });
    }
    a
}
