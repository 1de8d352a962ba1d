//! Seeded numbers. They are part of the cases' definitions, so they never change.

/// The generator of Steele, Lea and Flood (2014).
#[derive(Clone)]
pub(crate) struct SplitMix64(u64);

impl SplitMix64 {
    /// Every case starts from the seed 1.
    pub(crate) fn new() -> Self {
        Self(1)
    }

    pub(crate) fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Draws a number from [0, 1).
    pub(crate) fn uniform(&mut self) -> f64 {
        (self.draw() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Draws a nearly normal number, from additions alone, so that every platform has the same
    /// bits.
    pub(crate) fn bell(&mut self) -> f64 {
        (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.draw() % bound as u64) as usize
    }
}

/// Indices with given weights.
pub(crate) struct Lottery {
    running_sums: Vec<f64>,
}

impl Lottery {
    pub(crate) fn new(weights: impl Iterator<Item = f64>) -> Self {
        let add = |sum: &mut f64, weight| {
            *sum += weight;
            Some(*sum)
        };
        Self { running_sums: weights.scan(0.0, add).collect() }
    }

    /// The first index whose running sum is above a uniform share of the whole.
    pub(crate) fn pick(&self, random: &mut SplitMix64) -> usize {
        let last = self.running_sums.len() - 1;
        let share = random.uniform() * self.running_sums[last];
        self.running_sums[..last].partition_point(|&sum| sum <= share)
    }
}
