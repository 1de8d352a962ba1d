//! The public interface, at every SIMD level.

mod eigen;
mod families;
mod hard_matrices;
mod krylov;
mod measures;
mod products;
mod svd;
mod times;

use cortexbench_linalg::{Engine, SimdLevel, Tuning};
use cortexbench_simd::Cpu;

/// With so small a cache, matrices of several hundred rows take both paths of the reduction.
const TUNING: Tuning = Tuning { cached_triangle_bytes: 1 << 20, ..Tuning::DEFAULT };

/// An engine on one thread for each SIMD level that this processor has, and for any stand-in.
fn engines() -> Vec<Engine> {
    let at = |level| Engine::for_level(level).unwrap().with_tuning(&TUNING).with_threads(1);
    let stand_in = Cpu::stand_in().map(|cpu| at(SimdLevel::Portable).with_cpu(cpu));
    SimdLevel::supported().map(at).chain(stand_in).collect()
}

/// Property tests are seeded and quick.
fn property_config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
