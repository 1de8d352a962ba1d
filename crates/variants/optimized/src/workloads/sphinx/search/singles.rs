//! The tokens in the entries of one phone, which are silence, the noises and a few words.

use cortexbench_core::sphinx::Meaning;
use cortexbench_simd::{INTEGER_LANES as LANES, IntegerSimd};

use super::Frame;
use super::block::{Block, NEVER, Token, Tokens};
use super::exits::{Exits, News};
use super::layout::{Grove, Word};
use crate::bits::set_bits;

pub(super) struct Singles<'a> {
    grove: &'a Grove,
    blocks: Vec<Block>,
    /// For each single, the origin of its last exit and the link that was made for that.
    links: Vec<Option<(i32, i32)>>,
}

impl<'a> Singles<'a> {
    pub(super) fn new(grove: &'a Grove) -> Self {
        let blocks = vec![Block::EMPTY; grove.single_sounds.len()];
        Self { grove, blocks, links: vec![None; grove.singles.len()] }
    }

    /// Prunes all but silence, lets them take their offers and hear the frame, and returns their least best.
    #[inline(always)]
    pub(super) fn advance<S: IntegerSimd>(&mut self, simd: S, frame: &Frame<'_>) -> i32 {
        let mut least = simd.splat(NEVER);
        let constants = self.grove.single_sounds.iter().zip(self.grove.singles.chunks(LANES));
        for (block, (sounds, words)) in self.blocks.iter_mut().zip(constants) {
            let (mut limits, mut offers) = ([frame.limits.word; LANES], [Token::NONE; LANES]);
            for (lane, word) in words.iter().enumerate() {
                offers[lane] = offer(word, frame);
                if word.entry == 0 {
                    limits[lane] = NEVER;
                }
            }
            block.prune(simd, simd.load(&limits));
            block.offer(simd, Tokens::of(offers).load(simd));
            let senones = block.senones(&sounds.senones);
            least =
                simd.min(least, block.advance(simd, frame.costs, &senones, &sounds.transitions));
        }
        simd.least(least)
    }

    /// Reports the outputs that are below the limit. Few tokens come so far, so only now is a link made.
    #[inline(always)]
    pub(super) fn report<S: IntegerSimd>(
        &mut self,
        simd: S,
        limit: i32,
        exits: &Exits<'_>,
        news: &mut News,
    ) {
        for (first, block) in (0..).step_by(LANES).zip(&self.blocks) {
            let is_below = simd.less(simd.load(&block.output.costs), simd.splat(limit));
            for lane in set_bits(simd.bits(is_below).into()) {
                let (word, output) = (&self.grove.singles[first + lane], block.output.lane(lane));
                let known = &mut self.links[first + lane];
                known.take_if(|(origin, _)| *origin != output.origin);
                let (_, link) = *known.get_or_insert_with(|| {
                    (output.origin, news.add_link(exits.choose(word, output.start_time()).link))
                });
                let exit = Tokens::of([Token { origin: link, ..output }; LANES]);
                news.add_ending(word, output.cost, std::iter::once(exit));
            }
        }
    }
}

#[inline(always)]
fn offer(word: &Word, frame: &Frame<'_>) -> Token {
    let (exits, limit) = (frame.exits, frame.limits.node);
    let cheapest = exits.cheapest[usize::from(word.head)];
    let token = match word.meaning {
        _ if cheapest.cost >= NEVER || cheapest.cost + word.least_cost >= limit => Token::NONE,
        Meaning::Filler(cost) => Token { cost: cheapest.cost + cost, ..cheapest },
        Meaning::Word(_) => {
            let choice = exits.choose(word, exits.now());
            Token::starting(cheapest.cost + choice.surcharge, exits.now(), choice.left)
        }
    };
    if token.cost < limit { token } else { Token::NONE }
}
