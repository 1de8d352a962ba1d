//! The checker, on a corpus of two plain topics.

use super::*;
use crate::sparse::Builder;
use crate::testing::failed;

/// Even documents have words 0 to 2, and odd ones words 3 to 5.
fn corpus() -> Input {
    let mut builder = Builder::default();
    (0..20).for_each(|d| builder.push((0..3).map(|w| (d % 2 * 3 + w, f64::from(10 * (w + 1))))));
    builder.push([]);
    builder.finish(7)
}

fn replayed(lda: &Lda) -> LdaOutput {
    replay::replay(lda, &Lda::decode::<f64>(&corpus()).unwrap(), replay::Jitter(0)).unwrap()
}

#[test]
fn the_replay_finds_the_topics() {
    let LdaOutput { log_beta, .. } = replayed(&Lda { topics: 2, ..Lda::default() });
    for word in 0..6 {
        let largest = log_beta[[0, word]].max(log_beta[[1, word]]).exp();
        assert!((largest - (word % 3 + 1) as f64 / 6.0).abs() < 1e-3, "{log_beta}");
    }
    assert_eq!(log_beta[[0, 6]], LOG_OF_ABSENT);
}

#[test]
fn each_part_is_checked() {
    let lda = Lda { topics: 2, estimates_alpha: false, ..Lda::default() };
    let judge = lda.judge(&corpus()).unwrap();
    let failures = |spoil: fn(&mut LdaOutput)| {
        let mut answer = replayed(&lda);
        spoil(&mut answer);
        failed(judge.check(&answer.into()))
    };
    assert_eq!(failures(|_| ()), [""; 0]);
    assert_eq!(failures(|answer| answer.bounds.clear()), ["shapes"]);
    assert_eq!(failures(|answer| answer.bounds.truncate(answer.bounds.len() - 1)), ["rounds"]);
    assert_eq!(failures(|answer| answer.bounds[0] *= 1.0001), ["bounds"]);
    assert_eq!(failures(|answer| answer.alpha *= 0.99), ["alpha"]);
    assert_eq!(failures(|answer| answer.log_beta += 0.002), ["beta", "beta-range"]);
    assert!(failures(|answer| answer.gamma[[20, 0]] *= 1.01).contains(&"gamma"));
    assert_eq!(failures(|answer| answer.log_beta -= 0.0005), ["certificate"]);
    assert_eq!(failures(|answer| answer.log_beta[[0, 6]] = -1e300), ["beta-range"]);
}

#[test]
fn the_parameters_give_the_workload_back() {
    let lda = Lda { sweeps: usize::MAX, tolerance: 0.0, ..Lda::default() };
    assert_eq!(crate::task::AnyTask::parameters(&lda).len(), 3);
    assert_eq!(Lda::from_parameters(&crate::task::AnyTask::parameters(&lda)), Ok(lda));
}
