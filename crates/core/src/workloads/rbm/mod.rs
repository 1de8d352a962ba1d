//! A restricted Boltzmann machine on movie ratings, as CortexSuite's `rbm` trains it.
//!
//! Visible unit 5m + r − 1 is 1 if movie m has rating r. There are 3M hidden units, and each side has a last
//! unit that is always 1. For each user, one step of contrastive divergence draws h from v and v′ from h, and
//! adds 0.1·(v − v′)·hᵀ to the rated movies' rows of W. `docs/workloads/rbm.md` gives each step.

mod judge;
mod replay;
#[cfg(test)]
mod tests;

use ndarray::{Array2, Ix2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::task::{Input, MATRIX, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The highest rating, which is also a movie's visible units.
pub const RATINGS: usize = 5;
/// The hidden units for each movie.
pub const HIDDEN_PER_MOVIE: usize = 3;
/// The most movies. W then has 6·10⁹ weights.
pub const MOST_MOVIES: usize = 20_000;
/// The name of the answer's W.
pub const WEIGHTS: &str = "weights";
/// The name of its ratings.
pub const PREDICTIONS: &str = "predictions";

/// Whether a number is a rating, or the 0 of a movie that has none.
pub fn is_rating(value: f64) -> bool {
    value.fract() == 0.0 && (0.0..=RATINGS as f64).contains(&value)
}

/// The visible and the hidden units for so many movies, with the last of each.
pub fn units(movies: usize) -> [usize; 2] {
    [RATINGS * movies + 1, HIDDEN_PER_MOVIE * movies + 1]
}

/// The workload. Its input is one matrix, with a row for each user and a column for each movie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rbm {
    /// The passes over the users.
    pub epochs: usize,
}

impl Rbm {
    /// The workload that makes so many passes over the users.
    pub fn new(epochs: usize) -> Self {
        Self { epochs }
    }
}

/// The answer, for U users and M movies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RbmOutput {
    /// The weights W, which are (5M + 1) × (3M + 1).
    pub weights: Array2<f64>,
    /// The predicted ratings, which are U × M.
    pub predictions: Array2<u8>,
}

impl RbmOutput {
    /// An answer from its parts.
    pub fn new(weights: Array2<f64>, predictions: Array2<u8>) -> Self {
        Self { weights, predictions }
    }
}

impl From<RbmOutput> for Arrays {
    fn from(output: RbmOutput) -> Self {
        Self::from([named(PREDICTIONS, output.predictions), named(WEIGHTS, output.weights)])
    }
}

impl Task for Rbm {
    const NAME: &'static str = "rbm";
    /// The ratings, in standard layout.
    type Data<T: Real> = Array2<u8>;
    type Output<T: Real> = RbmOutput;

    fn decode<T: Real>(input: &Input) -> Result<Array2<u8>, Refusal> {
        let ratings = input.array::<f64, Ix2>(MATRIX)?;
        if ratings.is_empty() || ratings.ncols() > MOST_MOVIES {
            return Err(Refusal::new(format!(
                "rbm takes a user, and from 1 to {MOST_MOVIES} movies"
            )));
        }
        match ratings.iter().find(|&&value| !is_rating(value)) {
            Some(value) => {
                Err(Refusal::new(format!("{value} is not a rating from 0 to {RATINGS}")))
            }
            None => Ok(ratings.mapv(|rating| rating as u8)),
        }
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// Training needs no floating-point product, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let [users, movies] = shapes.axes(MATRIX).unwrap_or_default().map(|count| count as f64);
        let weights = (RATINGS as f64 * movies + 1.0) * (HIDDEN_PER_MOVIE as f64 * movies + 1.0);
        let output_elements = weights + users * movies;
        Cost { output_elements, working_elements: 2.0 * output_elements, ..Cost::default() }
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::RbmJudge::new(replay::replay(self, &Self::decode::<f64>(input)?))))
    }
}
