//! Tests the corners against a range for each pixel's response. A comparison is sure if it holds for all
//! values in those ranges, and possible if it holds for some.

use std::collections::HashSet;

use ndarray::{Array1, ArrayView1, s};

use super::{CORNERS, COVER, DESCRIPTORS, LENGTH, REACH, SAMPLES, STEP, TRACE_FLOOR, first_sample};
use crate::check::{if_well_formed, shaped};
use crate::pictures::Picture;
use crate::pictures::filter::{
    ACROSS, BINOMIAL, DIFFERENCE, DOWN, Plane, TRIANGLE, both_ways, plain, response, widened,
};
use crate::pictures::places::{Nearby, Place, listed, places};
use crate::reference::{ratio, worst};
use crate::stopping::heed;
use crate::{Arrays, Check, Judge, Precision};

/// R is known within so many times ε·(a + c). Honest solvers err by a tenth of that.
const RESPONSE_TOLERANCE: f64 = 15.0;
/// A descriptor's entries are known within so many times 255·ε/σ.
const DESCRIPTOR_TOLERANCE: f64 = 25.0;

pub(super) struct StitchJudge {
    low: Plane,
    high: Plane,
    sure_candidates: Vec<Place>,
    /// The twice-blurred picture, at every fifth row and column.
    samples: Plane,
    epsilon: f64,
}

impl StitchJudge {
    pub(super) fn new(image: &Picture, precision: Precision) -> Self {
        let blurred = both_ways(&widened(image.view()), &BINOMIAL);
        let samples = both_ways(&blurred, &BINOMIAL).slice(s![..;STEP, ..;STEP]).to_owned();
        let gradients = [ACROSS, DOWN].map(|axis| plain(&blurred, &DIFFERENCE, axis));
        drop(blurred);
        let [middle, traces] = response(gradients, &TRIANGLE, TRACE_FLOOR);
        let tolerances = traces * (RESPONSE_TOLERANCE * precision.epsilon());
        let (low, high) = (&middle - &tolerances, middle + tolerances);
        let places = ndarray::indices(image.dim()).into_iter().map(|(y, x)| [x, y]);
        let sure_candidates = places.filter(|&place| is_peak(place, &low, &high)).collect();
        Self { low, high, sure_candidates, samples, epsilon: precision.epsilon() }
    }

    /// Counts the corners that should not be there, and the candidates that should.
    fn faults(&self, corners: &[Place]) -> usize {
        let Self { low, high, .. } = self;
        let distinct = HashSet::<Place>::from_iter(corners.iter().copied());
        let [sure, possible] =
            [low, high].map(|bound| Nearby::new(corners, REACH, |[x, y]| COVER * bound[[y, x]]));
        let is_covered = |[x, y]: Place, own: &Plane, covers: &Nearby| {
            heed();
            covers.of([x, y], own[[y, x]]).any(|other| other != [x, y])
        };
        let unfit =
            distinct.iter().filter(|&&c| !is_peak(c, high, low) || is_covered(c, high, &sure));
        let missed = self.sure_candidates.iter();
        let missed = missed.filter(|&&c| !distinct.contains(&c) && !is_covered(c, low, &possible));
        corners.len() - distinct.len() + unfit.count() + missed.count()
    }

    /// The worst error of a descriptor, in units of 255·ε/σ. Where σ is 0, it must be exact.
    fn error(&self, [x, y]: Place, given: ArrayView1<'_, f64>) -> f64 {
        let (height, width) = self.low.dim();
        let (left, top) = (first_sample(x, width), first_sample(y, height));
        let square = self.samples.slice(s![top..top + SAMPLES, left..left + SAMPLES]);
        let centred = Array1::from_iter(square.t().iter().copied()) - square.sum() / LENGTH as f64;
        let sigma = (centred.pow2().sum() / LENGTH as f64).sqrt();
        worst(given.iter().zip(centred).map(|(given, centred)| match sigma {
            0.0 => ratio(given.abs(), 0.0),
            _ => (given * sigma - centred).abs() / (255.0 * self.epsilon),
        }))
    }
}

/// Whether a pixel's own value is positive, and none of its eight neighbours' is larger.
fn is_peak([x, y]: Place, own: &Plane, others: &Plane) -> bool {
    let value = own[[y, x]];
    let mut neighbours = (0..9)
        .filter(|&n| n != 4)
        .filter_map(|n| others.get([(y + n / 3).wrapping_sub(1), (x + n % 3).wrapping_sub(1)]));
    value > 0.0 && neighbours.all(|&other| other <= value)
}

impl Judge for StitchJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let (height, width) = self.low.dim();
        let parts = listed(answer, CORNERS, 2).and_then(|corners| {
            Some((shaped(answer, DESCRIPTORS, [corners.nrows(), LENGTH])?, corners))
        });
        if_well_formed(answer, parts, |(descriptors, corners)| {
            let Some(places) = places(corners.view(), [height, width]) else {
                return vec![Check::count(CORNERS, 1)];
            };
            let errors = places.iter().zip(descriptors.rows()).map(|(&c, row)| self.error(c, row));
            vec![
                Check::count(CORNERS, self.faults(&places)),
                Check::new(DESCRIPTORS, worst(errors), DESCRIPTOR_TOLERANCE),
            ]
        })
    }
}
