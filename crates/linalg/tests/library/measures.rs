//! How far a decomposition is from exact, measured with an independent product in `f64`.

use ndarray::{Array2, Axis};

use super::engines;
use super::times::Times;
use cortexbench_linalg::{Eigen, Float, Spectrum};

pub(super) fn narrow<T: Float>(a: &Array2<f64>) -> Array2<T> {
    a.mapv(T::nearest)
}

pub(super) fn widen<T: Float>(a: &Array2<T>) -> Array2<f64> {
    a.mapv(T::widened)
}

/// The 1-norm, which is NaN if any element is.
pub(super) fn one_norm(a: &Array2<f64>) -> f64 {
    let sums = a.abs().sum_axis(Axis(0));
    sums.iter().copied().max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
}

/// ‖A − ZΛZᵀ‖ / (‖A‖·k·ε) and ‖I − ZᵀZ‖ / (k·ε), in 1-norms with k = max(m, 16). For part of a
/// spectrum, the residual is AZ − ZΛ.
pub(super) fn ratios<T: Float>(a: &Array2<T>, eigen: &Eigen<T>) -> [f64; 2] {
    let (a, z) = (widen(a), widen(&eigen.vectors));
    let unit = a.fold(f64::MIN_POSITIVE, |max, value| value.abs().max(max));
    // Dividing by a power of two rounds nothing.
    let unit = f64::from_bits(unit.to_bits() & (0x7ff << 52));
    let (a, scaled) = (a / unit, &z * &eigen.values.mapv(|value| value.widened() / unit));
    let residual = if z.is_square() { &a - &scaled.times(&z.t()) } else { a.times(&z) - scaled };
    let rounding = a.nrows().max(16) as f64 * T::epsilon().widened();
    [
        one_norm(&residual) / (one_norm(&a).max(f64::MIN_POSITIVE) * rounding),
        one_norm(&(Array2::eye(z.ncols()) - z.t().times(&z))) / rounding,
    ]
}

pub(super) fn limit(order: usize) -> f64 {
    if order >= 200 { 1.0 } else { 3.0 }
}

/// Holds the full decomposition, and the eigenvalues computed alone, to the limits on each engine.
pub(super) fn assert_solves<T: Float>(name: &str, a: &Array2<T>) {
    let order = a.nrows();
    for engine in engines() {
        let case =
            format!("{name}, order {order}, {}, {:?}", std::any::type_name::<T>(), engine.cpu());
        let eigen =
            engine.eigen(a, Spectrum::All).unwrap_or_else(|error| panic!("{case}: {error}"));
        let ratios = ratios(a, &eigen);
        assert!(ratios.iter().all(|&ratio| ratio <= limit(order)), "{case}: ratios {ratios:?}");
        assert!(eigen.values.iter().is_sorted(), "{case}: not ascending");

        let alone = engine.eigenvalues(a, Spectrum::All).unwrap();
        let largest = eigen.values.fold(T::zero(), |max, value| max.max(value.abs()));
        let allowed = largest * T::epsilon() * T::nearest(order.max(16) as f64);
        let agree = alone.iter().zip(&eigen.values).all(|(&a, &b)| (a - b).abs() <= allowed);
        assert!(agree, "{case}: the values computed alone differ");
    }
}

pub(super) fn assert_solves_in_both_precisions(name: &str, a: &Array2<f64>) {
    assert_solves(name, a);
    assert_solves(name, &narrow::<f32>(a));
}
