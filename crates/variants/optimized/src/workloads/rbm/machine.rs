//! The weights, and the steps on them.

use std::array::from_fn;

use cortexbench_core::rbm::{RATINGS, units};
use cortexbench_textbook::Twister;
use itertools::izip;
use ndarray::Array2;
use num_traits::{AsPrimitive, NumAssign, PrimInt, Signed};

/// The hidden units in a block. Rows are padded to whole blocks with weights that stay 0.
const BLOCK: usize = 16;
/// The tables reach so many tenths. A probability is then below 10⁻¹⁷, and only a draw of 0 is less.
const REACH: i64 = 400;

/// An integer type that holds a weight, in tenths.
pub(super) trait Tenths: PrimInt + Signed + NumAssign + AsPrimitive<i64> {}

impl<W: PrimInt + Signed + NumAssign + AsPrimitive<i64>> Tenths for W {}

type Block<W> = [W; BLOCK];

pub(super) struct Machine<W> {
    /// The visible unit of each of a user's ratings.
    users: Vec<Vec<usize>>,
    movies: usize,
    /// A row for each visible unit.
    weights: Vec<Block<W>>,
    /// No weight's magnitude is larger.
    largest: W,
    /// So many weights can be added in their own type.
    safe_terms: usize,
    /// The sums Wᵀv.
    sums: Vec<[i64; BLOCK]>,
    /// All ones for a unit that is on.
    hidden: Vec<Block<W>>,
    /// exp(−t/10), for t from 0.
    decays: Vec<f64>,
}

impl<W: Tenths> Machine<W> {
    pub(super) fn new(ratings: &Array2<u8>) -> Self {
        let ([height, width], movies) = (units(ratings.ncols()), ratings.ncols());
        let users = ratings.rows().into_iter().map(|user| {
            let rated = user.into_iter().enumerate().filter(|&(_, &rating)| rating > 0);
            rated.map(|(movie, &rating)| RATINGS * movie + usize::from(rating) - 1).collect()
        });
        let blocks = width.div_ceil(BLOCK);
        Self {
            users: users.collect(),
            movies,
            weights: vec![[W::zero(); BLOCK]; height * blocks],
            largest: W::one(),
            safe_terms: W::max_value().as_() as usize,
            sums: vec![[0; BLOCK]; blocks],
            hidden: vec![[W::zero(); BLOCK]; blocks],
            decays: (0..=REACH).map(|tenths| (-tenths as f64 / 10.0).exp()).collect(),
        }
    }

