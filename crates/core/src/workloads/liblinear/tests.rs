//! The checker, on rows whose best model is known.

use ndarray::array;

use super::*;
use crate::sparse::Builder;
use crate::testing::failed;

/// Each row has a column of its own, where it is 1. So the best weights are ±2/3, and each row adds 1/3 to P.
fn input(labels: &[f64]) -> Input {
    let mut builder = Builder::default();
    (0..labels.len() as u32).for_each(|row| builder.push([(row, 1.0)]));
    builder.finish(labels.len()).with(LABELS, Array1::from(labels.to_vec()))
}

#[test]
fn the_classes_and_the_objective_are_checked() {
    let judge = Liblinear::default().judge(&input(&[-1.9, 5.0, -1.0])).unwrap();
    let answer = |classes: [i32; 2], weight: f64| {
        Arrays::from(LiblinearOutput::new(classes.into(), array![[weight, -weight, weight]]))
    };
    assert_eq!(failed(judge.check(&answer([-1, 5], 0.68))), [""; 0]);
    assert_eq!(failed(judge.check(&answer([-1, 5], 0.69))), ["objective"]);
    assert_eq!(failed(judge.check(&answer([-1, 5], 1e200))), ["objective"]);
    assert_eq!(failed(judge.check(&answer([5, -1], 0.67))), ["classes"]);
    assert_eq!(
        judge.remarks(&answer([-1, 5], 1.0)),
        [
            "Training accuracy: 100.00%, 3 of 3 rows",
            "Class -1 against the rest: objective 1.500000, duality gap 3.3e-1 of it"
        ]
    );
}

#[test]
fn a_single_class_is_refused() {
    let refusal = Liblinear::default().admit(&input(&[0.2, -0.7]), Precision::F64).unwrap_err();
    assert!(refusal.to_string().contains("a single class, 0"));
}

/// With the penalty C, the best weights are ±2C/(1 + 2C).
#[test]
fn the_penalty_is_part_of_the_job() {
    let judge = Liblinear { penalty: 0.125 }.judge(&input(&[0.0, 1.0])).unwrap();
    let answer = |w: f64| Arrays::from(LiblinearOutput::new(vec![0, 1], array![[w, -w]]));
    assert_eq!(failed(judge.check(&answer(0.2))), [""; 0]);
    assert_eq!(failed(judge.check(&answer(0.22))), ["objective"]);
}
