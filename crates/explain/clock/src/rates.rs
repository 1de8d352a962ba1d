//! How many instructions this core takes on in a cycle. Each rate is `None` where it cannot be measured.

#[cfg(target_arch = "x86_64")]
use {crate::cycles::rate, std::arch::asm};

#[cfg(target_arch = "x86_64")]
const PASSES: usize = 200;

/// The instructions that enter the core in a cycle. They wait for nothing and are spread over the units, so
/// that no unit is full.
pub fn dispatch_width() -> Option<f64> {
    #[cfg(target_arch = "x86_64")]
    return Some(rate(|| {
        let cell = 0_u64;
        for _ in 0..PASSES {
            // SAFETY: it reads one local, and changes only registers that a call may change.
            unsafe {
                asm!(
                    ".rept 16",
                    "xor eax, eax", "xorps xmm0, xmm0", "mov rsi, [rdi]", "xor ecx, ecx",
                    "xorps xmm1, xmm1", "mov r8, [rdi]", "xor edx, edx", "xorps xmm2, xmm2",
                    ".endr",
                    in("rdi") &raw const cell, clobber_abi("C"), options(nostack, readonly),
                );
            }
        }
        // The count and its jump are one more.
        PASSES * (16 * 8 + 1)
    }));
    #[cfg(not(target_arch = "x86_64"))]
    None
}

/// The multiply-adds of 512-bit vectors that start in a cycle.
pub fn wide_multiply_adds() -> Option<f64> {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx512f").then(|| {
        rate(|| {
            // SAFETY: the processor has AVX-512, and it changes only registers that a call may change.
            unsafe {
                asm!(
                    "vzeroall",
                    "2:",
                    ".irp sum, 1,2,3,4,5,6,7,8,9,10,11,12",
                    "vfmadd231ps zmm\\sum, zmm0, zmm0",
                    ".endr",
                    "dec rdi",
                    "jnz 2b",
                    "vzeroupper",
                    inout("rdi") 10 * PASSES => _, clobber_abi("C"), options(nostack, nomem),
                );
            }
            10 * PASSES * 12
        })
    });
    #[cfg(not(target_arch = "x86_64"))]
    None
}
