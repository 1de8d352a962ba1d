//! Scaling that rounds nothing.

/// The largest power of two that is at most `magnitude`, or the smallest normal `f64` if that is
/// larger. Scaling by it is exact.
pub(crate) fn binade(magnitude: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    f64::from_bits(magnitude.max(f64::MIN_POSITIVE).to_bits() & EXPONENT_BITS)
}
