//! The judge is given an answer that is known by construction, and then spoilt copies of it.

use ndarray::{Array1, Array2, Axis, array, s};

use super::*;
use crate::Verdict;
use crate::reference::row_products;
use crate::testing::{failed, matrix, reflection};

const ORDER: usize = 40;

/// X = Λ^½·Zᵀ with Z a reflection, so that XᵀX = ZΛZᵀ.
fn known(values: Array1<f64>) -> (Array2<f64>, PcaOutput<f64>) {
    let z = reflection(values.len());
    let x = (&z * &values.sqrt()).reversed_axes();
    let output = answer_from(&x, values, z);
    (x, output)
}

fn answer_from(x: &Array2<f64>, values: Array1<f64>, z: Array2<f64>) -> PcaOutput<f64> {
    let rows = row_products(x.view(), z.slice(s![.., ..PROJECTIONS]).t());
    let columns = row_products(x.t(), rows.t()) / values.slice(s![..PROJECTIONS]).sqrt();
    PcaOutput::new(values, z, rows, columns)
}

fn spaced() -> Array1<f64> {
    Array1::linspace(ORDER as f64, 1.0, ORDER)
}

fn judge(mode: Mode, x: &Array2<f64>, precision: Precision) -> Box<dyn Judge> {
    Pca::new(mode).judge(&matrix(x, precision)).unwrap()
}

fn failures_after(spoil: impl FnOnce(&mut PcaOutput<f64>)) -> Vec<&'static str> {
    let (x, mut output) = known(spaced());
    spoil(&mut output);
    failed(judge(Mode::SumsOfSquares, &x, Precision::F32).check(&output.into()))
}

fn swap_columns(a: &mut Array2<f64>, i: usize, j: usize) {
    a.rows_mut().into_iter().for_each(|mut row| row.swap(i, j));
}

#[test]
fn the_true_answer_passes_in_both_precisions() {
    let (x, output) = known(spaced());
    for precision in [Precision::F32, Precision::F64] {
        let checks = judge(Mode::SumsOfSquares, &x, precision).check(&output.clone().into());
        assert_eq!(checks.len(), 7);
        assert!(checks.iter().all(|check| check.verdict() == Verdict::Passed), "{checks:?}");
    }
}

#[test]
fn each_fault_fails_its_own_check() {
    assert_eq!(failures_after(|o| swap_columns(&mut o.eigenvectors, 20, 21)), ["residual"]);
    assert_eq!(failures_after(|o| o.eigenvectors[[7, 30]] = f64::NAN), ["finite"]);
    assert_eq!(failures_after(|o| o.row_projections[[0, 0]] = f64::INFINITY), ["finite"]);
    assert_eq!(failures_after(|o| o.eigenvectors.slice_collapse(s![.., ..3])), ["shapes"]);
    assert_eq!(failures_after(|o| o.row_projections[[5, 2]] += 0.001), ["row-projections"]);
    assert_eq!(failures_after(|o| o.column_projections *= -1.0), ["column-projections"]);
    let unsorted = |o: &mut PcaOutput<f64>| {
        o.eigenvalues.swap(20, 21);
        swap_columns(&mut o.eigenvectors, 20, 21);
    };
    assert_eq!(failures_after(unsorted), ["descending"]);
    let stretched = |o: &mut PcaOutput<f64>| {
        o.eigenvalues[ORDER - 1] /= 4.0;
        o.eigenvectors.column_mut(ORDER - 1).mapv_inplace(|value| 2.0 * value);
    };
    assert_eq!(failures_after(stretched), ["orthogonality"]);
}

#[test]
fn vectors_left_at_zero_fail() {
    let failures = failures_after(|o| o.eigenvectors.slice_mut(s![.., 3..]).fill(0.0));
    assert_eq!(failures, ["residual", "orthogonality"]);
}

#[test]
fn reduced_precision_fails() {
    let bfloat16 = |value: f64| f32::from_bits((value as f32).to_bits() & 0xffff_0000).into();
    let spoil = |o: &mut PcaOutput<f64>| o.eigenvectors.mapv_inplace(bfloat16);
    assert!(failures_after(spoil).contains(&"residual"));

    let (x, mut output) = known(spaced());
    output.eigenvectors.mapv_inplace(|value| (value as f32).into());
    let checks = judge(Mode::SumsOfSquares, &x, Precision::F64).check(&output.into());
    assert!(failed(checks).contains(&"residual"));
}

