//! Where a loop's loads and stores go, as linear forms in the registers at the top of its body.

use std::collections::{BTreeMap, HashMap};

use iced_x86::{Mnemonic, OpKind, Register};

use super::Instruction;
use super::instruction::{is_read, is_write};

/// An address of the form constant + Σ factor · register.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    pub(super) terms: BTreeMap<Register, i64>,
    pub(super) constant: i64,
}

impl Linear {
    fn constant(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    fn register(register: Register) -> Self {
        Self { terms: [(register, 1)].into(), constant: 0 }
    }

    /// Computes self + factor · other.
    pub(super) fn plus(mut self, factor: i64, other: &Self) -> Self {
        self.constant = self.constant.wrapping_add(factor.wrapping_mul(other.constant));
        for (&register, &weight) in &other.terms {
            let term = self.terms.entry(register).or_default();
            *term = term.wrapping_add(factor.wrapping_mul(weight));
        }
        self.terms.retain(|_, weight| *weight != 0);
        self
    }

    pub(super) fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }
}

/// A load or store whose address moves by the same `stride` on every pass.
#[derive(Clone, Debug)]
pub(super) struct Access {
    pub(super) instruction: usize,
    pub(super) loads: bool,
    pub(super) stores: bool,
    pub(super) bytes: usize,
    pub(super) address: Linear,
    pub(super) stride: Linear,
}

impl Access {
    pub(super) fn is_strided(&self) -> bool {
        self.stride.as_constant().is_none()
    }
}

pub(super) struct Addresses {
    pub(super) accesses: Vec<Access>,
    /// Whether there are others, whose addresses move in no such way.
    pub(super) has_indirect: bool,
    /// The registers that the body writes. `None` is a value that is not linear.
    written: HashMap<Register, Option<Linear>>,
}

impl Addresses {
    pub(super) fn of(body: &[Instruction]) -> Self {
        let mut state = Self { accesses: Vec::new(), has_indirect: false, written: HashMap::new() };
        let mut seen = Vec::new();
        for (index, instruction) in body.iter().enumerate() {
            for memory in &instruction.memory {
                let (base, scaled) = (memory.base(), memory.index());
                let address = state.sum(base, scaled, memory.scale(), memory.displacement());
                seen.extend(address.map(|address| (index, memory, address)));
            }
            let result = state.result(&instruction.decoded);
            state.written.extend(instruction.writes.iter().map(|&register| (register, None)));
            if result.is_some() {
                state.written.insert(instruction.decoded.op0_register().full_register(), result);
            }
        }
        let accesses = seen.into_iter().filter_map(|(instruction, memory, address)| {
            let stride =
                address.terms.iter().try_fold(Linear::default(), |sum, (&register, &factor)| {
                    Some(sum.plus(factor, &state.step(register)?))
                })?;
            let (loads, stores) = (is_read(memory.access()), is_write(memory.access()));
            let bytes = memory.memory_size().size();
            Some(Access { instruction, loads, stores, bytes, address, stride })
        });
        state.accesses = accesses.collect();
        let operands: usize = body.iter().map(|instruction| instruction.memory.len()).sum();
        state.has_indirect = state.accesses.len() < operands;
        state
    }

    /// What each pass adds to a register, if that is always the same.
    pub(super) fn step(&self, register: Register) -> Option<Linear> {
        let step = self.value(register)?.plus(-1, &Linear::register(register));
        step.terms.keys().all(|term| !self.written.contains_key(term)).then_some(step)
    }

    fn value(&self, register: Register) -> Option<Linear> {
        match register.full_register() {
            Register::None => Some(Linear::default()),
            _ if !register.is_gpr32() && !register.is_gpr64() => None,
            whole => self.written.get(&whole).cloned().unwrap_or(Some(Linear::register(whole))),
        }
    }

    fn sum(&self, base: Register, index: Register, scale: u32, offset: u64) -> Option<Linear> {
        let start = Linear::constant(offset.cast_signed()).plus(1, &self.value(base)?);
        Some(start.plus(scale.into(), &self.value(index)?))
    }

    /// What an instruction leaves in its first operand, if that is a register and the value linear.
    fn result(&self, decoded: &iced_x86::Instruction) -> Option<Linear> {
        let operand = |index| match decoded.op_kind(index) {
            OpKind::Register => self.value(decoded.op_register(index)),
            _ => Some(Linear::constant(decoded.try_immediate(index).ok()?.cast_signed())),
        };
        let times = |factor, index| Some(Linear::default().plus(factor, &operand(index)?));
        if !decoded.op0_register().is_gpr32() && !decoded.op0_register().is_gpr64() {
            return None;
        }
        match decoded.mnemonic() {
            Mnemonic::Mov | Mnemonic::Movsxd => operand(1),
            Mnemonic::Add => Some(operand(0)?.plus(1, &operand(1)?)),
            Mnemonic::Sub => Some(operand(0)?.plus(-1, &operand(1)?)),
            Mnemonic::Inc => Some(operand(0)?.plus(1, &Linear::constant(1))),
            Mnemonic::Dec => Some(operand(0)?.plus(-1, &Linear::constant(1))),
            Mnemonic::Shl => times(1 << (operand(1)?.as_constant()? & 63), 0),
            Mnemonic::Imul if decoded.op_count() == 3 => times(operand(2)?.as_constant()?, 1),
            Mnemonic::Lea => self.sum(
                decoded.memory_base(),
                decoded.memory_index(),
                decoded.memory_index_scale(),
                decoded.memory_displacement64(),
            ),
            _ => None,
        }
    }
}
