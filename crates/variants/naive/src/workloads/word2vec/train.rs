//! The original's training on one thread, to the bit: its generator, its tables, and sums in order.

use cortexbench_core::task::{Input, Task};
use cortexbench_core::word2vec::{
    Draws, LINE_END, LONGEST_SENTENCE, Sigmoid, TOKENS_PER_RATE, Text, Word2vecTrain,
    Word2vecTrainOutput, running_shares,
};
use cortexbench_core::{Call, Failure, Variant, progress};
use cortexbench_probe::{Labelled, Scalar, Source};
use ndarray::Array2;

use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("train.rs") };
/// A trace needs only the first few sentences.
const TRACED_TOKENS: usize = 300;

fn solve(
    job: &Word2vecTrain,
    text: &Text,
    call: &mut Call,
) -> Result<Word2vecTrainOutput<f32>, Failure> {
    train(job, text, text.tokens(), call)
}

fn train<T: Scalar>(
    job: &Word2vecTrain,
    text: &Text,
    tokens: &[u32],
    call: &mut Call,
) -> Result<Word2vecTrainOutput<T>, Failure> {
    let mut model = call.stage("set-up", || Model::new(job, text));
    call.stage("train", || {
        let (chances, mut rate) = (job.keep_chances(text), job.rate(0, tokens.len()));
        for epoch in 0..job.iter {
            let (mut sentence, mut mark) = (Vec::new(), 0);
            for (read, &token) in (1..).zip(tokens) {
                if token != LINE_END
                    && (job.sample == 0.0 || chances[token as usize] >= model.draws.uniform())
                {
                    sentence.push(token as usize);
                }
                if token != LINE_END && sentence.len() < LONGEST_SENTENCE {
                    continue;
                }
                // An empty sentence takes one turn too.
                for place in 0..sentence.len().max(1) {
                    model.learn(&sentence, place, T::of(rate.into()));
                    if read - mark > TOKENS_PER_RATE {
                        mark = read;
                        rate = job.rate(epoch * tokens.len() + read, tokens.len());
                        progress::report(epoch * tokens.len() + read, job.iter * tokens.len());
                    }
                }
                sentence.clear();
            }
        }
    });
    let matrix = |entries| Array2::from_shape_vec((text.counts.len(), job.size), entries);
    Ok(Word2vecTrainOutput::new(matrix(model.vectors)?, matrix(model.targets)?))
}

/// Each word fills a run of slots, in proportion to its count to the power ¾.
fn table(text: &Text, slots: usize) -> Vec<u32> {
    let (shares, mut word) = (Vec::from_iter(running_shares(text)), 0);
    let fill = |slot| {
        let own = word as u32;
        word += usize::from(slot as f64 / slots as f64 > shares[word] && word + 1 < shares.len());
        own
    };
    let mut table = Vec::with_capacity(slots);
    table.extend((0..slots).map(fill));
    table
}

struct Model<'a, T> {
    job: &'a Word2vecTrain,
    vectors: Vec<T>,
    targets: Vec<T>,
    mean: Vec<T>,
    change: Vec<T>,
    table: Vec<u32>,
    sigmoid: Sigmoid,
    draws: Draws,
}

impl<'a, T: Scalar> Model<'a, T> {
    fn new(job: &'a Word2vecTrain, text: &Text) -> Self {
        let entries = text.counts.len() * job.size;
        Self {
            job,
            vectors: job.first_entries().take(entries).map(|entry| T::of(entry.into())).collect(),
            targets: vec![T::ZERO; entries],
            mean: vec![T::ZERO; job.size],
            change: vec![T::ZERO; job.size],
            table: table(text, job.table),
            sigmoid: Sigmoid::default(),
            draws: Draws(0),
        }
    }

    fn learn(&mut self, sentence: &[usize], place: usize, rate: T) {
        let _function = T::function("learn");
        let Word2vecTrain { size, window, negative, .. } = *self.job;
        let reach = window - (self.draws.draw() % window as u64) as usize;
        let near = place.saturating_sub(reach)..sentence.len().min(place + reach + 1);
        if near.len() < 2 {
            return;
        }
        let context = near.clone().filter(|&other| other != place).map(|other| sentence[other]);
        let words = self.vectors.len() / size;
        self.mean.fill(T::ZERO);
        self.change.fill(T::ZERO);
        let mut x = Labelled::new("le.m1", &mut self.vectors[..], size);
        let mut y = Labelled::new("le.m2", &mut self.targets[..], size);
        let mut h = Labelled::new("le.m3", &mut self.mean[..size], size);
        let mut v = Labelled::new("le.m4", &mut self.change[..size], size);

        for word in T::each("le.L1", context.clone()) {
            let x = x.row_mut(word);
            for j in T::each("le.L1.1", 0..size) {
                h.set(0, j, T::statement("B1", h.get(0, j) + x.get(word, j)));
            }
        }
        let count = T::of((near.len() - 1) as f64);
        for j in T::each("le.L2", 0..size) {
            h.set(0, j, h.get(0, j) / count);
        }
        for turn in T::each("le.L3", 0..=negative) {
            let target = if turn == 0 {
                sentence[place]
            } else {
                wrong_word(&mut self.draws, &self.table, words)
            };
            if turn > 0 && target == sentence[place] {
                continue;
            }
            let mut y = y.row_mut(target);
            let mut f = T::ZERO.named("le.s1");
            for j in T::each("le.L3.1", 0..size) {
                f = T::statement("B2", f + h.get(0, j) * y.get(target, j));
            }
            let chance = T::of(self.sigmoid.at(f.widen() as f32).into());
            let g = ((T::of(f64::from(turn == 0)) - chance) * rate).named("le.s2");
            for j in T::each("le.L3.2", 0..size) {
                v.set(0, j, T::statement("B3", v.get(0, j) + g * y.get(target, j)));
            }
            for j in T::each("le.L3.3", 0..size) {
                y.set(target, j, T::statement("B4", y.get(target, j) + g * h.get(0, j)));
            }
        }
        for word in T::each("le.L4", context) {
            let mut x = x.row_mut(word);
            for j in T::each("le.L4.1", 0..size) {
                x.set(word, j, T::statement("B5", x.get(word, j) + v.get(0, j)));
            }
        }
    }
}

fn wrong_word(draws: &mut Draws, table: &[u32], words: usize) -> usize {
    let drawn = draws.draw();
    match table[((drawn >> 16) % table.len() as u64) as usize] {
        LINE_END => (drawn % (words as u64 - 1)) as usize + 1,
        word => word as usize,
    }
}

impl Original for Word2vecTrain {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f32(solve)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let text = Self::decode::<f32>(input)?;
        let len = text.tokens().len().min(if is_traced { TRACED_TOKENS } else { usize::MAX });
        Ok(move || train::<T>(self, &text, &text.tokens()[..len], &mut Call::new(1)).map(discard))
    }
}
