//! The built-in cases: a seeded dictionary, the n-grams of a seeded text, and the start of that text spoken.

use cortexbench_core::sphinx::{END, START};
use cortexbench_core::task::Input;
use itertools::Itertools;

use super::parts::{Counts, Entry, Ngrams, input};
use super::voice::{PHONES, SENONES, SILENCE, TRAINED, rounded};
use crate::CaseDefinition;
use crate::random::{Lottery, SplitMix64};

/// The words 0 and 1 mark the ends of a text.
const FIRST_WORD: usize = 2;
/// The text has so many words for each word of the dictionary.
const TEXT_PER_WORD: usize = 40;

/// A case, with the counts that its draws give.
#[derive(Clone, Copy)]
pub(super) struct Seeded {
    pub(super) name: &'static str,
    spoken: usize,
    samples: usize,
    phones_of_entries: usize,
    /// The unigrams, the bigrams and the trigrams.
    ngrams: [usize; 3],
}

pub(super) const TINY: Seeded = Seeded {
    name: "tiny",
    spoken: 1,
    samples: 17_120,
    phones_of_entries: 23,
    ngrams: [10, 65, 270],
};
const SMALL: Seeded = Seeded {
    name: "small",
    spoken: 25,
    samples: 141_600,
    phones_of_entries: 360,
    ngrams: [100, 2420, 3926],
};
const MEDIUM: Seeded = Seeded {
    name: "medium",
    spoken: 25,
    samples: 169_600,
    phones_of_entries: 26_079,
    ngrams: [5000, 146_411, 198_463],
};
pub(super) const SIZES: [Seeded; 3] =
    [SMALL, MEDIUM, Seeded { name: "large", spoken: 150, samples: 870_720, ..MEDIUM }];

impl Seeded {
    pub(super) fn case(self) -> CaseDefinition {
        let Self { samples, phones_of_entries, ngrams: ngrams @ [words, ..], .. } = self;
        let counts = Counts {
            samples,
            phones: PHONES,
            senones: SENONES,
            entries: words - 1,
            phones_of_entries,
            spelling_bytes: (0..words).map(|word| spelling(word).len() + 1).sum(),
            ngrams,
        };
        CaseDefinition::new(self.name, counts.shapes(), "a seeded voice and language", move || {
            self.generate()
        })
    }

    fn generate(self) -> Input {
        let ((voice, sounds, random), words) = (&*TRAINED, self.ngrams[0]);
        let random = &mut random.clone();
        let pronounced = (FIRST_WORD..words).map(|word| (word as u32, pronounce(word, random)));
        let entries: Vec<Entry> =
            std::iter::once((words as u32, vec![SILENCE])).chain(pronounced).collect();

        let lottery = Lottery::new((FIRST_WORD..words).map(|word| 1.0 / (word + 3) as f64));
        let picks = (0..TEXT_PER_WORD * words).map(|_| (FIRST_WORD + lottery.pick(random)) as u32);
        let text = itertools::chain!([0], picks, [1]).collect_vec();
        let ngrams = ngrams(words, &text, random);

        let mut phones = vec![SILENCE];
        for &word in &text[1..=self.spoken] {
            phones.extend(&entries[word as usize - 1].1);
            phones.extend((random.below(8) == 0).then_some(SILENCE));
        }
        phones.push(SILENCE);
        input(voice.speak(&phones, random).0, sounds.clone(), ngrams, &entries)
    }
}

fn spelling(word: usize) -> String {
    [START, END].get(word).map_or_else(|| format!("w{word}"), |&mark| mark.to_owned())
}

/// Rare words are longer. Consonants and vowels come by turns.
fn pronounce(word: usize, random: &mut SplitMix64) -> Vec<u32> {
    let digits = word.ilog2() as usize + 1;
    let length = if word < 5 { 1 } else { 2 + random.below(3) + random.below(digits / 2) };
    let phone = |place| if place % 2 == 0 { 13 + random.below(27) } else { 1 + random.below(12) };
    (0..length).map(phone).map(|phone| phone as u32).collect()
}

/// The text's pairs and triples are the n-grams, and the longer ones make their last word likelier.
fn ngrams(words: usize, text: &[u32], random: &mut SplitMix64) -> Ngrams {
    let log = |word: u32| rounded(-libm::log10(8.0 * f64::from(word + 3)));
    let mut backoff = || -(random.below(32) as f64) / 64.0;
    let unigrams = (0..words as u32).map(|word| [log(word), backoff()]).collect();
    let pairs = text.windows(2).map(|own| [own[0], own[1]]).sorted_unstable().dedup();
    Ngrams {
        spellings: (0..words).map(spelling).collect(),
        unigrams,
        bigrams: pairs.map(|pair| (pair, [0.75 * log(pair[1]), backoff()])).collect(),
        trigrams: text
            .windows(3)
            .map(|own| ([own[0], own[1], own[2]], log(own[2]) / 2.0))
            .collect(),
    }
}
