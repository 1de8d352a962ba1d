//! How many threads a text has room for. Two steps that write one row at once wait for each other, and may
//! lose a part of an update, which is noise in the vectors.

use cortexbench_core::word2vec::{Text, Word2vecTrain};

/// Where two steps have more rows in common than this, a second thread gains nothing.
const MOST_OF_TWO: f64 = 0.15;
/// A step may have so many rows in common with those of all other threads together.
const MOST_OF_ALL: f64 = 0.6;

pub(crate) fn most_threads(job: &Word2vecTrain, text: &Text) -> usize {
    let common = common_rows(job, text);
    if common > MOST_OF_TWO { 1 } else { (1.0 + MOST_OF_ALL / common) as usize }
}

/// The rows that two steps are expected to have in common. Let p be a word's share of the kept words, and q
/// its share of the wrong ones. A step then writes its row of X (W + 1)·p times, and of Y p + K·q times.
fn common_rows(job: &Word2vecTrain, text: &Text) -> f64 {
    let words = text.counts.iter().zip(job.keep_chances(text)).skip(1);
    let weights = Vec::from_iter(words.map(|(&count, chance)| {
        let count = count as f64;
        [count * f64::from(chance.min(1.0)), (count * count.sqrt()).sqrt()]
    }));
    let totals = [0, 1].map(|kind| weights.iter().map(|own| own[kind]).sum::<f64>());
    let of_word = |own: &[f64; 2]| {
        let (p, q) = (own[0] / totals[0], own[1] / totals[1]);
        ((job.window + 1) as f64 * p).powi(2) + (p + job.negative as f64 * q).powi(2)
    };
    weights.iter().map(of_word).sum()
}
