//! The eigensolver on the matrices that break eigensolvers.

use std::path::PathBuf;

use fastrand::Rng;
use ndarray::Array2;

use super::families::*;
use super::measures::{assert_solves, assert_solves_in_both_precisions, narrow};
use cortexbench_linalg::Float;

fn solves_standard_families<T: Float>() {
    for order in [1, 2, 3, 5, 16, 20, 47, 100, 200, 333] {
        // As close to the ends of the range as leaves the eigenvalues and their errors room.
        let huge = T::max_value().widened() / (2 * order) as f64;
        let tiny = T::min_positive_value().widened() * 4.0;
        for (name, a) in standard(order, T::epsilon().widened()) {
            assert_solves(&name, &narrow::<T>(&a));
            if order <= 200 {
                assert_solves(&format!("{name}, near overflow"), &narrow::<T>(&(&a * huge)));
                assert_solves(&format!("{name}, near underflow"), &narrow::<T>(&(&a * tiny)));
            }
        }
    }
}

#[test]
fn standard_families_in_f32() {
    solves_standard_families::<f32>();
}

#[test]
fn standard_families_in_f64() {
    solves_standard_families::<f64>();
}

#[test]
fn descending_diagonals_around_block_sizes() {
    for order in [15, 17, 31, 32, 33, 34, 49, 65, 129] {
        let a = diagonal(order, |i| (order - i) as f64);
        assert_solves_in_both_precisions("descending", &a);
        assert_solves_in_both_precisions("descending, permuted", &permuted(&a, 3));
    }
}

#[test]
fn zero_one_matrices_with_zero_and_repeated_rows() {
    for (order, seed) in [(9, 1), (40, 2), (130, 3), (260, 4)] {
        let mut rng = Rng::with_seed(seed);
        let pattern = symmetrize(&random(6, 6, seed).mapv(|value| f64::from(value > 0.0)));
        let kinds: Vec<usize> = (0..order).map(|_| rng.usize(0..8)).collect();
        let a = Array2::from_shape_fn((order, order), |(i, j)| {
            pattern.get([kinds[i], kinds[j]]).copied().unwrap_or(0.0)
        });
        assert_solves_in_both_precisions("repeated rows", &a);
        assert_solves_in_both_precisions("all ones", &Array2::ones((order, order)));
    }
}

#[test]
fn wilkinson_matrices_plain_glued_and_permuted() {
    for (size, copies, glue) in
        [(21, 1, 0.0), (201, 1, 0.0), (21, 10, 1e-4), (21, 12, 1e-8), (5, 50, 1e-14)]
    {
        let a = glued_wilkinson(size, copies, glue);
        assert_solves_in_both_precisions("Wilkinson", &a);
        assert_solves_in_both_precisions("Wilkinson, permuted", &permuted(&a, 5));
        assert_solves_in_both_precisions("Wilkinson, rotated", &rotated(&a, 5));
    }
}

#[test]
fn tight_clusters() {
    for width in [1e-3, 1e-6, 1e-7, 1e-10, 1e-14, 1e-15] {
        let clusters = diagonal(210, |i| (i % 3) as f64 + width * i as f64);
        assert_solves_in_both_precisions("clusters, rotated", &rotated(&clusters, 6));
        assert_solves_in_both_precisions("weak chain", &tridiagonal(&[1.0; 210], &[width; 210]));
    }
}

/// Each matrix is solved as given and rotated, unless it comes near overflow in this precision.
fn solves_stcollection<T: Float>() {
    let Some(data) = std::env::var_os("CORTEXBENCH_TEST_DATA").map(PathBuf::from) else {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI is set, and this needs CORTEXBENCH_TEST_DATA"
        );
        return eprintln!("skipped: CORTEXBENCH_TEST_DATA is not set");
    };
    let mut solved = 0;
    for entry in std::fs::read_dir(data.join("stcollection")).unwrap() {
        let path = entry.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let numbers: Vec<f64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let order = numbers[0] as usize;
        let column =
            |k: usize| numbers[1..].chunks(3).take(order).map(|row| row[k]).collect::<Vec<_>>();
        let a = tridiagonal(&column(1), &column(2));

        let name = path.file_name().unwrap().to_string_lossy();
        // The largest are solved only as given, to keep the test quick.
        let rotation = (order <= 600).then(|| (format!("{name}, rotated"), rotated(&a, 7)));
        for (name, a) in rotation.into_iter().chain([(name.to_string(), a)]) {
            if a.iter().all(|value| value.abs() < T::max_value().widened() / 1e3) {
                assert_solves(&name, &narrow::<T>(&a));
                solved += 1;
            }
        }
    }
    assert!(solved > 0, "the collection is empty");
}

#[test]
fn stcollection_in_f32() {
    solves_stcollection::<f32>();
}

#[test]
fn stcollection_in_f64() {
    solves_stcollection::<f64>();
}
