//! The template of `new-variant` builds and passes the checks.

#[path = "../templates/variant.rs"]
pub mod template;

use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::task::{AnyTask, Input, MATRIX};
use cortexbench_core::{Call, Precision};
use ndarray::Array2;

#[test]
fn the_template_passes_in_every_mode_and_precision() {
    let x = Array2::from_shape_fn((30, 7), |(i, j)| ((i * i + 3) * j % 11) as f64);
    for pca in [Mode::Correlation, Mode::Covariance, Mode::SumsOfSquares].map(Pca::new) {
        for precision in [Precision::F32, Precision::F64] {
            let input = Input::default().with(MATRIX, x.clone()).rounded(precision);
            let (solver, _) =
                template::variant().load("pca", &pca.parameters(), &input, 1).unwrap();
            let answer = solver.solve(&mut Call::new(1)).unwrap().into_arrays();
            let judge = pca.judge(&input).unwrap();
            assert_eq!(judge.explain(&judge.check(&answer)), None);
        }
    }
}
