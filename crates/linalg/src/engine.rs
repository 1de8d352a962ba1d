//! The settings that every computation runs under.

use std::hint::black_box;
use std::marker::PhantomData;
use std::str::FromStr;
use std::time::{Duration, Instant};

use cortexbench_simd::{Buffer, CACHE_LINE, Cpu, Team};

use crate::routines;
use crate::{Error, Float, SimdLevel, Tuning};

const SIMD_VARIABLE: &str = "CORTEXBENCH_SIMD";

/// A SIMD level, block sizes and a number of threads. Every computation is a method of it.
///
/// For one build and SIMD level, the same input gives the same bits at every number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub(crate) cpu: Cpu,
    level: SimdLevel,
    pub(crate) tuning: &'static Tuning,
    /// Without a number, it uses as many as rayon's pool has.
    threads: Option<usize>,
}

impl Engine {
    /// The fastest SIMD level, or the one that `CORTEXBENCH_SIMD` names, on as many threads as
    /// rayon's pool has.
    ///
    /// # Errors
    /// If `CORTEXBENCH_SIMD` names no level, or one that this processor lacks.
    pub fn new() -> Result<Self, Error> {
        let level = match std::env::var_os(SIMD_VARIABLE).filter(|name| !name.is_empty()) {
            Some(name) => name.to_string_lossy().parse()?,
            None => SimdLevel::supported().next().unwrap_or(SimdLevel::Portable),
        };
        Self::for_level(level)
    }

    /// An engine at the given level, whatever the environment says.
    ///
    /// # Errors
    /// If this processor lacks the level.
    pub fn for_level(level: SimdLevel) -> Result<Self, Error> {
        let cpu = level.cpu().ok_or(Error::UnsupportedSimd(level))?;
        Ok(Self { cpu, level, tuning: &Tuning::DEFAULT, threads: None })
    }

    /// Uses at most `threads` threads: the caller's, and the rest from rayon's current pool. Zero
    /// counts as one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads.max(1)), ..self }
    }

    /// The SIMD level in use.
    pub fn level(&self) -> SimdLevel {
        self.level
    }

    /// Measures one core's multiply-add rate at this level, in flops a second: the best of many
    /// short bursts. It takes about a tenth of a second.
    pub fn measure_peak_flops<T: Float>(&self) -> f64 {
        best_rate(|| routines::saturate_multipliers()(self.cpu, PhantomData::<T>))
    }

    /// Measures how fast one core reads a working set of so many bytes over and over, in bytes a
    /// second, as [`Self::measure_peak_flops`] does.
    pub fn measure_read_bandwidth(&self, bytes: usize) -> f64 {
        let half = (bytes / 2).max(1).next_multiple_of(CACHE_LINE) / size_of::<f32>();
        let mut data = Buffer::<f32>::zeros(2 * half);
        // Pages that were never written would all be the one page of zeros.
        data.fill(1.0);
        let (x, y) = data.split_at(half);
        let passes = (8_usize << 20).div_ceil(half);
        best_rate(|| {
            for _ in 0..passes {
                black_box(self.cpu.dot(black_box(x), y));
            }
            passes * size_of_val(&*data)
        })
    }

    /// The instruction set, for the project's own kernels. This is not stable.
    #[doc(hidden)]
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Changes the instruction set, for the project's own tests. This is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn with_cpu(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Changes the block sizes, for the project's own tests. This is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn with_tuning(self, tuning: &'static Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// The most threads that it uses. This is not stable.
    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(rayon::current_num_threads)
    }

    /// Runs a stage of about `flops` operations on as many threads as it can keep busy. This is not
    /// stable.
    #[doc(hidden)]
    pub fn with_team<R>(&self, flops: f64, stage: impl FnOnce(&mut Team<'_>) -> R) -> R {
        let useful = (flops / self.tuning.flops_per_thread as f64) as usize;
        if useful <= 1 {
            return stage(&mut Team::solo());
        }
        Team::gather(useful.min(self.threads()), stage)
    }
}

impl FromStr for SimdLevel {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().replace('-', "");
        Self::FASTEST_FIRST
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(&name))
            .ok_or_else(|| Error::UnknownSimd(text.to_owned()))
    }
}

/// The best rate of a burst, which returns how much it did.
fn best_rate(burst: impl Fn() -> usize) -> f64 {
    let start = Instant::now();
    let mut best = 0.0_f64;
    while start.elapsed() < Duration::from_millis(100) {
        let begun = Instant::now();
        best = best.max(burst() as f64 / begun.elapsed().as_secs_f64());
    }
    best
}
