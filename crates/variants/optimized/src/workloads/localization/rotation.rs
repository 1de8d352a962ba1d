//! Quaternions, a particle to a lane. None is taken to have length 1.

use std::f32::consts::{FRAC_1_PI, PI};

use cortexbench_simd::{Simd, Vector};

/// Adding and then subtracting this rounds any number below 2²² to a whole one.
const ROUNDER: f32 = 12_582_912.0;
/// π less its nearest `f32`.
const PI_REST: f32 = -8.742_278e-8;
/// The Taylor series of sin(r)/r and of cos r in r², from the highest power. They are good to 4·10⁻⁸ up to π/2.
const SINE: [f32; 6] =
    [-1.0 / 39_916_800.0, 1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
const COSINE: [f32; 7] =
    [1.0 / 479_001_600.0, -1.0 / 3_628_800.0, 1.0 / 40_320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5, 1.0];

#[inline(always)]
fn series<S: Simd<f32>>(simd: S, coefficients: &[f32], square: S::Vector) -> S::Vector {
    let mut sum = simd.splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = simd.splat(coefficient).add_product(sum, square);
    }
    sum
}

/// With angle = kπ + r, these are (−1)ᵏ times the cosine and the sine of r.
#[inline(always)]
pub(super) fn cosine_and_sine<S: Simd<f32>>(simd: S, angle: S::Vector) -> [S::Vector; 2] {
    let rounder = simd.splat(ROUNDER);
    let k = rounder.add_product(angle, simd.splat(FRAC_1_PI)) - rounder;
    let r = angle.sub_product(k, simd.splat(PI)).sub_product(k, simd.splat(PI_REST));
    // This is ±1 where k is odd, and otherwise 0.
    let odd = k.sub_product(rounder.add_product(k, simd.splat(0.5)) - rounder, simd.splat(2.0));
    let sign = simd.splat(1.0).sub_product(odd + odd, odd);
    [sign * series(simd, &COSINE, r * r), sign * r * series(simd, &SINE, r * r)]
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
