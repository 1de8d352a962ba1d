//! Contrastive divergence in integers, on the rated movies alone.
//!
//! Every weight is a whole number of tenths, so the sums are exact and exp comes from a table. Each user
//! needs the last one's weights, so this runs on one thread.

mod machine;
#[cfg(test)]
mod tests;

use cortexbench_core::rbm::{Rbm, RbmOutput};
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::Cpu;
use ndarray::Array2;

use self::machine::{Machine, Tenths};

pub(crate) fn solve(
    rbm: &Rbm,
    ratings: &Array2<u8>,
    call: &mut Call,
) -> Result<RbmOutput, Failure> {
    let cpu = Engine::new()?.cpu();
    let narrow = solve_in::<i16>(cpu, rbm, ratings, call);
    let answer = narrow.or_else(|| solve_in::<i32>(cpu, rbm, ratings, call));
    Ok(answer.ok_or("a weight outgrew 32 bits")?)
}

/// Solves with weights of one type, or returns `None` if a weight outgrows it.
fn solve_in<W: Tenths>(
    cpu: Cpu,
    rbm: &Rbm,
    ratings: &Array2<u8>,
    call: &mut Call,
) -> Option<RbmOutput> {
    let mut machine = Machine::<W>::new(ratings);
    call.stage("train", || {
        cpu.vectorize(
            #[inline(always)]
            || machine.train(rbm.epochs),
        )
    })?;
    let predictions = call.stage("predict", || {
        cpu.vectorize(
            #[inline(always)]
            || machine.predict(),
        )
    });
    Some(RbmOutput::new(machine.weights(), predictions))
}
