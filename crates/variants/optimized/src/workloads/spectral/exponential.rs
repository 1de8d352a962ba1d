//! exp(−x) with no branch or table, so that a loop over it vectorises.
//!
//! With −x = k·ln 2 + r and |r| ≤ ½·ln 2, it is 2ᵏ times the Taylor series of exp(r) (Cody and Waite, 1980).

use std::f64::consts::{LN_2, LOG2_E};

/// ln 2 in two parts, the first so short that its product with k is exact.
const LN_2_HIGH: f64 = f64::from_bits(LN_2.to_bits() & !0xffff_ffff);
const LN_2_LOW: f64 = (LN_2 - LN_2_HIGH) + 2.319_046_813_846_299_6e-17;
/// Adding this rounds to a whole number, and leaves that in the low bits.
const ROUNDER: f64 = (3_u64 << 51) as f64;
/// exp(−x) is zero from here on.
const LARGEST: f64 = 750.0;

/// 1/j!. The next term is below ε/50.
const SERIES: [f64; 14] = {
    let (mut series, mut j) = ([1.0; 14], 2);
    while j < series.len() {
        series[j] = series[j - 1] / j as f64;
        j += 1;
    }
    series
};

/// Computes exp(−x) for x ≥ 0, to within 2ε.
#[inline(always)]
pub(super) fn exp_of_negated(x: f64) -> f64 {
    let x = if x < LARGEST { -x } else { -LARGEST };
    let rounded = x * LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let r = (x - k * LN_2_HIGH) - k * LN_2_LOW;
    // The later terms go in pairs, which halves the chain of steps that wait for each other.
    let pairs = SERIES[2..].as_chunks().0.iter().rev();
    let later = pairs.map(|[even, odd]| even + odd * r).reduce(|sum, pair| sum * (r * r) + pair);
    let series = 1.0 + (r + r * r * later.unwrap_or(0.0));
    // 2ᵏ may be subnormal, so it is applied as 2ᵏ⁺¹²⁸ and 2⁻¹²⁸.
    let power = f64::from_bits(rounded.to_bits().wrapping_add(1023 + 128) << 52);
    series * power * f64::from_bits((1023 - 128) << 52)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_library() {
        for x in (0..80_000).map(|i| f64::from(i) / 99.7).chain([1e-300, 1e300, f64::INFINITY]) {
            let (found, exact) = (exp_of_negated(x), (-x).exp());
            assert!((found - exact).abs() <= 2.0 * f64::EPSILON * exact + 5e-324, "{x}");
        }
    }
}
