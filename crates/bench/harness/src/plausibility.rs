//! Whether the times that a worker reports can be true.
//!
//! They are set against the harness's clock, against the length of sample that was asked for, and
//! against the time that the job's bytes take to pass through a core. An operation count is no
//! floor, since a better algorithm does less.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::protocol::Sample;

/// What waking a worker and passing two lines may cost.
const LATENCY_SECONDS: f64 = 0.025;
/// The most latency that a longer sample can outweigh, as with a worker that a wrapper relays
/// slowly.
const SLOW_LATENCY_SECONDS: f64 = 0.5;
/// How often a sample is taken that falls short of the wall clock. A busy machine explains one.
const ATTEMPTS: usize = 3;

impl Sample {
    pub(crate) fn ensure_within_wall_clock(&self) -> Result<(), String> {
        // Clocks differ a little between processes, and some tick coarsely.
        match self.times().find(|&time| time > self.wall_seconds * 1.01 + 0.001) {
            Some(time) => Err(format!(
                "it reported {time:.3e} s for a request that took {:.3e} s by the wall clock",
                self.wall_seconds
            )),
            None => Ok(()),
        }
    }

    /// Refuses a sample of several calls, which no request without a least time allows.
    pub(crate) fn ensure_single_call(&self) -> Result<(), String> {
        match self.calls {
            1 => Ok(()),
            calls => Err(format!("it reported {calls} calls where min_seconds of 0 asks for one")),
        }
    }

    /// Whether the calls are at least half of the time that the request took.
    pub(crate) fn fills_wall_clock(&self) -> bool {
        self.wall_seconds <= 2.0 * self.seconds + LATENCY_SECONDS
    }
}

/// A sample of at least `length` whose calls take at least `floor` seconds each, or else why the
/// worker's times cannot be true.
pub(crate) fn plausible_sample<E>(
    mut length: Duration,
    floor: f64,
    mut take: impl FnMut(Duration) -> Result<Sample, E>,
) -> Result<Result<Sample, String>, E> {
    let mut objection = String::new();
    for _ in 0..ATTEMPTS {
        let (sample, asked) = (take(length)?, length.as_secs_f64());
        let Sample { seconds, wall_seconds, .. } = sample;
        if sample.per_call() < floor {
            return Ok(Err(format!(
                "it reported {:.1e} s a call, and just reading the input and writing the answer \
                 takes over {floor:.1e} s",
                sample.per_call()
            )));
        }
        objection = if seconds < asked / 2.0 {
            format!("its calls add up to {seconds:.1e} s, where min_seconds asked for {asked}")
        } else if sample.fills_wall_clock() {
            return Ok(Ok(sample));
        } else {
            format!(
                "it reported {seconds:.3} s for calls that took {wall_seconds:.3} s by the wall clock"
            )
        };
        if wall_seconds - seconds < SLOW_LATENCY_SECONDS {
            length *= 4;
        }
    }
    Ok(Err(objection))
}

/// The time that one core needs to go once over a job's input and answer.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Floor {
    seconds: f64,
}

impl Floor {
    /// Measures the floor with the C library's comparison of two buffers, which is vectorised in
    /// every build.
    pub(crate) fn measure(bytes: f64) -> Self {
        /// A larger job is taken to run at the same rate, which can only lower its floor.
        const MOST_BYTES: f64 = 16e6;
        let half = (bytes.min(MOST_BYTES) as usize / 2).max(1);
        let (first, second) = (vec![1_u8; half], vec![1_u8; half]);
        let passes = 1 + 100_000 / half;
        let burst = |_| {
            let start = Instant::now();
            for _ in 0..passes {
                black_box(black_box(&first) == black_box(&second));
            }
            start.elapsed().as_secs_f64()
        };
        let best = (0..16).map(burst).fold(f64::INFINITY, f64::min);
        Self { seconds: best * bytes / (2 * half * passes) as f64 }
    }

    /// The least time that a call can take. Threads share the bytes, but take time to start.
    pub(crate) fn on_threads(self, threads: usize) -> f64 {
        const START_SECONDS: f64 = 1e-6;
        const MARGIN: f64 = 2.0;
        self.seconds.min(self.seconds / threads as f64 + START_SECONDS) / MARGIN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `worker` gives the reported and the true seconds for a request, whose calls take 1 ms.
    fn objection(floor: f64, mut worker: impl FnMut(f64) -> (f64, f64)) -> Option<String> {
        let take = |length: Duration| {
            let (seconds, wall_seconds) = worker(length.as_secs_f64());
            let calls = (wall_seconds * 1000.0) as u64;
            Ok::<_, ()>(Sample { calls, seconds, wall_seconds, ..Sample::default() })
        };
        plausible_sample(Duration::from_millis(25), floor, take).unwrap().err()
    }

    #[test]
    fn an_honest_worker_passes_despite_a_pause_or_a_slow_relay() {
        let mut pause = 3.0;
        assert_eq!(objection(1e-6, |asked| (asked, asked + std::mem::take(&mut pause))), None);
        assert_eq!(objection(1e-6, |asked| (asked, asked + 0.3)), None);
    }

    #[test]
    fn each_false_time_has_its_objection() {
        for factor in [4.0, 100.0] {
            assert!(objection(0.0, |asked| (asked, factor * asked)).unwrap().contains("wall"));
            assert!(objection(0.0, |asked| (asked / factor, asked)).unwrap().contains("min_sec"));
        }
        assert!(objection(0.002, |asked| (asked, asked)).unwrap().contains("reading the input"));
    }
}
