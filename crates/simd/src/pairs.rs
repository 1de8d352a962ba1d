//! Dot products of 16-bit integers, which are compared with a bar for each column while they are still in
//! registers. One multiplication takes a pair of entries, and so does twice the work of one in `f32`.

use crate::Cpu;

/// The rows of a tile.
pub const PAIR_ROWS: usize = 8;
/// The columns of a tile.
pub const PAIR_COLUMNS: usize = 48;

/// Two successive entries of a row or a column.
pub type Pair = [i16; 2];

/// The same pair of entries, of each column.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PairsOfColumns(pub [Pair; PAIR_COLUMNS]);

/// The products of some rows with some columns.
pub struct PairTile {
    /// Each product. One that does not fit wraps around.
    products: [[i32; PAIR_COLUMNS]; PAIR_ROWS],
    /// Each row has a bit for each column, from the lowest, which is set if the product is above its bar.
    above: [u64; PAIR_ROWS],
}

impl Default for PairTile {
    fn default() -> Self {
        Self { products: [[0; PAIR_COLUMNS]; PAIR_ROWS], above: [0; PAIR_ROWS] }
    }
}

impl PairTile {
    /// Multiplies the first rows, which lie one after another and have a pair for each of `columns`.
    pub fn fill(
        &mut self,
        cpu: Cpu,
        rows: &[Pair],
        columns: &[PairsOfColumns],
        bars: &[i32; PAIR_COLUMNS],
    ) {
        match cpu {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `cpu` and this test prove the instructions.
            Cpu::Avx512(_) if is_x86_feature_detected!("avx512vnni") => unsafe {
                x86::with_vnni(self, rows, columns, bars);
            },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: either level proves AVX2.
            Cpu::Avx512(_) | Cpu::Avx2(_) => unsafe { x86::with_avx2(self, rows, columns, bars) },
            _ => self.fill_plainly(rows, columns, bars),
        }
    }

    /// Visits the row, the column and the value of each product that was above its bar. It is one loop, so
    /// that only its end is hard to predict.
    #[inline]
    pub fn for_each_above(&mut self, mut visit: impl FnMut(usize, usize, i32)) {
        let mut rows = self.above.iter().rfold(0, |rows, &bits| rows << 1 | u8::from(bits != 0));
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            let bits = &mut self.above[row];
            let column = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            rows ^= u8::from(*bits == 0) << row;
            visit(row, column, self.products[row][column]);
        }
    }

    fn fill_plainly(
        &mut self,
        rows: &[Pair],
        columns: &[PairsOfColumns],
        bars: &[i32; PAIR_COLUMNS],
    ) {
        for ((row, products), above) in
            rows.chunks(columns.len()).zip(&mut self.products).zip(&mut self.above)
        {
            let mut sums = [0_i32; PAIR_COLUMNS];
            for (&pair, pairs) in row.iter().zip(columns) {
                add_products(&mut sums, &[pair; PAIR_COLUMNS], pairs);
            }
            *above =
                sums.iter().zip(bars).rfold(0, |bits, (sum, bar)| bits << 1 | u64::from(sum > bar));
            *products = sums;
        }
    }
}

/// The compiler finds the instruction for pairs only where it cannot see that one factor repeats.
#[inline(never)]
fn add_products(
    sums: &mut [i32; PAIR_COLUMNS],
    factors: &[Pair; PAIR_COLUMNS],
    pairs: &PairsOfColumns,
) {
    for ((sum, a), b) in sums.iter_mut().zip(factors).zip(&pairs.0) {
        let product = |n: usize| i32::from(a[n]) * i32::from(b[n]);
        *sum = sum.wrapping_add(product(0).wrapping_add(product(1)));
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{PAIR_COLUMNS, PAIR_ROWS, Pair, PairTile, PairsOfColumns};

    #[inline(always)]
    fn split<const N: usize>(pairs: &[Pair], depth: usize) -> [&[Pair]; N] {
        let mut rows = [&pairs[..depth]; N];
        rows.iter_mut().enumerate().for_each(|(n, row)| *row = &pairs[n * depth..][..depth]);
        rows
    }

    #[inline(always)]
    fn as_lane(pair: Pair) -> i32 {
        // SAFETY: both are four bytes of any bits.
        unsafe { transmute(pair) }
    }

    #[target_feature(enable = "avx512f,avx512vnni")]
    pub(super) fn with_vnni(
        tile: &mut PairTile,
        rows: &[Pair],
        columns: &[PairsOfColumns],
        bars: &[i32; PAIR_COLUMNS],
    ) {
        type Row = [__m512i; 3];
        let rows = split::<PAIR_ROWS>(rows, columns.len());
        let mut sums = [[_mm512_setzero_si512(); 3]; PAIR_ROWS];
        for (depth, pairs) in columns.iter().enumerate() {
            // SAFETY: 48 lanes of any bits are three vectors.
            let pairs: Row = unsafe { transmute(pairs.0) };
            for (sums, row) in sums.iter_mut().zip(rows) {
                let factor = _mm512_set1_epi32(as_lane(row[depth]));
                for (sum, pairs) in sums.iter_mut().zip(pairs) {
                    *sum = _mm512_dpwssd_epi32(*sum, factor, pairs);
                }
            }
        }
        // SAFETY: as above.
        let bars: Row = unsafe { transmute(*bars) };
        for (row, sums) in sums.into_iter().enumerate() {
            let above = |n: usize| u64::from(_mm512_cmpgt_epi32_mask(sums[n], bars[n])) << (16 * n);
            tile.above[row] = above(0) | above(1) | above(2);
            // SAFETY: as above.
            tile.products[row] = unsafe { transmute::<Row, [i32; PAIR_COLUMNS]>(sums) };
        }
    }

    /// Sixteen registers hold four rows of sixteen columns at a time.
    #[target_feature(enable = "avx2")]
    pub(super) fn with_avx2(
        tile: &mut PairTile,
        rows: &[Pair],
        columns: &[PairsOfColumns],
        bars: &[i32; PAIR_COLUMNS],
    ) {
        type Part = [__m256i; 2];
        tile.above = [0; PAIR_ROWS];
        for half in 0..2 {
            let rows = split::<4>(&rows[4 * half * columns.len()..], columns.len());
            for (part, &bars) in bars.as_chunks::<16>().0.iter().enumerate() {
                let mut sums = [[_mm256_setzero_si256(); 2]; 4];
                for (depth, pairs) in columns.iter().enumerate() {
                    // SAFETY: 16 lanes of any bits are two vectors.
                    let pairs: Part = unsafe { transmute(pairs.0.as_chunks::<16>().0[part]) };
                    for (sums, row) in sums.iter_mut().zip(rows) {
                        let factor = _mm256_set1_epi32(as_lane(row[depth]));
                        for (sum, pairs) in sums.iter_mut().zip(pairs) {
                            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(factor, pairs));
                        }
                    }
                }
                // SAFETY: as above.
                let bars: Part = unsafe { transmute(bars) };
                for (row, sums) in (4 * half..).zip(sums) {
                    let above = |n: usize| {
                        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(
                            sums[n], bars[n],
                        )))
                    };
                    tile.above[row] |= ((above(0) | above(1) << 8) as u64) << (16 * part);
                    // SAFETY: as above.
                    tile.products[row].as_chunks_mut().0[part] =
                        unsafe { transmute::<Part, [i32; 16]>(sums) };
                }
            }
        }
    }
}
