//! The checker's own run of the job. W is in tenths, whose sums are exact.

use ndarray::{Array1, Array2, ArrayView1};
use rand_mt::Mt;

use super::{RATINGS, Rbm, units};

pub(super) struct Replayed {
    pub(super) tenths: Array2<f64>,
    /// Each Σr·pᵣ, before it is rounded.
    pub(super) expected_ratings: Array2<f64>,
    /// How near a draw came to its probability, relatively.
    pub(super) nearest_draw: f64,
}

pub(super) fn replay(rbm: &Rbm, ratings: &Array2<u8>) -> Replayed {
    let (mut tenths, mut random) = (Array2::zeros(units(ratings.ncols())), Mt::new_unseeded());
    let mut nearest_draw = f64::INFINITY;
    let mut draw = |probability: f64| {
        let u = f64::from(random.next_u32()) / 2.0_f64.powi(32);
        nearest_draw = nearest_draw.min((u / probability - 1.0).abs());
        u < probability
    };
    for user in (0..rbm.epochs).flat_map(|_| ratings.rows()) {
        let hidden = hidden_layer(&tenths, user, |x| draw(1.0 / (1.0 + (-x).exp())));
        for (movie, &rating) in user.iter().enumerate() {
            let drawn = probabilities(&tenths, movie, &hidden).map(&mut draw);
            for (r, is_drawn) in drawn.into_iter().enumerate() {
                let change = f64::from(r + 1 == usize::from(rating)) - f64::from(is_drawn);
                if rating > 0 && change != 0.0 {
                    tenths.row_mut(RATINGS * movie + r).scaled_add(change, &hidden);
                }
            }
        }
    }
    let mut expected_ratings = Array2::zeros(ratings.dim());
    for (user, mut expected) in ratings.rows().into_iter().zip(expected_ratings.rows_mut()) {
        let hidden = hidden_layer(&tenths, user, |x| x > 0.05);
        for (movie, expected) in expected.iter_mut().enumerate() {
            let shares = probabilities(&tenths, movie, &hidden);
            *expected = (1..).zip(shares).map(|(r, p)| f64::from(r) * p).sum();
        }
    }
    Replayed { tenths, expected_ratings, nearest_draw }
}

/// The last visible unit's row is never changed, and so adds nothing.
fn hidden_layer(
    tenths: &Array2<f64>,
    user: ArrayView1<'_, u8>,
    mut is_on: impl FnMut(f64) -> bool,
) -> Array1<f64> {
    let mut sums = Array1::<f64>::zeros(tenths.ncols());
    for (movie, &rating) in user.iter().enumerate().filter(|&(_, &rating)| rating > 0) {
        sums += &tenths.row(RATINGS * movie + usize::from(rating) - 1);
    }
    let last = sums.len() - 1;
    sums.iter().enumerate().map(|(j, sum)| f64::from(j == last || is_on(sum / 10.0))).collect()
}

fn probabilities(tenths: &Array2<f64>, movie: usize, hidden: &Array1<f64>) -> [f64; RATINGS] {
    const LAYOUT: &str = "the layout is standard";
    let sums: [f64; RATINGS] = std::array::from_fn(|r| {
        let row = tenths.row(RATINGS * movie + r).to_slice().expect(LAYOUT);
        crate::reference::dot(row, hidden.as_slice().expect(LAYOUT))
    });
    let largest = sums.into_iter().fold(f64::NEG_INFINITY, f64::max);
    let shares = sums.map(|sum| ((sum - largest) / 10.0).exp());
    shares.map(|share| share / shares.iter().sum::<f64>())
}
