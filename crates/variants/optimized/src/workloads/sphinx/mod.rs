//! The features and the Gaussians take a frame in each lane. Every senone in use is scored in bytes. The search
//! takes eight nodes at a time, and prunes exactly as the job says.

mod features;
mod gaussians;
mod search;
mod senones;
#[cfg(test)]
mod tests;

use cortexbench_core::sphinx::{Speech, Sphinx, Transcript, frame_count};
use cortexbench_core::{Call, Real, Solver};
use cortexbench_linalg::{Engine, Float};

use self::gaussians::Codebooks;
use self::search::Network;

/// The features and the Gaussians of a frame take about so many operations.
const FLOPS_PER_FRAME: f64 = 50_000.0;

pub(crate) fn load<T: Real + Float>(job: Sphinx, speech: Speech<T>) -> Solver {
    let recogniser = Recogniser::new(speech);
    Solver::of(move |call| {
        let engine = Engine::new()?.with_threads(call.threads());
        let audible = job.audible(recogniser.speech.samples())?;
        Ok(audible.restore(recogniser.transcribe(&engine, &audible.samples, call)))
    })
}

/// The input, with its model laid out for the kernels. As in the original, that layout is not timed.
struct Recogniser<T> {
    speech: Speech<T>,
    codebooks: Codebooks<T>,
    network: Network,
}

impl<T: Real + Float> Recogniser<T> {
    fn new(speech: Speech<T>) -> Self {
        Self {
            codebooks: Codebooks::new(&speech.gaussians),
            network: Network::new(&speech.model),
            speech,
        }
    }

    fn transcribe(&self, engine: &Engine, audio: &[T], call: &mut Call) -> Transcript {
        let (cpu, frames) = (engine.cpu(), frame_count(audio.len()) as f64);
        let shortlists = engine.with_team(frames * FLOPS_PER_FRAME, |team| {
            let cepstra = call
                .stage("features", || features::cepstra(cpu, team, &self.speech.front_end, audio));
            call.stage("gaussians", || self.codebooks.shortlists(cpu, team, &cepstra))
        });
        call.stage("search", || self.network.search(engine, &shortlists))
    }
}
