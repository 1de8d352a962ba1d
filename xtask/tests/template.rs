//! The template of `new-variant` builds and passes the checks, and so does the released one.

#[path = "fixtures/variant-0.1.rs"]
pub mod released;
#[path = "../templates/variant.rs"]
pub mod template;

use cortexbench_core::pca::{Mode, Pca};
// A released program may import everything, and call methods that other traits also have.
use cortexbench_core::*;
use ndarray::Array2;

fn assert_passes(variant: &Variant) {
    let x = Array2::from_shape_fn((30, 7), |(i, j)| ((i * i + 3) * j % 11) as f64);
    for mode in [Mode::Correlation, Mode::Covariance, Mode::SumsOfSquares] {
        let (pca, values) = (Pca::new(mode), x.clone());
        let case =
            Case::new("x", Box::new(pca), Shape::new(30, 7).unwrap(), move || values.clone());
        for precision in [Precision::F32, Precision::F64] {
            let input = Matrix::rounded(case.values().view(), precision);
            variant.start(&Setup::new(1, precision, case.shape)).unwrap();
            let solver = variant.solver(pca.name(), &pca.parameters()).unwrap();
            let answer = solver.solve(&input, &mut Call::new(1)).unwrap().into_arrays();
            let judge = case.workload.judge(&input);
            assert_eq!(judge.explain(&judge.check(&answer)), None);
        }
    }
}

#[test]
fn the_template_passes_in_every_mode_and_precision() {
    assert_passes(&template::variant());
}

#[test]
fn the_released_template_works_unchanged() {
    assert_passes(&released::variant());
}
