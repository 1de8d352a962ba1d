//! The cost of a word after two others, from a trigram model with back-off.
//!
//! Each stored log₁₀ x is held as the *value* ⌊−149651x⌋, which includes the original's language weight.

use ndarray::{Ix1, Ix2};

use super::{COST_SCALE, array, ensure};
use crate::Refusal;
use crate::task::Input;

/// The spelling of the word that stands before a recording.
pub const START: &str = "<s>";
/// The spelling of the word that stands after it.
pub const END: &str = "</s>";

const VALUE_PER_LOG: f64 = -149_651.0;
/// Every word adds this value, so that fewer words are preferred.
const INSERTION: i32 = 4307;
/// Files give a word that never comes the logarithm −99.
const LARGEST_LOG: f64 = 100.0;

/// Turns the value F of a word after its history into its cost λ.
#[inline(always)]
pub fn word_cost(value: i32) -> i32 {
    (INSERTION + value + COST_SCALE - 1).div_euclid(COST_SCALE)
}

/// The n-grams, with their values.
#[derive(Debug)]
#[non_exhaustive]
pub struct Language {
    /// The number of the word [`START`].
    pub start: u32,
    /// The number of the word [`END`].
    pub end: u32,
    /// Each word's value and back-off.
    pub unigrams: Vec<[i32; 2]>,
    /// Pairs of words in ascending order, each with its value and back-off.
    pub bigrams: Vec<([u32; 2], [i32; 2])>,
    /// Triples of words in ascending order, each with its value. Each begins with a bigram.
    pub trigrams: Vec<([u32; 3], i32)>,
}

/// The last two words. At first there is only the second.
pub(super) type History = (Option<u32>, u32);

impl Language {
    /// Takes the n-grams from an input in `f64`.
    ///
    /// # Errors
    /// If they are no language model.
    pub fn decode(input: &Input) -> Result<Self, Refusal> {
        let spellings = input.array::<u8, Ix1>(array::SPELLINGS)?.to_vec();
        let spellings = Vec::from_iter(spellings.split_inclusive(|&byte| byte == b'\n'));
        let number_of = |word: &str| {
            let is_word = |own: &&[u8]| own.strip_suffix(b"\n") == Some(word.as_bytes());
            let number = spellings.iter().position(is_word).map(|number| number as u32);
            number.ok_or_else(|| Refusal::new(format!("the language model lacks the word {word}")))
        };
        let words = spellings.len();
        let unigrams = values(input.array::<f64, Ix2>(array::UNIGRAMS)?.iter(), words)?;
        let [pairs, triples] = [array::BIGRAMS, array::TRIGRAMS].map(|name| input.array(name));
        let (pairs, triples) = (ngrams(pairs?, words)?, ngrams::<3>(triples?, words)?);
        let pair_values = values(input.array::<f64, Ix2>(array::BIGRAM_LOGS)?.iter(), pairs.len())?;
        let triple_values =
            values(input.array::<f64, Ix1>(array::TRIGRAM_LOGS)?.iter(), triples.len())?;
        ensure(
            triples.iter().all(|&[u, v, _]| pairs.binary_search(&[u, v]).is_ok()),
            || "each trigram must begin with a bigram",
        )?;
        Ok(Self {
            start: number_of(START)?,
            end: number_of(END)?,
            unigrams,
            bigrams: pairs.into_iter().zip(pair_values).collect(),
            trigrams: triples.into_iter().zip(triple_values.into_iter().map(|[x]| x)).collect(),
        })
    }

    /// The cost λ of a word, as the checker computes it.
    pub(super) fn cost(&self, (u, v): History, w: u32) -> i32 {
        let trigram = u.and_then(|u| find(&self.trigrams, [u, v, w]));
        word_cost(trigram.unwrap_or_else(|| {
            let backoff = u.and_then(|u| find(&self.bigrams, [u, v])).map_or(0, |[_, own]| own);
            let unigram = self.unigrams[v as usize][1] + self.unigrams[w as usize][0];
            backoff + find(&self.bigrams, [v, w]).map_or(unigram, |[value, _]| value)
        }))
    }
}

fn find<K: Ord + Copy, V: Copy>(sorted: &[(K, V)], key: K) -> Option<V> {
    sorted.binary_search_by_key(&key, |&(own, _)| own).ok().map(|place| sorted[place].1)
}

fn ngrams<const N: usize>(
    array: ndarray::ArcArray2<u32>,
    words: usize,
) -> Result<Vec<[u32; N]>, Refusal> {
    let all = array.as_slice().expect("an input is in standard layout");
    let (rows, are_words) = (all.as_chunks().0, all.iter().all(|&word| (word as usize) < words));
    ensure(array.ncols() == N && are_words && rows.is_sorted_by(|a, b| a < b), || {
        format!("the {N}-grams must be distinct rows of {N} known words, in ascending order")
    })?;
    Ok(rows.to_vec())
}

fn values<'a, const N: usize>(
    logs: impl ExactSizeIterator<Item = &'a f64> + Clone,
    rows: usize,
) -> Result<Vec<[i32; N]>, Refusal> {
    ensure(
        logs.len() == rows * N && logs.clone().all(|log| log.abs() <= LARGEST_LOG),
        || "each n-gram must have its logarithms, from -100 to 100",
    )?;
    let values = Vec::from_iter(logs.map(|log| (VALUE_PER_LOG * log).floor() as i32));
    Ok(values.as_chunks().0.to_vec())
}
