//! The tokens in a grove's roots and inner nodes. Only the blocks that hold any are visited.

use cortexbench_simd::IntegerSimd;

use super::Frame;
use super::block::{Block, NEVER, Token, Tokens};
use super::layout::Grove;
use crate::bits::set_bits;

const WORD_BITS: usize = u64::BITS as usize;

pub(super) struct Tree<'a> {
    grove: &'a Grove,
    blocks: Vec<Block>,
    /// A bit for each block that holds a token.
    is_live: Vec<u64>,
    /// The blocks that heard the last frame, in ascending order.
    advanced: Vec<u32>,
    /// The blocks whose outputs may enter a word's leaves, each with a bit for each such node.
    completing: Vec<(u32, u32)>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(grove: &'a Grove) -> Self {
        let count = grove.branches.len();
        Self {
            grove,
            blocks: vec![Block::EMPTY; count],
            is_live: vec![0; count.div_ceil(WORD_BITS)],
            advanced: Vec::new(),
            completing: vec![(0, 0); count],
        }
    }

    #[inline(always)]
    fn mark(&mut self, block: usize, is_live: bool) {
        self.is_live[block / WORD_BITS] |= u64::from(is_live) << (block % WORD_BITS);
    }

    /// Prunes the nodes, and offers their outputs to their children and to the words that they complete. The
    /// children come first, since they must be pruned before they take an offer.
    #[inline(always)]
    pub(super) fn pass_on<S: IntegerSimd>(
        &mut self,
        simd: S,
        frame: &Frame<'_>,
        mut complete: impl FnMut(usize, Token),
    ) {
        let (grove, limit, mut count) = (self.grove, simd.splat(frame.limits.node), 0);
        for place in (0..self.advanced.len()).rev() {
            let number = self.advanced[place] as usize;
            let is_live = self.blocks[number].prune(simd, limit);
            self.mark(number, is_live);
            let [costs, origins] = self.blocks[number].output.load(simd);
            let is_offered = simd.less(costs, limit);
            let offered = simd.bits(is_offered);
            if offered == 0 {
                continue;
            }
            let (branch, offers) =
                (&grove.branches[number], simd.select(is_offered, costs, simd.splat(NEVER)));
            for child in branch.children.start as usize..branch.children.end as usize {
                let parents = &grove.parents[child];
                let lanes = simd.load_bytes(&parents.lanes);
                self.blocks[child]
                    .offer(simd, [simd.permute(offers, lanes), simd.permute(origins, lanes)]);
                self.mark(child, offered & u32::from(parents.bits) != 0);
            }
            let with_word = simd.add(costs, simd.load(&branch.least_costs));
            let lanes = simd.bits(simd.less(costs, simd.splat(frame.limits.last_phone)))
                & simd.bits(simd.less(with_word, simd.splat(frame.limits.word)));
            self.completing[count] = (number as u32, lanes);
            count += usize::from(lanes != 0);
        }
        for &(number, lanes) in &self.completing[..count] {
            let (words, output) =
                (&grove.branches[number as usize].words, &self.blocks[number as usize].output);
            for lane in set_bits(lanes.into()) {
                (words[lane]..words[lane + 1])
                    .for_each(|word| complete(word as usize, output.lane(lane)));
            }
        }
    }

    /// Offers each root the cheapest exit that allows it, and lets all nodes hear the frame. It returns their
    /// least best.
    #[inline(always)]
    pub(super) fn advance<S: IntegerSimd>(&mut self, simd: S, frame: &Frame<'_>) -> i32 {
        let (grove, mut least) = (self.grove, simd.splat(NEVER));
        self.advanced.clear();
        self.advanced.extend(0..grove.roots.len() as u32);
        for (first, bits) in (0..).step_by(WORD_BITS).zip(&mut self.is_live) {
            let numbers = set_bits(std::mem::take(bits)).map(|bit| first + bit);
            self.advanced
                .extend(numbers.filter(|&own| own >= grove.roots.len()).map(|own| own as u32));
        }
        for (block, sounds) in self.blocks.iter_mut().zip(&grove.roots) {
            let cheapest = &frame.exits.cheapest;
            let [costs, origins] =
                Tokens::of(sounds.phones.map(|head| cheapest[usize::from(head) % cheapest.len()]))
                    .load(simd);
            let is_offered = simd.less(costs, simd.splat(frame.limits.node));
            block.offer(simd, [simd.select(is_offered, costs, simd.splat(NEVER)), origins]);
            let senones = block.senones(&sounds.senones);
            least =
                simd.min(least, block.advance(simd, frame.costs, &senones, &sounds.transitions));
        }
        for &number in &self.advanced[grove.roots.len()..] {
            let (block, sounds) = (
                &mut self.blocks[number as usize],
                &grove.inner[number as usize - grove.roots.len()],
            );
            least = simd
                .min(least, block.advance(simd, frame.costs, &sounds.senones, &sounds.transitions));
        }
        simd.least(least)
    }
}
