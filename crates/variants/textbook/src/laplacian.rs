//! L = I − D^−½·W·D^−½, with Wᵢⱼ = exp(−‖xᵢ − xⱼ‖²) off the diagonal and D its row sums.

use cortexbench_probe::Scalar;
use ndarray::{Array2, ArrayView2};

/// The whole symmetric matrix, for the rows as points. Elements smaller than `least` become zero:
/// their products would be subnormal, which many processors are slow at.
pub fn laplacian<T: Scalar>(x: ArrayView2<'_, T>, least: T) -> Array2<T> {
    let _function = T::function("laplacian");
    let (n, m) = x.dim();
    let x = x.as_standard_layout();
    let points = || x.as_slice().expect("the layout is standard").chunks(m);
    let (mut l, mut sums) = (vec![T::ZERO; n * n], vec![T::ZERO; n]);
    for (i, point) in T::each("la.L1", points().enumerate()) {
        for (j, other) in T::each("la.L1.1", points().take(i).enumerate()) {
            let squared: T = point.iter().zip(other).map(|(&a, &b)| (a - b) * (a - b)).sum();
            let weight = (-squared).exp();
            l[i * n + j] = weight;
            sums[i] += weight;
            sums[j] += weight;
        }
    }

    let scales: Vec<T> = sums.into_iter().map(|sum| T::ONE / sum.sqrt()).collect();
    for i in T::each("la.L2", 0..n) {
        for j in T::each("la.L2.1", 0..i) {
            let weight = l[i * n + j] * scales[i] * scales[j];
            let element = if weight < least { T::ZERO } else { -weight };
            (l[i * n + j], l[j * n + i]) = (element, element);
        }
        l[i * n + i] = T::ONE;
    }
    Array2::from_shape_vec((n, n), l).expect("it is square")
}
