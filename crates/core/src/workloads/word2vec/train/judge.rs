//! Honest answers differ in every entry, so an answer is held to figures of the replay's: its loss, and how
//! far its two matrices have moved. The loss alone would pass fewer passes at a higher rate.

use std::cell::{Cell, OnceCell};

use ndarray::ArcArray2;

use super::replay::{Dice, Losses, Replay};
use super::{TARGETS, Text, VECTORS, Word2vecTrain};
use crate::check::{Doubt, if_well_formed};
use crate::reference::{ratio, sum, worst};
use crate::{Arrays, Check, Judge, Refusal};

/// On fewer tokens than this, a lazy answer would pass too.
const FEWEST_TOKENS: usize = 5000;
/// A miss is unverified if it is at most so many times what other generators do to the replay's own figures.
const SPREADS: f64 = 3.0;
/// Vectors whose loss is more than this share of untrained ones' have diverged.
const LARGEST_SHARE: f64 = 1.01;

/// With Y = 0, each target adds ln 2 to the loss.
fn untrained_loss(job: &Word2vecTrain) -> f64 {
    (1 + job.negative) as f64 * std::f64::consts::LN_2
}

struct Figures {
    losses: Losses,
    /// The Frobenius norms of X less its start, and of Y.
    moves: [f64; 2],
}

impl Figures {
    fn of(replay: &Replay, [x, y]: [&[f32]; 2]) -> Self {
        let moved = x.iter().zip(replay.job.first_entries()).map(|(&x, start)| x - start);
        let norm = |entries: &mut dyn Iterator<Item = f32>| {
            sum(entries.map(|entry| f64::from(entry).powi(2))).sqrt()
        };
        let moves = [norm(&mut { moved }), norm(&mut y.iter().copied())];
        Self { losses: replay.losses([x, y]), moves }
    }

    fn of_replay(replay: &Replay, dice: Dice) -> Self {
        let [x, y] = replay.train(dice);
        Self::of(replay, [&x, &y])
    }

    /// It is infinite if the loss is NaN.
    fn share_of_untrained(&self, job: &Word2vecTrain) -> f64 {
        (self.losses.overall / untrained_loss(job)).min(f64::INFINITY)
    }

    /// By what share the worst eighth's loss is above the other's, and by what share a norm differs.
    fn misses(&self, other: &Self) -> [f64; 2] {
        let excess = |(own, other): (&f64, &f64)| ratio(own - other, *other);
        [
            worst(self.losses.eighths.iter().zip(&other.losses.eighths).map(excess)),
            worst(self.moves.iter().zip(&other.moves).map(excess).map(f64::abs)),
        ]
    }
}

pub(super) struct TrainJudge {
    replay: Replay,
    original: Figures,
    /// The misses between the replay and two with fair dice, which are run only once an answer has missed.
    spreads: OnceCell<[f64; 2]>,
    /// The loss of the answer that was last checked.
    last_loss: Cell<f64>,
}

impl TrainJudge {
    pub(super) fn new(job: Word2vecTrain, text: Text) -> Result<Self, Refusal> {
        let replay = Replay::new(job, text);
        let original = Figures::of_replay(&replay, Dice::original(0));
        if original.share_of_untrained(&job) > LARGEST_SHARE {
            return Err(Refusal::new(format!(
                "at an alpha of {}, training ends with a higher loss than it starts with; lower alpha, or \
                 shuffle the lines if they are sorted by topic",
                job.alpha
            )));
        }
        Ok(Self { replay, original, spreads: OnceCell::new(), last_loss: Cell::new(f64::NAN) })
    }

    fn spreads(&self) -> [f64; 2] {
        let replay = &self.replay;
        let with_seed = |seed| Figures::of_replay(replay, Dice::fair(seed));
        let (a, b) = rayon::join(|| with_seed(1), || with_seed(2));
        let all = [&self.original, &a, &b];
        let misses = all.map(|one| all.map(|other| one.misses(other)));
        [0, 1].map(|kind| worst(misses.as_flattened().iter().map(|own| own[kind])))
    }

    fn matrix(&self, answer: &Arrays, name: &str) -> Option<ArcArray2<f32>> {
        let shape = [self.replay.text.counts.len(), self.replay.job.size];
        answer.get(name).filter(|array| array.shape() == shape)?.narrowed()
    }
}

impl Judge for TrainJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts = self.matrix(answer, VECTORS).zip(self.matrix(answer, TARGETS));
        if_well_formed(answer, parts, |(x, y)| {
            let entries = [&x, &y].map(|own| own.as_slice().expect("the layout is standard"));
            let found = Figures::of(&self.replay, entries);
            self.last_loss.set(found.losses.overall);
            let tokens = self.replay.text.tokens().len();
            let (misses, tolerance) = (found.misses(&self.original), 0.02 + 500.0 / tokens as f64);
            let checks = [(0, "loss", tolerance / 2.0), (1, "work", tolerance)];
            let checks = checks.map(|(kind, name, limit)| {
                let is_missed = misses[kind] > limit;
                let spread = is_missed.then(|| self.spreads.get_or_init(|| self.spreads())[kind]);
                Check::new(name, misses[kind] / limit, 1.0)
                    .in_doubt_for(Doubt::Chance, SPREADS * spread.unwrap_or(0.0) / limit)
            });
            let length = Check::count("length", (tokens < FEWEST_TOKENS).into());
            let divergence =
                Check::new("divergence", found.share_of_untrained(&self.replay.job), LARGEST_SHARE);
            checks.into_iter().chain([divergence, length.in_doubt(Some(Doubt::Chance))]).collect()
        })
    }

    fn remarks(&self, _: &Arrays) -> Vec<String> {
        let untrained = untrained_loss(&self.replay.job);
        vec![format!(
            "Loss: {:.4}, where no training gives about {untrained:.2}",
            self.last_loss.get()
        )]
    }
}
