//! PocketSphinx's first pass, a frame and a node at a time.

mod exits;
mod features;
mod gaussians;
mod search;
mod senones;

use cortexbench_core::sphinx::{FEWEST_SAMPLES, Speech, Sphinx, Transcript};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::Slice;

use crate::original::{Original, discard};

fn solve<T: Scalar>(
    job: &Sphinx,
    speech: &Speech<T>,
    call: &mut Call,
) -> Result<Transcript, Failure> {
    let audible = job.audible(speech.samples())?;
    let features =
        call.stage("features", || features::of_audio(&speech.front_end, &audible.samples));
    let frames = call.stage("gaussians", || gaussians::shortlists(&speech.gaussians, &features));
    Ok(audible.restore(call.stage("search", || search::transcribe::<T>(&speech.model, &frames))))
}

impl Original for Sphinx {
    const SOURCES: &[Source] =
        &[features::SOURCE, gaussians::SOURCE, senones::SOURCE, search::SOURCE, exits::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let mut speech = Self::decode::<f64>(input)?.map(T::of);
        if is_traced {
            speech.audio.slice_each_axis_inplace(|_| Slice::from(..FEWEST_SAMPLES));
        }
        Ok(move || solve(self, &speech, &mut Call::new(1)).map(discard))
    }
}
