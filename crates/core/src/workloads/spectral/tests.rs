//! Pairs of points, far from each other. Each pair gives L the eigenvalues 0 and 2, with the sum
//! and the difference of its two unit vectors.

use ndarray::{Array1, Array2, array};

use super::*;
use crate::testing::{failed, matrix};
use crate::{Check, Verdict};

const HALF: f64 = std::f64::consts::FRAC_1_SQRT_2;

fn spectral(k: usize) -> Spectral {
    Spectral::new(k.try_into().unwrap())
}

fn judge(pairs: usize, k: usize) -> Box<dyn Judge> {
    let x = Array2::from_shape_fn((2 * pairs, 1), |(i, _)| (100 * (i / 2) + i % 2) as f64);
    spectral(k).judge(&matrix(&x, Precision::F64)).unwrap()
}

fn two_pairs() -> SpectralOutput<f64> {
    let embedding = array![[HALF, 0.0], [HALF, 0.0], [0.0, HALF], [0.0, HALF]];
    SpectralOutput::new(Array1::zeros(2), array![0, 0, 1, 1], embedding)
}

fn failures_after(spoil: impl FnOnce(&mut SpectralOutput<f64>)) -> Vec<&'static str> {
    let mut output = two_pairs();
    spoil(&mut output);
    failed(judge(2, 2).check(&output.into()))
}

#[test]
fn the_true_answer_passes_in_any_basis() {
    let checks = judge(2, 2).check(&two_pairs().into());
    assert!(checks.iter().all(|check| check.verdict() == Verdict::Passed), "{checks:?}");
    let turned = array![[0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [0.5, -0.5]];
    assert!(failures_after(|o| o.embedding = turned).is_empty());
}

#[test]
fn each_fault_fails_its_own_check() {
    assert_eq!(failures_after(|o| o.eigenvalues[1] = 1e-9), ["residual"]);
    assert_eq!(failures_after(|o| o.eigenvalues[1] = -1e-17), ["ascending"]);
    assert_eq!(failures_after(|o| o.embedding *= 2.0), ["orthogonality"]);
    assert_eq!(failures_after(|o| o.labels = array![1, 1, 0, 0]), ["labels"]);
    assert_eq!(failures_after(|o| o.labels[3] = 2), ["label-range"]);
    assert_eq!(failures_after(|o| o.eigenvalues = Array1::zeros(3)), ["shapes"]);
}

#[test]
fn a_missed_eigenvalue_is_caught_before_and_after_a_right_answer() {
    let embedding = array![[HALF, HALF], [HALF, -HALF], [0.0, 0.0], [0.0, 0.0]];
    let missed = Arrays::from(SpectralOutput::new(array![0.0, 2.0], array![0, 1, 1, 1], embedding));
    let judge = judge(2, 2);
    assert!(failed(judge.check(&missed)).contains(&"lowest"));
    assert!(failed(judge.check(&two_pairs().into())).is_empty());
    assert!(failed(judge.check(&missed)).contains(&"lowest"));
}

#[test]
fn labels_must_agree_only_across_a_gap() {
    let verdict = |judge: Box<dyn Judge>, first: SpectralOutput<f64>| {
        let mut second = first.clone();
        second.labels.mapv_inplace(|label| 1 - label);
        assert!(failed(judge.check(&first.clone().into())).is_empty());
        judge.compare(&first.into(), &second.into()).last().map(Check::verdict)
    };
    assert_eq!(verdict(judge(2, 2), two_pairs()), Some(Verdict::Failed));

    let embedding = Array2::from_shape_fn((6, 2), |(i, j)| if i / 2 == j { HALF } else { 0.0 });
    let two_of_three = SpectralOutput::new(Array1::zeros(2), array![0, 0, 1, 1, 0, 0], embedding);
    assert_eq!(verdict(judge(3, 2), two_of_three), Some(Verdict::Skipped));
}

#[test]
fn an_isolated_point_is_named() {
    let admit = |last: f64, precision| {
        spectral(1).admit(&matrix(&array![[0.0], [0.0], [last]], Precision::F64), precision)
    };
    assert!(admit(26.5, Precision::F64).is_ok() && admit(9.0, Precision::F32).is_ok());
    for (last, precision) in [(27.0, Precision::F64), (1e9, Precision::F64), (10.0, Precision::F32)]
    {
        assert!(admit(last, precision).unwrap_err().to_string().starts_with("point 3 "));
    }
}
