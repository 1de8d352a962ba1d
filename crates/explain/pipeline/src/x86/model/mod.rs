//! LLVM's model of a processor, as llvm-mca reports it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Instruction;
use crate::llvm::Tool;
use cortexbench_clock::{
    addition_latency, dispatch_width, multiplication_latency, wide_multiply_adds,
};

const TRIPLE: &str = "-mtriple=x86_64-unknown-linux-gnu";

/// Each probe is for a load of one size into a vector, or for one into a general register. It has
/// an addition with a memory operand, the same without, and the load alone, which show the load's
/// cycles and ports.
const PROBES: [(Option<usize>, [&str; 3]); 5] = [
    (None, ["add rax, [rcx]", "add rax, rcx", "mov rax, [rcx]"]),
    (Some(8), ["addss xmm0, [rcx]", "addss xmm0, xmm1", "movss xmm0, [rcx]"]),
    (Some(16), ["addps xmm0, [rcx]", "addps xmm0, xmm1", "movups xmm0, [rcx]"]),
    (Some(32), ["vaddps ymm0, ymm0, [rcx]", "vaddps ymm0, ymm0, ymm1", "vmovups ymm0, [rcx]"]),
    (Some(64), ["vaddps zmm0, zmm0, [rcx]", "vaddps zmm0, zmm0, zmm1", "vmovups zmm0, [rcx]"]),
];

pub(crate) struct Model {
    mca: Tool,
    pub(crate) cpu: String,
    pub(crate) is_host: bool,
    pub(super) vector_bytes: usize,
    load_cycles: BTreeMap<Option<usize>, u32>,
    pub(super) load_ports: BTreeSet<String>,
    pub(crate) corrections: Vec<Correction>,
    /// The instructions that enter the core in a cycle, if the clock says otherwise than LLVM.
    pub(crate) dispatch: Option<Correction>,
    /// The 512-bit multiply-adds in a cycle, if by the clock they are as many as LLVM has for 256 bits.
    pub(crate) wide_multiply_adds: Option<Correction>,
}

/// A latency or a rate that this processor does not share with LLVM's model, which may be of an older one.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Correction {
    /// For a latency this is `add` or `mul`, in floating point. For a rate it is `dispatch` or `fma512`.
    pub(crate) operation: &'static str,
    pub(crate) llvm: u32,
    pub(crate) measured: u32,
}

impl Correction {
    /// A measurement that is near no whole number was disturbed, and changes nothing.
    fn new(operation: &'static str, llvm: u32, found: f64) -> Option<Self> {
        let measured = found.round() as u32;
        let is_whole = (found - found.round()).abs() < 0.25;
        (is_whole && measured > 0 && measured != llvm).then_some(Self { operation, llvm, measured })
    }

    /// It is measured on scalars, and some cores run 64-byte vectors on other units.
    fn applies_to(&self, instruction: &Instruction) -> bool {
        let stem = instruction.float_stem().map(|stem| if stem == "sub" { "add" } else { stem });
        stem == Some(self.operation) && instruction.vector_bytes() <= Some(32)
    }
}