    /// Trains the machine, or returns `None` if a weight outgrows its type.
    #[inline(always)]
    pub(super) fn train(&mut self, epochs: usize) -> Option<()> {
        let [visible, hidden] = units(self.movies).map(|units| units - 1);
        let (mut random, mut draws) = (Twister::standard(), vec![0; hidden + visible]);
        let mut activations = vec![[0; RATINGS]; self.movies];
        let limit = |tenths: i64| Twister::RANGE / (1.0 + (-tenths as f64 / 10.0).exp());
        // A draw is below its limit if it is at most this.
        let last_draws: Vec<u32> =
            (-REACH..=REACH).map(|t| (limit(t).ceil() - 1.0) as u32).collect();
        for step in 0..epochs.saturating_mul(self.users.len()) {
            let user = step % self.users.len();
            random.fill(&mut draws);
            self.set_hidden(user, |j, sum| {
                draws[j] <= last_draws[(sum.clamp(-REACH, REACH) + REACH) as usize]
            });
            let (movie_draws, _) = draws[hidden..].as_chunks::<RATINGS>();
            // An update changes its own movie's rows alone, so these can all be formed first.
            for (sums, unit) in activations.iter_mut().zip(&self.users[user]) {
                *sums = self.activations(unit / RATINGS);
            }
            for (rated, sums) in activations[..self.users[user].len()].iter().enumerate() {
                let unit = self.users[user][rated];
                let movie = unit / RATINGS;
                let (powers, total) = self.softmax(sums);
                for (r, draw, power) in izip!(0.., movie_draws[movie], powers) {
                    let is_drawn = f64::from(draw) * total < power * Twister::RANGE;
                    let row = RATINGS * movie + r;
                    if is_drawn != (row == unit) {
                        self.add_hidden(row, if is_drawn { -W::one() } else { W::one() })?;
                    }
                }
            }
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn predict(&mut self) -> Array2<u8> {
        let mut predictions = Array2::zeros((self.users.len(), self.movies));
        for (user, mut predictions) in predictions.rows_mut().into_iter().enumerate() {
            self.set_hidden(user, |_, sum| sum > 0);
            for (movie, prediction) in predictions.iter_mut().enumerate() {
                let (powers, total) = self.softmax(&self.activations(movie));
                let weighted: f64 = (1..).zip(powers).map(|(r, power)| f64::from(r) * power).sum();
                *prediction = (weighted / total + 0.5) as u8;
            }
        }
        predictions
    }

    pub(super) fn weights(&self) -> Array2<f64> {
        let (weights, stride) = (self.weights.as_flattened(), self.hidden.len() * BLOCK);
        Array2::from_shape_fn(units(self.movies), |(i, j)| {
            weights[i * stride + j].as_() as f64 / 10.0
        })
    }

    /// `is_on` is given each hidden unit with its element of Wᵀv, which is a sum of rows.
    #[inline(always)]
    fn set_hidden(&mut self, user: usize, is_on: impl Fn(usize, i64) -> bool) {
        let blocks = self.hidden.len();
        self.sums.fill([0; BLOCK]);
        for rows in self.users[user].chunks(self.safe_terms) {
            self.hidden.fill([W::zero(); BLOCK]);
            for row in rows {
                for (sums, &weights) in self.hidden.iter_mut().zip(&self.weights[row * blocks..]) {
                    *sums = from_fn(|j| sums[j] + weights[j]);
                }
            }
            let parts = self.hidden.as_flattened();
            self.sums
                .as_flattened_mut()
                .iter_mut()
                .zip(parts)
                .for_each(|(sum, part)| *sum += part.as_());
        }
        let (hidden, last) = (self.hidden.as_flattened_mut(), units(self.movies)[1] - 1);
        for (j, unit, &sum) in izip!(0.., &mut hidden[..last], self.sums.as_flattened()) {
            *unit = if is_on(j, sum) { -W::one() } else { W::zero() };
        }
        hidden[last] = -W::one();
    }

    /// A movie's five elements of W·h.
    #[inline(always)]
    fn activations(&self, movie: usize) -> [i64; RATINGS] {
        let (blocks, mut sums, mut start) = (self.hidden.len(), [0; RATINGS], 0);
        let rows = &self.weights[RATINGS * movie * blocks..][..RATINGS * blocks];
        while start < blocks {
            let masks = &self.hidden[start..blocks.min(start + self.safe_terms)];
            let rows: [_; RATINGS] = from_fn(|r| &rows[r * blocks + start..][..masks.len()]);
            let mut parts = [[W::zero(); BLOCK]; RATINGS];
            for (block, masks) in masks.iter().enumerate() {
                for r in 0..RATINGS {
                    parts[r] = from_fn(|j| parts[r][j] + (rows[r][block][j] & masks[j]));
                }
            }
            for r in 0..RATINGS {
                sums[r] += parts[r].iter().map(|part| part.as_()).sum::<i64>();
            }
            start += masks.len();
        }
        sums
    }

    /// The numerators of a movie's probabilities, and their sum.
    #[inline(always)]
    fn softmax(&self, sums: &[i64; RATINGS]) -> ([f64; RATINGS], f64) {
        let largest = sums.iter().copied().fold(i64::MIN, i64::max);
        let powers = sums.map(|sum| self.decays[(largest - sum).min(REACH) as usize]);
        (powers, powers.into_iter().sum())
    }

    /// Adds ±h to a row.
    #[inline(always)]
    fn add_hidden(&mut self, row: usize, sign: W) -> Option<()> {
        let row = self.weights[row * self.hidden.len()..].as_flattened_mut();
        for (weight, &unit) in row.iter_mut().zip(self.hidden.as_flattened()) {
            *weight += unit & sign;
            self.largest = self.largest.max(weight.abs());
        }
        self.safe_terms = (W::max_value() / self.largest).as_() as usize;
        (self.largest < W::max_value()).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_that_outgrows_its_type_ends_the_attempt() {
        for sign in [-1, 1] {
            let mut machine = Machine::<i8>::new(&ndarray::array![[1]]);
            machine.set_hidden(0, |_, _| true);
            assert_eq!((0..200).map_while(|_| machine.add_hidden(2, sign)).count(), 126);
        }
    }
}
