//! The n-grams in hash tables, and a bound on what each word can cost.

use cortexbench_core::sphinx::{Language, word_cost};
use rustc_hash::FxHashMap;

/// The last two words, u and v, with the back-offs that they give.
#[derive(Clone, Copy)]
pub(super) struct History {
    words: [u32; 2],
    pair_backoff: i32,
    word_backoff: i32,
}

/// What is known of a word w after v.
#[derive(Clone, Copy)]
struct Pair {
    value: i32,
    backoff: i32,
    /// It has the [`signature`] of each u that makes a trigram, so most other words need no lookup.
    firsts: u32,
}

fn signature(word: u32) -> u32 {
    1 << (word % u32::BITS)
}

pub(super) struct Grammar {
    unigrams: Vec<[i32; 2]>,
    /// These are the bigrams, and the last two words of each trigram.
    pairs: FxHashMap<(u32, u32), Pair>,
    trigrams: FxHashMap<(u32, u32, u32), i32>,
    /// No history makes a word cost less than this.
    pub(super) least_costs: Vec<i32>,
    pub(super) start: History,
    pub(super) end: u32,
}

impl Grammar {
    pub(super) fn new(language: &Language) -> Self {
        let Language { unigrams, bigrams, trigrams, start, end, .. } = language;
        let least_word_backoff = unigrams.iter().fold(0, |least, own| own[1].min(least));
        let least_pair_backoff = bigrams.iter().fold(0, |least, (_, own)| own[1].min(least));
        let mut least = Vec::from_iter(
            unigrams.iter().map(|own| own[0] + least_word_backoff + least_pair_backoff),
        );
        let mut pairs = FxHashMap::default();
        for &([v, w], [value, backoff]) in bigrams {
            pairs.insert((v, w), Pair { value, backoff, firsts: 0 });
            least[w as usize] = least[w as usize].min(value + least_pair_backoff);
        }
        for &([u, v, w], own) in trigrams {
            let value = unigrams[v as usize][1] + unigrams[w as usize][0];
            pairs.entry((v, w)).or_insert(Pair { value, backoff: 0, firsts: 0 }).firsts |=
                signature(u);
            least[w as usize] = least[w as usize].min(own);
        }
        let word_backoff = unigrams[*start as usize][1];
        Self {
            unigrams: unigrams.clone(),
            pairs,
            trigrams: trigrams.iter().map(|&([u, v, w], value)| ((u, v, w), value)).collect(),
            least_costs: least.into_iter().map(word_cost).collect(),
            start: History { words: [u32::MAX, *start], pair_backoff: 0, word_backoff },
            end: *end,
        }
    }

    /// A word's cost λ after a history, and the history that it leaves.
    #[inline(always)]
    pub(super) fn extend(&self, history: &History, w: u32) -> (i32, History) {
        let ([u, v], [unigram, word_backoff]) = (history.words, self.unigrams[w as usize]);
        let unknown = Pair { value: history.word_backoff + unigram, backoff: 0, firsts: 0 };
        let pair = self.pairs.get(&(v, w)).unwrap_or(&unknown);
        let trigram =
            if pair.firsts & signature(u) == 0 { None } else { self.trigrams.get(&(u, v, w)) };
        let value = trigram.copied().unwrap_or(history.pair_backoff + pair.value);
        (word_cost(value), History { words: [v, w], pair_backoff: pair.backoff, word_backoff })
    }
}
