//! The schedule of a loop of x86-64 code.
//!
//! llvm-mca gives latencies and the resource bound. The carried bound comes from the dependence
//! graph, and ii is the larger of the two, which an out-of-order core comes close to.

mod addresses;
mod dependencies;
mod instruction;
mod loops;
mod model;

use anyhow::{bail, ensure};
use cortexbench_probe::Iteration;
use itertools::Itertools;

use self::addresses::{Access, Addresses};
use self::dependencies::{Dependencies, Edge, Latency};
use self::instruction::Arithmetic;
pub(crate) use self::instruction::Instruction;
pub(crate) use self::loops::{InnerLoop, inner_loops};
use self::model::Block;
pub(crate) use self::model::{Correction, Model, widest_vector};
use crate::schedule::{Carrier, Disqualified, Line, Loop, Schedule, Unit, Width};

const MAX_INSTRUCTIONS: usize = 1000;

impl InnerLoop {
    /// With no `iteration`, a source iteration is one element of an array that the loop walks.
    pub(crate) fn report(&self, name: String, model: &Model, iteration: Option<Iteration>) -> Loop {
        let lines = self.body.iter().map(|i| Line { text: i.text.clone(), ..Line::default() });
        let mut code = lines.collect_vec();
        let schedule = self.schedule(model, iteration, &mut code);
        let schedule = schedule.map_err(|why| Disqualified::new(format!("{why:#}")));
        Loop { name, code, schedule, measured: None, share: None }
    }

    /// Counts the source iterations in the body.
    pub(crate) fn unroll(&self, iteration: Option<Iteration>) -> Option<f64> {
        let accesses = Addresses::of(&self.body).accesses;
        let strided = accesses.iter().filter(|access| access.is_strided() && access.loads);
        let (body, one) = match iteration {
            Some(Iteration::Operations(count)) if self.operations() > 0 => {
                (self.operations(), count)
            }
            Some(Iteration::StridedBytes(bytes)) => (strided.map(|load| load.bytes).sum(), bytes),
            _ => self.advance(&accesses)?,
        };
        // A remainder means idle lanes, or another kind of iteration.
        (body > 0 && body % one == 0).then(|| (body / one) as f64)
    }

    pub(crate) fn operations(&self) -> usize {
        self.arithmetic().map(|arithmetic| arithmetic.operations).sum()
    }

    pub(crate) fn loads(&self) -> usize {
        self.body.iter().flat_map(Instruction::loads).count()
    }

    fn arithmetic(&self) -> impl Iterator<Item = Arithmetic> {
        self.body.iter().filter_map(Instruction::arithmetic)
    }

    /// The bytes of a pass and of an element, if the arrays that are walked whole agree on them.
    fn advance(&self, accesses: &[Access]) -> Option<(usize, usize)> {
        let arrays = accesses.iter().into_group_map_by(|access| &access.address.terms);
        let whole = arrays.into_values().filter_map(|array| {
            let stride = array[0].stride.as_constant()?.unsigned_abs() as usize;
            let places = array.iter().unique_by(|access| access.address.constant);
            let element = self.element_bytes(array[0])?;
            let touched: usize = places.map(|access| access.bytes).sum();
            (element > 0 && (1..=touched).contains(&stride)).then_some((stride, element))
        });
        whole.dedup_by(|a, b| a.0 * b.1 == b.0 * a.1).exactly_one().ok()
    }

    /// The size of an element of the array that is accessed. Pointers and indices have their own,
    /// whatever the arithmetic is done in.
    fn element_bytes(&self, access: &Access) -> Option<usize> {
        let instruction = &self.body[access.instruction];
        let name = instruction.name();
        if instruction.vector_bytes().is_none() {
            return Some(access.bytes);
        }
        if ["cvt", "pmovsx", "pmovzx"].iter().any(|widening| name.starts_with(widening)) {
            return Some(instruction.decoded.memory_size().element_size());
        }
        // A plain move does not say what it moves.
        let is_scalar = name.ends_with("ss") || name.ends_with("sd");
        let is_gathered = |i: &Instruction| i.decoded.is_vsib();
        match self.arithmetic().map(|arithmetic| arithmetic.element_bytes).all_equal_value() {
            _ if is_scalar && self.arithmetic().all(|a| a.bytes == a.element_bytes) => {
                Some(access.bytes)
            }
            // It may hold the indices.
            _ if instruction.float_stem().is_none() && self.body.iter().any(is_gathered) => None,
            found => found.ok(),
        }
    }

