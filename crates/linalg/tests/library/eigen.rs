//! The eigensolver's interface: sizes, selections, layouts, threads and errors.

use ndarray::{Array2, ShapeBuilder, array, s};
use proptest::prelude::*;

use super::families::{random, random_symmetric, symmetrize, tridiagonal};
use super::measures::{assert_solves_in_both_precisions, limit, narrow, ratios};
use super::times::Times;
use super::{engines, property_config};
use cortexbench_linalg::{Engine, Error, Float, SimdLevel, Spectrum};

#[test]
fn every_size_to_past_the_deepest_block() {
    for order in 1..=crate::TUNING.depth + 4 {
        assert_solves_in_both_precisions("random", &random_symmetric(order, order as u64));
    }
}

#[test]
fn sizes_past_each_threshold() {
    for order in [501, 731, 1501] {
        assert_solves_in_both_precisions("random", &random_symmetric(order, 1));
    }
}

#[test]
fn the_second_difference_matrix_has_its_known_eigenvalues() {
    let order = 150;
    let a = tridiagonal(&[2.0; 150], &[-1.0; 150]);
    for engine in engines() {
        for (k, value) in engine.eigen(&a, Spectrum::All).unwrap().values.iter().enumerate() {
            let angle = (k + 1) as f64 * std::f64::consts::PI / (order + 1) as f64;
            assert!((value - (2.0 - 2.0 * angle.cos())).abs() < 1e-14);
        }
    }
}

#[test]
fn part_of_a_spectrum_is_that_part_of_the_whole() {
    for (engine, order) in engines().into_iter().flat_map(|e| [(e, 7), (e, 90), (e, 300)]) {
        let engine = engine.with_threads(2);
        let a = random_symmetric(order, 2);
        let all = engine.eigen(&a, Spectrum::All).unwrap().values;
        for count in [0, 1, 5, order] {
            let ends = [
                (Spectrum::Smallest(count), all.slice(s![..count])),
                (Spectrum::Largest(count), all.slice(s![order - count..;-1])),
            ];
            for (spectrum, expected) in ends {
                let part = engine.eigen(&a, spectrum).unwrap();
                assert_eq!(part.values, expected);
                assert_eq!(part.vectors.dim(), (order, count));
                assert!(ratios(&a, &part).iter().all(|&ratio| ratio <= limit(order)));
                let alone = engine.eigenvalues(&a, spectrum).unwrap();
                assert!((alone - expected).iter().all(|error| error.abs() < 1e-12));
            }
        }
    }
}

#[test]
fn layout_and_the_upper_triangle_make_no_difference() {
    let engine = Engine::new().unwrap();
    let lopsided = random(70, 70, 3);
    let expected = engine.eigen(&symmetrize(&lopsided), Spectrum::All).unwrap();
    let mut column_major = Array2::zeros((70, 70).f());
    column_major.assign(&lopsided);
    let mut spread = Array2::from_elem((140, 210), f64::NAN);
    spread.slice_mut(s![..;-2, ..;3]).assign(&lopsided);
    for view in [lopsided.view(), column_major.view(), spread.slice(s![..;-2, ..;3])] {
        assert_eq!(engine.eigen(view, Spectrum::All).unwrap(), expected);
    }
}

fn same_bits_at_every_thread_count<T: Float>(order: usize) {
    let a = narrow::<T>(&random_symmetric(order, 4));
    for engine in engines() {
        let expected = engine.eigen(&a, Spectrum::All).unwrap();
        for threads in [1, 2, 3, 8] {
            assert!(engine.with_threads(threads).eigen(&a, Spectrum::All).unwrap() == expected);
        }
    }
}

#[test]
fn threads_do_not_change_a_bit() {
    same_bits_at_every_thread_count::<f32>(200);
    same_bits_at_every_thread_count::<f32>(730);
    same_bits_at_every_thread_count::<f64>(530);
}

#[test]
fn solvers_can_run_inside_a_parallel_loop() {
    use rayon::prelude::*;
    let (engine, a) = (Engine::new().unwrap().with_threads(4), random_symmetric(350, 5));
    let expected = engine.eigen(&a, Spectrum::All).unwrap();
    assert!((0..8).into_par_iter().all(|_| engine.eigen(&a, Spectrum::All).unwrap() == expected));
}

#[test]
fn a_nan_or_infinity_anywhere_is_named() {
    for engine in engines() {
        for bad in [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            for (row, column) in [(0, 0), (69, 3), (3, 69), (69, 69)] {
                let mut a = Array2::eye(70);
                a[[row, column]] = bad;
                let error = Error::NotFinite { row, column };
                assert_eq!(engine.eigen(&a, Spectrum::All).unwrap_err(), error);
                assert_eq!(engine.eigenvalues(&a, Spectrum::Largest(1)).unwrap_err(), error);
            }
        }
    }
}

#[test]
fn impossible_requests_are_errors() {
    let engine = Engine::new().unwrap();
    let eigen = |a: Array2<f32>, spectrum| engine.eigen(&a, spectrum).unwrap_err();
    assert_eq!(
        eigen(Array2::ones((2, 3)), Spectrum::All),
        Error::NotSquare { rows: 2, columns: 3 }
    );
    assert_eq!(
        eigen(Array2::eye(2), Spectrum::Largest(3)),
        Error::TooManyPairs { wanted: 3, size: 2 }
    );
    assert_eq!(eigen(Array2::from_elem((2, 2), f32::MAX), Spectrum::All), Error::Overflow);
    assert_eq!("AVX-512".parse(), Ok(SimdLevel::Avx512));
    assert_eq!("sse".parse::<SimdLevel>(), Err(Error::UnknownSimd("sse".to_owned())));
}

#[test]
fn empty_and_subnormal_matrices_are_solved() {
    let engine = Engine::new().unwrap();
    let empty = Array2::<f64>::zeros((0, 0));
    assert_eq!(engine.eigen(&empty, Spectrum::All).unwrap().vectors.dim(), (0, 0));
    assert_eq!(engine.eigenvalues(&empty, Spectrum::All).unwrap().len(), 0);
    let tiny = f64::from_bits(4);
    let values = engine.eigen(&Array2::from_elem((2, 2), tiny), Spectrum::All).unwrap().values;
    assert_eq!(values, array![0.0, 2.0 * tiny]);
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn tridiagonals_of_wild_magnitudes_are_solved(
        rows in prop::collection::vec((-2..=2, -18..=0, -18..=0), 1..120),
    ) {
        let diagonal: Vec<f64> = rows.iter().map(|&(d, e, _)| f64::from(d) + 10f64.powi(e)).collect();
        let coupling: Vec<f64> = rows.iter().map(|&(_, _, e)| (-10f64).powi(e)).collect();
        assert_solves_in_both_precisions("wild", &tridiagonal(&diagonal, &coupling));
    }

    #[test]
    fn low_rank_matrices_are_solved(order in 1..100_usize, rank in 1..6_usize, seed: u64) {
        let factor = random(order, rank, seed);
        assert_solves_in_both_precisions("low rank", &symmetrize(&factor.times(&factor.t())));
    }
}
