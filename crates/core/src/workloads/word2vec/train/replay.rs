//! The checker's own passes over a text. They draw the original's numbers, and need no table to do so.

use super::rules::{Draws, LINE_END, LONGEST_SENTENCE, Sigmoid, TOKENS_PER_RATE};
use super::{Text, Word2vecTrain};
use crate::progress;
use crate::reference::{add_scaled, lane_dot, ratio, vectorized};
use crate::stopping::heed;

/// An answer is scored on the examples that this seed gives.
const SCORING_SEED: u64 = 12_345;

/// The original's generator. Its low bits repeat soon, and on some texts that changes what is learnt.
pub(super) struct Dice {
    draws: Draws,
    is_fair: bool,
}

impl Dice {
    pub(super) fn original(seed: u64) -> Self {
        Self { draws: Draws(seed), is_fair: false }
    }

    /// These have the high bits mixed into the low ones, and so stand for any good generator.
    pub(super) fn fair(seed: u64) -> Self {
        Self { draws: Draws(seed), is_fair: true }
    }

    fn draw(&mut self) -> u64 {
        let drawn = self.draws.draw();
        if self.is_fair { drawn ^ drawn >> 32 } else { drawn }
    }

    fn uniform(&mut self) -> f32 {
        f32::from(self.draw() as u16) / 65536.0
    }
}

/// A word with its context.
struct Example {
    /// The word's place in the text.
    position: usize,
    /// How many tokens were read by the end of the sentence before.
    read: usize,
    context: Vec<usize>,
    /// The word, and then the wrong words that were drawn for it.
    targets: Vec<usize>,
}

/// The mean losses of the words that have a context.
pub(super) struct Losses {
    pub(super) overall: f64,
    pub(super) eighths: [f64; 8],
}

pub(super) struct Replay {
    pub(super) job: Word2vecTrain,
    pub(super) text: Text,
    keep_chances: Vec<f32>,
    table_ends: Vec<usize>,
    /// The word of every `guide_step`-th slot of the table, from which that of any other slot is near.
    guide: Vec<u32>,
    guide_step: usize,
}

impl Replay {
    pub(super) fn new(job: Word2vecTrain, text: Text) -> Self {
        let (keep_chances, table_ends) = (job.keep_chances(&text), job.table_ends(&text));
        let guide_step = job.table.div_ceil(2 * table_ends.len());
        let word_of = |slot| table_ends.partition_point(|&end| end <= slot) as u32;
        let guide = (0..job.table).step_by(guide_step).map(word_of).collect();
        Self { job, text, keep_chances, table_ends, guide, guide_step }
    }

    /// Gives X and Y.
    pub(super) fn train(&self, mut dice: Dice) -> [Vec<f32>; 2] {
        let (size, tokens) = (self.job.size, self.text.tokens().len());
        let mut x = Vec::from_iter(self.job.first_entries().take(self.text.counts.len() * size));
        let (mut y, mut mean, mut change) = (vec![0.0; x.len()], vec![0.0; size], vec![0.0; size]);
        let sigmoid = Sigmoid::default();
        let mut rate = self.job.rate(0, tokens);
        for epoch in 0..self.job.iter {
            let mut mark = 0;
            self.for_each_example(
                &mut dice,
                #[inline(always)]
                |example| {
                    if example.read > mark + TOKENS_PER_RATE {
                        mark = example.read;
                        rate = self.job.rate(epoch * tokens + mark, tokens);
                        progress::report(epoch * tokens + mark, self.job.iter * tokens);
                    }
                    average(&x, &example.context, &mut mean);
                    change.fill(0.0);
                    for (n, target) in example.targets.iter().enumerate() {
                        let row = &mut y[target * size..][..size];
                        let step = (f32::from(n == 0) - sigmoid.at(lane_dot(&mean, row))) * rate;
                        add_scaled(&mut change, step, row);
                        add_scaled(row, step, &mean);
                    }
                    for word in &example.context {
                        add_scaled(&mut x[word * size..][..size], 1.0, &change);
                    }
                },
            );
        }
        [x, y]
    }

