//! Reports on the hot loops of the running program.

use anyhow::Context;
use cortexbench_clock::{Bench, aliasing};
use cortexbench_probe::HotLoop;
use serde::Serialize;

use crate::running::Running;
use crate::schedule::{Disqualified, Loop};
use crate::x86::{InnerLoop, Instruction, Model, inner_loops};

/// A version of the loop that shows the effect of `restrict`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Aliasing {
    pub(crate) name: String,
    /// The number of instructions in the whole function.
    pub(crate) instructions: usize,
    pub(crate) inner_loops: usize,
    pub(crate) measured_cycles_per_iteration: Option<f64>,
}

pub(crate) struct Suite<'a> {
    model: &'a Model,
    program: Running,
    /// The memory to time the loops on, or `None` if the model is of another processor.
    bench: Option<Bench>,
}

impl<'a> Suite<'a> {
    pub(crate) fn open(model: &'a Model, cells: usize) -> anyhow::Result<Self> {
        Ok(Self {
            model,
            program: Running::open()?,
            bench: model.is_host.then(|| Bench::new(cells)),
        })
    }

    /// The function's main loop is the one that does the most arithmetic for each load, and then
    /// the most in all. The others are remainders and fallbacks.
    pub(crate) fn report(&mut self, hot: &HotLoop) -> anyhow::Result<Loop> {
        let (name, iteration) = (hot.name.clone(), Some(hot.iteration));
        let loops = inner_loops(&self.code(hot)?);
        let merit = |inner: &&InnerLoop| {
            let operations = inner.operations();
            (operations * 1000 / inner.loads().max(1), operations)
        };
        let is_whole = |unroll: f64| unroll % hot.group as f64 == 0.0;
        let candidates = loops.iter().filter(|inner| {
            inner.operations() > 0 && inner.unroll(iteration).is_some_and(is_whole)
        });
        let main = candidates.max_by_key(merit);
        let report = match main {
            Some(main) => main.report(name, self.model, iteration),
            None => {
                let schedule =
                    Err(Disqualified::new("In this build its function has no such loop"));
                Loop { name, code: Vec::new(), schedule, measured: None, share: None }
            }
        };
        Ok(Loop { measured: self.bench.as_mut().map(|bench| bench.measure(hot)), ..report })
    }

    /// Reports on the two versions, and how they differ.
    pub(crate) fn aliasing(&mut self) -> anyhow::Result<(Vec<Loop>, Vec<Aliasing>)> {
        let ([with, without], overlapping) = (aliasing::pair(), aliasing::overlapping());
        let reports = vec![self.report(&with)?, self.report(&without)?];
        let overlapped = self.bench.as_mut().map(|bench| bench.measure(&overlapping));
        let times = reports.iter().map(|report| report.measured).chain([overlapped]);
        let rows = [with, without, overlapping].into_iter().zip(times).map(|(hot, measured)| {
            let code = self.code(&hot)?;
            Ok(Aliasing {
                name: hot.name,
                instructions: code.iter().filter(|instruction| instruction.text != "nop").count(),
                inner_loops: inner_loops(&code).len(),
                measured_cycles_per_iteration: measured.map(|measured| measured.in_l1),
            })
        });
        let rows = rows.collect::<anyhow::Result<_>>()?;
        Ok((reports, rows))
    }

    fn code(&self, hot: &HotLoop) -> anyhow::Result<Vec<Instruction>> {
        let function = self.program.binary.around(self.program.in_file(hot.code));
        self.program
            .binary
            .disassemble(function.with_context(|| format!("{} has no symbol", hot.name))?)
    }
}
