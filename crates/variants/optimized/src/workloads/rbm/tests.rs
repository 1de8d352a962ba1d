//! Any ratings pass the checker, and no sum overflows.

use cortexbench_core::task::{Input, MATRIX, Task};
use proptest::prelude::*;

use super::*;
use crate::testing::{engines, property_config};

proptest! {
    #![proptest_config(property_config())]

    /// In 8 bits, the sums must be cut into many parts.
    #[test]
    fn any_ratings_follow_the_replay(
        users in 1_usize..9, movies in 1_usize..50, epochs in 1_usize..12,
        rated in prop::sample::select(&[0.1, 0.9, 1.0]), seed: u64,
    ) {
        let (mut random, rbm) = (fastrand::Rng::with_seed(seed), Rbm::new(epochs));
        let rating = || u8::from(random.f64() < rated) * random.u8(1..=5);
        let ratings = Array2::from_shape_simple_fn((users, movies), rating);
        let call = &mut Call::new(1);
        let answer = solve_in::<i32>(Cpu::PORTABLE, &rbm, &ratings, call).unwrap();
        for engine in engines() {
            assert_eq!(solve_in::<i16>(engine.cpu(), &rbm, &ratings, call).unwrap(), answer);
            assert_eq!(solve_in::<i8>(engine.cpu(), &rbm, &ratings, call).unwrap(), answer);
        }
        let judge = rbm.judge(&Input::default().with(MATRIX, ratings.mapv(f64::from))).unwrap();
        assert_eq!(judge.explain(&judge.check(&answer.into())), None);
    }
}
