//! Tests of the public interface. They live inside the crate to reach one more engine: AVX-512's
//! vector width and tile shapes in plain Rust, which any processor can run.

mod eigen;
mod families;
mod hard_matrices;
mod krylov;
mod measures;
mod products;
mod svd;
mod times;

use cortexbench_simd::Cpu;

use crate::{Engine, SimdLevel};

/// One engine for each SIMD level that this processor has, and the stand-in if it lacks AVX-512.
pub(crate) fn engines() -> Vec<Engine> {
    let wide = Engine::for_level(SimdLevel::Portable).unwrap().with_cpu(Cpu::WIDE);
    let native = SimdLevel::supported().map(|level| Engine::for_level(level).unwrap());
    let stand_in = Cpu::avx512().is_none().then_some(wide);
    native.chain(stand_in).map(|engine| engine.with_threads(1)).collect()
}

/// Seeded and quick.
fn property_config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
