//! Leading eigenpairs of diagonal matrices, which a seeded start cannot tell from any others.

use ndarray::{Array1, Array2, Axis};

use super::engines;
use cortexbench_linalg::{Engine, Error, Float, Krylov, Leading};

const ORDER: usize = 1500;

type Spectrum = (&'static str, fn(usize) -> f64);

const SPECTRA: [Spectrum; 10] = [
    ("noise", |i| 2.0 - (i as f64 / ORDER as f64).powf(2.0 / 3.0)),
    ("fast", |i| 0.3_f64.powi(i as i32)),
    ("slow", |i| 1.0 / (1 + i) as f64),
    ("flat", |i| 2.0 - i as f64 / ORDER as f64),
    ("identity", |_| 1.0),
    ("zero", |_| 0.0),
    ("rank 3", |i| 3_usize.saturating_sub(i) as f64),
    ("one that stands out", |i| if i == 0 { 1.6 } else { 1.0 - i as f64 * 1e-5 }),
    ("repeated", |i| if i < 29 { 2.0 } else { 1.0 / i as f64 }),
    ("repeated later", |i| if (3..31).contains(&i) { 0.25 } else { 1.0 / (1 + i) as f64 }),
];

fn solve<T: Float>(
    engine: &Engine,
    value: fn(usize) -> f64,
    wanted: Krylov,
) -> Result<Leading<T>, Error> {
    let diagonal = Array2::from_shape_fn((ORDER, 1), |(i, _)| T::nearest(value(i)));
    engine.leading(ORDER, wanted, |block| Ok(&block * &diagonal))
}

fn assert_right<T: Float>(
    engine: &Engine,
    (name, value): Spectrum,
    wanted: Krylov,
    tolerance: f64,
) {
    let found = solve::<T>(engine, value, wanted.tolerance(tolerance)).expect(name);
    let (vectors, rounding) = (found.vectors.mapv(T::widened), 100.0 * T::epsilon().widened());
    let diagonal = Array1::from_shape_fn(ORDER, value);
    for (k, vector) in vectors.axis_iter(Axis(1)).enumerate() {
        let lambda = found.values[k].widened();
        let limit = tolerance * lambda + rounding * value(0);
        let residual = ((&diagonal - lambda) * vector).pow2().sum().sqrt();
        assert!(residual <= limit, "{name}, {tolerance}: residual {k} is {residual:e}");
        assert!((found.residuals[k].widened() - residual).abs() <= rounding * value(0), "{name}");
        assert!(
            (lambda - value(k)).abs() <= 2.0 * limit,
            "{name}, {tolerance}: value {k} is {lambda}"
        );
    }
    let overlaps = engine.gram(&vectors).unwrap() - Array2::<f64>::eye(vectors.ncols());
    assert!(overlaps.iter().all(|error| error.abs() <= rounding), "{name}");
}

#[test]
fn every_spectrum_meets_every_tolerance() {
    let engine = Engine::new().unwrap();
    for spectrum in SPECTRA {
        for tolerance in [0.0, 1e-6, 0.05] {
            for wanted in [Krylov::new(1), Krylov::new(34), Krylov::new(34).narrow_blocks()] {
                assert_right::<f64>(&engine, spectrum, wanted, tolerance);
            }
            assert_right::<f32>(&engine, spectrum, Krylov::new(20).narrow_blocks(), tolerance);
        }
    }
}

#[test]
fn every_level_is_right_and_threads_change_no_bit() {
    for engine in engines() {
        assert_right::<f64>(&engine, SPECTRA[2], Krylov::new(30), 0.0);
        let on =
            |threads| solve::<f32>(&engine.with_threads(threads), SPECTRA[2].1, Krylov::new(30));
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_count_near_the_order_is_solved_whole() {
    assert_right::<f64>(&Engine::new().unwrap(), SPECTRA[8], Krylov::new(400), 0.0);
}

#[test]
fn failures_are_errors() {
    let engine = Engine::new().unwrap();
    let flat = |wanted| solve::<f64>(&engine, SPECTRA[3].1, wanted);
    assert_eq!(flat(Krylov::new(5).most_products(8)), Err(Error::NoConvergence));
    assert_eq!(flat(Krylov::new(1501)), Err(Error::TooManyPairs { wanted: 1501, size: ORDER }));
    let not_finite = solve::<f64>(&engine, |_| f64::NAN, Krylov::new(5));
    assert!(matches!(not_finite, Err(Error::NotFinite { .. })));
    let misshapen = engine.leading(ORDER, Krylov::new(5), |_| Ok(Array2::<f64>::zeros((1, 1))));
    assert!(matches!(misshapen, Err(Error::ShapeMismatch { .. })));
}

#[test]
fn patience_ends_a_slow_search_early_and_spares_a_quick_one() {
    let search = |value: &dyn Fn(f64) -> f64, wanted: Krylov| {
        let (diagonal, mut products) =
            (Array2::from_shape_fn((3000, 1), |(i, _)| value(i as f64)), 0);
        let found = Engine::new().unwrap().leading::<f64, Error>(3000, wanted, |block| {
            products += 1;
            Ok(&block * &diagonal)
        });
        (found.is_ok(), products)
    };
    let (flat, decaying, wanted) = (|i| 4000.0 - i, |i: f64| 1.0 / (1.0 + i), Krylov::new(5));
    assert!(matches!(search(&flat, wanted), (true, 60..)));
    assert!(matches!(search(&flat, wanted.patience(15)), (false, ..15)));
    assert_eq!(search(&decaying, wanted.patience(15)), search(&decaying, wanted));
}
