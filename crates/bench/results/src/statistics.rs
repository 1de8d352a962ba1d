//! Medians of per-round ratios, with intervals that assume no distribution.

use std::collections::BTreeMap;

use itertools::Itertools;

/// Seconds for one call, by round.
pub type Series = BTreeMap<u32, f64>;

/// The median, or `None` if there are no values.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let sorted = values.into_iter().sorted_by(f64::total_cmp).collect_vec();
    let upper = sorted.get(sorted.len() / 2)?;
    Some(upper.midpoint(sorted[(sorted.len() - 1) / 2]))
}

/// Bounds on a median.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
    /// Whether they hold the true median with at least 95% confidence. Otherwise they are only the
    /// range of fewer than six rounds.
    pub confident: bool,
}

/// How many times as long one series took as another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    /// The median over the rounds that both ran.
    pub median: f64,
    /// The ratio's interval, which a single round does not give.
    pub interval: Option<Interval>,
}

impl Ratio {
    /// Compares two series round by round, or returns `None` if they share no round.
    pub fn between(numerator: &Series, denominator: &Series) -> Option<Self> {
        let ratios =
            numerator.iter().filter_map(|(round, top)| Some(top / denominator.get(round)?));
        let ratios = ratios.collect_vec();
        let rank = (ratios.len() > 1).then(|| confident_rank(ratios.len()));
        Self::of(ratios, rank)
    }

    /// Compares series from different runs, whose rounds do not pair. The estimate is the median
    /// ratio of any sample of one to any of the other (Hodges and Lehmann), and the interval is
    /// that of Mann and Whitney's test.
    pub fn unpaired(numerator: &Series, denominator: &Series) -> Option<Self> {
        /// Evenly spaced samples stand for a longer series.
        const MOST_SAMPLES: usize = 1000;
        let [tops, bottoms] = [numerator, denominator].map(|series| {
            series.values().step_by(series.len().div_ceil(MOST_SAMPLES).max(1)).collect_vec()
        });
        let (n, m) = (tops.len() as f64, bottoms.len() as f64);
        let rank = (n * m / 2.0 - 1.96 * (n * m * (n + m + 1.0) / 12.0).sqrt()).round() as usize;
        let ratios = tops.iter().cartesian_product(&bottoms).map(|(&top, &bottom)| top / bottom);
        Self::of(ratios.collect(), (n > 1.0 && m > 1.0).then_some(rank))
    }

    /// The interval runs from the ratio of that rank at each end. Rank 0 is the range.
    fn of(mut ratios: Vec<f64>, rank: Option<usize>) -> Option<Self> {
        ratios.sort_by(f64::total_cmp);
        let interval = rank.map(|rank| {
            let outside = rank.saturating_sub(1);
            let (low, high) = (ratios[outside], ratios[ratios.len() - 1 - outside]);
            Interval { low, high, confident: rank > 0 }
        });
        Some(Self { median: median(ratios)?, interval })
    }

    /// The largest factor, either way, by which the interval departs from 1.
    pub fn spread(&self) -> Option<f64> {
        self.interval.map(|interval| interval.high.max(interval.low.recip()))
    }
}

/// The largest k for which the k-th smallest and k-th largest of n values hold the median with
/// 95% confidence, that is P(Binomial(n, ½) < k) ≤ 0.025. Zero if there is none.
fn confident_rank(n: usize) -> usize {
    // In logarithms, since 2⁻ⁿ underflows.
    let mut log_mass = n as f64 * 0.5_f64.ln();
    let mut below = 0.0;
    (0..n)
        .take_while(|&k| {
            below += log_mass.exp();
            log_mass += ((n - k) as f64 / (k + 1) as f64).ln();
            below <= 0.025
        })
        .count()
}

/// The geometric mean, or `None` if there are no ratios.
pub fn geometric_mean(ratios: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, logs) = ratios
        .into_iter()
        .fold((0.0, 0.0), |(count, logs), ratio| (count + 1.0, logs + ratio.ln()));
    (count > 0.0).then(|| f64::exp(logs / count))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(seconds: &[f64]) -> Series {
        (1..).zip(seconds.iter().copied()).collect()
    }

    #[test]
    fn ranks_match_the_sign_test_tables() {
        let ranks = [5, 6, 8, 9, 15, 20, 100, 2000].map(confident_rank);
        assert_eq!(ranks, [0, 1, 1, 2, 4, 6, 40, 956]);
    }

    #[test]
    fn ratios_pair_by_round() {
        // The machine slows in round 2, which a ratio of medians would read as 4 / 2.
        let ratio = Ratio::between(&series(&[3.0, 30.0, 4.0]), &series(&[1.0, 10.0, 2.0, 7.0]));
        let interval = Some(Interval { low: 2.0, high: 3.0, confident: false });
        assert_eq!(ratio, Some(Ratio { median: 3.0, interval }));
    }

    #[test]
    fn unpaired_intervals_match_the_mann_whitney_tables() {
        // Every ratio is distinct, and the k-th smallest is 2ᵏ⁻¹.
        for (n, m, critical_u) in
            [(3, 3, None), (4, 4, Some(0)), (6, 6, Some(5)), (15, 15, Some(64))]
        {
            let tops = (0..n).map(|i| 2.0_f64.powi(i * m + m - 1)).collect_vec();
            let bottoms = (0..m).map(|j| 2.0_f64.powi(j)).collect_vec();
            let interval = Ratio::unpaired(&series(&tops), &series(&bottoms)).unwrap().interval;
            let outside = critical_u.unwrap_or(0);
            let [low, high] = [outside, n * m - 1 - outside].map(|k| 2.0_f64.powi(k));
            assert_eq!(interval, Some(Interval { low, high, confident: critical_u.is_some() }));
        }
    }

    #[test]
    fn the_interval_depends_on_the_rounds() {
        let ones = series(&[1.0; 9]);
        let of = |seconds: &[f64]| Ratio::between(&series(seconds), &ones);
        assert_eq!(of(&[]), None);
        assert_eq!(of(&[2.0]), Some(Ratio { median: 2.0, interval: None }));
        let nine = of(&[9.0, 1.0, 8.0, 2.0, 7.0, 3.0, 6.0, 4.0, 5.0]).unwrap();
        assert_eq!(nine.interval, Some(Interval { low: 2.0, high: 8.0, confident: true }));
        assert_eq!(of(&[0.5, 1.25]).unwrap().spread(), Some(2.0));
    }
}
