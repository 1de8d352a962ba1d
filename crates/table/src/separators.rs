//! The bytes that end or pad a cell.

use crate::Delimiter;

#[inline]
pub(crate) fn ends_cell(byte: u8, delimiter: Delimiter) -> bool {
    byte == delimiter as u8
        || (byte <= b'\r'
            && (matches!(byte, b'\n' | b'\r') || (byte == b'\t' && delimiter == Delimiter::Space)))
}

#[inline]
pub(crate) fn is_blank(byte: u8, delimiter: Delimiter) -> bool {
    byte == b' ' || (byte == b'\t' && delimiter != Delimiter::Tab)
}
