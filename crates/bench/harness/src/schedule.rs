//! How many rounds a contestant gets, and how long its samples are.

use std::time::Duration;

/// A sample is as many calls as take this long.
pub(crate) const SAMPLE: Duration = Duration::from_millis(25);

/// A call shorter than this is repeated, untimed, before its sample: waking up and refilling the
/// caches would be a visible part of it.
pub(crate) const WARM_UP_BELOW_SECONDS: f64 = 0.1;

/// A call longer than this makes its contestant a slow one.
pub(crate) const SLOW_SECONDS: f64 = 0.5;

/// A call longer than this is too dear to make only for its check.
pub(crate) const VERY_SLOW_SECONDS: f64 = 2.5;

/// A worker is replaced after so many rounds. Where its memory happens to lie can change its time by
/// a tenth, and the rounds of several processes bring that into the interval.
pub(crate) const ROUNDS_PER_PROCESS: u32 = 4;

/// The rounds of a timed run.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The rounds of every contestant that is not slow.
    pub rounds: u32,
    /// Whether slow contestants get one round only.
    pub quick: bool,
}

impl Schedule {
    /// A slow contestant gets the rounds that take as long as those of one just short of slow. It
    /// keeps six, which an interval needs, until a call takes seconds, and three after that.
    pub(crate) fn rounds_for(self, seconds: f64) -> u32 {
        let affordable = (f64::from(self.rounds) * SLOW_SECONDS / seconds) as u32;
        let fewest = if seconds < VERY_SLOW_SECONDS { 6 } else { 3 };
        let fewer = if self.quick { 1 } else { affordable.max(fewest) };
        if seconds > SLOW_SECONDS { fewer.min(self.rounds) } else { self.rounds }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_contestants_get_fewer_rounds() {
        let rounds = |rounds, quick| {
            [0.5, 0.75, 2.4, 20.0].map(|s| Schedule { rounds, quick }.rounds_for(s))
        };
        assert_eq!(rounds(15, false), [15, 10, 6, 3]);
        assert_eq!(rounds(2, false), [2, 2, 2, 2]);
        assert_eq!(rounds(6, true), [6, 1, 1, 1]);
    }
}
