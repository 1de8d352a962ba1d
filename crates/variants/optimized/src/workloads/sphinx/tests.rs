use std::collections::BTreeSet;

use cortexbench_core::sphinx::{CEPSTRA, GAUSSIANS, STREAMS, Sphinx, array, replay};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Precision};
use cortexbench_linalg::Tuning;
use fastrand::Rng;
use ndarray::{Array1, Array2, Array3, Array5};

use super::Recogniser;
use super::search::Network;
use crate::testing::{assert_right, engines};

/// Noise whose colour and loudness change, with stretches of digital silence.
fn audio(random: &mut Rng) -> Array1<f64> {
    let (mut last, mut memory, mut gain) = (0.0, 0.0, 100.0);
    Array1::from_shape_fn(random.usize(560..14_000), |n| {
        if n % 700 == 699 {
            (memory, gain) = (0.9 * random.f64(), [0.0, 30.0, 2000.0][random.usize(..3)]);
        }
        last = memory * last + gain * (random.f64() - 0.5);
        last.trunc()
    })
}

/// With few levels, many costs tie. Some Gaussians are twins, and some states never repeat or never end.
fn with_sounds(input: Input, random: &mut Rng, phones: usize) -> Input {
    let (senones, levels) = (random.usize(1..300), [1, 3, 159][random.usize(..3)]);
    let (shape, distinct) = ((STREAMS, GAUSSIANS, CEPSTRA), random.usize(2..=GAUSSIANS));
    let means = Array3::from_shape_simple_fn(shape, || 8.0 * random.f64() - 4.0);
    let weight = |_| random.u8(..=levels) * (159 / levels);
    let weights = Array3::from_shape_fn((STREAMS, GAUSSIANS, senones), weight);
    let stay = Array2::from_shape_fn((phones, 3), |_| [0.0, 0.5, 0.5, 0.8, 1.0][random.usize(..5)]);
    let senone = |_| random.usize(..senones) as u32;
    input
        .with(array::MEANS, Array3::from_shape_fn(shape, |(s, k, i)| means[[s, k % distinct, i]]))
        .with(array::VARIANCES, Array3::from_elem(shape, 6.0))
        .with(array::WEIGHTS, weights)
        .with(array::STAY, stay)
        .with(array::SENONES, Array5::from_shape_fn((4, phones, phones, phones, 3), senone))
}

/// Words may sound alike or have no entry, a trigram's last two words may be no bigram, and back-offs may be
/// above zero.
fn with_words(input: Input, random: &mut Rng, phone_count: u32) -> Input {
    let count = random.u32(3..40);
    let words =
        [count].into_iter().chain((0..random.usize(..90)).map(|_| random.u32(2..count + 2)));
    let (words, mut starts, mut phones) = (Vec::from_iter(words), vec![0], Vec::new());
    for &word in &words {
        let length = if word < count { random.usize(1..6) } else { 1 };
        phones.extend((0..length).map(|_| random.u32(..phone_count)));
        starts.push(phones.len() as u32);
    }
    let triples = BTreeSet::from_iter(
        (0..random.usize(..400)).map(|_| [(); 3].map(|()| random.u32(..count))),
    );
    let pairs = BTreeSet::from_iter(triples.iter().map(|&[u, v, _]| [u, v]));
    let mut logs = |rows| Array2::from_shape_fn((rows, 2), |_| f64::from(random.i8(-6..2)) / 4.0);
    let spellings = ["<s>\n</s>\n", &"word\n".repeat(count as usize - 2)].concat();
    input
        .with(array::UNIGRAMS, logs(count as usize))
        .with(array::BIGRAM_LOGS, logs(pairs.len()))
        .with(array::TRIGRAM_LOGS, logs(triples.len()).column(0).to_owned())
        .with(array::BIGRAMS, Array2::from(Vec::from_iter(pairs)))
        .with(array::TRIGRAMS, Array2::from(Vec::from_iter(triples)))
        .with(array::SPELLINGS, Array1::from(spellings.into_bytes()))
        .with(array::WORDS, Array1::from(words))
        .with(array::STARTS, Array1::from(starts))
        .with(array::PHONES, Array1::from(phones))
}

fn speech(seed: u64) -> Input {
    let random = &mut Rng::with_seed(seed);
    let phones = if seed == 0 { 64 } else { random.usize(1..14) };
    let input = with_sounds(Input::default().with(array::AUDIO, audio(random)), random, phones);
    with_words(input, random, phones as u32)
}

#[test]
fn every_level_and_every_split_finds_the_checkers_own_transcript() {
    static EAGER: Tuning = Tuning { flops_per_thread: 1, ..Tuning::DEFAULT };
    for seed in 0..60 {
        let mut recogniser = Recogniser::new(Sphinx::decode::<f64>(&speech(seed)).unwrap());
        let (expected, _) = replay(&recogniser.speech).unwrap();
        for (engine, groves) in itertools::iproduct!(engines(), [1, 4]) {
            recogniser.network = Network::in_groves(&recogniser.speech.model, groves);
            let engine = engine.with_tuning(&EAGER).with_threads(groves.min(2));
            let found =
                recogniser.transcribe(&engine, recogniser.speech.samples(), &mut Call::new(1));
            assert_eq!(found, expected, "seed {seed}, {groves} groves, {:?}", engine.cpu());
        }
    }
}

#[test]
fn single_precision_passes_the_checks() {
    for seed in 60..70 {
        let input = speech(seed).rounded(Precision::F32);
        let recogniser = Recogniser::new(Sphinx::decode::<f32>(&input).unwrap());
        assert_right(&Sphinx::default(), &input, Precision::F32, |engine| {
            recogniser.transcribe(engine, recogniser.speech.samples(), &mut Call::new(1))
        });
    }
}
