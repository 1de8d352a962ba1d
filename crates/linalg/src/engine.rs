//! The settings that every computation runs under.

use std::time::{Duration, Instant};

use crate::kernels::peak::SaturateMultipliers;
use crate::simd::Cpu;
use crate::team::Team;
use crate::tuning::TUNING;
use crate::{Error, Float, SimdLevel};

const SIMD_VARIABLE: &str = "CORTEXBENCH_SIMD";

/// A SIMD level and a number of threads. Every computation is a method of it.
///
/// For one build and SIMD level, the same input gives the same bits at every number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub(crate) cpu: Cpu,
    level: SimdLevel,
    /// `None` is as many as rayon's pool has.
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

    /// As [`Self::new`], at the given level whatever the environment says.
    ///
    /// # Errors
    /// If this processor lacks the level.
    pub fn for_level(level: SimdLevel) -> Result<Self, Error> {
        let cpu = Cpu::new(level).ok_or(Error::UnsupportedSimd(level))?;
        Ok(Self { cpu, level, threads: None })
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
        let start = Instant::now();
        let mut peak = 0.0_f64;
        while start.elapsed() < Duration::from_millis(100) {
            let burst = Instant::now();
            let flops = self.cpu.run::<T, _>(SaturateMultipliers { steps: 200_000 });
            peak = peak.max(flops as f64 / burst.elapsed().as_secs_f64());
        }
        peak
    }

    /// Runs a stage of about `flops` operations on as many threads as it can keep busy.
    pub(crate) fn with_team<R>(&self, flops: f64, stage: impl FnOnce(&mut Team<'_>) -> R) -> R {
        let useful = (flops / TUNING.flops_per_thread as f64) as usize;
        if useful <= 1 {
            return stage(&mut Team::solo());
        }
        Team::gather(useful.min(self.threads.unwrap_or_else(rayon::current_num_threads)), stage)
    }
}
