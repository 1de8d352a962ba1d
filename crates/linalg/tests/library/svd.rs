//! The general product, and the SVD that is built on it.

use ndarray::{Array2, s};

use super::engines;
use super::families::{diagonal, random, rotated};
use super::measures::{narrow, one_norm, widen};
use super::times::Times;
use cortexbench_linalg::{Engine, Error, Float, Svd};

#[test]
fn products_of_whole_numbers_are_exact_in_any_layout() {
    for (n, inner, p) in
        [(0, 3, 2), (3, 0, 2), (1, 1, 1), (9, 300, 50), (270, 17, 97), (131, 530, 5)]
    {
        let [a, b] = [(n, inner), (inner, p)].map(|(n, m)| (random(n, m, 3) * 9.0).round());
        let expected = narrow::<f32>(&a.times(&b));
        let (a, b) = (narrow::<f32>(&a), narrow::<f32>(&b));
        let [a_t, b_t] = [&a, &b].map(|x| x.t().as_standard_layout().into_owned());
        for engine in engines() {
            assert_eq!(engine.multiply(&a, &b).unwrap(), expected);
            assert_eq!(engine.with_threads(3).multiply(a_t.t(), b_t.t()).unwrap(), expected);
            assert_eq!(
                engine.multiply(a.slice(s![.., ..;-1]), b.slice(s![..;-1, ..])).unwrap(),
                expected
            );
        }
    }
}

/// Holds the reconstruction and both bases to 3·k·ε in the 1-norm, with k = max(n, m, 64).
fn assert_decomposes<T: Float>(name: &str, a: &Array2<T>) {
    let rounding = a.nrows().max(a.ncols()).max(64) as f64 * T::epsilon().widened();
    for engine in engines() {
        let Svd { u, values, v, .. } = engine.svd(a).unwrap();
        assert!(values.iter().rev().is_sorted() && values.iter().all(|&value| value >= T::zero()));
        let (a, u, v) = (widen(a), widen(&u), widen(&v));
        let error = one_norm(&(&a - (&u * &values.mapv(T::widened)).times(&v.t())));
        let defect = |q: &Array2<f64>| one_norm(&(Array2::eye(q.ncols()) - q.t().times(q)));
        let ratios = [error / one_norm(&a).max(f64::MIN_POSITIVE), defect(&u), defect(&v)]
            .map(|e| e / rounding);
        assert!(ratios.iter().all(|&ratio| ratio <= 3.0), "{name} {:?}: {ratios:?}", a.dim());
    }
}

#[test]
fn hard_matrices_are_decomposed_to_working_precision() {
    for (n, m) in
        [(1, 1), (2, 2), (5, 1), (3, 7), (30, 30), (64, 64), (150, 40), (50, 130), (270, 260)]
    {
        let p = n.min(m);
        let with_values = |value: &dyn Fn(usize) -> f64| {
            random(n, p, 4).times(&rotated(&diagonal(p, value), 5)).times(&random(p, m, 6))
        };
        let families = [
            ("random", random(n, m, 1)),
            ("zero", Array2::zeros((n, m))),
            ("ones", Array2::ones((n, m))),
            ("identity", Array2::from_shape_fn((n, m), |(i, j)| f64::from(i == j))),
            ("a large mean", random(n, m, 2) + 1000.0),
            ("graded", with_values(&|k| 1e-18_f64.powf(k as f64 / p as f64))),
            ("half rank", with_values(&|k| (k % 2) as f64)),
            (
                "graded columns",
                Array2::from_shape_fn((n, m), |(_, j)| 0.7_f64.powi(j as i32)) * random(n, m, 7),
            ),
            ("sparse", random(n, m, 3).mapv(|value| if value.abs() > 0.97 { value } else { 0.0 })),
            ("huge", random(n, m, 8) * 1e30),
            ("tiny", random(n, m, 9) * 1e-30),
        ];
        for (name, a) in families {
            assert_decomposes(name, &a);
            assert_decomposes(name, &narrow::<f32>(&a));
        }
    }
}

#[test]
fn threads_change_no_bit_and_bad_input_is_an_error() {
    let (engine, mut a) = (Engine::new().unwrap(), random(300, 280, 1));
    assert_eq!(engine.with_threads(1).svd(&a), engine.with_threads(3).svd(&a));
    assert_eq!(engine.svd(&Array2::<f32>::zeros((0, 4))).unwrap().v.dim(), (4, 0));
    assert_eq!(engine.svd(&Array2::from_elem((2, 2), f32::MAX)), Err(Error::Overflow));
    a[[7, 9]] = f64::NAN;
    assert_eq!(engine.svd(&a), Err(Error::NotFinite { row: 7, column: 9 }));
}

/// The vectors that complete a basis come from a fixed seed, so a second call guesses the same numbers.
#[test]
fn a_matrix_made_of_a_vector_that_completed_a_basis_is_decomposed() {
    let mut a = Array2::<f32>::zeros((5, 2));
    a[[2, 0]] = 1.0;
    let u = Engine::new().unwrap().svd(&a).unwrap().u;
    assert_decomposes("the first rows of U", &u.slice(s![..2, ..]).to_owned());
}