    /// Finds the loop's schedule, and annotates the `code`.
    fn schedule(
        &self,
        model: &Model,
        iteration: Option<Iteration>,
        code: &mut [Line],
    ) -> anyhow::Result<Schedule> {
        let body = &self.body;
        if let Some(obstacle) = self.obstacle {
            bail!(obstacle);
        }
        ensure!(body.len() <= MAX_INSTRUCTIONS, "Loop has over {MAX_INSTRUCTIONS} instructions");
        let widest = body.iter().filter_map(Instruction::vector_bytes).max().unwrap_or(0);
        let possible = model.vector_bytes;
        ensure!(widest <= possible, "Loop uses {widest}-byte vectors, which {} lacks", model.cpu);

        let block = model.analyse_loop(body)?;
        let addresses = Addresses::of(body);
        let dependencies = Dependencies::new(body, &addresses, latencies(body, &block, model));
        let (carried_bound, chain) = dependencies.slowest_cycle();
        chain.iter().for_each(|edge| code[edge.to].on_chain = true);
        for (line, timing) in code.iter_mut().zip(&block.instructions) {
            let used = block.ports.iter().zip(&timing.pressure).filter(|(_, c)| **c >= 0.05);
            line.units = used.map(|(port, _)| port.clone()).collect();
            line.latency = Some(timing.latency);
        }

        let ii = carried_bound.max(block.throughput);
        let units = units(body, &block, model);
        let loads = body.iter().flat_map(Instruction::loads).map(|load| load.memory_size().size());
        let width = |used| Width { used, possible };
        Ok(Schedule {
            carried_bound,
            carrier: carrier(body, &addresses, &chain),
            resource_bound: block.throughput,
            unrolled_bound: unrolled_bound(body, &addresses, &block),
            ii,
            unroll: self.unroll(iteration),
            in_flight: Some((dependencies.critical_path() as f64 / ii).ceil().max(1.0) as u32),
            loads: loads.max().map(width),
            arithmetic: self.arithmetic().map(|arithmetic| arithmetic.bytes).max().map(width),
            strided: addresses.accesses.iter().any(Access::is_strided),
            indirect: addresses.has_indirect,
            units,
        })
    }
}

fn latencies(body: &[Instruction], block: &Block, model: &Model) -> Vec<Latency> {
    let latencies = body.iter().zip(&block.instructions).map(|(instruction, timing)| {
        let load = instruction.loads().next().map_or(0, |load| {
            let scalar = instruction.vector_bytes() == Some(16) && load.memory_size().size() <= 8;
            model.load_cycles(if scalar { Some(8) } else { instruction.vector_bytes() })
        });
        let from_register = timing.latency.saturating_sub(load).max(timing.latency.min(1));
        Latency { from_address: timing.latency, from_register }
    });
    latencies.collect()
}

fn carrier(body: &[Instruction], addresses: &Addresses, chain: &[Edge]) -> Option<Carrier> {
    let counts = |edge: &Edge| body[edge.to].writes.iter().any(|&r| addresses.step(r).is_some());
    let chases = |edge: &Edge| body[edge.from].writes.iter().any(|&r| body[edge.to].is_address(r));
    match chain {
        [] => None,
        _ if chain.iter().any(|edge| edge.through_memory) => Some(Carrier::Memory),
        _ if chain.iter().any(counts) => Some(Carrier::Counter),
        _ if chain.iter().any(chases) => Some(Carrier::Pointer),
        _ => Some(Carrier::Accumulator),
    }
}

/// The ports that the loop uses, and dispatch as one more.
fn units(body: &[Instruction], block: &Block, model: &Model) -> Vec<Unit> {
    let ports = block.ports.iter().enumerate().map(|(port, name)| {
        let cycles = |wanted: fn(&Instruction) -> bool| {
            let timings = body.iter().zip(&block.instructions).filter(|(i, _)| wanted(i));
            timings.map(|(_, timing)| timing.pressure[port]).sum()
        };
        let multiplies = |i: &Instruction| i.arithmetic().is_some_and(|a| a.multiplies);
        let can_load = model.load_ports.contains(name);
        let multiplying = if can_load { 0.0 } else { cycles(multiplies) };
        let loads = can_load && cycles(|i| i.loads().next().is_some()) > 0.0;
        Unit { name: name.clone(), busy: cycles(|_| true), multiplying, loads }
    });
    let micro_ops: u32 = block.instructions.iter().map(|timing| timing.num_micro_opcodes).sum();
    let busy = f64::from(micro_ops) / block.dispatch_width;
    let dispatch = Unit { name: "dispatch".to_owned(), busy, multiplying: 0.0, loads: false };
    ports.filter(|unit| unit.busy >= 0.005).chain([dispatch]).collect()
}

/// The resource bound without the counting and branching that unrolled passes would share.
fn unrolled_bound(body: &[Instruction], addresses: &Addresses, block: &Block) -> f64 {
    let counts = |instruction: &Instruction| {
        let mut registers = instruction.reads.iter().chain(&instruction.writes);
        instruction.memory.is_empty() && registers.all(|&r| addresses.step(r).is_some())
    };
    let work = body.iter().zip(&block.instructions).filter(|(i, _)| !counts(i));
    let work = work.map(|(_, timing)| timing).collect_vec();
    let micro_ops: u32 = work.iter().map(|timing| timing.num_micro_opcodes).sum();
    let ports = (0..block.ports.len()).map(|port| work.iter().map(|t| t.pressure[port]).sum());
    ports.fold(f64::from(micro_ops) / block.dispatch_width, f64::max)
}
