//! A number at the start of some text. A short one is read without a branch on its length.
//!
//! A decimal of up to 15 digits is a whole number over a power of ten. Both are exact in f64, so one
//! division rounds it correctly (Clinger, 1990). That is faster than `fast-float2`, which reads the
//! longer numbers.

use crate::stored::LARGEST_EXACT;

/// The bytes that are looked at for one cell.
const WINDOW: usize = 16;
/// The most digits on either side of the decimal mark.
const DIGITS: usize = 8;
const POWERS: [f64; DIGITS + 1] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
/// This has 1 in every byte.
const ONES: u64 = u64::MAX / 0xff;

/// The number below 2⁵³ that starts at `at`, and its length. The byte after it may be any.
#[inline(always)]
pub(crate) fn leading(text: &str, at: usize, mark: u8, delimiter: u8) -> Option<(f64, usize)> {
    let ends = |byte: u8| byte == delimiter || byte == b'\n' || byte == b'\r';
    if let Some(window) = text.as_bytes().get(at..)?.first_chunk()
        && let Some((value, length)) = short(window, mark)
        && ends(window[length])
    {
        return Some((value, length));
    }
    let (value, length) = long(&text.as_bytes()[at..])?;
    (mark == b'.' && ends(*text.as_bytes().get(at + length)?)).then_some((value, length))
}

/// The whole number of under eight digits that starts `text`, and its length.
#[inline(always)]
pub(crate) fn leading_index(text: &[u8]) -> Option<(u32, usize)> {
    let length = non_digits(text.get(..DIGITS)?).trailing_zeros() as usize;
    (1..DIGITS).contains(&length).then(|| (digits(text, length) as u32, length))
}

#[inline(never)]
fn long(text: &[u8]) -> Option<(f64, usize)> {
    fast_float2::parse_partial(text)
        .ok()
        .filter(|(value, _): &(f64, _)| value.abs() < LARGEST_EXACT)
}

/// The number at the start, and its length. The bytes past the window only spare bounds checks.
#[inline(always)]
fn short(window: &[u8; 2 * WINDOW], mark: u8) -> Option<(f64, usize)> {
    let sign = usize::from(window[0] == b'-');
    let others = (non_digits(window) | non_digits(&window[DIGITS..]) << DIGITS) & !(sign as u32);
    // A number that fills the window ends on a digit, which is no separator.
    let first = |flags: u32| (flags | 1 << (WINDOW - 1)).trailing_zeros() as usize;
    let point = first(others);
    let has_mark = window[point] == mark;
    let end = if has_mark { first(others & others.wrapping_sub(1)) } else { point };
    let (whole, fraction) =
        (point.wrapping_sub(sign), end.wrapping_sub(point + usize::from(has_mark)));
    if whole.wrapping_sub(1) >= DIGITS || (has_mark && fraction.wrapping_sub(1) >= DIGITS) {
        return None;
    }
    let scaled =
        digits(&window[sign..], whole) * POWERS[fraction] + digits(&window[point + 1..], fraction);
    Some((f64::from_bits((scaled / POWERS[fraction]).to_bits() | (sign as u64) << 63), end))
}

#[inline(always)]
fn word(text: &[u8]) -> u64 {
    u64::from_le_bytes(*text.first_chunk().expect("the window is long enough"))
}

/// A bit for each of the first 8 bytes that is no digit. The product gathers the bytes' flags.
#[inline(always)]
fn non_digits(text: &[u8]) -> u32 {
    let offsets = word(text) ^ (ONES * u64::from(b'0'));
    let flags = (((offsets & (ONES * 0x7f)) + ONES * (0x80 - 10)) | offsets) & (ONES * 0x80);
    (flags.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
}

/// The value of so many leading digits, up to 8: pairs are joined, then fours, then all.
#[inline(always)]
fn digits(text: &[u8], count: usize) -> f64 {
    let ones = (word(text) & 0x0f0f_0f0f_0f0f_0f0f).unbounded_shl(64 - 8 * count as u32);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    f64::from((fours.wrapping_mul(10_000) + (fours >> 32)) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_it_reads_has_the_bits_of_the_standard_parser() {
        let (mut random, mut accepted) = (fastrand::Rng::with_seed(1), 0);
        for length in (0..19).cycle().take(200_000) {
            let letters = b"0123456789012345678999999..--+eE /:";
            let letter = |_| char::from(letters[random.usize(..letters.len())]);
            let cell: String = (0..length).map(letter).collect();
            let found = leading(&format!("{cell}\r\n{}", "7".repeat(40)), 0, b'.', b',');
            let expected = cell.parse().ok().filter(|value: &f64| value.abs() < LARGEST_EXACT);
            let bits = found.map(|(value, length)| (value.to_bits(), length));
            assert_eq!(bits, expected.map(|value| (value.to_bits(), length)), "{cell}");
            accepted += usize::from(found.is_some());
        }
        assert!(accepted > 10_000);
    }
}
