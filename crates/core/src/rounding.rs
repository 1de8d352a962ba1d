//! How much error rounding may cause, from which the checks take their limits.
//!
//! An honest solver errs in two ways. Its orthogonal transformations lose an amount that grows with
//! the root of their order. Its long sums lose an amount that depends on the numbers: little if the
//! roundings cancel, and up to n·ε if they all lean one way, as with counts. No formula in n fits
//! both, so the sums are measured on the input itself.

use crate::reference::{ratio, sum, worst};
use crate::{Check, Precision};

/// The limit of a check, in units that honest solvers seldom pass.
pub(crate) const LIMIT: f64 = 10.0;
/// No larger relative error passes, whatever rounding could do.
const LARGEST_PASS: f64 = 0.005;
/// No larger one is left in doubt, where the answer is unique.
const LARGEST_DOUBT: f64 = 0.02;
/// The plain sum is the worst that solvers use, and its error is the worst of several tries. So
/// this share of it is a unit, which makes the limit four times that error.
pub(crate) const PLAIN_SUM_SHARE: f64 = 0.4;

/// The error of orthogonal transformations of so many dimensions.
pub(crate) fn transformation_error(order: usize, precision: Precision) -> f64 {
    8.0 * (order.max(16) as f64).sqrt() * precision.epsilon()
}

/// The absolute error of adding the terms one after another in a precision. It is the worst over
/// several scales, as one try may be lucky.
pub(crate) fn plain_sum_error(
    terms: impl Iterator<Item = f64> + Clone,
    precision: Precision,
) -> f64 {
    const SCALES: [f64; 4] = [1.0, 0.841, 0.707, 0.595];
    let totals = match precision {
        Precision::F32 => {
            let add = |totals: [f32; 4], term: f64| {
                std::array::from_fn(|i| totals[i] + (term * SCALES[i]) as f32)
            };
            terms.clone().fold([0.0; 4], add).map(f64::from)
        }
        Precision::F64 => terms.clone().fold([0.0; 4], |totals: [f64; 4], term| {
            std::array::from_fn(|i| totals[i] + term * SCALES[i])
        }),
    };
    let exact = sum(terms);
    worst(totals.into_iter().zip(SCALES).map(|(total, scale)| (total / scale - exact).abs()))
}

/// The error of plainly summing each vector's squares, relative to the largest such sum.
pub(crate) fn squares_error<'a>(
    vectors: impl IntoIterator<Item = ndarray::ArrayView1<'a, f64>>,
    largest_element: f64,
    precision: Precision,
) -> f64 {
    let (mut error, mut largest) = (0.0_f64, 0.0_f64);
    for vector in vectors {
        let squares = vector.iter().map(|&value| ratio(value, largest_element).powi(2));
        largest = largest.max(squares.clone().sum());
        error = error.max(plain_sum_error(squares, precision));
    }
    ratio(error, largest)
}

/// The relative error that an honest solver may make on one input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tolerance {
    honest: f64,
    largest_doubt: f64,
}

impl Tolerance {
    pub(crate) fn new(honest: f64) -> Self {
        Self { honest, largest_doubt: LARGEST_DOUBT }
    }

    /// The tolerance of an iteration that rounding can send another way, to an answer however
    /// different.
    pub(crate) fn of_iteration(honest: f64) -> Self {
        Self { honest, largest_doubt: f64::INFINITY }
    }

    /// What a check's value is measured in.
    fn unit(self) -> f64 {
        self.honest.min(LARGEST_PASS / LIMIT)
    }

    /// The largest relative error that is not called wrong.
    pub(crate) fn doubt(self) -> f64 {
        (LIMIT * self.honest).min(self.largest_doubt)
    }

    pub(crate) fn check(self, name: &'static str, error: f64) -> Check {
        let in_units = |error| ratio(error, self.unit());
        Check::new(name, in_units(error), LIMIT)
            .in_doubt_up_to(in_units(self.doubt()))
            .explained_up_to(in_units(LIMIT * self.honest))
    }

    /// Two answers' difference, as a share of the error that one may have without being wrong.
    pub(crate) fn compare(self, name: &'static str, difference: f64) -> Check {
        Check::new(name, ratio(difference, self.doubt()), 1.0)
    }
}

/// What to do where rounding is the cause.
pub(crate) fn advice(precision: Precision) -> Option<String> {
    (precision == Precision::F32)
        .then(|| "f32 is too coarse for this input; try --precision f64".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict;

    #[test]
    fn a_plain_sum_of_equal_terms_drifts() {
        let relative = |precision| plain_sum_error((0..1_000_000).map(|_| 0.1), precision) / 1e5;
        assert!((0.009..0.02).contains(&relative(Precision::F32)));
        assert!((1e-12..1e-10).contains(&relative(Precision::F64)));
    }

    #[test]
    fn rounding_excuses_no_large_error() {
        let verdicts = |tolerance: Tolerance| {
            [1e-5, 0.004, 0.01, 0.03].map(|error| tolerance.check("error", error).verdict())
        };
        use Verdict::{Failed, Passed, Unverified};
        assert_eq!(verdicts(Tolerance::new(1e-5)), [Passed, Failed, Failed, Failed]);
        assert_eq!(verdicts(Tolerance::new(1.0)), [Passed, Passed, Unverified, Failed]);
        assert_eq!(
            verdicts(Tolerance::of_iteration(1.0)),
            [Passed, Passed, Unverified, Unverified]
        );
    }
}
