//! MT19937 (Matsumoto and Nishimura, 1998), a block at a time so that its loops vectorise.

const WORDS: usize = 624;
/// A new word takes in the one so far ahead.
const AHEAD: usize = 397;

/// The random stream of lda, liblinear and rbm.
pub struct Twister {
    state: [u32; WORDS],
    /// The words of the state that have been drawn.
    used: usize,
}

impl Twister {
    /// A draw over this is u, on [0, 1).
    pub const RANGE: f64 = (1_u64 << 32) as f64;

    /// The generator with its standard seed, 5489.
    pub fn standard() -> Self {
        Self::from_recurrence(5489, |word, i| {
            (word ^ (word >> 30)).wrapping_mul(1_812_433_253).wrapping_add(i)
        })
    }

    /// Word i of the state follows from the one before it and from i.
    pub(crate) fn from_recurrence(first: u32, next: impl Fn(u32, u32) -> u32) -> Self {
        let mut state = [first; WORDS];
        (1..WORDS).for_each(|i| state[i] = next(state[i - 1], i as u32));
        Self { state, used: WORDS }
    }

    /// The next number.
    #[inline]
    pub fn draw(&mut self) -> u32 {
        if self.used == WORDS {
            self.twist();
        }
        self.used += 1;
        temper(self.state[self.used - 1])
    }

    /// The next u.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        f64::from(self.draw()) / Self::RANGE
    }

    /// Fills the slice with the next numbers.
    #[inline(always)]
    pub fn fill(&mut self, mut draws: &mut [u32]) {
        while !draws.is_empty() {
            if self.used == WORDS {
                self.twist();
            }
            let (now, later) = draws.split_at_mut(draws.len().min(WORDS - self.used));
            for (draw, &word) in now.iter_mut().zip(&self.state[self.used..]) {
                *draw = temper(word);
            }
            (self.used, draws) = (self.used + now.len(), later);
        }
    }

    #[inline(always)]
    fn twist(&mut self) {
        let mix = |own: u32, next: u32, ahead: u32| {
            let joined = (own & 0x8000_0000) | (next & 0x7fff_ffff);
            ahead ^ (joined >> 1) ^ ((next & 1).wrapping_neg() & 0x9908_b0df)
        };
        let state = &mut self.state;
        for i in 0..WORDS - AHEAD {
            state[i] = mix(state[i], state[i + 1], state[i + AHEAD]);
        }
        for i in WORDS - AHEAD..WORDS - 1 {
            state[i] = mix(state[i], state[i + 1], state[i + AHEAD - WORDS]);
        }
        state[WORDS - 1] = mix(state[WORDS - 1], state[0], state[AHEAD - 1]);
        self.used = 0;
    }
}

#[inline(always)]
fn temper(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    word ^ (word >> 18)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The C++ standard states this value for `std::mt19937`.
    #[test]
    fn the_ten_thousandth_draw_is_the_known_one() {
        let mut random = Twister::standard();
        random.draw();
        random.fill(&mut [0; 9998]);
        assert_eq!(random.draw(), 4_123_659_995);
    }
}
