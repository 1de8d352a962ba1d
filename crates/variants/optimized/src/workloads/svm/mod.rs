//! One Gram product serves every model. Each is solved until its own duality gap is within the job's limit,
//! and the scores are two products on the support vectors alone.

mod smo;
#[cfg(test)]
mod tests;

use cortexbench_core::svm::{DIVISOR, EXCESS, MENDED_GAP, Model, Rows, Svm, SvmOutput};
use cortexbench_core::{Call, Failure, Quirks, Real};
use cortexbench_linalg::Engine;
use cortexbench_simd::Float;
use ndarray::{Array1, Array2, Axis};

use self::smo::{MOST_STEPS, Smo};

/// The test rows whose kernel is held at once.
const BLOCK: usize = 2048;
/// About so many operations train a model, for each pair of rows.
const TRAINING_FLOPS: f64 = 20.0;

pub(crate) fn solve<T: Real + Float>(
    job: &Svm,
    rows: &Rows<T>,
    call: &mut Call,
) -> Result<SvmOutput<T>, Failure> {
    classify(&Engine::new()?.with_threads(call.threads()), job, rows, call)
}

fn classify<T: Float>(
    engine: &Engine,
    job: &Svm,
    rows: &Rows<T>,
    call: &mut Call,
) -> Result<SvmOutput<T>, Failure> {
    let dots = call.stage("kernel", || engine.gram(rows.train.t()))?;
    let models = call.stage("train", || train(engine, job, rows, dots));
    let models = models.ok_or_else(|| {
        format!("a model did not converge in {MOST_STEPS} steps; a smaller penalty takes fewer")
    })?;
    let scores = call.stage("score", || score(engine, rows, &models))?;
    Ok(SvmOutput::new(models, scores))
}

fn train<T: Float>(
    engine: &Engine,
    job: &Svm,
    rows: &Rows<T>,
    dots: Array2<T>,
) -> Option<Vec<Model<T>>> {
    // These leave room for the rounding of the gap itself.
    let gap = match job.quirks {
        Quirks::Keep => 0.9 * EXCESS,
        Quirks::Mend => 0.1 * MENDED_GAP,
    };
    let mut models = vec![None; rows.classes];
    engine.with_team(TRAINING_FLOPS * (rows.classes * dots.len()) as f64, |team| {
        team.for_each(models.iter_mut().enumerate(), |(class, model)| {
            *model = engine.cpu().run(Smo::new(&dots, rows.signs(class), job.penalty, gap));
        });
    });
    models.into_iter().collect()
}

fn score<T: Float>(
    engine: &Engine,
    rows: &Rows<T>,
    models: &[Model<T>],
) -> Result<Array2<T>, Failure> {
    let is_support = |&i: &usize| models.iter().any(|model| model.alphas[i] > T::zero());
    let support = Vec::from_iter((0..rows.labels.len()).filter(is_support));
    let vectors = rows.train.select(Axis(0), &support);
    let weights = Array2::from_shape_fn((support.len(), rows.classes), |(place, class)| {
        let weight = models[class].alphas[support[place]] / T::nearest(DIVISOR);
        if rows.labels[support[place]] as usize == class { weight } else { -weight }
    });
    let offsets = Array1::from_iter(models.iter().map(|model| model.offset));
    let mut scores = Array2::zeros((0, rows.classes));
    for test in rows.test.axis_chunks_iter(Axis(0), BLOCK) {
        let mut cubes = engine.multiply(test, vectors.t())?;
        let cells = cubes.as_slice_mut().expect("a product is in standard layout");
        engine.cpu().vectorize(
            #[inline(always)]
            || cells.iter_mut().for_each(|dot| *dot = *dot * *dot * *dot),
        );
        scores.append(Axis(0), (engine.multiply(&cubes, &weights)? - &offsets).view())?;
    }
    Ok(scores)
}
