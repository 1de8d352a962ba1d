//! `list`: what can be run here.

use std::process::ExitCode;

use cortexbench_core::devices::Survey;
use cortexbench_datasets::WORKLOADS;
use cortexbench_harness::Launch;
use cortexbench_linalg::SimdLevel;
use cortexbench_report::document::{Document, Table, Tone, or_blank};
use itertools::Itertools;

use crate::args::variants::{is_on_request, known, lacks_hardware};
use crate::devices::{DeviceArg, runtime_of};
use crate::engine::engine;
use crate::output::print;

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let mut page = Document::default();
    page.heading("Cases");
    page.table(cases());

    let mut variants = Table::new(4, ["variant", "status", "workloads", "what it is"]);
    let (mut reasons, mut devices) = (Vec::new(), Vec::new());
    for mut variant in known()? {
        if let Some(Survey::Found { all, .. }) = DeviceArg::default().prepare(&mut variant)?
            && let Some(runtime) = runtime_of(&variant.name)
        {
            let line = |(index, device)| format!("{} device {index}: {device}", runtime.name);
            devices.extend(all.into_iter().enumerate().map(line));
        }
        let (tone, status) = match &variant.launch {
            Launch::Command { .. } if is_on_request(&variant.name) => (Tone::Plain, "on request"),
            Launch::Command { .. } => (Tone::Plain, "available"),
            Launch::Unavailable(reason) => {
                reasons.push(format!("{}: {reason}", variant.name));
                let can_ask = is_on_request(&variant.name) && !lacks_hardware(&variant.name);
                (Tone::Muted, if can_ask { "on request" } else { "unavailable" })
            }
        };
        let offered = or_blank(variant.workloads, |offered| {
            let has_all =
                WORKLOADS.iter().all(|known| offered.iter().any(|name| name == known.name));
            if has_all { "all".to_owned() } else { offered.join(", ") }
        });
        variants.row(tone, [variant.name, status.to_owned(), offered, variant.description]);
    }
    page.heading("Variants");
    page.table(variants);
    page.list(reasons);
    page.list(devices);

    let (chosen, supported) = (engine()?.level(), SimdLevel::supported().join(", "));
    page.heading(format!("SIMD: {chosen}. CORTEXBENCH_SIMD can choose from {supported}."));
    print(page.to_terminal())?;
    Ok(ExitCode::SUCCESS)
}

fn cases() -> Table {
    let mut table = Table::new(5, ["workload", "case", "shape", "runs", "built-in data"]);
    for workload in WORKLOADS {
        for case in workload.named_cases() {
            let runs = match case.series {
                _ if case.is_default && case.is_too_slow_for_baseline => {
                    "by default, without naive".to_owned()
                }
                _ if case.is_default => "by default".to_owned(),
                Some(series) => format!("with {series}"),
                None => "on request".to_owned(),
            };
            let settings = case.settings.iter().map(|(key, value)| format!(", {key} {value}"));
            let shape = format!("{}{}", case.shapes, settings.format(""));
            let cells = [workload.name.into(), case.name, shape, runs, case.description.into()];
            table.row(Tone::Plain, cells);
        }
    }
    table
}