#[test]
fn an_answer_for_another_mode_fails() {
    let (x, output) = known(spaced());
    for mode in [Mode::Correlation, Mode::Covariance] {
        let checks = judge(mode, &x, Precision::F32).check(&output.clone().into());
        assert!(failed(checks).contains(&"residual"));
    }
}

#[test]
fn a_nearly_constant_column_is_not_scaled_and_has_a_unit_diagonal() {
    let x = array![[5.001], [4.999]];
    let rows = array![[0.001], [-0.001]] / 2.0_f64.sqrt();
    let output = PcaOutput::new(array![1.0], array![[1.0]], rows, array![[1.0]]);
    assert!(failed(judge(Mode::Correlation, &x, Precision::F64).check(&output.into())).is_empty());
}

#[test]
fn rounded_means_may_move_all_row_projections_alike_and_no_more() {
    let judge = judge(Mode::Covariance, &array![[1e9 + 1.0], [1e9 - 1.0]], Precision::F64);
    let failures = |errors: Array2<f64>| {
        let rows = array![[1.0], [-1.0]] + errors;
        let output = PcaOutput::new(array![2.0], array![[1.0]], rows, array![[2.0_f64.sqrt()]]);
        failed(judge.check(&output.into()))
    };
    let ulp = 2.0_f64.powi(-23);
    assert!(failures(array![[ulp], [ulp]]).is_empty());
    assert_eq!(failures(array![[ulp], [-ulp]]), ["row-projections"]);
    assert_eq!(failures(array![[0.125], [0.125]]), ["row-projections"]);
}

#[test]
fn a_zero_c_is_judged_against_the_rounding_of_the_means() {
    let judge = judge(Mode::Covariance, &Array2::from_elem((7, 2), 0.1), Precision::F32);
    let failures = |largest: f64, column_projection: f64| {
        let columns = Array2::from_elem((2, 2), column_projection);
        let output =
            PcaOutput::new(array![largest, 0.0], Array2::eye(2), Array2::zeros((7, 2)), columns);
        failed(judge.check(&output.into()))
    };
    assert!(failures(1e-15, 0.0).is_empty());
    assert_eq!(failures(1e-10, 0.0), ["residual"]);
    assert_eq!(failures(0.0, 1e-30), ["column-projections"]);
}

fn compare_with(values: Array1<f64>, change: impl FnOnce(&mut PcaOutput<f64>)) -> [Verdict; 2] {
    let (x, first) = known(values);
    let mut second = first.clone();
    change(&mut second);
    let judge = judge(Mode::SumsOfSquares, &x, Precision::F32);
    let checks = judge.compare(&first.into(), &second.into());
    [checks[0].verdict(), checks[1].verdict()]
}

#[test]
fn answers_may_differ_in_sign_and_within_a_cluster_only() {
    use Verdict::{Failed, Passed, Skipped};
    let clustered = || array![9.0, 5.0, 5.0, 1.0, 1.0, 1.0];
    let swap = |i, j| move |o: &mut PcaOutput<f64>| swap_columns(&mut o.eigenvectors, i, j);
    assert_eq!(compare_with(spaced(), |o| o.eigenvectors *= -1.0), [Passed, Passed]);
    assert_eq!(compare_with(spaced(), |o| o.eigenvalues[9] += 0.01), [Failed, Passed]);
    assert_eq!(compare_with(clustered(), swap(1, 2)), [Passed, Passed]);
    assert_eq!(compare_with(clustered(), swap(2, 3)), [Passed, Failed]);
    let reverse = |o: &mut PcaOutput<f64>| o.eigenvectors.invert_axis(Axis(1));
    assert_eq!(compare_with(Array1::ones(6), reverse), [Passed, Skipped]);
}

#[test]
fn input_whose_squares_overflow_is_refused() {
    let admit = |value: f64, precision| {
        Pca::default().admit(&matrix(&array![[value]], Precision::F64), precision)
    };
    assert!(admit(1e18, Precision::F32).is_ok());
    assert!(admit(-1e30, Precision::F32).unwrap_err().to_string().contains("--precision f64"));
    assert!(admit(1e30, Precision::F64).is_ok());
    assert!(!admit(1e200, Precision::F32).unwrap_err().to_string().contains("--precision"));
}

#[test]
fn input_whose_squares_vanish_in_the_checks_too_is_refused() {
    let admit = |mode| {
        Pca::new(mode).admit(&matrix(&array![[1e-200], [0.0]], Precision::F64), Precision::F64)
    };
    assert!(admit(Mode::Covariance).unwrap_err().to_string().contains("rescale"));
    assert!(admit(Mode::Correlation).is_ok());
}
