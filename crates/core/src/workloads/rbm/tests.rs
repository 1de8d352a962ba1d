//! The checker, on a step that can be followed by hand.

use ndarray::array;

use super::*;
use crate::testing::failed;

/// The first draws are 0.81, 0.14 and 0.91, so h = (0, 1, 0, 1). The next five have one below 0.2, the second.
#[test]
fn one_step_is_replayed_and_each_part_is_checked() {
    let judge = Rbm::new(1).judge(&Input::default().with(MATRIX, array![[4.0]])).unwrap();
    let mut answer = RbmOutput::new(Array2::zeros((6, 4)), array![[3]]);
    answer.weights.row_mut(3).assign(&array![0.0, 0.1, 0.0, 0.1]);
    answer.weights.row_mut(1).assign(&array![0.0, -0.1, 0.0, -0.1]);
    let failures = |answer: &RbmOutput| failed(judge.check(&answer.clone().into()));
    assert_eq!(failures(&answer), [""; 0]);

    answer.predictions[[0, 0]] = 4;
    assert_eq!(failures(&answer), ["predictions"]);
    answer.weights[[5, 0]] = 2e-6;
    assert_eq!(failures(&answer), ["weights", "predictions"]);
}

#[test]
fn other_ratings_are_refused() {
    for rating in [-1.0, 2.5, 6.0] {
        let input = Input::default().with(MATRIX, array![[1.0, rating]]);
        assert!(Rbm::new(1).admit(&input, Precision::F64).is_err());
    }
}
