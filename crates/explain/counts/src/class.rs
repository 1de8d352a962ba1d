//! The class of an x86-64 instruction. Each has exactly one, by what it computes.
//!
//! Arithmetic with an operand in memory is arithmetic. Only an instruction that does nothing but move data
//! from or to memory is a load or a store.

use iced_x86::{FlowControl, Instruction, Mnemonic, OpKind, Register};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Integer,
    FloatingPoint,
    Vector,
    Load,
    Store,
    Branch,
}

/// The classes' names, in their order.
pub(crate) const NAMES: [&str; 6] =
    ["integer", "floating point", "vector", "load", "store", "branch"];

/// The instructions of each class.
pub(crate) type Mix = [u64; NAMES.len()];

/// The mnemonics that only move data start so, after the `v` of the AVX forms.
const MOVES: [&str; 15] = [
    "mov",
    "lddqu",
    "broadcast",
    "pbroadcast",
    "maskmov",
    "pmaskmov",
    "gather",
    "pgather",
    "pmovsx",
    "pmovzx",
    "insert",
    "pinsr",
    "extract",
    "pextr",
    "stos",
];
/// Scalar code copies, clears and masks its numbers with these, though they act on whole 128-bit registers.
const SCALAR_HELPERS: [&str; 8] =
    ["movap", "movup", "andp", "andnp", "orp", "xorp", "movd", "movq"];

impl Class {
    pub(crate) fn of(instruction: &Instruction) -> Self {
        let name = format!("{:?}", instruction.mnemonic()).to_lowercase();
        let name = name.strip_prefix('v').unwrap_or(&name);
        let kinds = Vec::from_iter(instruction.op_kinds());
        let is_memory = |kind: &OpKind| matches!(kind, OpKind::Memory | OpKind::MemoryESRDI);
        let is_move = MOVES.iter().any(|start| name.starts_with(start))
            || ["fld", "fst", "fstp"].contains(&name);
        match instruction.mnemonic() {
            _ if instruction.flow_control() != FlowControl::Next => Self::Branch,
            Mnemonic::Push => Self::Store,
            Mnemonic::Pop => Self::Load,
            _ if is_move && kinds.first().is_some_and(is_memory) => Self::Store,
            _ if (is_move && kinds.iter().any(is_memory)) || name.starts_with("prefetch") => {
                Self::Load
            }
            _ => Self::of_operation(instruction, name),
        }
    }

    fn of_operation(instruction: &Instruction, name: &str) -> Self {
        let registers = (0..instruction.op_count()).map(|operand| instruction.op_register(operand));
        let vectors = Vec::from_iter(registers.filter(|register| register.is_vector_register()));
        let is_scalar = !name.starts_with(['p', 'b'])
            && (name.ends_with("ss") || name.ends_with("sd") || name.ends_with("2si"));
        let is_helper = (SCALAR_HELPERS.iter().any(|start| name.starts_with(start))
            && !name.starts_with("movdq")
            && name != "movddup")
            || (name == "pxor" && vectors.windows(2).all(|pair| pair[0] == pair[1]));
        let is_narrow = vectors.iter().copied().all(Register::is_xmm);
        if vectors.is_empty() && !is_scalar {
            // The x87 unit's mnemonics start with an f.
            return if name.starts_with('f') { Self::FloatingPoint } else { Self::Integer };
        }
        if is_scalar || (is_helper && is_narrow) { Self::FloatingPoint } else { Self::Vector }
    }
}

#[cfg(test)]
mod tests {
    use iced_x86::{Decoder, DecoderOptions};

    use super::Class::{Branch, FloatingPoint, Integer, Load, Store, Vector};
    use super::*;

    #[test]
    fn each_kind_of_instruction_has_its_class() {
        for (text, hex, class) in [
            ("add rax, [rcx]", "480301", Integer),
            ("add [rcx], rax", "480101", Integer),
            ("mov rax, rcx", "4889c8", Integer),
            ("lea rax, [rcx+8]", "488d4108", Integer),
            ("cmovb rax, [rcx]", "480f4201", Integer),
            ("nop dword ptr [rax]", "0f1f00", Integer),
            ("movsxd rax, ecx", "4863c1", Integer),
            ("mulsd xmm0, [rcx]", "f20f5901", FloatingPoint),
            ("vfmadd231ss xmm0, xmm1, xmm2", "c4e271b9c2", FloatingPoint),
            ("cvttsd2si rax, [rcx]", "f2480f2c01", FloatingPoint),
            ("cvtsi2sd xmm0, rax", "f2480f2ac0", FloatingPoint),
            ("movaps xmm0, xmm1", "0f28c1", FloatingPoint),
            ("andpd xmm0, [rcx]", "660f5401", FloatingPoint),
            ("pxor xmm0, xmm0", "660fefc0", FloatingPoint),
            ("fsqrt", "d9fa", FloatingPoint),
            ("mulps xmm0, xmm1", "0f59c1", Vector),
            ("vfmadd231pd ymm0, ymm1, [rcx]", "c4e2f5b801", Vector),
            ("pminsd xmm0, xmm1", "660f3839c1", Vector),
            ("pxor xmm0, xmm1", "660fefc1", Vector),
            ("vxorps ymm0, ymm1, ymm2", "c5f457c2", Vector),
            ("vbroadcastss xmm0, xmm1", "c4e27918c1", Vector),
            ("movdqa xmm0, xmm1", "660f6fc1", Vector),
            ("pmovmskb eax, xmm0", "660fd7c0", Vector),
            ("mov rax, [rcx]", "488b01", Load),
            ("movzx eax, byte ptr [rcx]", "0fb601", Load),
            ("movsd xmm0, [rcx]", "f20f1001", Load),
            ("vbroadcastsd ymm0, [rcx]", "c4e27d1901", Load),
            ("pop rbx", "5b", Load),
            ("mov dword ptr [rcx], 1", "c70101000000", Store),
            ("vmovups [rcx], ymm0", "c5fc1101", Store),
            ("push rbx", "53", Store),
            ("rep stosb", "f3aa", Store),
            ("jne .", "75fe", Branch),
            ("call [rcx]", "ff11", Branch),
            ("ret", "c3", Branch),
        ] {
            let byte = |place| u8::from_str_radix(&hex[place..place + 2], 16).unwrap();
            let bytes = Vec::from_iter((0..hex.len()).step_by(2).map(byte));
            let decoded = Decoder::new(64, &bytes, DecoderOptions::NONE).decode();
            assert_eq!(Class::of(&decoded), class, "{text}");
        }
    }
}
