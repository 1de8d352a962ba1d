//! The numbers and formulas that define the original's training.

use super::{Text, Word2vecTrain};

/// The token that ends a line. It is also the word `</s>`.
pub const LINE_END: u32 = 0;
/// A sentence ends with its line, or with so many words.
pub const LONGEST_SENTENCE: usize = 1000;
/// The rate is lowered whenever more than so many tokens have been read since the last time.
pub const TOKENS_PER_RATE: usize = 10_000;

/// The original's linear congruential generator, with its state.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::exhaustive_structs, reason = "it is only a number")]
pub struct Draws(pub u64);

impl Draws {
    /// Steps on, and gives the state.
    #[inline]
    pub fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(25_214_903_917).wrapping_add(11);
        self.0
    }

    /// Draws a number from [0, 1), in 65536ths.
    #[inline]
    pub fn uniform(&mut self) -> f32 {
        f32::from(self.draw() as u16) / 65536.0
    }
}

/// The original's table of the logistic function from −6 to 6.
#[derive(Clone, Debug)]
pub struct Sigmoid([f32; 1000]);

impl Default for Sigmoid {
    fn default() -> Self {
        Self(std::array::from_fn(|i| {
            let power = libm::exp(((i as f32 / 1000.0 * 2.0 - 1.0) * 6.0).into()) as f32;
            power / (power + 1.0)
        }))
    }
}

impl Sigmoid {
    /// The original has 83 entries to a unit, where there should be 1000/12.
    #[inline]
    pub fn at(&self, x: f32) -> f32 {
        match x {
            _ if x > 6.0 => 1.0,
            _ if x < -6.0 => 0.0,
            _ => self.0[((x + 6.0) * 83.0) as usize],
        }
    }
}

impl Word2vecTrain {
    /// The entries that the vectors start with, row by row and without end.
    pub fn first_entries(&self) -> impl Iterator<Item = f32> + use<> {
        let (mut draws, size) = (Draws(1), self.size as f64);
        std::iter::repeat_with(move || ((f64::from(draws.uniform()) - 0.5) / size) as f32)
    }

    /// The chance that each word is kept for its sentence. It may be above 1.
    pub fn keep_chances(&self, text: &Text) -> Vec<f32> {
        let threshold = self.sample as f32 * text.tokens().len() as f32;
        let chance = |&count: &usize| {
            let root = f64::from(count as f32 / threshold).sqrt();
            ((root + 1.0) * f64::from(threshold) / count as f64) as f32
        };
        if threshold > 0.0 {
            text.counts.iter().map(chance).collect()
        } else {
            vec![1.0; text.counts.len()]
        }
    }

    /// Where each word's run of slots in the table ends. A word's share is in proportion to its count to the
    /// power ¾, and it has at least one slot while any are left.
    pub fn table_ends(&self, text: &Text) -> Vec<usize> {
        let (mut end, slots) = (0, self.table as f64);
        let ends = running_shares(text).map(|share| {
            let near = ((share * slots) as usize).saturating_sub(1).max(end);
            let last = (near..).find(|&slot| slot as f64 / slots > share).unwrap_or(near);
            end = self.table.min(last + 1);
            end
        });
        ends.take(text.counts.len() - 1).chain([self.table]).collect()
    }

    /// The rate once so many of a text's tokens have been read, in all passes together.
    #[inline]
    pub fn rate(&self, read: usize, tokens: usize) -> f32 {
        let first = self.alpha as f32;
        let rate = first * (1.0 - read as f32 / (self.iter * tokens + 1) as f32);
        rate.max((f64::from(first) * 0.0001) as f32)
    }
}

/// The share of the table that each word has together with all before it.
pub fn running_shares(text: &Text) -> impl Iterator<Item = f64> + use<> {
    let powers = Vec::from_iter(text.counts.iter().map(|&count| libm::pow(count as f64, 0.75)));
    let total: f64 = powers.iter().sum();
    powers.into_iter().scan(0.0, move |sum, power| {
        *sum += power / total;
        Some(*sum)
    })
}
