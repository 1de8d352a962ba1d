//! The worker's side of the protocol.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use cortexbench_core::{Answer, Call, Failure, Solver, Unavailable, Variant};
use serde::Serialize;

use crate::protocol::{Failed, Load, Loaded, Observe, REPLY_PREFIX, Request, Sample, Saved};
use crate::{heap, region};

/// Answers requests on standard input until it closes.
pub fn serve(variant: &Variant) -> io::Result<()> {
    // A worker that is stuck in a call would not notice that the harness was killed.
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;

    let mut loaded = None;
    for line in io::stdin().lines() {
        match (serde_json::from_str(&line?)?, &mut loaded) {
            (Request::Load(load), loaded) => {
                reply(start(variant, &load, loaded).inspect(|_| heap::release_freed_memory()))
            }
            (Request::Run { min_seconds, observe }, Some(loaded)) => {
                reply(loaded.run(min_seconds, observe))
            }
            (Request::Save { folder }, Some(loaded)) => reply(loaded.save(&folder)),
            (_, None) => reply::<()>(Err("nothing is loaded".into())),
        }?;
    }
    Ok(())
}

fn reply<R: Serialize>(outcome: Result<R, Failure>) -> io::Result<()> {
    let line = match outcome {
        Ok(reply) => serde_json::to_string(&reply),
        Err(error) => serde_json::to_string(&Failed { error: error.to_string() }),
    };
    writeln!(io::stdout(), "{REPLY_PREFIX}{}", line?)
}

struct LoadedCase {
    solver: Solver,
    threads: usize,
    answer: Option<Answer>,
}

fn start(
    variant: &Variant,
    load: &Load,
    loaded: &mut Option<LoadedCase>,
) -> Result<Loaded, Failure> {
    if !variant.offers(&load.workload) {
        let offers = Some(variant.workloads().map(str::to_owned).collect());
        return Ok(Loaded { declined: true, offers, ..Loaded::default() });
    }
    let input = load.read_input()?;
    let (solver, details) =
        match variant.load(&load.workload, &load.parameters, &input, load.threads) {
            Err(error) if error.is::<Unavailable>() => {
                return Ok(Loaded { unavailable: Some(error.to_string()), ..Loaded::default() });
            }
            started => started?,
        };
    *loaded = Some(LoadedCase { solver, threads: load.threads, answer: None });
    Ok(Loaded { details, ..Loaded::default() })
}

impl LoadedCase {
    fn run(&mut self, min_seconds: f64, observe: Option<Observe>) -> Result<Sample, Failure> {
        let mut sample = Sample::default();
        let mut call = Call::new(self.threads);
        if let Some(Observe { evict_bytes }) = observe {
            call = call.marked(region::mark);
            if evict_bytes > 0 {
                region::scramble_branches();
                region::evict(evict_bytes);
            }
        }
        while sample.calls == 0 || sample.seconds < min_seconds {
            self.answer = None;
            let (answer, elapsed) = region::solve(&self.solver, &mut call)?;
            sample.seconds += elapsed.as_secs_f64();
            sample.calls += 1;
            self.answer = Some(answer);
        }
        sample.marks = observe.map(|_| region::take_marks());
        sample.stages.extend(call.stages().map(|(name, time)| (name.into(), time.as_secs_f64())));
        Ok(sample)
    }

    fn save(&mut self, folder: &Path) -> Result<Saved, Failure> {
        let arrays = self.answer.take().ok_or("there is no answer to save")?.into_arrays();
        for (name, array) in &arrays {
            let mut file = BufWriter::new(File::create(folder.join(name))?);
            array.values().try_for_each(|value| file.write_all(&value.to_ne_bytes()))?;
            file.flush()?;
        }
        let shapes = arrays.into_iter().map(|(name, array)| (name, array.shape().to_vec()));
        Ok(Saved { shapes: shapes.collect() })
    }
}
