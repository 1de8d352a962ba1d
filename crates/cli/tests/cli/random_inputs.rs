//! On small seeded inputs with unscaled columns, no honest variant is `wrong`, and zeros are never `ok`.

use std::num::NonZeroUsize;

use cortexbench_core::cnn::{self, CnnInfer, CnnTrain};
use cortexbench_core::disparity::Disparity;
use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::kmeans::Kmeans;
use cortexbench_core::lda::Lda;
use cortexbench_core::liblinear::{LABELS, Liblinear};
use cortexbench_core::localization::{KINDS, Localization, READINGS, RECORD_LENGTH};
use cortexbench_core::motion::Motion;
use cortexbench_core::mser::Mser;
use cortexbench_core::multi_ncut::MultiNcut;
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::rbm::Rbm;
use cortexbench_core::sift::Sift;
use cortexbench_core::sparse::Builder;
use cortexbench_core::spectral::Spectral;
use cortexbench_core::sphinx::{Sphinx, array::AUDIO};
use cortexbench_core::srr::{Srr, VECTORS};
use cortexbench_core::stitch::Stitch;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::svm::{self, Svm};
use cortexbench_core::task::{AnyTask, Input, MATRIX, Task};
use cortexbench_core::texture_synthesis::{SAMPLE, TextureSynthesis};
use cortexbench_core::tracking::Tracking;
use cortexbench_core::word2vec::{self, Word2vecInfer, Word2vecTrain};
use cortexbench_core::{Precision, Quirks};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use ndarray::{Array1, Array2, Array3, Axis, Ix1};
use serde_json::json;

use crate::client::{Client, Saved};
use crate::contract::{definition, named_case};
use crate::spoiled_answers::{changed, verdict};

