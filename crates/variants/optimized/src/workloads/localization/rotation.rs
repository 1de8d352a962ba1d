//! Quaternions, a particle to a lane. None is taken to have length 1.

use cortexbench_simd::{Simd, Vector};

/// Adding and then subtracting this rounds any number below 2²² to a whole one.
const ROUNDER: f32 = 12_582_912.0;
/// These polynomials in f², from the highest power, interpolate √2·sin(πf)/f and √2·cos(πf)
/// at Chebyshev's nodes for |f| ≤ ½.
const SINE: [f32; 5] = [0.109_822_04, -0.846_110_4, 3.606_354, -7.308_245_7, 4.442_883];
const COSINE: [f32; 5] =
    [0.310_677_86, -1.883_552_8, 5.739_459_5, -6.978_851, std::f32::consts::SQRT_2];

#[inline(always)]
fn polynomial<S: Simd<f32>>(simd: S, coefficients: &[f32], square: S::Vector) -> S::Vector {
    let mut sum = simd.splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = simd.splat(coefficient).add_product(sum, square);
    }
    sum
}

/// The angle is in whole turns, so its fraction f is exact. The double-angle formulas then need no signs.
#[inline(always)]
pub(super) fn cosine_and_sine<S: Simd<f32>>(simd: S, turns: S::Vector) -> [S::Vector; 2] {
    let f = turns - ((turns + simd.splat(ROUNDER)) - simd.splat(ROUNDER));
    let (sine, cosine) = (f * polynomial(simd, &SINE, f * f), polynomial(simd, &COSINE, f * f));
    [simd.splat(1.0).sub_product(sine, sine), sine * cosine]
}

/// Hamilton's product.
#[inline(always)]
pub(super) fn multiply<V: Vector<f32>>([w, x, y, z]: [V; 4], b: [V; 4]) -> [V; 4] {
    [
        (w * b[0]).sub_product(x, b[1]).sub_product(y, b[2]).sub_product(z, b[3]),
        (w * b[1]).add_product(x, b[0]).add_product(y, b[3]).sub_product(z, b[2]),
        (w * b[2]).sub_product(x, b[3]).add_product(y, b[0]).add_product(z, b[1]),
        (w * b[3]).add_product(x, b[2]).sub_product(y, b[1]).add_product(z, b[0]),
    ]
}

/// rot(q, (0, 0, 1)).
#[inline(always)]
pub(super) fn upward<V: Vector<f32>>([w, x, y, z]: [V; 4]) -> [V; 3] {
    let (first, second) = ((x * z).add_product(w, y), (y * z).sub_product(w, x));
    [first + first, second + second, (w * w).sub_product(x, x).sub_product(y, y).add_product(z, z)]
}

/// rot(q*, v), which is the vector part of q* ⊗ ((0, v) ⊗ q).
#[inline(always)]
pub(super) fn rotate_back<V: Vector<f32>>([w, x, y, z]: [V; 4], v: [V; 3]) -> [V; 3] {
    let along = (v[0] * x).add_product(v[1], y).add_product(v[2], z);
    let a = (w * v[0]).add_product(v[1], z).sub_product(v[2], y);
    let b = (w * v[1]).add_product(v[2], x).sub_product(v[0], z);
    let c = (w * v[2]).add_product(v[0], y).sub_product(v[1], x);
    [
        (w * a).add_product(along, x).sub_product(y, c).add_product(z, b),
        (w * b).add_product(along, y).sub_product(z, a).add_product(x, c),
        (w * c).add_product(along, z).sub_product(x, b).add_product(y, a),
    ]
}
