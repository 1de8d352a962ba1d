//! The folder of results: the sheets, the model, two plots and their page.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Context;
use cortexbench_report::document::Figure;

use crate::{Biplot, Scoring, brief, scree, sheets};

const SCORES: &str = "scores.csv";
const LOADINGS: &str = "loadings.csv";
const MODEL: &str = "model.json";
const SCREE: &str = "scree.svg";
const BIPLOT: &str = "biplot.svg";
/// The name of the page.
pub const PAGE: &str = "pca.html";
/// The names of all the files.
pub const FILES: [&str; 6] = [SCORES, LOADINGS, MODEL, SCREE, BIPLOT, PAGE];

/// Writes every file to `draft`, and returns the number of rows that have scores. Messages name
/// `target`, where the files will be. `notes` is asked once the table has been read.
///
/// # Errors
/// If a row cannot be read or scored, or a file cannot be written.
pub fn write_folder(
    scoring: &mut Scoring<'_>,
    mut biplot: Biplot,
    [draft, target]: [&Path; 2],
    notes: fn() -> Vec<String>,
) -> anyhow::Result<usize> {
    let cannot_write = |name| format!("cannot write {}", target.join(name).display());
    let create = |name| File::create(draft.join(name)).with_context(|| cannot_write(name));
    let write = |name, text| fs::write(draft.join(name), text).with_context(|| cannot_write(name));
    let (model, watch) = (scoring.model, &mut |batch: &_, scores: &_| biplot.add(batch, scores));
    let rows = scoring.write_sheet(&mut create(SCORES)?, &cannot_write(SCORES), watch)?;
    biplot.finish();
    sheets::write_loadings(create(LOADINGS)?, model).with_context(|| cannot_write(LOADINGS))?;
    model.save(create(MODEL)?).with_context(|| cannot_write(MODEL))?;

    let mut page = brief(model, (!scoring.was_fitted).then_some(rows));
    page.heading("Plots");
    let plots = [
        (SCREE, scree::CAPTION.to_owned(), scree::draw(model)?),
        (BIPLOT, biplot.caption(), biplot.draw(model)?),
    ];
    for (file, caption, svg) in plots {
        write(file, svg.clone())?;
        page.figure(Figure::new(file, caption, svg));
    }
    if !notes().is_empty() {
        page.heading("Notes");
        page.list(notes());
    }
    write(PAGE, page.to_html()?).map(|()| rows)
}
