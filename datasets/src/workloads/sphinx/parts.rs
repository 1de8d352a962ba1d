//! The parts of an input, as the readers and the generator both make them.

use std::collections::BTreeMap;

use cortexbench_core::ElementType::{F64, U8, U32};
use cortexbench_core::sphinx::{CEPSTRA, GAUSSIANS, STATES, STREAMS, array};
use cortexbench_core::task::{Input, Shapes};
use ndarray::{Array1, Array2, Array3, Array5};

/// The shape of the means and of the variances.
pub(super) const MOMENTS: [usize; 3] = [STREAMS, GAUSSIANS, CEPSTRA];
/// A phone may be inside a word, first, last or alone.
pub(super) const POSITIONS: usize = 4;

/// How the phones sound.
#[derive(Clone)]
pub(super) struct Sounds {
    pub(super) means: Array3<f64>,
    pub(super) variances: Array3<f64>,
    pub(super) weights: Array3<u8>,
    pub(super) senones: Array5<u32>,
    pub(super) stay: Array2<f64>,
}

/// The words, and the logarithms of their probabilities and back-off weights.
#[derive(Default)]
pub(super) struct Ngrams {
    pub(super) spellings: Vec<String>,
    pub(super) unigrams: Vec<[f64; 2]>,
    pub(super) bigrams: BTreeMap<[u32; 2], [f64; 2]>,
    pub(super) trigrams: BTreeMap<[u32; 3], f64>,
}

impl Ngrams {
    /// What an entry of silence has in place of a word's number.
    pub(super) fn silence(&self) -> u32 {
        self.spellings.len() as u32
    }

    /// What an entry of a noise has in place of a word's number.
    pub(super) fn noise(&self) -> u32 {
        self.silence() + 1
    }
}

/// A word's number, and the phones of one of its pronunciations.
pub(super) type Entry = (u32, Vec<u32>);

pub(super) fn input(audio: Vec<f64>, sounds: Sounds, ngrams: Ngrams, entries: &[Entry]) -> Input {
    let (mut starts, mut phones) = (vec![0], Vec::<u32>::new());
    for (_, own) in entries {
        phones.extend(own);
        starts.push(phones.len() as u32);
    }
    let spellings = ngrams.spellings.iter().flat_map(|word| word.bytes().chain(*b"\n"));
    let (bigrams, bigram_logs): (Vec<_>, Vec<_>) = ngrams.bigrams.into_iter().unzip();
    let (trigrams, trigram_logs): (Vec<_>, Vec<_>) = ngrams.trigrams.into_iter().unzip();
    Input::default()
        .with(array::AUDIO, Array1::from(audio))
        .with(array::MEANS, sounds.means)
        .with(array::VARIANCES, sounds.variances)
        .with(array::WEIGHTS, sounds.weights)
        .with(array::SENONES, sounds.senones)
        .with(array::STAY, sounds.stay)
        .with(array::STARTS, Array1::from(starts))
        .with(array::PHONES, Array1::from(phones))
        .with(array::WORDS, Array1::from_iter(entries.iter().map(|&(word, _)| word)))
        .with(array::SPELLINGS, Array1::from_iter(spellings))
        .with(array::UNIGRAMS, Array2::from(ngrams.unigrams))
        .with(array::BIGRAMS, Array2::from(bigrams))
        .with(array::BIGRAM_LOGS, Array2::from(bigram_logs))
        .with(array::TRIGRAMS, Array2::from(trigrams))
        .with(array::TRIGRAM_LOGS, Array1::from(trigram_logs))
}

/// The counts that give an input its shapes.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) samples: usize,
    pub(super) phones: usize,
    pub(super) senones: usize,
    pub(super) entries: usize,
    pub(super) phones_of_entries: usize,
    pub(super) spelling_bytes: usize,
    /// The unigrams, the bigrams and the trigrams.
    pub(super) ngrams: [usize; 3],
}

impl Counts {
    pub(super) fn shapes(self) -> Shapes {
        let Self { phones, entries, ngrams: [words, bigrams, trigrams], .. } = self;
        Shapes::default()
            .with(array::AUDIO, F64, &[self.samples])
            .with(array::MEANS, F64, &MOMENTS)
            .with(array::VARIANCES, F64, &MOMENTS)
            .with(array::WEIGHTS, U8, &[STREAMS, GAUSSIANS, self.senones])
            .with(array::SENONES, U32, &[POSITIONS, phones, phones, phones, STATES])
            .with(array::STAY, F64, &[phones, STATES])
            .with(array::STARTS, U32, &[entries + 1])
            .with(array::PHONES, U32, &[self.phones_of_entries])
            .with(array::WORDS, U32, &[entries])
            .with(array::SPELLINGS, U8, &[self.spelling_bytes])
            .with(array::UNIGRAMS, F64, &[words, 2])
            .with(array::BIGRAMS, U32, &[bigrams, 2])
            .with(array::BIGRAM_LOGS, F64, &[bigrams, 2])
            .with(array::TRIGRAMS, U32, &[trigrams, 3])
            .with(array::TRIGRAM_LOGS, F64, &[trigrams])
    }
}
