use cortexbench_core::task::{Input, Task};
use cortexbench_core::word2vec::{QUESTIONS, TOKENS, VECTORS, Word2vecInfer, Word2vecTrain};
use cortexbench_core::{Call, Precision, Verdict};
use ndarray::{Array1, Array2};
use proptest::prelude::*;

use super::{infer, train};
use crate::testing::{assert_right, engines, property_config};

proptest! {
    #![proptest_config(property_config())]

    /// A small spread makes every cosine a near-tie, which the integers cannot tell apart.
    #[test]
    fn every_level_finds_the_best_words(
        (words, size, questions) in (4_usize..300, 1_usize..40, 1_usize..60),
        spread in prop::sample::select(&[0.0, 0.003, 0.05, 100.0]),
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let vectors = Array2::from_shape_simple_fn((words, size), || 1.0 + spread * (random.f64() - 0.5));
        let questions = Array2::from_shape_simple_fn((questions, 3), || random.u32(..words as u32));
        let input = Input::default().with(VECTORS, vectors).with(QUESTIONS, questions);
        let job = Word2vecInfer::default();
        prop_assume!(job.admit(&input, Precision::F32).is_ok());
        let analogies = Word2vecInfer::decode(&input.rounded(Precision::F32)).unwrap();
        assert_right(&job, &input, Precision::F32, |engine| infer::answer(engine, &analogies, &mut Call::new(1)));
    }
}

/// Runs of 50 words keep to one of eight topics.
fn text(words: u32, line: usize) -> Input {
    let mut random = fastrand::Rng::with_seed(1);
    let token = |place: usize| match place % line {
        0 => 0,
        _ => 1 + (random.f64().powi(2) * f64::from(words / 8)) as u32 * 8 + (place / 50 % 8) as u32,
    };
    Input::default().with(TOKENS, Array1::from_iter((1..=12_600).map(token)))
}

#[test]
fn every_level_trains_as_the_original_does() {
    // The sizes take each tile, and the text of one line ends in a sentence that is dropped.
    for (size, line, sample) in
        [(3, 50, 0.001), (37, 7, 0.0), (77, 50, 0.001), (130, usize::MAX, 0.001), (100, 2100, 0.01)]
    {
        let (mut job, input) = (Word2vecTrain::default(), text(320, line));
        (job.size, job.sample, job.iter) = (size, sample, 3);
        let (text, judge) =
            (Word2vecTrain::decode::<f32>(&input).unwrap(), job.judge(&input).unwrap());
        for engine in engines() {
            let answer = train::train(&engine, &job, &text, &mut Call::new(1));
            let checks = judge.check(&answer.into());
            assert!(
                checks.iter().all(|check| check.verdict() == Verdict::Passed),
                "{job:?}: {checks:?}"
            );
        }
    }
}

#[test]
fn threads_race_only_where_they_seldom_meet() {
    let (mut job, inputs) = (Word2vecTrain::default(), [text(320, 50), text(8000, 50)]);
    (job.size, job.iter) = (20, 20);
    let [crowded, roomy] =
        inputs.each_ref().map(|input| Word2vecTrain::decode::<f32>(input).unwrap());
    assert_eq!(train::crowding::most_threads(&job, &crowded), 1);
    let (threads, judge) =
        (train::crowding::most_threads(&job, &roomy), job.judge(&inputs[1]).unwrap());
    assert!(threads > 2);
    for engine in engines() {
        let answer = train::train(&engine.with_threads(threads), &job, &roomy, &mut Call::new(1));
        assert_eq!(judge.explain(&judge.check(&answer.into())), None, "{:?}", engine.cpu());
    }
}
