//! Threads take short stretches of the text in order, so together they stay close to the original's path.
//! They share the vectors without locks. Each draws its examples ahead, and asks for their rows early.

pub(super) mod crowding;
mod examples;
mod step;

use std::ops::Range;

use cortexbench_core::word2vec::{
    LINE_END, LONGEST_SENTENCE, Sigmoid, TOKENS_PER_RATE, Text, Word2vecTrain, Word2vecTrainOutput,
};
use cortexbench_core::{Call, Failure, progress};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Buffer, SharedRows};
use itertools::{Itertools, iproduct};
use ndarray::Array2;

use self::examples::{Examples, Sampler};
use self::step::{Learner, Tiling};

/// About so many tokens make a stretch.
const STRETCH: usize = 2000;

pub(crate) fn solve(
    job: &Word2vecTrain,
    text: &Text,
    call: &mut Call,
) -> Result<Word2vecTrainOutput<f32>, Failure> {
    let threads = call.threads().min(crowding::most_threads(job, text));
    Ok(train(&Engine::new()?.with_threads(threads), job, text, call))
}

pub(super) fn train(
    engine: &Engine,
    job: &Word2vecTrain,
    text: &Text,
    call: &mut Call,
) -> Word2vecTrainOutput<f32> {
    let (cpu, words, tokens) = (engine.cpu(), text.counts.len(), text.tokens());
    let tiling = Tiling::new(cpu, job.size);
    let (sampler, sigmoid, mut matrices) = call.stage("set-up", || {
        let [mut x, y] = [(); 2].map(|()| Buffer::zeros(words * tiling.stride));
        let mut first = job.first_entries();
        for row in x.chunks_mut(tiling.stride) {
            row[..job.size].iter_mut().zip(&mut first).for_each(|(entry, first)| *entry = first);
        }
        (Sampler::new(job, text), Sigmoid::default(), [x, y])
    });
    call.stage("train", || {
        let stretches = stretches(&tokens[..learnt_len(job, text)]);
        let rows = matrices.each_mut().map(|matrix| SharedRows::new(matrix, tiling.stride));
        let flops =
            (6 * job.iter * tokens.len() * (job.negative + job.window)) as f64 * job.size as f64;
        let scratch = || (Examples::default(), Learner::new(tiling, rows, &sigmoid, job));
        engine.with_team(flops, |team| {
            let tasks = iproduct!(0..job.iter, stretches.iter().cloned());
            team.for_each_with(tasks, scratch, |(examples, learner), (epoch, stretch)| {
                let read = epoch * tokens.len() + stretch.start;
                progress::report(read, job.iter * tokens.len());
                let rate = rate_at(job, epoch, stretch.start.midpoint(stretch.end), tokens.len());
                examples.draw(&sampler, &tokens[stretch], read as u64);
                learner.learn(cpu, examples, rate);
            });
        });
        let [vectors, targets] = matrices.map(|matrix| {
            let entries = matrix.into_rows(tiling.stride, job.size);
            Array2::from_shape_vec((words, job.size), entries).expect("each word has a row")
        });
        Word2vecTrainOutput::new(vectors, targets)
    })
}

/// The original lowers its rate in steps. An epoch starts at the rate of the last step before it.
fn rate_at(job: &Word2vecTrain, epoch: usize, position: usize, tokens: usize) -> f32 {
    let mark = |position: usize| position.saturating_sub(1) / TOKENS_PER_RATE * TOKENS_PER_RATE;
    let read = match (epoch, mark(position)) {
        (0, mark) => mark,
        (_, 0) if mark(tokens) == 0 => 0,
        (_, 0) => (epoch - 1) * tokens + mark(tokens),
        (_, mark) => epoch * tokens + mark,
    };
    job.rate(read, tokens)
}

/// The original drops a sentence that the text's end cuts short. This is where that is expected to start.
fn learnt_len(job: &Word2vecTrain, text: &Text) -> usize {
    let (tokens, chances) = (text.tokens(), job.keep_chances(text));
    let last_line = tokens.iter().rposition(|&token| token == LINE_END).map_or(0, |end| end + 1);
    let (mut len, mut kept) = (last_line, 0.0);
    for (end, &token) in (last_line + 1..).zip(&tokens[last_line..]) {
        kept += chances[token as usize].min(1.0);
        if kept >= LONGEST_SENTENCE as f32 {
            (len, kept) = (end, 0.0);
        }
    }
    len
}

/// A stretch ends with a line, unless the line is so long that the original would cut it too.
fn stretches(tokens: &[u32]) -> Vec<Range<usize>> {
    let next = |&start: &usize| {
        let least = tokens.len().min(start + STRETCH);
        let rest =
            tokens[least..].iter().take(LONGEST_SENTENCE).position(|&token| token == LINE_END);
        (start < tokens.len()).then(|| least + rest.map_or(0, |rest| rest + 1))
    };
    std::iter::successors(Some(0), next).tuple_windows().map(|(start, end)| start..end).collect()
}
