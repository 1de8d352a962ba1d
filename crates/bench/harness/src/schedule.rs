//! How many rounds a contestant gets, and how long its samples are.

use std::ops::RangeInclusive;
use std::time::Duration;

/// A sample is as many calls as take this long.
pub(crate) const SAMPLE: Duration = Duration::from_millis(25);

/// A call shorter than this is repeated, untimed, before its sample: waking up and refilling the
/// caches would be a visible part of it.
pub(crate) const WARM_UP_BELOW_SECONDS: f64 = 0.1;

/// A call longer than this makes its contestant a slow one.
pub(crate) const SLOW_SECONDS: f64 = 0.25;

/// A call longer than this is too dear to make only for its check.
pub(crate) const VERY_SLOW_SECONDS: f64 = 2.5;

/// The baseline is very slow from this on. It is seldom close to the others, so it needs less precision.
pub(crate) const VERY_SLOW_BASELINE_SECONDS: f64 = 0.8;

/// A worker is replaced after at most so many rounds. Where its memory happens to lie can change its time by
/// a tenth, and the rounds of several processes bring that into the interval.
const ROUNDS_PER_PROCESS: u32 = 5;

/// The rounds of a timed run.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The rounds of every contestant that is not slow.
    pub rounds: u32,
    /// Whether slow contestants get one round only, and no worker is replaced.
    pub quick: bool,
}

impl Schedule {
    /// A slow contestant gets the rounds that take as long as those of one just short of slow. It
    /// keeps six, which an interval needs, or three if it is very slow.
    pub(crate) fn rounds_for(self, seconds: f64, is_very_slow: bool) -> u32 {
        let affordable = (f64::from(self.rounds) * SLOW_SECONDS / seconds) as u32;
        let fewest = if is_very_slow { 3 } else { 6 };
        let fewer = if self.quick { 1 } else { affordable.max(fewest) };
        if seconds > SLOW_SECONDS { fewer.min(self.rounds) } else { self.rounds }
    }

    /// The rounds, in even runs for each of a contestant's workers.
    pub(crate) fn rounds_by_process(self) -> impl Iterator<Item = RangeInclusive<u32>> {
        let processes = if self.quick { 1 } else { self.rounds.div_ceil(ROUNDS_PER_PROCESS) };
        let length = self.rounds.div_ceil(processes.max(1)).max(1);
        let firsts = (1..=self.rounds).step_by(length as usize);
        firsts.map(move |first| first..=self.rounds.min(first.saturating_add(length - 1)))
    }

    /// The share of the rounds that come before one.
    pub(crate) fn share_before(self, round: u32) -> f64 {
        f64::from(round - 1) / f64::from(self.rounds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_contestants_get_fewer_rounds() {
        let rounds = |rounds, quick| {
            let schedule = Schedule { rounds, quick };
            [0.25, 0.375, 2.4, 20.0].map(|s| schedule.rounds_for(s, s > VERY_SLOW_SECONDS))
        };
        assert_eq!(rounds(15, false), [15, 10, 6, 3]);
        assert_eq!(rounds(2, false), [2, 2, 2, 2]);
        assert_eq!(rounds(6, true), [6, 1, 1, 1]);
    }

    #[test]
    fn the_workers_share_the_rounds_evenly() {
        let runs = |rounds| Vec::from_iter(Schedule { rounds, quick: false }.rounds_by_process());
        assert!(Schedule { rounds: 6, quick: true }.rounds_by_process().eq([1..=6]));
        assert_eq!(runs(5), [1..=5]);
        assert_eq!(runs(6), [1..=3, 4..=6]);
        assert_eq!(runs(11), [1..=4, 5..=8, 9..=11]);
    }
}
