//! What a report says, and in what order.

use cortexbench_results::{CaseRecord, Manifest, Run, VariantRecord};
use itertools::Itertools;

use crate::document::Document;
use crate::heat::Heat;
use crate::marks::Marks;
use crate::suite::Suite;
use crate::{kernels, plot, tables, units};

const TITLE: &str = "cortexbench results";
const SUMMARY: &str = "Suite summary";
const LEADS: &str = "The fastest variant against the next";
const INTERRUPTED: &str = "This run was interrupted. It holds the samples that were taken.";

pub(crate) fn brief(run: &Run, heats: &[Heat<'_>]) -> Document {
    let manifest = &run.manifest;
    let mut page = Document::new(TITLE);
    page.paragraph(describe_machine(manifest));
    for heat in heats {
        page.heading(heading(heat));
        page.table(match manifest.rounds {
            0 => tables::checks(heat),
            _ => tables::results(heat, &manifest.baseline),
        });
    }
    add_leads(&mut page, heats);
    if let Some(suite) = Suite::new(heats, &manifest.baseline) {
        page.heading(SUMMARY);
        page.table(suite.table());
        page.paragraph(suite.explanation());
    }
    add_legend(&mut page, heats);
    add_notes(&mut page, manifest);
    page
}

pub(crate) fn full(run: &Run, heats: &[Heat<'_>]) -> anyhow::Result<Document> {
    let manifest = &run.manifest;
    let mut page = Document::new(TITLE);
    page.paragraph(format!("{}. Begun {}.", describe_machine(manifest), manifest.started));
    if !manifest.complete {
        page.paragraph(INTERRUPTED);
    }
    add_legend(&mut page, heats);
    if let Some(suite) = Suite::new(heats, &manifest.baseline) {
        page.heading(SUMMARY);
        page.figure(plot::suite(manifest, heats, &suite)?);
        page.table(suite.table());
        page.paragraph(suite.explanation());
        page.heading("Case by case");
    }
    page.paragraph(format!(
        "Every answer is checked before it is timed. A speedup is the median of per-round ratios \
         against {}, and below six rounds its interval is only their range. A lead is inconclusive \
         if its interval reaches 1, or if it is within the noise: how far two processes of the \
         fastest contestant differed. GFLOP/s and shares of peak use the textbook operation count, \
         whatever a variant really does.",
        manifest.baseline
    ));
    plot::all(manifest, heats)?.into_iter().for_each(|figure| page.figure(figure));
    add_leads(&mut page, heats);
    add_notes(&mut page, manifest);
    for heat in heats {
        page.heading(heading(heat));
        page.paragraph(format!("Data: {}.", heat.case.source));
        page.table(tables::results(heat, &manifest.baseline));
        page.table(tables::stages(heat));
        page.table(tables::checks(heat));
    }
    page.heading("This run");
    page.list(circumstances(manifest));
    page.heading("Variants");
    page.list(manifest.variants.iter().map(|variant| {
        let details = variant.details.iter().map(|(key, value)| format!("; {key}: {value}"));
        format!("{}: {}{}", variant.name, variant.description, details.format(""))
    }));
    Ok(page)
}

/// The processor, its cores, the SIMD level and the load, in a line.
pub fn describe_machine(manifest: &Manifest) -> String {
    let machine = &manifest.machine;
    let cores = units::count(machine.cores, "core");
    format!("{}, {cores}, {}, load {:.2}", machine.cpu, machine.simd, machine.load)
}

fn heading(heat: &Heat<'_>) -> String {
    format!("{}: {}", heat.title(), describe_case(heat.case))
}

/// A case's shape, settings and kind of data.
pub fn describe_case(case: &CaseRecord) -> String {
    let parameters = case.parameters.iter().map(|(name, value)| match value.as_str() {
        Some(text) => format!(", {name} {text}"),
        None => format!(", {name} {value}"),
    });
    let shapes = if let Some(entries) = case.entries {
        format!("{} × {} with {entries} entries", case.rows, case.columns)
    } else if case.inputs.is_empty() {
        format!("{} × {}", case.rows, case.columns)
    } else {
        let arrays = case.inputs.iter();
        arrays
            .map(|(name, array)| format!("{name} {}", array.shape.iter().format(" × ")))
            .join(", ")
    };
    format!("{shapes}{}, {} data", parameters.format(""), case.data)
}

fn add_legend(page: &mut Document, heats: &[Heat<'_>]) {
    if let Some(legend) = Marks::of_all(heats.iter().map(Heat::marks)).legend() {
        page.paragraph(legend);
    }
}

fn add_leads(page: &mut Document, heats: &[Heat<'_>]) {
    if heats.iter().any(|heat| heat.threads().any(|threads| heat.lead(threads).is_some())) {
        page.heading(LEADS);
        page.table(tables::leads(heats));
    }
}

/// One line for each distinct thing said of a variant.
fn add_notes(page: &mut Document, manifest: &Manifest) {
    let distinct =
        manifest.notes.iter().map(|note| (&note.contestant.variant, &note.message)).unique();
    let said = distinct.map(|(variant, message)| {
        let same = manifest
            .notes
            .iter()
            .filter(|note| (&note.contestant.variant, &note.message) == (variant, message));
        let heats = same
            .map(|note| &note.contestant)
            .map(|c| (&c.workload, &c.case, &c.precision))
            .unique();
        match heats.collect_vec()[..] {
            [(workload, case, precision)] => {
                format!("{variant} ({workload} {case}, {precision}): {message}")
            }
            _ => format!("{variant}: {message}"),
        }
    });
    let warnings = shared_notes(manifest, |variant| variant.details.get("warning").cloned());
    let narrow = shared_notes(manifest, |variant| {
        Some(format!("† ran on {}", kernels::shortfall(manifest, variant)?))
    });
    let interrupted = (!manifest.complete).then(|| INTERRUPTED.to_owned());
    let left_out =
        manifest.cases.iter().flat_map(|CaseRecord { workload, case, left_out, .. }| {
            left_out.iter().map(move |variant| {
            format!(
                "{variant} is left out of {workload} {case}, where it is slow. That case has no \
                 speedups over it, and is in no mean. Name it with --variant to run it"
            )
        })
        });
    let notes = said.chain(left_out).chain(narrow).chain(warnings).chain(interrupted).collect_vec();
    if !notes.is_empty() {
        page.heading("Notes");
        page.list(notes);
    }
}

/// Each distinct note once, after the variants that it is about.
fn shared_notes(
    manifest: &Manifest,
    note: impl Fn(&VariantRecord) -> Option<String>,
) -> Vec<String> {
    let lines = manifest.variants.iter().filter_map(&note).unique().map(|text| {
        let affected =
            manifest.variants.iter().filter(|variant| note(variant).as_ref() == Some(&text));
        format!("{}: {text}", affected.map(|variant| &variant.name).format(", "))
    });
    lines.collect()
}

fn circumstances(manifest: &Manifest) -> Vec<String> {
    let machine = &manifest.machine;
    let commit = manifest.commit.as_deref().unwrap_or("unknown");
    let peaks = machine
        .peak_flops
        .iter()
        .map(|(precision, flops)| format!("{} GFLOP/s in {precision}", units::number(flops / 1e9)));
    vec![
        format!("cortexbench {}, commit {commit}, {}", manifest.version, manifest.rustc),
        format!("{} on {}", machine.os, describe_machine(manifest)),
        format!("One core's measured peak: {}", peaks.format(", ")),
        format!("BLAS: {}", machine.blas.as_deref().unwrap_or("none")),
        format!(
            "Up to {}, seed {}",
            units::count(manifest.rounds as usize, "round"),
            manifest.seed
        ),
    ]
}
