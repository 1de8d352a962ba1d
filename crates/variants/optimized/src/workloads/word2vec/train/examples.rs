//! Drawing a stretch's examples. Wrong words come from Walker's alias table, which has an entry for each
//! word where the original's table has 10⁸.

use cortexbench_core::word2vec::{LINE_END, Text, Word2vecTrain};
use fastrand::Rng;

/// A word's own entry gives it with a chance of `own`/2³², and otherwise gives `other`.
#[derive(Clone, Copy)]
struct Alias {
    own: u32,
    other: u32,
}

pub(super) struct Sampler {
    window: usize,
    negatives: usize,
    /// A word is kept if 16 random bits are at most its number here.
    keep_limits: Vec<u16>,
    aliases: Vec<Alias>,
}

impl Sampler {
    pub(super) fn new(job: &Word2vecTrain, text: &Text) -> Self {
        let keep_limits =
            job.keep_chances(text).iter().map(|chance| (chance * 65536.0) as u16).collect();
        // The original draws any other word in place of a line's end.
        let ends = job.table_ends(text);
        let (words, spread) = (ends.len() as f64, ends[0] as f64 / (ends.len() - 1) as f64);
        let slots = ends.windows(2).map(|pair| (pair[1] - pair[0]) as f64 + spread);
        let loads = [0.0].into_iter().chain(slots).map(|slots| slots * words / job.table as f64);
        Self {
            window: job.window,
            negatives: job.negative,
            keep_limits,
            aliases: aliases(loads.collect()),
        }
    }

    #[inline]
    fn wrong_word(&self, bits: u64) -> u32 {
        let word = ((bits >> 32) * self.aliases.len() as u64) >> 32;
        let Alias { own, other } = self.aliases[word as usize];
        std::hint::select_unpredictable((bits as u32) < own, word as u32, other)
    }
}

/// Vose's construction. The loads are the chances, scaled to a mean of 1.
fn aliases(mut loads: Vec<f64>) -> Vec<Alias> {
    let words = 0..loads.len() as u32;
    let mut aliases = Vec::from_iter(words.clone().map(|word| Alias { own: 0, other: word }));
    let (mut light, mut heavy): (Vec<u32>, Vec<u32>) =
        words.rev().partition(|&word| loads[word as usize] < 1.0);
    while let (Some(word), Some(&other)) = (light.pop(), heavy.last()) {
        let load = loads[word as usize];
        aliases[word as usize] = Alias { own: (load * 2.0_f64.powi(32)) as u32, other };
        loads[other as usize] -= 1.0 - load;
        if loads[other as usize] < 1.0 {
            light.extend(heavy.pop());
        }
    }
    aliases
}

/// A place in the kept words, and the places that its context spans.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) start: u32,
    pub(super) middle: u32,
    pub(super) end: u32,
}

#[derive(Default)]
pub(super) struct Examples {
    /// The words of the stretch that were kept.
    pub(super) words: Vec<u32>,
    /// One for each word that has a context.
    pub(super) windows: Vec<Window>,
    /// For each window, its word and then the wrong words.
    pub(super) targets: Vec<u32>,
}

impl Examples {
    pub(super) fn draw(&mut self, sampler: &Sampler, tokens: &[u32], seed: u64) {
        let (mut random, Self { words, windows, targets }) = (Rng::with_seed(seed), self);
        words.resize(tokens.len(), 0);
        windows.clear();
        let mut end = 0;
        for line in tokens.split(|&token| token == LINE_END) {
            let start = end;
            for &word in line {
                words[end as usize] = word;
                end += u32::from(random.u16(..) <= sampler.keep_limits[word as usize]);
            }
            windows.extend((start..end).filter(|_| end - start > 1).map(|middle| {
                let reach = random.u32(1..=sampler.window as u32);
                Window {
                    start: middle.saturating_sub(reach).max(start),
                    middle,
                    end: end.min(middle + reach + 1),
                }
            }));
        }
        targets.resize(windows.len() * (1 + sampler.negatives), 0);
        for (targets, window) in targets.chunks_exact_mut(1 + sampler.negatives).zip(&*windows) {
            targets[0] = words[window.middle as usize];
            targets[1..].fill_with(|| sampler.wrong_word(random.u64(..)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_give_each_word_its_load() {
        let loads = [0.0, 3.5, 0.25, 1.0, 0.125, 1.125];
        let mut found = [0.0; 6];
        for (word, Alias { own, other }) in aliases(loads.to_vec()).into_iter().enumerate() {
            let share = f64::from(own) / 2.0_f64.powi(32);
            found[word] += share;
            found[other as usize] += 1.0 - share;
        }
        assert_eq!(found, loads);
    }
}
