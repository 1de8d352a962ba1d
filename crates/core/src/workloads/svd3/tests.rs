//! The judge is given an answer that is known by construction, and then spoilt copies of it.

use ndarray::{Array1, Array2, s};

use super::*;
use crate::reference::row_products;
use crate::testing::{failed, matrix, reflection};

const ROWS: usize = 30;
const COLUMNS: usize = 12;

fn answer(values: Array1<f64>, u: Array2<f64>, v: Array2<f64>) -> Svd3Output<f64> {
    let (u_sigma, v_sigma) = (&u * &values, &v * &values);
    Svd3Output::new(values, u, v, u_sigma, v_sigma)
}

fn known() -> (Array2<f64>, Svd3Output<f64>) {
    let u = reflection(ROWS).slice_move(s![.., ..COLUMNS]);
    let output = answer(Array1::linspace(11.0, 0.0, COLUMNS), u, reflection(COLUMNS));
    (row_products(output.u_sigma.view(), output.v.view()), output)
}

fn judge(a: &Array2<f64>, precision: Precision) -> Box<dyn Judge> {
    Svd3::default().judge(&matrix(a, precision)).unwrap()
}

/// The scaled vectors follow the spoilt factors.
fn failures_after(spoil: impl FnOnce(&mut Svd3Output<f64>)) -> Vec<&'static str> {
    let (a, mut output) = known();
    spoil(&mut output);
    let output = answer(output.singular_values, output.u, output.v);
    failed(judge(&a, Precision::F32).check(&output.into()))
}

#[test]
fn the_true_answer_passes_tall_and_wide() {
    let (a, tall) = known();
    let wide = answer(tall.singular_values.clone(), tall.v.clone(), tall.u.clone());
    for precision in [Precision::F32, Precision::F64] {
        assert!(failed(judge(&a, precision).check(&tall.clone().into())).is_empty());
        let judge = judge(&a.t().to_owned(), precision);
        assert!(failed(judge.check(&wide.clone().into())).is_empty());
        assert_eq!(failed(judge.check(&tall.clone().into())), ["shapes"]);
    }
}

#[test]
fn each_fault_fails_its_own_check() {
    assert_eq!(failures_after(|o| o.singular_values[3] += 0.01), ["reconstruction"]);
    assert_eq!(failures_after(|o| o.v.column_mut(2).mapv_inplace(|v| -v)), ["reconstruction"]);
    assert_eq!(failures_after(|o| o.u.column_mut(COLUMNS - 1).fill(0.0)), ["orthogonality"]);
    assert_eq!(failures_after(|o| o.v.column_mut(COLUMNS - 1).fill(0.0)), ["orthogonality"]);
    assert_eq!(failures_after(|o| o.singular_values[COLUMNS - 1] = -1e-9), ["descending"]);
    assert_eq!(failures_after(|o| o.v[[1, 1]] = f64::NAN), ["finite"]);
    let unsorted = |o: &mut Svd3Output<f64>| {
        o.singular_values.swap(4, 5);
        o.u.rows_mut().into_iter().chain(o.v.rows_mut()).for_each(|mut row| row.swap(4, 5));
    };
    assert_eq!(failures_after(unsorted), ["descending"]);

    let (a, mut output) = known();
    output.v_sigma[[3, 9]] += 1e-3;
    assert_eq!(failed(judge(&a, Precision::F32).check(&output.into())), ["scaled-vectors"]);
}

#[test]
fn single_precision_does_not_pass_for_double() {
    let (a, output) = known();
    let output = answer(output.singular_values, output.u.mapv(|u| (u as f32).into()), output.v);
    let failures = failed(judge(&a, Precision::F64).check(&output.into()));
    assert_eq!(failures, ["reconstruction", "orthogonality"]);
}

#[test]
fn values_must_agree() {
    let (a, first) = known();
    let failures = |change: f64| {
        let mut second = first.clone();
        second.singular_values[7] += change;
        failed(judge(&a, Precision::F32).compare(&first.clone().into(), &second.into()))
    };
    assert!(failures(1e-5).is_empty());
    assert_eq!(failures(1e-2), ["values-agree"]);
}

#[test]
fn a_matrix_near_underflow_is_refused() {
    let admit = |value| {
        Svd3::default()
            .admit(&matrix(&Array2::from_elem((2, 2), value), Precision::F64), Precision::F32)
    };
    assert!(admit(1e-30).is_ok());
    assert!(admit(1e-40).unwrap_err().to_string().contains("underflow f32"));
}