/// llvm-mca's view of a block that is run over and over.
pub(super) struct Block {
    pub(super) throughput: f64,
    pub(super) dispatch_width: f64,
    pub(super) ports: Vec<String>,
    pub(super) instructions: Vec<Timing>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Timing {
    pub(super) latency: u32,
    pub(super) num_micro_opcodes: u32,
    /// Its cycles on each port.
    #[serde(skip)]
    pub(super) pressure: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Pressure {
    instruction_index: usize,
    resource_index: usize,
    resource_usage: f64,
}

impl Model {
    /// The model of this machine, unless another processor is named.
    pub(crate) fn new(cpu: Option<&str>) -> anyhow::Result<Self> {
        let mca = Tool::find("llvm-mca")?;
        // A tool that cannot run would look like one with no model.
        mca.run(["--version"], "").context("llvm-mca is installed, but does not run")?;
        let host = mca.about("Host CPU:").filter(|_| cfg!(target_arch = "x86_64"));
        let cpu = cpu.filter(|&cpu| cpu != "native").or(host.as_deref());
        let cpu = cpu.context("this is no x86-64 machine; name a processor with --mcpu")?;
        let mut model = Self {
            mca,
            cpu: cpu.to_owned(),
            is_host: host.as_deref() == Some(cpu),
            vector_bytes: 0,
            load_cycles: BTreeMap::new(),
            load_ports: BTreeSet::new(),
            corrections: Vec::new(),
            dispatch: None,
            wide_multiply_adds: None,
        };
        if !model.analyse(["nop"]).is_ok_and(|_| !cpu.is_empty()) {
            let version = model.mca.version();
            bail!(
                "llvm-mca {version} has no model of a processor called {cpu:?}. Install a newer \
                 LLVM, or give --mcpu one such as znver3 or skylake; `llc -march=x86-64 -mcpu=help` lists them"
            );
        }
        model.vector_bytes = widest_vector(cpu, "fadd", "float")?;
        for (size, probe) in
            PROBES.into_iter().filter(|&(size, _)| size <= Some(model.vector_bytes))
        {
            let Block { ports, instructions, .. } = model.analyse(probe)?;
            let share = instructions[0].latency.saturating_sub(instructions[1].latency);
            model.load_cycles.insert(size, share);
            let used = ports.into_iter().zip(&instructions[2].pressure).filter(|(_, c)| **c > 0.0);
            model.load_ports.extend(used.map(|(port, _)| port));
        }
        if model.is_host {
            model.correct("add", addition_latency())?;
            model.correct("mul", multiplication_latency())?;
            dispatch_width().map(|width| model.correct_dispatch(width)).transpose()?;
            let wide = wide_multiply_adds().filter(|_| model.vector_bytes == 64);
            wide.map(|rate| model.correct_wide_multiply_adds(rate)).transpose()?;
        }
        Ok(model)
    }

    fn correct(&mut self, operation: &'static str, cycles: f64) -> anyhow::Result<()> {
        let llvm = self.analyse([format!("{operation}ss xmm0, xmm1")])?.instructions[0].latency;
        self.corrections.extend(Correction::new(operation, llvm, cycles));
        Ok(())
    }

    fn correct_dispatch(&mut self, width: f64) -> anyhow::Result<()> {
        self.dispatch =
            Correction::new("dispatch", self.analyse(["nop"])?.dispatch_width as u32, width);
        Ok(())
    }

    fn correct_wide_multiply_adds(&mut self, rate: f64) -> anyhow::Result<()> {
        let [narrow, wide] = ["ymm", "zmm"].map(|register| {
            let block =
                self.analyse([format!("vfmadd231ps {register}0, {register}1, {register}2")]);
            block.map(|block| block.throughput.recip().round() as u32)
        });
        let (narrow, correction) = (narrow?, Correction::new("fma512", wide?, rate));
        self.wide_multiply_adds = correction.filter(|correction| correction.measured == narrow);
        Ok(())
    }

    /// The rates that the clock has corrected.
    pub(crate) fn rates(&self) -> Vec<Correction> {
        self.dispatch.into_iter().chain(self.wide_multiply_adds).collect()
    }

    pub(crate) fn version(&self) -> u32 {
        self.mca.version()
    }

    /// The load's share of the latency of an instruction that loads so many bytes of vector.
    pub(super) fn load_cycles(&self, vector_bytes: Option<usize>) -> u32 {
        self.load_cycles.range(vector_bytes..).next().map_or(0, |(_, &cycles)| cycles)
    }

    /// Processors fuse a comparison with the jump that follows it. llvm-mca does not, so it is shown
    /// only the jump, and the comparison costs nothing.
    pub(super) fn analyse_loop(&self, body: &[Instruction]) -> anyhow::Result<Block> {
        let fused = body.iter().tuple_windows().positions(|(this, next)| this.fuses_with(next));
        let fused = fused.collect_vec();
        let shown = body.iter().enumerate().filter(|(index, _)| !fused.contains(index));
        let mut block =
            self.analyse(shown.map(|(_, instruction)| self.as_modelled(instruction)))?;
        for index in fused {
            let pressure = vec![0.0; block.ports.len()];
            block.instructions.insert(index, Timing { latency: 0, num_micro_opcodes: 0, pressure });
        }
        for (instruction, timing) in body.iter().zip(&mut block.instructions) {
            if let Some(correction) = self.corrections.iter().find(|c| c.applies_to(instruction)) {
                timing.latency =
                    (timing.latency + correction.measured).saturating_sub(correction.llvm);
            }
        }
        if let Some(Correction { measured, .. }) = self.dispatch {
            // The width is of whole instructions, and Intel's models count an access to memory apart.
            let timings = body.iter().zip(&mut block.instructions);
            for (_, timing) in
                timings.filter(|(i, timing)| !i.memory.is_empty() && timing.num_micro_opcodes > 1)
            {
                timing.num_micro_opcodes -= 1;
            }
            let slots: u32 = block.instructions.iter().map(|timing| timing.num_micro_opcodes).sum();
            block.dispatch_width = measured.into();
            block.throughput = block.throughput.max(f64::from(slots) / block.dispatch_width);
        }
        Ok(block)
    }

    /// Where the core multiplies 512 bits as often as 256, llvm-mca is shown such arithmetic in its narrower form.
    fn as_modelled(&self, instruction: &Instruction) -> String {
        let is_wide = instruction.arithmetic().is_some_and(|arithmetic| arithmetic.bytes == 64);
        if !is_wide || self.wide_multiply_adds.is_none() {
            return instruction.assembly();
        }
        let halves = [("zmm", "ymm"), ("1to8", "1to4"), ("1to16", "1to8")];
        halves
            .into_iter()
            .fold(instruction.assembly(), |text, (wide, narrow)| text.replace(wide, narrow))
    }

    fn analyse(
        &self,
        lines: impl IntoIterator<Item = impl std::fmt::Display>,
    ) -> anyhow::Result<Block> {
        let lines = lines.into_iter().collect_vec();
        let source = format!(".intel_syntax noprefix\n{}\n", lines.iter().format("\n"));
        // A measured width is applied afterwards, so llvm-mca gets one that limits nothing. Zero is its own.
        let dispatch = if self.dispatch.is_some() { "-dispatch=32" } else { "-dispatch=0" };
        let json =
            self.mca.run([TRIPLE, &format!("-mcpu={}", self.cpu), dispatch, "--json"], source)?;
        let block = parse(&json).context("cannot read llvm-mca's report")?;
        if block.instructions.len() != lines.len() {
            bail!("llvm-mca {} cannot read every instruction", self.mca.version());
        }
        Ok(block)
    }
}

fn parse(json: &str) -> anyhow::Result<Block> {
    let report: serde_json::Value = serde_json::from_str(json)?;
    let region = &report["CodeRegions"][0];
    let ports = Vec::<String>::deserialize(&report["TargetInfo"]["Resources"])?;
    let mut instructions =
        Vec::<Timing>::deserialize(&region["InstructionInfoView"]["InstructionList"])?;
    instructions.iter_mut().for_each(|timing| timing.pressure = vec![0.0; ports.len()]);
    // The row after the last instruction is the total.
    for cell in
        Vec::<Pressure>::deserialize(&region["ResourcePressureView"]["ResourcePressureInfo"])?
    {
        let timing = instructions.get_mut(cell.instruction_index);
        if let Some(cycles) = timing.and_then(|t| t.pressure.get_mut(cell.resource_index)) {
            *cycles = cell.resource_usage;
        }
    }
    // The units of a group are numbered by a raw byte, as in "Zn3Load.\0".
    let numbered =
        |letter: char| if letter < ' ' { (letter as u8).to_string() } else { letter.into() };
    Ok(Block {
        throughput: f64::deserialize(&region["SummaryView"]["BlockRThroughput"])?,
        dispatch_width: f64::deserialize(&region["SummaryView"]["DispatchWidth"])?,
        ports: ports.iter().map(|port| port.chars().map(numbered).collect()).collect(),
        instructions,
    })
}

/// The bytes of the widest addition of such elements. llvm-mca accepts some instructions that a processor lacks, so the code generator is asked.
pub(crate) fn widest_vector(cpu: &str, addition: &str, element: &str) -> anyhow::Result<usize> {
    let double = format!(
        r#"define <16 x {element}> @double(<16 x {element}> %x) "min-legal-vector-width"="512" {{
            %sum = {addition} <16 x {element}> %x, %x
            ret <16 x {element}> %sum
        }}"#
    );
    let code = Tool::find("llc")?.run([TRIPLE, &format!("-mcpu={cpu}")], double)?;
    let code = code.lines().filter(|line| line.contains("add")).join("\n");
    let widest = [("zmm", 64), ("ymm", 32)].into_iter().find(|(name, _)| code.contains(name));
    Ok(widest.map_or(16, |(_, bytes)| bytes))
}

#[cfg(test)]
mod tests;
