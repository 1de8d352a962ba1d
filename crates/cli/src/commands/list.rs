//! `list`: what can be run here.

use std::process::ExitCode;

use cortexbench_datasets::{FAMILIES, Family};
use cortexbench_harness::Launch;
use cortexbench_linalg::SimdLevel;
use cortexbench_report::document::{Document, Table, Tone, or_blank};
use itertools::Itertools;

use crate::opencl::{self, DeviceArg, Survey};
use crate::output::print;
use crate::variant_args;

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let mut page = Document::default();
    let mut cases = Table::new(5, ["workload", "case", "shape", "runs", "built-in data"]);
    for entry in FAMILIES.into_iter().flat_map(Family::entries) {
        let runs = match entry.series {
            _ if entry.upstream_file.is_some() => "by default".to_owned(),
            Some(series) => format!("with {series}"),
            None => "on request".to_owned(),
        };
        let shape = entry.shape.to_string() + &or_blank(entry.k, |k| format!(", k {k}"));
        cases.row(
            Tone::Plain,
            [entry.family.name.into(), entry.name, shape, runs, entry.description.into()],
        );
    }
    page.heading("Cases");
    page.table(cases);

    let mut variants = Table::new(4, ["variant", "status", "workloads", "what it is"]);
    let mut reasons = Vec::new();
    let mut devices = Vec::new();
    for mut variant in variant_args::known()? {
        if variant.name == opencl::NAME
            && let Survey::Found { all, .. } = DeviceArg::default().prepare(&mut variant)?
        {
            devices = all;
        }
        let (tone, status) = match variant.launch {
            Launch::Command { .. } if variant_args::is_on_request(&variant.name) => {
                (Tone::Plain, "on request")
            }
            Launch::Command { .. } => (Tone::Plain, "available"),
            Launch::Unavailable(reason) => {
                reasons.push(format!("{}: {reason}", variant.name));
                (Tone::Muted, "unavailable")
            }
        };
        let offered = variant.workloads.filter(|offered| offered.len() < FAMILIES.len());
        let offered = offered.map_or("all".to_owned(), |offered| offered.join(", "));
        variants.row(tone, [variant.name, status.to_owned(), offered, variant.description]);
    }
    page.heading("Variants");
    page.table(variants);
    page.list(reasons);
    page.list((0..).zip(devices).map(|(index, device)| format!("OpenCL device {index}: {device}")));

    let (chosen, supported) = (super::engine()?.level(), SimdLevel::supported().join(", "));
    page.heading(format!("SIMD: {chosen}. CORTEXBENCH_SIMD can choose from {supported}."));
    print(page.to_terminal())?;
    Ok(ExitCode::SUCCESS)
}
