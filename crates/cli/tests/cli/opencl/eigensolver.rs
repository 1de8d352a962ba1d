//! The eigensolver on the matrices that break eigensolvers. In mode S, PCA of a bidiagonal X decomposes a
//! tridiagonal XᵀX, which the reduction leaves as it is.

use cortexbench_core::Precision;
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::task::{AnyTask, Input, MATRIX};
use itertools::{Itertools, iproduct};
use ndarray::Array2;

use crate::client::{Client, as_arrays};
use crate::support::{has_pocl, normal, numbers, test_data};

/// Larger matrices of the collection take too long to check.
const LARGEST_ORDER: usize = 600;

/// The Cholesky factor of a tridiagonal matrix that is scaled, and shifted to be positive definite.
fn factor_of(diagonal: &[f64], couplings: &[f64]) -> Array2<f64> {
    let largest = diagonal.iter().chain(couplings).fold(f64::MIN_POSITIVE, |a, b| a.max(b.abs()));
    let (order, mut above) = (diagonal.len(), 0.0);
    let mut x = Array2::zeros((order, order));
    for i in 0..order {
        x[[i, i]] = (diagonal[i] / largest + 3.1 - above * above).sqrt();
        if i + 1 < order {
            above = couplings[i] / largest / x[[i, i]];
            x[[i, i + 1]] = above;
        }
    }
    x
}

/// The checks' limit is 10 units, and these must stay under one.
fn assert_solves(matrices: impl IntoIterator<Item = (String, Array2<f64>)>) {
    let (mut client, pca) = (Client::new("opencl"), Pca::new(Mode::SumsOfSquares));
    for ((name, x), precision) in iproduct!(matrices, [Precision::F32, Precision::F64]) {
        let input = Input::default().with(MATRIX, x).rounded(precision);
        let answer = as_arrays(&client.solve(&pca, &input));
        for check in pca.judge(&input).unwrap().check(&answer) {
            let is_small = check.value.is_some_and(|value| value < 1.0);
            assert!(is_small && !check.failed(), "{name} in {precision}: {check:?}");
        }
    }
}

#[test]
fn clusters_repeats_and_extreme_scales_are_solved() {
    if !has_pocl() {
        return;
    }
    const ORDER: usize = 210;
    let of = |value: &dyn Fn(usize) -> f64| (0..ORDER).map(value).collect_vec();
    let mut matrices = Vec::new();
    for gap in [1.0, 1e-4, 1e-7, 1e-8, 1e-12, 1e-16, 0.0] {
        let glued = of(&|i| if i % 21 == 20 { gap } else { 1.0 });
        let wilkinson = factor_of(&of(&|i| (i % 21).abs_diff(10) as f64), &glued);
        matrices.push((format!("Wilkinson's, glued by {gap}"), wilkinson));
        matrices.push((format!("a chain of {gap}"), factor_of(&[1.0; ORDER], &[gap; ORDER])));
    }
    let grades = ndarray::Array1::from(of(&|i| 0.85_f64.powi(i as i32)));
    let random = normal(ORDER, ORDER);
    matrices.extend(
        [
            ("zero", Array2::zeros((ORDER, ORDER))),
            ("all ones", Array2::ones((3, ORDER))),
            ("a descending diagonal", Array2::from_diag(&grades)),
            ("graded down", &random * &grades),
            ("graded up", &random / &grades * grades[ORDER - 1]),
            ("rank 5", normal(5, ORDER)),
            ("near overflow", &random * 1e15),
            ("near underflow", &random * 1e-18),
        ]
        .map(|(name, x)| (name.to_owned(), x)),
    );
    assert_solves(matrices);
}

#[test]
fn the_stcollection_is_solved() {
    let Some(data) = test_data().filter(|_| has_pocl()) else { return };
    let files = data.join("stcollection").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let matrices = files.filter_map(|path| {
        let numbers = numbers(&std::fs::read_to_string(&path).unwrap());
        let order = numbers[0] as usize;
        let column = |k: usize| numbers[1..].chunks(3).take(order).map(|row| row[k]).collect_vec();
        (order <= LARGEST_ORDER)
            .then(|| (path.display().to_string(), factor_of(&column(1), &column(2))))
    });
    let matrices = matrices.collect_vec();
    assert!(!matrices.is_empty());
    assert_solves(matrices);
}
