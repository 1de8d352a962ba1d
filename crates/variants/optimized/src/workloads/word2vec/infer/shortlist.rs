//! The words that may still be among a question's best.

use std::cmp::Reverse;

pub(super) struct Shortlist {
    question: [u32; 3],
    count: usize,
    /// A product that is behind another by more than this stands for a lower cosine.
    margin: i32,
    /// Each candidate's product and its word.
    candidates: Vec<(i32, u32)>,
    /// The list is pruned when it has so many.
    full: usize,
}

impl Shortlist {
    /// A list from which the best `count` can be chosen.
    pub(super) fn new(question: [u32; 3], count: usize, margin: i32) -> Self {
        Self { question, count, margin, candidates: Vec::with_capacity(3 * count), full: 2 * count }
    }

    /// Raises `bar` whenever it learns that a product must be higher to matter.
    #[inline]
    pub(super) fn offer(&mut self, word: u32, product: i32, bar: &mut i32) {
        if !self.question.contains(&word) {
            self.candidates.push((product, word));
        }
        if self.candidates.len() == self.full {
            *bar = self.prune();
        }
    }

    fn prune(&mut self) -> i32 {
        let (_, last, _) =
            self.candidates.select_nth_unstable_by_key(self.count - 1, |own| Reverse(own.0));
        let bar = last.0 - self.margin;
        self.candidates.retain(|&(product, _)| product > bar);
        // Near-ties may keep it long, so it is left to double before the next pruning.
        self.full = 2 * self.candidates.len();
        bar
    }

    pub(super) fn into_words(mut self) -> Vec<u32> {
        self.prune();
        self.candidates.into_iter().map(|(_, word)| word).collect()
    }
}
