//! The tokens in a grove's leaves. Few words hold any, so their blocks are kept together, and each frame copies
//! those that live on.

use cortexbench_core::sphinx::MOST_PHONES;
use cortexbench_simd::{INTEGER_LANES as LANES, IntegerSimd};

use super::Frame;
use super::block::{Block, NEVER, Token};
use super::exits::{Exits, News};
use super::layout::{Fan, Word};

/// The blocks start with as many empty ones as a word can have. A word that comes to life reads those.
const SPARE: usize = MOST_PHONES / LANES;

/// What is remembered of a word.
#[derive(Clone, Copy)]
struct Memory {
    /// The time of its last choice.
    time: u32,
    surcharge: i32,
    link: i32,
    /// The cost of the token that it has been offered in this frame.
    offer: i32,
    is_live: bool,
}

#[derive(Clone, Copy)]
struct Live {
    word: u32,
    fan: u32,
    first_block: u32,
    best: i32,
    least_output: i32,
}

pub(super) struct Leaves<'a> {
    words: &'a [Word],
    fans: &'a [Fan],
    memories: Vec<Memory>,
    live: Vec<Live>,
    blocks: Vec<Block>,
    next_blocks: Vec<Block>,
}

impl<'a> Leaves<'a> {
    pub(super) fn new(words: &'a [Word], fans: &'a [Fan]) -> Self {
        let memory = Memory { time: u32::MAX, surcharge: 0, link: 0, offer: NEVER, is_live: false };
        let blocks = vec![Block::EMPTY; SPARE];
        let memories = vec![memory; words.len()];
        Self { words, fans, memories, live: Vec::new(), next_blocks: blocks.clone(), blocks }
    }

    /// Offers a word's leaves the output that completes it, if that is below the limit after the word's own cost.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        word: usize,
        output: Token,
        limit: i32,
        exits: &Exits<'_>,
        news: &mut News,
    ) {
        let (memory, time) = (&mut self.memories[word], output.start_time());
        if memory.time as usize != time {
            let choice = exits.choose(&self.words[word], time);
            (memory.time, memory.surcharge) = (time as u32, choice.surcharge);
            memory.link = news.add_link(choice.link);
        }
        if output.cost + memory.surcharge < limit {
            memory.offer = output.cost + memory.surcharge;
            if !std::mem::replace(&mut memory.is_live, true) {
                let fan = self.words[word].fan;
                self.live.push(Live {
                    word: word as u32,
                    fan,
                    first_block: 0,
                    best: NEVER,
                    least_output: NEVER,
                });
            }
        }
    }

    /// Prunes the leaves, lets them take their offers and hear the frame, and returns their least best.
    #[inline(always)]
    pub(super) fn advance<S: IntegerSimd>(&mut self, simd: S, frame: &Frame<'_>) -> i32 {
        let (limit, mut kept, mut least) = (frame.limits.word, 0, NEVER);
        self.next_blocks.truncate(SPARE);
        for place in 0..self.live.len() {
            let live = self.live[place];
            let memory = &mut self.memories[live.word as usize];
            let offer = std::mem::replace(&mut memory.offer, NEVER);
            if live.best.min(offer) >= limit {
                memory.is_live = false;
                continue;
            }
            let (first_block, [mut best, mut output]) =
                (self.next_blocks.len() as u32, [simd.splat(NEVER); 2]);
            let fan = &self.fans[live.fan as usize];
            for (sounds, block) in fan.blocks.iter().zip(&self.blocks[live.first_block as usize..])
            {
                let mut block = *block;
                block.prune(simd, simd.splat(limit));
                block.offer(simd, [simd.splat(offer), simd.splat(memory.link)]);
                best = simd.min(
                    best,
                    block.advance(simd, frame.costs, &sounds.senones, &sounds.transitions),
                );
                output = simd.min(output, simd.load(&block.output.costs));
                self.next_blocks.push(block);
            }
            self.live[kept] = Live {
                first_block,
                best: simd.least(best),
                least_output: simd.least(output),
                ..live
            };
            least = least.min(self.live[kept].best);
            kept += 1;
        }
        self.live.truncate(kept);
        std::mem::swap(&mut self.blocks, &mut self.next_blocks);
        least
    }

    /// Reports the words that have an output below the limit.
    #[inline(always)]
    pub(super) fn report(&self, limit: i32, news: &mut News) {
        for live in self.live.iter().filter(|live| live.least_output < limit) {
            let blocks = &self.blocks[live.first_block as usize..]
                [..self.fans[live.fan as usize].blocks.len()];
            let exits = blocks.iter().map(|block| block.output);
            news.add_ending(&self.words[live.word as usize], live.least_output, exits);
        }
    }
}
