//! The sparse Laplacian and its iteration, against the whole matrix and the dense solver.

use cortexbench_linalg::{Float, Spectrum};
use ndarray::{Array2, Axis};

use super::inverted::Inverted;
use super::{Laplacian, filtered};
use crate::testing::engines;

/// Blobs on a line, with their points interleaved.
fn blobs(n: usize, count: usize, step: f64) -> Array2<f64> {
    let mut random = fastrand::Rng::with_seed(5);
    Array2::from_shape_fn((n, 2), |(i, axis)| random.f64() + step * (axis * (i % count)) as f64)
}

fn whole_laplacian(x: &Array2<f64>) -> Array2<f64> {
    let weight = |(i, j)| (-(&x.row(i) - &x.row(j)).pow2().sum()).exp() * f64::from(i != j);
    let w = Array2::from_shape_fn((x.nrows(), x.nrows()), weight);
    let roots = w.sum_axis(Axis(0)).sqrt();
    Array2::eye(x.nrows()) - w / &roots / roots.view().insert_axis(Axis(1))
}

/// Holds the pairs to n·ε, and says whether iteration found them.
fn assert_solves<T: Float>(x: &Array2<f64>, k: usize) -> bool {
    let x = x.mapv(T::nearest);
    let l = whole_laplacian(&x.mapv(T::widened));
    let limit = x.nrows().max(64) as f64 * T::epsilon().widened();
    let exact = engines()[0];
    let expected = exact.eigenvalues(&l, Spectrum::Smallest(k)).unwrap();
    let mut iterated = true;
    for engine in engines() {
        let laplacian = Laplacian::new(engine, x.view());
        iterated &= laplacian.iterate(k).unwrap().is_some();
        let pairs = laplacian.lowest(k).unwrap();
        assert_eq!(Laplacian::new(engine.with_threads(3), x.view()).lowest(k).unwrap(), pairs);
        let (values, z) = (pairs.0.mapv(T::widened), pairs.1.mapv(T::widened));
        let missed = exact.multiply(&l, &z).unwrap() - &z * &values;
        let defect = exact.gram(&z).unwrap() - Array2::<f64>::eye(k);
        let mut errors = (values - &expected).into_iter().chain(missed).chain(defect);
        assert!(errors.all(|error| error.abs() <= limit), "k = {k} at {}", engine.level());
    }
    iterated
}

#[test]
fn iteration_finds_eigenvalues_that_coincide() {
    for step in [3.5, 100.0] {
        assert!(assert_solves::<f64>(&blobs(700, 9, step), 9));
        assert!(assert_solves::<f32>(&blobs(700, 9, step), 9));
    }
}

#[test]
fn the_dense_solver_takes_what_iteration_cannot() {
    // Many more blobs than the block has vectors, with nothing to tell their eigenvalues apart.
    assert_solves::<f64>(&blobs(600, 60, 4.0), 3);
    assert!(!assert_solves::<f64>(&blobs(320, 30, 4.0), 30));
    assert!(!assert_solves::<f64>(&blobs(2, 1, 0.0), 2));
    assert_solves::<f64>(&Array2::zeros((300, 3)), 4);
}

#[test]
fn a_remote_point_keeps_its_weights() {
    let mut x = blobs(60, 2, 5.0);
    x[[7, 0]] = 9.0;
    assert_solves::<f64>(&x, 3);
}

#[test]
fn both_iterations_find_the_same_values() {
    for (engine, step) in itertools::iproduct!(engines(), [2.5, 100.0]) {
        let Laplacian { m, floor, .. } = Laplacian::new(engine, blobs(500, 5, step).view());
        let (by_filter, _) = filtered::largest(&engine, &m, floor, 5, 1e12).unwrap().unwrap();
        let (by_inverse, _) = Inverted::plan(&m, 5).unwrap().largest(&engine, &m).unwrap().unwrap();
        assert!((by_filter - by_inverse).iter().all(|difference| difference.abs() < 1e-13));
    }
}
