//! Any corpus passes the checker, with the same bits on any number of threads.

use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use proptest::prelude::*;

use super::*;
use crate::testing::{engines, property_config};

fn corpus(
    lengths: impl Iterator<Item = usize>,
    words: u32,
    largest_count: u32,
    seed: u64,
) -> Input {
    let (mut random, mut builder) = (fastrand::Rng::with_seed(seed), Builder::default());
    builder.push([(0, 1.0)]);
    for length in lengths {
        let last = random.u32(..words);
        builder
            .push((0..length).map(|_| (random.u32(..=last), random.u32(1..=largest_count).into())));
    }
    builder.finish(words as usize)
}

fn assert_right(lda: &Lda, input: &Input) {
    let corpus = Lda::decode::<f64>(input).unwrap();
    let Ok(judge) = lda.judge(input) else { return assert!(lda.estimates_alpha) };
    for engine in engines() {
        let [one, three] = [1, 3]
            .map(|threads| train(&engine.with_threads(threads), lda, &corpus, &mut Call::new(1)));
        assert_eq!(one, three);
        assert_eq!(judge.explain(&judge.check(&one.into())), None);
    }
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn any_corpus_follows_the_replay(
        lengths in prop::collection::vec(0_usize..20, 1..40), words in 1_u32..60, topics in 2_usize..8,
        largest_count in prop::sample::select(&[1, 5, 100_000]),
        alpha in prop::sample::select(&[1e-6, 0.002, 0.1, 50.0]), estimates_alpha: bool, seed: u64,
    ) {
        let mut lda = Lda::default();
        (lda.topics, lda.alpha, lda.estimates_alpha, lda.rounds) = (topics, alpha, estimates_alpha, 6);
        assert_right(&lda, &corpus(lengths.into_iter(), words, largest_count, seed));
    }
}

#[test]
fn several_batches_a_huge_document_and_many_topics_are_right() {
    let mut lda = Lda::default();
    (lda.rounds, lda.sweeps, lda.estimates_alpha) = (2, 3, false);
    let lengths = (0..BATCH + 50).map(|document| document % 5 + 1).chain([MOST_IN_LANE / 2]);
    assert_right(&lda, &corpus(lengths, 500, 3, 1));
    (lda.topics, lda.alpha) = (1200, 1e-4);
    assert_right(&lda, &corpus([1, 2, 3].into_iter(), 9, 1, 1));
}
