//! exp, ln, ψ and lnΓ with no branch or table, each good to 10⁻¹⁰, as the job's own series for ψ is.
//!
//! The polynomials of exp and ln interpolate at Chebyshev's points. ψ's fraction is a minimax fit.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

use super::pack::Pack;

/// Adding this rounds to a whole number, and leaves that in the low bits with the bias of an exponent.
const ROUNDER: f64 = (3_u64 << 51) as f64 + 1023.0;
/// Here 2ᵏ has the bits of 0.
const UNDERFLOW: f64 = -1023.0 * LN_2;

/// exp r, for |r| ≤ ½·ln 2.
const EXP: [f64; 8] = [
    0.00019907567086439802,
    0.0013948578260264976,
    0.008333283543210104,
    0.04166621832050494,
    0.16666666786284107,
    0.5000000107728609,
    0.9999999999955115,
    0.9999999999595622,
];
/// 2·artanh(s)/s in s², for |s| ≤ 3 − √8.
const ARTANH: [f64; 5] = [
    0.23616350547469905,
    0.28535051538081857,
    0.4000038466280402,
    0.666666652475539,
    2.000000000008358,
];
/// ψ(x) = ln(x + 4) + N(x)/(x·D(x)), for x > 0.
pub(super) const SHIFT: f64 = 4.0;
const NUMERATOR: [f64; 5] = [
    -4.499999992448076,
    -35.9669778597217,
    -94.86623329882215,
    -91.369923604965,
    -22.481802033349787,
];
const DENOMINATOR: [f64; 5] =
    [1.0, 9.751920871600701, 33.49680529957137, 47.22667991006967, 22.481802033349787];

/// The sweeps' functions are in steps, so that a loop can take one step over many packs before the next.
impl<const L: usize, const FUSED: bool> Pack<L, FUSED> {
    /// 2ᵏ and r, where x = k·ln 2 + r ≤ 0. What would be subnormal is 0.
    #[inline(always)]
    pub(super) fn start_exp(self) -> [Self; 2] {
        let x = self.max(UNDERFLOW);
        let rounded = x.mul_add(LOG2_E, ROUNDER);
        [rounded.map_bits(|bits| bits << 52), (rounded - ROUNDER).mul_add(-LN_2, x)]
    }

    /// Computes factor·exp r.
    #[inline(always)]
    pub(super) fn finish_exp([factor, r]: [Self; 2]) -> Self {
        factor * r.polynomial(EXP)
    }

    /// ψ less ln(x + 4).
    #[inline(always)]
    pub(super) fn digamma_fraction(self) -> Self {
        self.polynomial(NUMERATOR) / (self * self.polynomial(DENOMINATOR))
    }

    /// term + k·ln 2, and s = (m − 1)/(m + 1), where x = 2ᵏ·m is normal and m is within a factor √2 of 1.
    #[inline(always)]
    pub(super) fn start_ln(self, term: Self) -> [Self; 2] {
        const FRACTION: u64 = (1 << 52) - 1;
        const ROOT: u64 = FRAC_1_SQRT_2.to_bits();
        let shifted = self.map_bits(|bits| bits.wrapping_add(1.0_f64.to_bits() - ROOT));
        let k = shifted.map_bits(|bits| (ROUNDER - 1023.0).to_bits() | (bits >> 52)) - ROUNDER;
        let m = shifted.map_bits(|bits| (bits & FRACTION) + ROOT);
        [k.mul_add(LN_2, term), (m - 1.0) / (m + 1.0)]
    }

    /// term + 2·artanh s, where the latter is ln m.
    #[inline(always)]
    pub(super) fn finish_ln([term, s]: [Self; 2]) -> Self {
        s.mul_add((s * s).polynomial(ARTANH), term)
    }

    #[inline(always)]
    pub(super) fn ln(self) -> Self {
        Self::finish_ln(self.start_ln(0.0.into()))
    }

    #[inline(always)]
    pub(super) fn digamma(self) -> Self {
        Self::finish_ln((self + SHIFT).start_ln(self.digamma_fraction()))
    }

    /// ln Γ(x) comes from Stirling's series at z = x + 6. With u = x(x + 5), the product x(x +
    /// 1)…(x + 5) is u(u + 4)(u + 6).
    #[inline(always)]
    pub(super) fn log_gamma(self) -> Self {
        const HALF_LOG_TAU: f64 = 0.918_938_533_204_672_8;
        const STIRLING: [f64; 5] =
            [1.0 / 1188.0, -1.0 / 1680.0, 1.0 / 1260.0, -1.0 / 360.0, 1.0 / 12.0];
        let (z, u) = (self + 6.0, self * (self + 5.0));
        let series = (Self::from(1.0) / (z * z)).polynomial(STIRLING) / z;
        (z - 0.5) * z.ln() - z + HALF_LOG_TAU + series - (u * (u + 4.0) * (u + 6.0)).ln()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_agrees_with_its_plain_form() {
        for x in (-600..1500).map(|i| 10.0_f64.powf(f64::from(i) / 100.0)) {
            let pack = Pack::<1, false>::from(x);
            let digamma = cortexbench_textbook::lda::digamma(x);
            assert!((pack.digamma().0[0] - digamma).abs() <= 2e-10 * digamma.abs().max(1.0), "{x}");
            assert!((pack.ln().0[0] - x.ln()).abs() <= 1e-11, "{x}");
            let exact = libm::lgamma(x);
            assert!((pack.log_gamma().0[0] - exact).abs() <= 1e-10 * exact.abs().max(1.0), "{x}");
            let ([found], exact) = (Pack::finish_exp((pack * -1.0).start_exp()).0, (-x).exp());
            assert!((found - exact).abs() <= 1e-10 * exact + f64::MIN_POSITIVE, "{x}");
        }
    }
}
