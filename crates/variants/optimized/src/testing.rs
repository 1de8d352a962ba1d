//! What the kernels' tests share.

use cortexbench_linalg::{Engine, SimdLevel};
use cortexbench_simd::Cpu;
use proptest::test_runner::{Config, RngSeed};

/// An engine on one thread for each SIMD level that this processor has, and for any stand-in.
pub(crate) fn engines() -> Vec<Engine> {
    let on_one = |level| Engine::for_level(level).unwrap().with_threads(1);
    let stand_in = Cpu::stand_in().map(|cpu| on_one(SimdLevel::Portable).with_cpu(cpu));
    SimdLevel::supported().map(on_one).chain(stand_in).collect()
}

/// Property tests are seeded and quick.
pub(crate) fn property_config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(64) }
}
