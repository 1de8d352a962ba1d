//! What the kernels' tests share.

use std::ops::Range;

use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Precision};
use cortexbench_linalg::{Engine, SimdLevel, Tuning};
use cortexbench_simd::Cpu;
use ndarray::Array2;
use proptest::prelude::*;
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

/// Pictures that are low or narrow, so that the other side can span several tiles. They are squares of any
/// size with some noise. Few greys give ties, and the two extremes give the largest sums.
pub(crate) fn pictures(
    short: Range<usize>,
    long: Range<usize>,
) -> impl Strategy<Value = Array2<u8>> {
    let greys = prop::sample::select(&[1_u8, 3, 15, 255]);
    let traits = (short, long, any::<bool>(), 1_usize..9, greys, 0_u8..4, any::<u64>());
    traits.prop_map(|(short, long, is_wide, side, greys, noise, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let size = if is_wide { (short, long) } else { (long, short) };
        let squares = Array2::from_shape_simple_fn(size, || random.u8(..=greys) * (255 / greys));
        Array2::from_shape_fn(size, |(y, x)| squares[[y / side, x / side]] ^ random.u8(..=noise))
    })
}

/// At every level the answer fails no check, and has the same bits on one thread as on three.
pub(crate) fn assert_right<A: Into<Arrays>>(
    job: &impl Task,
    input: &Input,
    precision: Precision,
    solve: impl Fn(&Engine) -> A,
) {
    static EAGER: Tuning = Tuning { flops_per_thread: 1, ..Tuning::DEFAULT };
    let judge = job.judge(&input.rounded(precision)).unwrap();
    for engine in engines() {
        let answer: Arrays = solve(&engine).into();
        assert_eq!(judge.explain(&judge.check(&answer)), None, "{:?}", engine.cpu());
        assert_eq!(solve(&engine.with_tuning(&EAGER).with_threads(3)).into(), answer);
    }
}
