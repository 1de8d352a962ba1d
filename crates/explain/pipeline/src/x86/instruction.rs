//! What one instruction reads, writes and computes.

use iced_x86::{InstructionInfoFactory, Mnemonic, OpAccess, OpKind, Register, UsedMemory};

#[derive(Clone, Debug)]
pub(crate) struct Instruction {
    pub(crate) decoded: iced_x86::Instruction,
    /// The instruction in Intel's syntax.
    pub(crate) text: String,
    /// Whole registers, such as `rax` for `eax` and `zmm0` for `xmm0`.
    pub(crate) reads: Vec<Register>,
    pub(crate) writes: Vec<Register>,
    pub(crate) memory: Vec<UsedMemory>,
}

/// The arithmetic of one instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arithmetic {
    /// A multiply-add is two. Of integers, only the dot products count.
    pub(crate) operations: usize,
    pub(crate) multiplies: bool,
    pub(crate) element_bytes: usize,
    /// The bytes of all the lanes that it computes.
    pub(crate) bytes: usize,
}

pub(super) fn is_read(access: OpAccess) -> bool {
    use OpAccess::{CondRead, Read, ReadCondWrite, ReadWrite};
    matches!(access, Read | CondRead | ReadWrite | ReadCondWrite)
}

pub(super) fn is_write(access: OpAccess) -> bool {
    use OpAccess::{CondWrite, ReadCondWrite, ReadWrite, Write};
    matches!(access, Write | CondWrite | ReadWrite | ReadCondWrite)
}

impl Instruction {
    pub(crate) fn new(decoded: iced_x86::Instruction, text: String) -> Self {
        let mut factory = InstructionInfoFactory::new();
        let info = factory.info(&decoded);
        let registers = |wanted: fn(OpAccess) -> bool| {
            let used = info.used_registers().iter().filter(|used| wanted(used.access()));
            used.map(|used| used.register().full_register()).collect()
        };
        Self {
            decoded,
            // LLVM cannot read back its own spelling of the long forms.
            text: if decoded.mnemonic() == Mnemonic::Nop { "nop".to_owned() } else { text },
            // A conditional move passes on the old value, so it waits for it.
            reads: registers(|access| is_read(access) || access == OpAccess::CondWrite),
            writes: registers(is_write),
            memory: info.used_memory().to_vec(),
        }
    }

    /// The text as an assembler takes it, which has a label where a jump has an address.
    pub(super) fn assembly(&self) -> String {
        match self.text.rsplit_once(' ') {
            Some((jump, _)) if self.decoded.op0_kind() == OpKind::NearBranch64 => {
                format!("{jump} target")
            }
            _ => self.text.clone(),
        }
    }

    /// Whether it fuses with the next instruction. Only the pairs that every core fuses are
    /// counted.
    pub(super) fn fuses_with(&self, next: &Self) -> bool {
        matches!(self.decoded.mnemonic(), Mnemonic::Cmp | Mnemonic::Test)
            && self.memory.is_empty()
            && next.decoded.is_jcc_short_or_near()
    }

    pub(super) fn loads(&self) -> impl Iterator<Item = &UsedMemory> {
        self.memory.iter().filter(|memory| is_read(memory.access()))
    }

    pub(super) fn is_address(&self, register: Register) -> bool {
        let mut parts = self.memory.iter().flat_map(|memory| [memory.base(), memory.index()]);
        parts.any(|part| part.full_register() == register)
    }

    /// The bytes of its widest vector register.
    pub(super) fn vector_bytes(&self) -> Option<usize> {
        let operands = 0..self.decoded.op_count();
        let registers = operands.filter(|&index| self.decoded.op_kind(index) == OpKind::Register);
        let registers = registers.map(|index| self.decoded.op_register(index));
        registers.filter(|register| register.is_vector_register()).map(Register::size).max()
    }

    /// Its mnemonic, without the `v` of the AVX forms.
    pub(super) fn name(&self) -> &str {
        let name = self.text.split(' ').next().unwrap_or_default();
        name.strip_prefix('v').unwrap_or(name)
    }

    /// The name of a floating-point instruction, without the letters for its type.
    pub(super) fn float_stem(&self) -> Option<&str> {
        ["ss", "sd", "ps", "pd"].into_iter().find_map(|suffix| self.name().strip_suffix(suffix))
    }

    /// Describes its arithmetic, if that is on floating point or on vectors of integers.
    pub(super) fn arithmetic(&self) -> Option<Arithmetic> {
        let register = self.vector_bytes()?;
        let name = self.name();
        if matches!(name, "pdpwssd" | "pmaddwd") {
            let (operations, bytes) = (register, register);
            return Some(Arithmetic { operations, multiplies: true, element_bytes: 2, bytes });
        }
        if ["padd", "psub", "pmul", "pmin", "pmax"].iter().any(|stem| name.starts_with(stem)) {
            let (element_bytes, multiplies) =
                (self.decoded.memory_size().element_size(), name.starts_with("pmul"));
            return Some(Arithmetic { operations: 0, multiplies, element_bytes, bytes: register });
        }
        let (stem, suffix) = name.split_at_checked(name.len().checked_sub(2)?)?;
        let (element_bytes, bytes) = match suffix {
            "ss" => (4, 4),
            "sd" => (8, 8),
            "ps" => (4, register),
            "pd" => (8, register),
            _ => return None,
        };
        let fused = stem.starts_with("fm") || stem.starts_with("fnm");
        let plain = matches!(stem, "add" | "sub" | "addsub" | "mul" | "div" | "sqrt");
        (fused || plain).then_some(Arithmetic {
            operations: bytes / element_bytes * (1 + usize::from(fused)),
            multiplies: fused || stem == "mul",
            element_bytes,
            bytes,
        })
    }
}