    /// Runs one pass that changes nothing.
    pub(super) fn losses(&self, [x, y]: [&[f32]; 2]) -> Losses {
        let (size, tokens) = (self.job.size, self.text.tokens().len());
        let (mut sums, mut counts, mut mean) = ([0.0; 8], [0.0; 8], vec![0.0; size]);
        self.for_each_example(
            &mut Dice::original(SCORING_SEED),
            #[inline(always)]
            |example| {
                average(x, &example.context, &mut mean);
                let eighth = 8 * example.position / tokens;
                for (n, target) in example.targets.iter().enumerate() {
                    let score = f64::from(lane_dot(&mean, &y[target * size..][..size]));
                    let miss = if n == 0 { -score } else { score };
                    sums[eighth] += miss.max(0.0) + (-miss.abs()).exp().ln_1p();
                }
                counts[eighth] += 1.0;
            },
        );
        Losses {
            overall: ratio(sums.iter().sum(), counts.iter().sum()),
            eighths: std::array::from_fn(|eighth| ratio(sums[eighth], counts[eighth])),
        }
    }

    /// `visit` must be `#[inline(always)]`.
    #[inline(always)]
    fn for_each_example(&self, dice: &mut Dice, mut visit: impl FnMut(&Example)) {
        let mut example = Example { position: 0, read: 0, context: vec![], targets: vec![] };
        let (mut sentence, tokens) = (Vec::new(), self.text.tokens());
        for (position, &token) in tokens.iter().enumerate() {
            if token != LINE_END
                && (self.job.sample == 0.0 || self.keep_chances[token as usize] >= dice.uniform())
            {
                sentence.push(position);
            }
            if token != LINE_END && sentence.len() < LONGEST_SENTENCE {
                continue;
            }
            heed();
            if sentence.is_empty() {
                dice.draw();
            }
            for place in 0..sentence.len() {
                if self.draw_example(&sentence, place, dice, &mut example) {
                    vectorized(
                        #[inline(always)]
                        || visit(&example),
                    );
                }
            }
            sentence.clear();
            example.read = position + 1;
        }
    }

    /// Says whether the word at a place has a context. `sentence` has the positions of its words.
    fn draw_example(
        &self,
        sentence: &[usize],
        place: usize,
        dice: &mut Dice,
        example: &mut Example,
    ) -> bool {
        let word_at = |place: usize| self.text.tokens()[sentence[place]] as usize;
        let reach = self.job.window - (dice.draw() % self.job.window as u64) as usize;
        let near = place.saturating_sub(reach)..sentence.len().min(place + reach + 1);
        example.context.clear();
        example.context.extend(near.filter(|&other| other != place).map(word_at));
        if example.context.is_empty() {
            return false;
        }
        let (word, negatives) =
            (word_at(place), (0..self.job.negative).map(|_| self.negative(dice)));
        example.position = sentence[place];
        example.targets.clear();
        example.targets.extend([word].into_iter().chain(negatives.filter(|&other| other != word)));
        true
    }

    fn negative(&self, dice: &mut Dice) -> usize {
        let drawn = dice.draw();
        let slot = ((drawn >> 16) % self.job.table as u64) as usize;
        let near = self.guide[slot / self.guide_step] as usize;
        match near + self.table_ends[near..].iter().take_while(|&&end| end <= slot).count() {
            0 => (drawn % (self.table_ends.len() as u64 - 1)) as usize + 1,
            word => word,
        }
    }
}

#[inline(always)]
fn average(x: &[f32], words: &[usize], mean: &mut [f32]) {
    let (size, share) = (mean.len(), 1.0 / words.len() as f32);
    mean.fill(0.0);
    for word in words {
        add_scaled(mean, share, &x[word * size..][..size]);
    }
}
