//! Interleaved rounds, which let the samples of one round be paired.

use std::ops::RangeInclusive;

/// Runs the rounds. Each takes one sample of every contestant that `takes_part`
/// in it, in a shuffled order. It stops at the first error.
pub fn run_rounds<C, E>(
    contestants: &mut [C],
    rounds: RangeInclusive<u32>,
    random: &mut fastrand::Rng,
    takes_part: impl Fn(&C, u32) -> bool,
    mut take_sample: impl FnMut(&mut C, u32) -> Result<(), E>,
) -> Result<(), E> {
    for round in rounds {
        let mut order: Vec<&mut C> =
            contestants.iter_mut().filter(|contestant| takes_part(contestant, round)).collect();
        random.shuffle(&mut order);
        order.into_iter().try_for_each(|contestant| take_sample(contestant, round))?;
    }
    Ok(())
}
