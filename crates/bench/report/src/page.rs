//! What a report says, and in what order.

use cortexbench_results::{CaseRecord, Manifest, Run, VariantRecord};
use itertools::Itertools;

use crate::document::{Document, Figure};
use crate::heat::Heat;
use crate::marks::Marks;
use crate::suite::Suite;
use crate::{headline, kernels, plot, tables, units};

const TITLE: &str = "cortexbench results";
const SUMMARY: &str = "Suite summary";
const LEADS: &str = "The fastest variant against the next";
/// A case with more arrays than this is described by the first.
const MOST_NAMED: usize = 6;
const INTERRUPTED: &str = "This run was interrupted. It holds the samples that were taken.";
const LEAD_TERMS: &str = "A lead is the next variant's time over the fastest's. The noise is how far two processes of \
    the fastest differed. A lead is inconclusive if it is within the noise, or if its interval reaches 1.";

pub(crate) fn brief(run: &Run, heats: &[Heat<'_>]) -> Document {
    let (manifest, mut page) = (&run.manifest, opening(run, heats));
    let suite = Suite::new(heats, &manifest.baseline);
    // Of a large suite, only the cases in which something went wrong are shown.
    let is_large = suite.as_ref().is_some_and(Suite::is_large);
    let has_trouble =
        |heat: &Heat<'_>| heat.results.iter().any(|result| headline::is_trouble(result.row.status));
    let add_heats = |page: &mut Document| {
        for heat in heats.iter().filter(|heat| !is_large || has_trouble(heat)) {
            page.heading(heading(heat));
            page.table(if manifest.rounds == 0 {
                tables::checks(heat)
            } else {
                tables::results(heat, &manifest.baseline)
            });
        }
    };
    match &suite {
        Some(suite) => {
            page.heading(SUMMARY);
            page.table(suite.overview());
            page.paragraph(suite.explanation());
        }
        None => add_heats(&mut page),
    }
    add_legend(&mut page, heats);
    add_notes(&mut page, manifest);
    if suite.is_some() {
        add_heats(&mut page);
    }
    if !is_large {
        add_leads(&mut page, heats);
    }
    page.paragraph(format!("On {}.", describe_machine(manifest)));
    page
}

pub(crate) fn full(run: &Run, heats: &[Heat<'_>]) -> anyhow::Result<Document> {
    let (manifest, mut page) = (&run.manifest, opening(run, heats));
    let (suite, mut figures) =
        (Suite::new(heats, &manifest.baseline), plot::all(manifest, heats)?.into_iter());
    match &suite {
        Some(suite) => {
            page.heading(SUMMARY);
            page.figure(plot::suite(manifest, heats, suite)?);
            page.paragraph(suite.explanation());
            page.table(suite.overview());
        }
        None => figures.by_ref().take(1).for_each(|figure| page.figure(figure)),
    }
    add_legend(&mut page, heats);
    page.paragraph(format!("On {}. Begun {}.", describe_machine(manifest), manifest.started));
    add_notes(&mut page, manifest);
    match suite.filter(Suite::is_large) {
        Some(suite) => fold_details(&mut page, &suite, heats, figures),
        None => {
            add_leads(&mut page, heats);
            if figures.len() > 0 {
                page.heading("Plots");
            }
            figures.for_each(|figure| page.figure(figure));
        }
    }

    page.heading("Case by case");
    page.paragraph(format!(
        "Every answer is checked before it is timed. In each round, every variant is timed once. A speedup \
         is the median of the rounds' ratios against {}, and below six rounds its interval is only their \
         range. GFLOP/s and shares of peak use the textbook operation count, whatever a variant really \
         does. The last table of a case has the error that each check measured.",
        manifest.baseline
    ));
    for heat in heats {
        let mut section = Document::new(heading(heat));
        section.paragraph(format!("Data: {}.", heat.case.source));
        section.table(tables::results(heat, &manifest.baseline));
        section.table(tables::stages(heat));
        section.table(tables::checks(heat));
        page.fold(section);
    }
    page.heading("This run");
    page.list(circumstances(manifest));
    page.heading("Variants");
    page.list(manifest.variants.iter().map(describe_variant));
    Ok(page)
}

/// A large suite's other tables and plots run to many screens, so each waits for a click.
fn fold_details(
    page: &mut Document,
    suite: &Suite<'_>,
    heats: &[Heat<'_>],
    figures: impl Iterator<Item = Figure>,
) {
    page.heading("In more detail");
    let mut fold = |title: &str, fill: &dyn Fn(&mut Document)| {
        let mut section = Document::new(title);
        fill(&mut section);
        page.fold(section);
    };
    fold("Every variant's means", &|section| section.table(suite.table()));
    if has_leads(heats) {
        fold(LEADS, &|section| {
            section.table(tables::leads(heats));
            section.paragraph(LEAD_TERMS);
        });
    }
    for figure in figures {
        let subject = figure.file().trim_end_matches(".svg").replace('-', " with ");
        fold(&format!("The plot of {subject}"), &|section| section.figure(figure.clone()));
    }
}

fn opening(run: &Run, heats: &[Heat<'_>]) -> Document {
    let mut page = Document::new(TITLE);
    page.headline(headline::of_run(run, heats), run.has_failures() || !run.manifest.complete);
    page
}

/// What it is, its command, and what it said of itself.
pub fn describe_variant(variant: &VariantRecord) -> String {
    let command = variant.command.iter().map(|command| ("command", command));
    let details = command.chain(variant.details.iter().map(|(key, value)| (key.as_str(), value)));
    let details = details.map(|(key, value)| format!("; {key}: {value}"));
    format!("{}: {}{}", variant.name, variant.description, details.format(""))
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
        let arrays =
            arrays.map(|(name, array)| format!("{name} {}", array.shape.iter().format(" × ")));
        match &arrays.collect_vec()[..] {
            [first, rest @ ..] if rest.len() >= MOST_NAMED => {
                format!("{first} and {} more arrays", rest.len())
            }
            all => all.join(", "),
        }
    };
    format!("{shapes}{}, {} data", parameters.format(""), case.data)
}

fn add_legend(page: &mut Document, heats: &[Heat<'_>]) {
    if let Some(legend) = Marks::of_all(heats.iter().map(Heat::marks)).legend() {
        page.paragraph(legend);
    }
}

fn has_leads(heats: &[Heat<'_>]) -> bool {
    heats.iter().any(|heat| heat.threads().any(|threads| heat.lead(threads).is_some()))
}

fn add_leads(page: &mut Document, heats: &[Heat<'_>]) {
    if has_leads(heats) {
        page.heading(LEADS);
        page.table(tables::leads(heats));
        page.paragraph(LEAD_TERMS);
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
