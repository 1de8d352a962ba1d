//! gem5's own instructions, which tell it of the region. A real processor refuses them.

pub(crate) const RESET_STATS: u32 = 0x40;
pub(crate) const DUMP_STATS: u32 = 0x41;
pub(crate) const WORK_BEGIN: u32 = 0x5a;
pub(crate) const WORK_END: u32 = 0x5b;

/// Executes one with the feature `m5ops`, and does nothing without it. Both its arguments are zero, which for
/// the statistics means at once and only once.
#[inline(always)]
pub(crate) fn execute<const OPERATION: u32>() {
    if cfg!(feature = "m5ops") {
        // SAFETY: gem5 treats each as a call of a C function, and a processor raises an illegal instruction.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            std::arch::asm!(".byte 0x0f, 0x04", ".short {}", const OPERATION, in("rdi") 0, in("rsi") 0, clobber_abi("C"));
            #[cfg(target_arch = "aarch64")]
            std::arch::asm!(".inst {}", const 0xff00_0110 | OPERATION << 16, in("x0") 0, in("x1") 0, clobber_abi("C"));
            #[cfg(target_arch = "riscv64")]
            std::arch::asm!(".4byte {}", const 0x7b | OPERATION << 25, in("a0") 0, in("a1") 0, clobber_abi("C"));
        }
    }
}

#[cfg(all(
    feature = "m5ops",
    not(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"))
))]
compile_error!("m5ops are written for x86-64, AArch64 and 64-bit RISC-V alone");
