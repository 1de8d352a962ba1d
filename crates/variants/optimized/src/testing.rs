//! What the kernels' tests share.

use cortexbench_linalg::{Engine, SimdLevel};
use cortexbench_simd::Cpu;
use proptest::test_runner::{Config, RngSeed};

/// On one thread: each SIMD level that this processor has, and then the stand-in if it lacks AVX-512.
pub(crate) fn engines() -> Vec<Engine> {
    let on_one = |level| Engine::for_level(level).unwrap().with_threads(1);
    let mut engines: Vec<Engine> = SimdLevel::supported().map(on_one).collect();
    if Cpu::avx512().is_none() {
        engines.push(on_one(SimdLevel::Portable).with_cpu(Cpu::WIDE));
    }
    engines
}

/// Seeded and quick.
pub(crate) fn property_config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(64) }
}
