//! AVX-512's 8 × 3 tile in assembly.
//!
//! It is [`outer_products`](crate::vector::outer_products), step for step, with prefetches. Two
//! panels overflow the L1 cache, and Intel's cores do not fetch them fast enough unasked. LLVM would
//! also spend an addition on the address of each row.

use std::arch::asm;
use std::arch::x86_64::{__m512, __m512d, _mm512_setzero_pd, _mm512_setzero_ps};

use crate::TileOperands;

/// Adds the element at `$left`, times the row in zmm24 to zmm26, to three sums.
#[rustfmt::skip]
macro_rules! row {
    ($type:literal, $left:literal, $first:literal, $second:literal, $third:literal) => {
        concat!(
            "vbroadcasts", $type, " zmm27, [", $left, "]\n",
            "vfmadd231p", $type, " ", $first, ", zmm27, zmm24\n",
            "vfmadd231p", $type, " ", $second, ", zmm27, zmm25\n",
            "vfmadd231p", $type, " ", $third, ", zmm27, zmm26",
        )
    };
}

macro_rules! tile {
    ($name:ident, $float:ty, $register:ty, $zero:ident, $type:literal) => {
        /// # Safety
        /// The operands must cover 8 rows, 3 vectors and their depth, which is not zero.
        #[inline]
        #[target_feature(enable = "avx512f")]
        pub(crate) unsafe fn $name(operands: TileOperands<$float>) -> [[$register; 3]; 8] {
            let mut sums = [[$zero(); 3]; 8];
            let one_row = operands.left_row_stride * size_of::<$float>();
            // SAFETY: it reads only the operands, since a prefetch never faults, and names every
            // register that it writes.
            unsafe {
                asm!(
                    ".p2align 6",
                    "2:",
                    "vmovups zmm24, [{right}]",
                    "vmovups zmm25, [{right} + 64]",
                    "vmovups zmm26, [{right} + 128]",
                    row!($type, "{left}", "zmm0", "zmm1", "zmm2"),
                    "prefetcht0 [{right} + 8 * {right_step}]",
                    row!($type, "{left} + {one_row}", "zmm3", "zmm4", "zmm5"),
                    "prefetcht0 [{right} + 8 * {right_step} + 64]",
                    row!($type, "{left} + 2 * {one_row}", "zmm6", "zmm7", "zmm8"),
                    "prefetcht0 [{right} + 8 * {right_step} + 128]",
                    row!($type, "{left} + {three_rows}", "zmm9", "zmm10", "zmm11"),
                    "prefetcht0 [{left} + 8 * {left_step}]",
                    row!($type, "{left} + 4 * {one_row}", "zmm12", "zmm13", "zmm14"),
                    "prefetcht1 [{upcoming}]",
                    row!($type, "{left} + {five_rows}", "zmm15", "zmm16", "zmm17"),
                    row!($type, "{left} + 2 * {three_rows}", "zmm18", "zmm19", "zmm20"),
                    row!($type, "{left} + {seven_rows}", "zmm21", "zmm22", "zmm23"),
                    "add {left}, {left_step}",
                    "add {right}, {right_step}",
                    "add {upcoming}, {upcoming_step}",
                    "dec {depth}",
                    "jnz 2b",
                    depth = inout(reg) operands.depth => _,
                    left = inout(reg) operands.left => _,
                    right = inout(reg) operands.right => _,
                    upcoming = inout(reg) operands.upcoming => _,
                    one_row = in(reg) one_row,
                    three_rows = in(reg) 3 * one_row,
                    five_rows = in(reg) 5 * one_row,
                    seven_rows = in(reg) 7 * one_row,
                    left_step = in(reg) operands.left_column_stride * size_of::<$float>(),
                    right_step = in(reg) operands.right_stride * size_of::<$float>(),
                    upcoming_step = in(reg) operands.upcoming_stride * size_of::<$float>(),
                    inout("zmm0") sums[0][0], inout("zmm1") sums[0][1], inout("zmm2") sums[0][2],
                    inout("zmm3") sums[1][0], inout("zmm4") sums[1][1], inout("zmm5") sums[1][2],
                    inout("zmm6") sums[2][0], inout("zmm7") sums[2][1], inout("zmm8") sums[2][2],
                    inout("zmm9") sums[3][0], inout("zmm10") sums[3][1], inout("zmm11") sums[3][2],
                    inout("zmm12") sums[4][0], inout("zmm13") sums[4][1], inout("zmm14") sums[4][2],
                    inout("zmm15") sums[5][0], inout("zmm16") sums[5][1], inout("zmm17") sums[5][2],
                    inout("zmm18") sums[6][0], inout("zmm19") sums[6][1], inout("zmm20") sums[6][2],
                    inout("zmm21") sums[7][0], inout("zmm22") sums[7][1], inout("zmm23") sums[7][2],
                    out("zmm24") _, out("zmm25") _, out("zmm26") _, out("zmm27") _,
                    options(nostack, readonly),
                );
            }
            sums
        }
    };
}

tile!(tile_f32, f32, __m512, _mm512_setzero_ps, "s");
tile!(tile_f64, f64, __m512d, _mm512_setzero_pd, "d");
