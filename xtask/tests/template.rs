//! The template of `new-variant` builds and passes the checks.

#[path = "../templates/variant.rs"]
pub mod template;

use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::{Call, Matrix, Precision, Workload};
use ndarray::Array2;

#[test]
fn the_template_passes_in_every_mode_and_precision() {
    let x = Array2::from_shape_fn((30, 7), |(i, j)| ((i * i + 3) * j % 11) as f64);
    for mode in [Mode::Correlation, Mode::Covariance, Mode::SumsOfSquares] {
        for precision in [Precision::F32, Precision::F64] {
            let (pca, input) = (Pca::new(mode), Matrix::rounded(x.view(), precision));
            let solver = template::variant().solver(pca.name(), &pca.parameters()).unwrap();
            let answer = solver.solve(&input, &mut Call::new(1)).unwrap().into_arrays();
            let judge = pca.judge(&input);
            assert_eq!(judge.explain(&judge.check(&answer)), None);
        }
    }
}
