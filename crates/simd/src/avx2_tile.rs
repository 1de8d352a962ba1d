//! AVX2's 4 × 3 tile in assembly.
//!
//! It is [`outer_products`](crate::vector::outer_products), step for step, with a prefetch. Twelve sums, three
//! vectors and a broadcast need all sixteen registers, and given no slack LLVM spills a sum, which
//! halves the speed.

use std::arch::asm;
use std::arch::x86_64::{__m256, __m256d, _mm256_setzero_pd, _mm256_setzero_ps};

use crate::TileOperands;

/// Adds the element at `$left`, times the row in ymm12 to ymm14, to three sums.
#[rustfmt::skip]
macro_rules! row {
    ($type:literal, $left:literal, $first:literal, $second:literal, $third:literal) => {
        concat!(
            "vbroadcasts", $type, " ymm15, [", $left, "]\n",
            "vfmadd231p", $type, " ", $first, ", ymm15, ymm12\n",
            "vfmadd231p", $type, " ", $second, ", ymm15, ymm13\n",
            "vfmadd231p", $type, " ", $third, ", ymm15, ymm14",
        )
    };
}

macro_rules! tile {
    ($name:ident, $float:ty, $register:ty, $zero:ident, $type:literal) => {
        /// # Safety
        /// The operands must cover 4 rows, 3 vectors and their depth, which is not zero.
        #[inline]
        #[target_feature(enable = "avx2,fma")]
        pub(crate) unsafe fn $name(operands: TileOperands<$float>) -> [[$register; 3]; 4] {
            let mut sums = [[$zero(); 3]; 4];
            // SAFETY: it reads only the operands, since a prefetch never faults, and names every register that it writes.
            unsafe {
                asm!(
                    ".p2align 6",
                    "2:",
                    "vmovups ymm12, [{right}]",
                    "vmovups ymm13, [{right} + 32]",
                    "vmovups ymm14, [{right} + 64]",
                    row!($type, "{left}", "ymm0", "ymm1", "ymm2"),
                    row!($type, "{left} + {one_row}", "ymm3", "ymm4", "ymm5"),
                    row!($type, "{left} + 2 * {one_row}", "ymm6", "ymm7", "ymm8"),
                    row!($type, "{left} + {three_rows}", "ymm9", "ymm10", "ymm11"),
                    "prefetcht1 [{upcoming}]",
                    "add {upcoming}, {upcoming_step}",
                    "add {left}, {left_step}",
                    "add {right}, {right_step}",
                    "dec {depth}",
                    "jnz 2b",
                    depth = inout(reg) operands.depth => _,
                    left = inout(reg) operands.left => _,
                    right = inout(reg) operands.right => _,
                    upcoming = inout(reg) operands.upcoming => _,
                    upcoming_step = in(reg) operands.upcoming_stride * size_of::<$float>(),
                    one_row = in(reg) operands.left_row_stride * size_of::<$float>(),
                    three_rows = in(reg) 3 * operands.left_row_stride * size_of::<$float>(),
                    left_step = in(reg) operands.left_column_stride * size_of::<$float>(),
                    right_step = in(reg) operands.right_stride * size_of::<$float>(),
                    inout("ymm0") sums[0][0], inout("ymm1") sums[0][1], inout("ymm2") sums[0][2],
                    inout("ymm3") sums[1][0], inout("ymm4") sums[1][1], inout("ymm5") sums[1][2],
                    inout("ymm6") sums[2][0], inout("ymm7") sums[2][1], inout("ymm8") sums[2][2],
                    inout("ymm9") sums[3][0], inout("ymm10") sums[3][1], inout("ymm11") sums[3][2],
                    out("ymm12") _, out("ymm13") _, out("ymm14") _, out("ymm15") _,
                    options(nostack, readonly),
                );
            }
            sums
        }
    };
}

tile!(tile_f32, f32, __m256, _mm256_setzero_ps, "s");
tile!(tile_f64, f64, __m256d, _mm256_setzero_pd, "d");
