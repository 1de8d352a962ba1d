//! Software-pipeline reports: what limits a loop, in cycles, and what to do about it.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod advice;
mod binary;
mod json;
pub mod llvm;
mod page;
mod profile;
mod running;
mod schedule;
mod suite;
mod ti;
mod x86;

use std::path::Path;

use anyhow::ensure;
use cortexbench_probe::{HotLoop, Iteration, Size};
use cortexbench_results::Folder;
use itertools::Itertools;

use crate::binary::Binary;
pub use crate::profile::Profile;
use crate::running::Running;
use crate::schedule::Loop;
use crate::suite::{Aliasing, Suite};
use crate::x86::{Model, inner_loops};

/// Every file that [`Report::write`] puts in a folder.
pub const FILES: [&str; 3] = ["pipeline.html", "pipeline.md", "pipeline.json"];

/// The bytes of the widest vectors in which a processor adds integers: 64 with AVX-512, 32 with AVX2, or else 16.
pub fn integer_vector_bytes(cpu: &str) -> anyhow::Result<usize> {
    x86::widest_vector(&Model::new(Some(cpu))?.cpu, "add", "i32")
}

/// The reports on some loops.
pub struct Report {
    /// Where the loops come from, in a sentence.
    subject: String,
    /// What the loops leave out.
    remarks: Vec<String>,
    model: Option<Model>,
    loops: Vec<Loop>,
    aliasing: Vec<Aliasing>,
}

impl Report {
    /// Reports on loops of the running program. They are timed too, unless `cpu` is another
    /// processor.
    pub fn of_suite(
        subject: String,
        hot_loops: &[HotLoop],
        size: Size,
        cpu: Option<&str>,
    ) -> anyhow::Result<Self> {
        let model = Model::new(cpu)?;
        let mut suite = Suite::open(&model, size.cells())?;
        let mut loops: Vec<Loop> = hot_loops.iter().map(|hot| suite.report(hot)).try_collect()?;
        let (pair, aliasing) = suite.aliasing()?;
        loops.extend(pair);
        Ok(Self { subject, remarks: Vec::new(), model: Some(model), loops, aliasing })
    }

    /// Reports on the loops in which the running program was most often seen.
    pub fn of_profiles(
        subject: String,
        profiles: &[Profile],
        cpu: Option<&str>,
    ) -> anyhow::Result<Self> {
        let (model, program) = (Model::new(cpu)?, Running::open()?);
        let found = profiles.iter().map(|profile| profile.hot_loops(&program, &model));
        let (loops, remarks): (Vec<_>, _) = found.process_results(|found| found.unzip())?;
        Ok(Self {
            subject,
            remarks,
            model: Some(model),
            loops: loops.concat(),
            aliasing: Vec::new(),
        })
    }

    /// Reports on every innermost loop of a function, whose source iterations have so many `flops`.
    pub fn of_function(
        path: &Path,
        symbol: &str,
        flops: Option<usize>,
        cpu: Option<&str>,
    ) -> anyhow::Result<Self> {
        let (model, binary) = (Model::new(cpu)?, Binary::open(path)?);
        let function = binary.named(symbol)?;
        let (name, inner) = (&function.name, inner_loops(&binary.disassemble(function)?));
        ensure!(
            !inner.is_empty(),
            "{name} has no loop. It may have been unrolled away, or be in a function that this one calls"
        );
        let loops = inner.iter().map(|inner| {
            let name = format!("{name}+{:#x}", inner.offset);
            inner.report(name, &model, flops.map(Iteration::Operations))
        });
        Ok(Self {
            subject: format!("The innermost loops of {name}, in {}.", path.display()),
            remarks: Vec::new(),
            loops: loops.collect(),
            model: Some(model),
            aliasing: Vec::new(),
        })
    }

    /// Reports on the loops of a listing from TI's C6000 compiler.
    pub fn of_ti_listing(path: &Path) -> anyhow::Result<Self> {
        let subject = format!("The loops of {}, as TI's compiler scheduled them.", path.display());
        Ok(Self {
            subject,
            remarks: Vec::new(),
            model: None,
            loops: ti::read(path)?,
            aliasing: Vec::new(),
        })
    }

    /// Writes the pages and the JSON.
    pub fn write(&self, folder: &Folder) -> anyhow::Result<()> {
        self.page(true).save(folder, "pipeline")?;
        Ok(folder.write("pipeline.json", self.to_json())?)
    }

    /// All but the annotated assembly.
    pub fn to_terminal(&self) -> String {
        self.page(false).to_terminal()
    }
}
