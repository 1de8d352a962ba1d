//! Any rows pass the checker, with the same bits on any number of threads.

use cortexbench_core::liblinear::LABELS;
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use ndarray::Array1;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::{engines, property_config};

/// What a column's values are like, from its number and a uniform draw.
type Kind = fn(usize, f64) -> f64;

const KINDS: &[Kind] = &[
    |_, _| 1.0,
    |_, u| u - 0.5,
    |_, u| 1e-9 * u,
    |_, u| 1e4 * (u - 0.5),
    |_, u| 1e12 * (u - 0.5),
    |_, u| 100.0 + u,
    |j, u| 10.0_f64.powi(j as i32 % 7 - 1) * u,
    |j, u| if j == 0 { 1.7e9 + 1e5 * u } else { u },
];

/// The label follows the first entries, apart from some noise.
fn examples([rows, columns, classes]: [usize; 3], density: f64, kind: Kind, seed: u64) -> Input {
    let (mut random, mut builder) = (fastrand::Rng::with_seed(seed), Builder::default());
    let noise = random.f64().powi(3);
    let labels = Array1::from_shape_fn(rows, |row| {
        let draws: Vec<_> = (0..columns).map(|j| (j, random.f64(), random.f64())).collect();
        let kept = draws.iter().filter(|draw| draw.1 < density);
        builder.push(kept.clone().map(|&(j, _, u)| (j as u32, kind(j, u))));
        let sign = kept.take(2).map(|draw| draw.2).sum::<f64>() + noise * random.f64();
        (if row < 2 { row } else { (sign * classes as f64 / 2.0) as usize % classes }) as f64
    });
    builder.finish(columns).with(LABELS, labels)
}

fn assert_right(input: &Input, penalty: f64) {
    let examples = Liblinear::decode::<f64>(input).unwrap();
    let mut job = Liblinear::default();
    job.penalty = penalty;
    let judge = job.judge(input).unwrap();
    for engine in engines() {
        let answer = train(&engine, &examples, penalty);
        assert_eq!(train(&engine.with_threads(3), &examples, penalty), answer);
        assert_eq!(judge.explain(&judge.check(&answer.into())), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..property_config() })]

    #[test]
    fn any_rows_reach_the_replays_objective(
        rows in 2_usize..70, columns in 1_usize..40, classes in 2_usize..5,
        density in select(&[0.05, 0.3, 0.7, 1.0]), kind in 0..KINDS.len(), seed: u64,
        penalty in select(&[1.0, 1.0, 1.0, 1e-9, 0.01, 30.0]),
    ) {
        assert_right(&examples([rows, columns, classes], density, KINDS[kind], seed), penalty);
    }
}

#[test]
fn threads_share_products_and_models() {
    for classes in [2, 3] {
        assert_right(&examples([4000, 60, classes], 1.0, KINDS[1], 1), 1.0);
    }
}
