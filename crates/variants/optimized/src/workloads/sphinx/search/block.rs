//! Eight nodes side by side, and what one frame does to them.

use cortexbench_core::sphinx::{MOST_PHONES, STATES};
use cortexbench_simd::{INTEGER_LANES as LANES, IntegerSimd, Integers};

use super::super::senones::Costs;

/// An empty state costs at least this. It gains a little in each frame, which cannot overflow in five minutes.
pub(super) const NEVER: i32 = 1 << 29;

/// For each state, each node's senone, as a place in a frame's [`Costs`].
pub(super) type Senones = [[u16; LANES]; STATES];

/// The senones for each left phone.
pub(super) type SenonesByLeft = [Senones; MOST_PHONES];

/// For each state, what each node pays to stay and to leave.
pub(super) type Transitions = [[[u8; LANES]; 2]; STATES];

/// In a root, an inner node or a single, a token's origin is the time at which its entry began, with the phone
/// on the left of that. In a leaf it is the number of a link.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) cost: i32,
    pub(super) origin: i32,
}

impl Token {
    pub(super) const NONE: Self = Self { cost: NEVER, origin: 0 };

    pub(super) fn starting(cost: i32, time: usize, left: u8) -> Self {
        Self { cost, origin: (time * MOST_PHONES + usize::from(left)) as i32 }
    }

    pub(super) fn start_time(self) -> usize {
        self.origin as usize / MOST_PHONES
    }
}

/// A token for each node.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tokens {
    pub(super) costs: Integers,
    pub(super) origins: Integers,
}

impl Tokens {
    pub(super) const NONE: Self = Self { costs: [NEVER; LANES], origins: [0; LANES] };

    #[inline(always)]
    pub(super) fn of(tokens: [Token; LANES]) -> Self {
        Self { costs: tokens.map(|own| own.cost), origins: tokens.map(|own| own.origin) }
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: usize) -> Token {
        Token { cost: self.costs[lane], origin: self.origins[lane] }
    }

    #[inline(always)]
    pub(super) fn load<S: IntegerSimd>(&self, simd: S) -> [S::Vector; 2] {
        [simd.load(&self.costs), simd.load(&self.origins)]
    }

    /// Each of the own tokens, unless the other is cheaper.
    #[inline(always)]
    fn cheaper<S: IntegerSimd>(simd: S, own: [S::Vector; 2], other: [S::Vector; 2]) -> Self {
        let origins = simd.select(simd.less(other[0], own[0]), other[1], own[1]);
        Self { costs: simd.integers(simd.min(own[0], other[0])), origins: simd.integers(origins) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    states: [Tokens; STATES],
    pub(super) output: Tokens,
}

impl Block {
    pub(super) const EMPTY: Self = Self { states: [Tokens::NONE; STATES], output: Tokens::NONE };

    /// Each token's own senone, where that depends on its left phone.
    #[inline(always)]
    pub(super) fn senones(&self, by_left: &SenonesByLeft) -> Senones {
        let mut senones = [[0; LANES]; STATES];
        for state in 0..STATES {
            for (lane, &origin) in self.states[state].origins.iter().enumerate() {
                senones[state][lane] = by_left[origin as usize % MOST_PHONES][state][lane];
            }
        }
        senones
    }

    /// Lets every token pay its senone, stay and move on. It returns each node's best.
    #[inline(always)]
    pub(super) fn advance<S: IntegerSimd>(
        &mut self,
        simd: S,
        costs: &Costs,
        senones: &Senones,
        transitions: &Transitions,
    ) -> S::Vector {
        let mut arriving = Tokens::NONE.load(simd);
        for (state, tokens) in self.states.iter_mut().enumerate() {
            let ([before, origins], [stay, leave]) = (tokens.load(simd), &transitions[state]);
            let sounds = senones[state].map(|senone| costs.0[usize::from(senone)]);
            let heard = simd.add(before, simd.load_words(&sounds));
            *tokens =
                Tokens::cheaper(simd, [simd.add(heard, simd.load_bytes(stay)), origins], arriving);
            arriving = [simd.add(heard, simd.load_bytes(leave)), origins];
        }
        self.output =
            Tokens { costs: simd.integers(arriving[0]), origins: simd.integers(arriving[1]) };
        self.best(simd)
    }

    #[inline(always)]
    fn best<S: IntegerSimd>(&self, simd: S) -> S::Vector {
        let mut best = simd.load(&self.output.costs);
        for tokens in &self.states {
            best = simd.min(best, simd.load(&tokens.costs));
        }
        best
    }

    /// Empties the nodes whose best is not below their limit, and says whether any is left.
    #[inline(always)]
    pub(super) fn prune<S: IntegerSimd>(&mut self, simd: S, limits: S::Vector) -> bool {
        let is_kept = simd.less(self.best(simd), limits);
        for tokens in &mut self.states {
            tokens.costs =
                simd.integers(simd.select(is_kept, simd.load(&tokens.costs), simd.splat(NEVER)));
        }
        simd.bits(is_kept) != 0
    }

    /// Offers each node a token for its first state.
    #[inline(always)]
    pub(super) fn offer<S: IntegerSimd>(&mut self, simd: S, tokens: [S::Vector; 2]) {
        self.states[0] = Tokens::cheaper(simd, self.states[0].load(simd), tokens);
    }
}
