//! Cross-products of small whole numbers, by integer dot-product instructions.
//!
//! A 32-bit lane holds one column of two rows as 16-bit integers, and one multiplication gives the
//! sum of both products. That is twice the products of an `f32` multiplication, and four times
//! those of an `f64` one, with no rounding. On AVX2, tiny numbers go four rows to a lane, as bytes.

mod avx2;
mod avx2_pack;
mod vnni;

use std::ops::Range;

use cortexbench_simd::Cpu;

use crate::Float;

/// The columns of a cache line.
pub(crate) const LANES: usize = 16;
/// The columns of a panel.
pub(crate) const WIDTH: usize = 3 * LANES;
/// The most rows in one sum, and the largest magnitude for which that sum cannot overflow.
pub(crate) const DEPTH: usize = 512;
pub(crate) const LARGEST: i32 = (i32::MAX / DEPTH as i32).isqrt();

/// A lane for each of a panel's columns.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct PanelRow([i32; WIDTH]);

impl PanelRow {
    pub(crate) const ZERO: Self = Self([0; WIDTH]);
}

/// A packed panel that is ready to be multiplied.
#[derive(Clone, Copy)]
pub(crate) struct Panel<'a> {
    pub(crate) rows: &'a [PanelRow],
    /// AVX2's sum for two columns is too large by the excess of each.
    pub(crate) excess: &'a PanelRow,
}

/// What each lane of a prepared panel holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Pairs,
    Bytes,
}

impl Form {
    /// The panel rows that hold so many rows. Pairs are multiplied two at a time.
    pub(crate) fn len(self, rows: usize) -> usize {
        rows.div_ceil(4) * if self == Self::Pairs { 2 } else { 1 }
    }
}

/// Packs `columns` of each row less `shift`, and adds the packed rows to `sums`.
pub(crate) struct PackWhole<'a, T> {
    pub(crate) rows: &'a [T],
    pub(crate) row_len: usize,
    pub(crate) columns: Range<usize>,
    /// The shift covers whole rows, and is padded with zeros to whole vectors.
    pub(crate) shift: &'a [T],
    /// The sums cover these columns, and are padded to whole vectors.
    pub(crate) sums: &'a mut [i32],
    pub(crate) panels: &'a mut [PanelRow],
    pub(crate) panel_stride: usize,
}

/// Updates `out` with the products of the columns `rows` of `left` and the first `columns` of
/// `right`. `out` must have room for whole cache lines.
pub(crate) struct MultiplyWhole<'a, T> {
    pub(crate) form: Form,
    pub(crate) left: Panel<'a>,
    pub(crate) rows: Range<usize>,
    pub(crate) right: Panel<'a>,
    pub(crate) columns: usize,
    pub(crate) assigns: bool,
    pub(crate) out: &'a mut [T],
    pub(crate) out_stride: usize,
}

/// Instructions that the processor is known to have.
#[derive(Clone, Copy)]
pub(crate) struct Multiplier {
    /// Whether the instructions are AVX-512 VNNI's, rather than AVX2's.
    vnni: bool,
}

impl Multiplier {
    /// AVX-512 without VNNI gets none, since its floating point is twice as wide as AVX2's integers.
    pub(crate) fn of(cpu: Cpu) -> Option<Self> {
        match cpu {
            Cpu::Avx512(_) => is_x86_feature_detected!("avx512vnni").then_some(Self { vnni: true }),
            Cpu::Avx2(_) => Some(Self { vnni: false }),
            _ => None,
        }
    }

    /// The most rows in a block. AVX2's tile reads a line of each panel for each pair, and those should
    /// stay in the L1 cache.
    pub(crate) fn depth(self) -> usize {
        if self.vnni { DEPTH } else { 3 * DEPTH / 4 }
    }

    /// Packs pairs of rows, and returns their largest magnitude if all were whole numbers of at most
    /// [`LARGEST`].
    pub(crate) fn pack<T: Float>(self, job: PackWhole<'_, T>) -> Option<u32> {
        // SAFETY: `self` comes only from `of`.
        let largest = unsafe { if self.vnni { vnni::pack(job) } else { avx2_pack::pack(job) } };
        largest.filter(|&largest| largest <= LARGEST as u32)
    }

    /// The fastest form for numbers of at most this magnitude.
    pub(crate) fn form(self, largest: u32) -> Form {
        if !self.vnni && largest <= avx2::LARGEST_BYTE as u32 { Form::Bytes } else { Form::Pairs }
    }

    /// Brings a panel of so many packed rows into a form, and returns its excess.
    pub(crate) fn prepare(self, form: Form, panel: &mut [PanelRow], rows: usize) -> PanelRow {
        let pairs = &mut panel[..Form::Pairs.len(rows)];
        pairs[rows.div_ceil(2)..].fill(PanelRow::ZERO);
        // SAFETY: `self` comes only from `of`.
        if self.vnni { PanelRow::ZERO } else { unsafe { avx2::prepare(form, pairs) } }
    }

    pub(crate) fn multiply<T: Float>(self, job: MultiplyWhole<'_, T>) {
        // SAFETY: `self` comes only from `of`.
        unsafe {
            match job.columns.div_ceil(LANES) {
                _ if !self.vnni => avx2::multiply(job),
                1 => vnni::multiply::<T, 1>(job),
                2 => vnni::multiply::<T, 2>(job),
                _ => vnni::multiply::<T, 3>(job),
            }
        }
    }

    /// The function that multiplies whole panels.
    #[cfg(feature = "inspect")]
    pub(crate) fn code<T: Float>(self) -> *const () {
        if self.vnni { vnni::multiply::<T, 3> as _ } else { avx2::multiply::<T> as _ }
    }
}
