//! Points on a line, whose passes are short enough to follow by hand.

use ndarray::{Array1, Array2, array};

use super::*;
use crate::testing::{failed, matrix};
use crate::{Check, Verdict};

fn kmeans(k: usize) -> Kmeans {
    Kmeans::new(k.try_into().unwrap())
}

fn check(points: &[f64], k: usize, labels: &[usize], error: f64) -> Vec<Check> {
    let x = Array2::from_shape_vec((points.len(), 1), points.to_vec()).unwrap();
    let output = KmeansOutput::new(Array1::from(labels.to_vec()), error);
    kmeans(k).judge(&matrix(&x, Precision::F64)).unwrap().check(&output.into())
}

/// Lloyd's algorithm takes three passes over these points, from the centres 0 and 3.
const LINE: [f64; 6] = [0.0, 1.0, 2.0, 3.0, 10.0, 12.0];

#[test]
fn the_true_answer_passes() {
    let checks = check(&LINE, 2, &[0, 0, 0, 0, 1, 1], 7.0);
    assert!(checks.iter().all(|check| check.verdict() == Verdict::Passed), "{checks:?}");
}

#[test]
fn each_fault_fails_its_own_check() {
    let failures = |labels: &[usize], error| failed(check(&LINE, 2, labels, error));
    assert_eq!(failures(&[0, 0, 0, 0, 1, 1], 7.000_001), ["error"]);
    assert_eq!(failures(&[1, 1, 1, 1, 0, 0], 7.0), ["labels"]);
    assert_eq!(failures(&[0, 0, 1, 1, 1, 1], 75.25), ["descent", "fixed-point", "labels"]);
    assert_eq!(failures(&[0, 0, 0, 0, 1, 2], 5.0), ["label-range"]);
    assert_eq!(failures(&[0, 0, 0, 0, 1], 7.0), ["shapes"]);
    assert_eq!(failures(&[0, 0, 0, 0, 1, 1], f64::NAN), ["finite"]);
}

#[test]
fn a_label_must_be_a_whole_number() {
    let judge = kmeans(1).judge(&matrix(&array![[1.0]], Precision::F64)).unwrap();
    for label in [0.5, -1.0] {
        let mut answer = Arrays::from(KmeansOutput::new(array![0], 0.0));
        answer[LABELS] = array![label].into();
        assert_eq!(failed(judge.check(&answer)), ["label-range"]);
    }
}

#[test]
fn after_a_tie_another_fixed_point_passes() {
    let points = [0.0, 1.0, 2.0, 2.0];
    let checks = check(&points, 2, &[0, 0, 1, 1], 0.5);
    assert_eq!(checks.last().map(Check::verdict), Some(Verdict::Skipped));
    assert!(failed(checks).is_empty());
    assert!(failed(check(&points, 2, &[0, 1, 1, 1], 2.0 / 3.0)).is_empty());
    assert_eq!(failed(check(&points, 2, &[0, 1, 0, 1], 2.5)), ["descent", "fixed-point"]);
}

#[test]
fn one_big_cluster_is_a_fixed_point_but_no_answer() {
    assert_eq!(failed(check(&[100.0, 101.0, 102.0, 102.0], 2, &[0; 4], 2.75)), ["descent"]);
}

#[test]
fn an_empty_cluster_stands_at_the_origin() {
    assert!(failed(check(&[5.0, 5.0, 6.0], 2, &[0, 0, 0], 2.0 / 3.0)).is_empty());
    assert_eq!(failed(check(&[5.0, 5.0, -1.0], 2, &[0, 0, 0], 24.0)), ["fixed-point"]);
}

#[test]
fn k_is_from_one_to_the_number_of_points() {
    let admit = |k| kmeans(k).admit(&matrix(&array![[1.0], [2.0]], Precision::F64), Precision::F64);
    assert!(admit(2).is_ok());
    assert!(admit(3).unwrap_err().to_string().contains("k is 3"));
    assert!(
        Kmeans::from_parameters(&crate::Parameters::from_iter([("k".into(), 0.into())])).is_err()
    );
}

#[test]
fn points_whose_squared_distances_underflow_are_refused() {
    let admit = |value: f64, precision| {
        kmeans(1).admit(&matrix(&array![[value]], Precision::F64), precision)
    };
    assert!(admit(0.0, Precision::F32).is_ok() && admit(1e-20, Precision::F64).is_ok());
    assert!(admit(-1e-20, Precision::F32).unwrap_err().to_string().contains("--precision f64"));
}
