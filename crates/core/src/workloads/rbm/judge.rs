//! Sets the weights and the predictions against the replay's.

use super::replay::Replayed;
use super::{PREDICTIONS, WEIGHTS};
use crate::check::{Doubt, if_well_formed, shaped};
use crate::reference::worst;
use crate::{Arrays, Check, Judge};

const WEIGHT_LIMIT: f64 = 1e-6;
/// A rating that is this near to a half may be rounded either way.
const TIE: f64 = 1e-9;
/// If a draw is this near to its probability, rounding may decide it, and with it all that follows.
const UNDECIDED_DRAW: f64 = 1e-12;

pub(super) struct RbmJudge(Replayed);

impl RbmJudge {
    pub(super) fn new(replayed: Replayed) -> Self {
        Self(replayed)
    }
}

impl Judge for RbmJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let Replayed { tenths, expected_ratings, nearest_draw } = &self.0;
        let parts = shaped(answer, WEIGHTS, tenths.dim()).zip(shaped(
            answer,
            PREDICTIONS,
            expected_ratings.dim(),
        ));
        if_well_formed(answer, parts, |(weights, predictions)| {
            let errors =
                weights.iter().zip(tenths).map(|(given, right)| (given - right / 10.0).abs());
            let is_wrong = |&(&given, expected): &(&f64, &f64)| {
                given.fract() != 0.0 || (given - expected).abs() > 0.5 + TIE
            };
            let wrong = predictions.iter().zip(expected_ratings).filter(is_wrong).count();
            let doubt = (*nearest_draw < UNDECIDED_DRAW).then_some(Doubt::Path);
            vec![
                Check::new("weights", worst(errors), WEIGHT_LIMIT).in_doubt(doubt),
                Check::count("predictions", wrong).in_doubt(doubt),
            ]
        })
    }
}
