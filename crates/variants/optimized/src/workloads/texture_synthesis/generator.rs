//! The job's generator. Its state lies in the top bits of a word, so that the word's overflow is its modulus.

use std::hint::select_unpredictable as select;

use cortexbench_core::texture_synthesis::{INCREMENT, MULTIPLIER, STATE_BITS};

use super::Source;

const SPARE_BITS: u32 = u64::BITS - STATE_BITS;

/// Some draws, as the map X ↦ a·X + c.
#[derive(Clone, Copy)]
pub(super) struct Jump([u64; 2]);

impl Jump {
    const DRAW: Self = Self([MULTIPLIER, INCREMENT << SPARE_BITS]);
    const SOURCE: Self = Self::DRAW.then(Self::DRAW);

    /// The draws of so many sources.
    pub(super) fn over(sources: usize) -> Self {
        (0..sources).fold(Self([1, 0]), |jump, _| jump.then(Self::SOURCE))
    }

    const fn then(self, next: Self) -> Self {
        Self([self.0[0].wrapping_mul(next.0[0]), next.from(self.0[1])])
    }

    #[inline(always)]
    const fn from(self, state: u64) -> u64 {
        state.wrapping_mul(self.0[0]).wrapping_add(self.0[1])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Generator {
    state: u64,
    /// The numbers of valid rows and of valid columns.
    pub(super) choices: [usize; 2],
}

impl Generator {
    pub(super) fn new(choices: [usize; 2]) -> Self {
        Self { state: 0, choices }
    }

    pub(super) fn skip(&mut self, jump: Jump) {
        self.state = jump.from(self.state);
    }

    /// Draws a valid row and a valid column.
    #[inline(always)]
    pub(super) fn draw(&mut self, is_row_first: bool) -> Source {
        let (first, second) = (Jump::DRAW.from(self.state), Jump::SOURCE.from(self.state));
        let (for_row, for_column) =
            (select(is_row_first, first, second), select(is_row_first, second, first));
        let scaled =
            |state: u64, count: usize| ((u128::from(state) * count as u128) >> u64::BITS) as u16;
        self.state = second;
        [scaled(for_row, self.choices[0]), scaled(for_column, self.choices[1])]
    }

    /// Draws a source in place of one that is not valid.
    #[inline(always)]
    pub(super) fn replace(&mut self, [_, column]: Source) -> Source {
        self.draw(usize::from(column) < self.choices[1])
    }
}