/// `zeroed` names the arrays of which an answer of zeros is made.
fn assert_verdicts<W: Task>(seeds: u64, zeroed: &[&str], draw: impl Fn(&mut Rng) -> (W, Input)) {
    let (mut clients, mut faults, mut passes) =
        (["naive", "optimized"].map(Client::new), Vec::new(), 0);
    for (seed, precision) in iproduct!(0..seeds, [Precision::F32, Precision::F64]) {
        let (workload, input) = draw(&mut Rng::with_seed(seed));
        let (workload, rounded): (&dyn AnyTask, _) = (&workload, input.rounded(precision));
        let Ok(judge) = workload.admit(&input, precision).and_then(|()| workload.judge(&rounded))
        else {
            continue;
        };
        for client in &mut clients {
            let answer = client.solve(workload, &rounded);
            let zeros = changed(&answer, |zeros: &mut Saved| {
                zeroed.iter().for_each(|&name| zeros[name].fill(0.0))
            });
            let [own, of_zeros] = [&answer, &zeros].map(|answer| verdict(&*judge, answer));
            passes += u64::from(own.0 == "ok");
            if own.0 == "wrong" || (of_zeros.0 == "ok" && zeros != answer) {
                faults.push(format!(
                    "seed {seed}, {precision}, {}: {own:?}, zeros {of_zeros:?}",
                    client.variant
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(2 * passes >= seeds, "only {passes} answers were ok");
}

/// Each column has a scale of up to so many powers of ten either way, and half of them an offset.
fn unscaled(random: &mut Rng, powers: f64) -> Array2<f64> {
    let (rows, columns) = (random.usize(6..40), random.usize(2..8));
    let scales =
        Array1::from_shape_simple_fn(columns, || 10_f64.powf(powers * (2.0 * random.f64() - 1.0)));
    let offsets = Array1::from_shape_simple_fn(columns, || [0.0, 20.0][random.usize(..2)]);
    (Array2::from_shape_simple_fn((rows, columns), || random.f64() - random.f64()) + offsets)
        * scales
}

fn matrix(random: &mut Rng, powers: f64) -> Input {
    Input::default().with(MATRIX, unscaled(random, powers))
}

fn clusters(random: &mut Rng) -> NonZeroUsize {
    random.usize(2..5).try_into().unwrap()
}

/// Noise of any contrast, which moves by up to two pixels.
fn frames(random: &mut Rng, sides: std::ops::Range<usize>) -> (Quirks, Input) {
    let (height, width, greys) = (random.usize(sides.clone()), random.usize(sides), random.u8(2..));
    let scene = Array2::from_shape_simple_fn((height + 2, width + 2), || random.u8(..greys));
    let shifts = (0..COUNT).map(|_| [random.usize(..3), random.usize(..3)]).collect_vec();
    let frames = Array3::from_shape_fn((COUNT, height, width), |(k, r, c)| {
        scene[[r + shifts[k][0], c + shifts[k][1]]]
    });
    ([Quirks::Keep, Quirks::Mend][random.usize(..2)], Input::default().with(FRAMES, frames))
}

#[test]
fn pca() {
    assert_verdicts(40, &["eigenvalues"], |random| {
        (
            Pca::new([Mode::Correlation, Mode::Covariance, Mode::SumsOfSquares][random.usize(..3)]),
            matrix(random, 4.0),
        )
    });
}

#[test]
fn svd3() {
    assert_verdicts(40, &["singular_values"], |random| (Svd3::default(), matrix(random, 4.0)));
}

#[test]
fn kmeans() {
    assert_verdicts(40, &["labels", "error"], |random| {
        (Kmeans::new(clusters(random)), matrix(random, 4.0))
    });
}

#[test]
fn spectral() {
    assert_verdicts(40, &["labels", "embedding"], |random| {
        (Spectral::new(clusters(random)), matrix(random, 1.2))
    });
}

#[test]
fn srr() {
    assert_verdicts(8, &["image"], |random| {
        let (quirks, frames) = frames(random, 1..5);
        let vectors = Array2::from_shape_simple_fn((COUNT, 2), || 6.0 * random.f64().powi(2) - 2.0);
        (Srr::new(quirks), frames.with(VECTORS, vectors))
    });
}

#[test]
fn motion() {
    assert_verdicts(12, &["blocks", "motion"], |random| {
        let (quirks, frames) = frames(random, 15..30);
        (Motion::new(quirks), frames)
    });
}

#[test]
fn lda() {
    assert_verdicts(120, &["log_beta", "gamma"], |random| {
        let (words, mut builder) = (random.u32(2..8), Builder::default());
        let most = [2.0, 20.0, 1e7][random.usize(..3)];
        for _ in 0..random.usize(2..6) {
            let own =
                (0..random.u32(1..=words)).map(|_| random.u32(..words)).unique().collect_vec();
            builder.push(own.into_iter().map(|word| (word, (1.0 + most * random.f64()).floor())));
        }
        let (topics, alpha) =
            ([2, 3, 3, 20][random.usize(..4)], [0.1, 0.1, 0.1, 1e-6, 1e6][random.usize(..5)]);
        let lda: Lda =
            serde_json::from_value(json!({"topics": topics, "alpha": alpha, "rounds": 30}))
                .unwrap();
        (lda, builder.finish(words as usize))
    });
}

#[test]
fn liblinear() {
    assert_verdicts(80, &["weights"], |random| {
        let (x, mut builder, classes) =
            (unscaled(random, 4.0), Builder::default(), random.usize(2..4));
        x.rows().into_iter().for_each(|row| builder.push((0..).zip(row.iter().copied())));
        let labels = Array1::from_shape_fn(
            x.nrows(),
            |i| if i < 2 { i } else { random.usize(..classes) } as f64,
        );
        (Liblinear::default(), builder.finish(x.ncols()).with(LABELS, labels))
    });
}

#[test]
fn rbm() {
    assert_verdicts(30, &["weights"], |random| {
        let shape = (random.usize(1..9), random.usize(1..9));
        let ratings = Array2::from_shape_simple_fn(shape, || f64::from(random.u8(..=5)));
        (Rbm::new(random.usize(1..20)), Input::default().with(MATRIX, ratings))
    });
}

/// Squares of any size and contrast with some noise, which move by a pixel with each frame.
fn squares(random: &mut Rng, count: usize, sides: std::ops::Range<usize>) -> Array3<u8> {
    let (height, width) = (random.usize(sides.clone()), random.usize(sides));
    let (side, greys) = (random.usize(1..8), random.u8(2..250));
    let scene = Array2::from_shape_simple_fn((height, width + count), || random.u8(..greys));
    Array3::from_shape_fn((count, height, width), |(k, y, x)| {
        scene[[y / side, (x + k) / side]] + random.u8(..4)
    })
}

fn image(random: &mut Rng, sides: std::ops::Range<usize>) -> Input {
    Input::default().with(IMAGE, squares(random, 1, sides).remove_axis(Axis(0)))
}

#[test]
fn disparity() {
    assert_verdicts(30, &["disparity"], |random| {
        let job = Disparity::new(2 * random.usize(1..8), random.usize(1..80));
        (job, Input::default().with(FRAMES, squares(random, 2, 2..40)))
    });
}

#[test]
fn tracking() {
    assert_verdicts(16, &["corners", "tracks"], |random| {
        let mut job = Tracking::default();
        (job.window, job.candidates) = (2 * random.usize(1..4), random.usize(1..400));
        (job, Input::default().with(FRAMES, squares(random, 3, 16..70)))
    });
}

#[test]
fn sift() {
    assert_verdicts(16, &["values"], |random| (Sift::default(), image(random, 16..50)));
}

#[test]
fn mser() {
    assert_verdicts(40, &["moments"], |random| {
        (Mser::new(random.usize(1..12), random.bool()), image(random, 2..70))
    });
}

#[test]
fn stitch() {
    assert_verdicts(16, &["descriptors"], |random| (Stitch::default(), image(random, 40..90)));
}

#[test]
fn localization() {
    assert_verdicts(40, &["means"], |random| {
        let (mut job, records) = (Localization::default(), random.usize(1..60));
        (job.particles, job.drift) = (random.usize(1..400), [0.0, 0.02][random.usize(..2)]);
        let scale = 10_f64.powi(random.i32(-3..4));
        let draw = || scale * (random.f64() - 0.5);
        let readings = Array2::from_shape_simple_fn((records, RECORD_LENGTH), draw);
        let kinds = Array1::from_shape_simple_fn(records, || random.u32(1..=4));
        (job, Input::default().with(KINDS, kinds).with(READINGS, readings))
    });
}

#[test]
fn svm() {
    assert_verdicts(40, &["alphas", "offsets", "scores"], |random| {
        let mut job = Svm::default();
        job.quirks = [Quirks::Keep, Quirks::Mend][random.usize(..2)];
        let (shape, classes) = ((random.usize(4..40), random.usize(20..200)), random.u32(2..5));
        let [train, test] =
            [(); 2].map(|()| Array2::from_shape_simple_fn(shape, || 2.0 * random.f64() - 1.0));
        let input = Input::default()
            .with(svm::LABELS, Array1::from_shape_fn(shape.0, |i| i as u32 % classes))
            .with(svm::CLASSES, Array1::from_iter(0..classes as i32));
        (job, input.with(svm::TRAIN, train).with(svm::TEST, test))
    });
}

#[test]
fn texture_synthesis() {
    assert_verdicts(30, &["sources"], |random| {
        let job = TextureSynthesis::new(random.usize(1..4), random.usize(2..10));
        (job, Input::default().with(SAMPLE, squares(random, 1, 5..20).remove_axis(Axis(0))))
    });
}

#[test]
fn multi_ncut() {
    assert_verdicts(60, &["labels"], |random| {
        let mut job = MultiNcut::new([Quirks::Keep, Quirks::Mend][random.usize(..2)]);
        (job.k, job.min_size) = (job.k * 2.0 * random.f64(), random.usize(1..20));
        (job, image(random, 5..24))
    });
}

/// The weights are up to so large, and the images have any contrast.
fn network(random: &mut Rng, largest: f64) -> Input {
    let (count, greys, scale) = (random.usize(1..7), random.u8(..), largest * random.f64());
    let weight = || scale * (random.f64() - random.f64());
    Input::default()
        .with(cnn::WEIGHTS, Array1::from_shape_simple_fn(cnn::WEIGHT_COUNT, weight))
        .with(cnn::IMAGES, Array3::from_shape_simple_fn((count, 28, 28), || random.u8(..=greys)))
        .with(cnn::LABELS, Array1::from_shape_simple_fn(count, || random.u8(..10)))
        .with(cnn::PROBES, Array3::from_shape_simple_fn((1, 29, 29), || random.f64()))
}

#[test]
fn cnn() {
    assert_verdicts(5, &["weights"], |random| (CnnTrain::default(), network(random, 0.1)));
    assert_verdicts(8, &["scores"], |random| (CnnInfer::default(), network(random, 0.3)));
}

#[test]
fn word2vec() {
    assert_verdicts(12, &["vectors", "targets"], |random| {
        let (mut job, words, line) =
            (Word2vecTrain::default(), random.u32(3..300), random.usize(3..2000));
        (job.size, job.window, job.negative) =
            (random.usize(2..30), random.usize(1..9), random.usize(1..9));
        job.table = 10_000;
        let token = |place| {
            if place % line == 0 { 0 } else { 1 + (random.f64().powi(3) * f64::from(words)) as u32 }
        };
        (job, Input::default().with(word2vec::TOKENS, Array1::from_iter((1..8000).map(token))))
    });
    assert_verdicts(40, &["cosines"], |random| {
        let questions = Array2::from_shape_simple_fn((5, 3), || random.u32(..6));
        let input = Input::default().with(word2vec::VECTORS, unscaled(random, 4.0));
        (Word2vecInfer::default(), input.with(word2vec::QUESTIONS, questions))
    });
}

/// Any piece of the small case's speech, at any loudness, with a stretch of it made flat.
#[test]
fn sphinx() {
    let input = named_case(definition(Sphinx::NAME), "small").input();
    let speech = input.array::<f64, Ix1>(AUDIO).unwrap().to_vec();
    assert_verdicts(8, &["ends"], |random| {
        let (start, gain) = (random.usize(..100_000), 0.01_f64.powf(random.f64()));
        let mut audio = speech[start..][..random.usize(560..20_000)].to_vec();
        audio.iter_mut().for_each(|sample| *sample = (*sample * gain).round());
        audio.iter_mut().skip(random.usize(..9000)).take(3000).for_each(|sample| *sample = -3.0);
        let job = Sphinx::new([Quirks::Keep, Quirks::Mend][random.usize(..2)]);
        (job, input.clone().with(AUDIO, Array1::from(audio)))
    });
}
