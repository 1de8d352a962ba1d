//! The folder of results: the sheets, the model, the plots and their page.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Context;
use cortexbench_report::document::Figure;

use crate::correlations::Tally;
use crate::sheets::write_by_column;
use crate::{Biplot, Correlations, Scoring, Supplementary, brief, circle, scree};

const SCORES: &str = "scores.csv";
const LOADINGS: &str = "loadings.csv";
const CORRELATIONS: &str = "correlations.csv";
const MODEL: &str = "model.json";
const SCREE: &str = "scree.svg";
const CIRCLE: &str = "circle.svg";
const BIPLOT: &str = "biplot.svg";
/// The name of the page.
pub const PAGE: &str = "pca.html";
/// The names of all the files.
pub const FILES: [&str; 8] = [SCORES, LOADINGS, CORRELATIONS, MODEL, SCREE, CIRCLE, BIPLOT, PAGE];

/// Writes every file to `draft`, and returns the number of rows that have scores, and the correlations.
/// Messages name `target`, where the files will be. `notes` is asked once the table has been read.
///
/// # Errors
/// If a row cannot be read or scored, or a file cannot be written.
pub fn write_folder(
    scoring: &mut Scoring<'_>,
    mut biplot: Biplot,
    supplementary: Supplementary,
    [draft, target]: [&Path; 2],
    notes: fn() -> Vec<String>,
) -> anyhow::Result<(usize, Correlations)> {
    let cannot_write = |name| format!("cannot write {}", target.join(name).display());
    let create = |name| File::create(draft.join(name)).with_context(|| cannot_write(name));
    let write = |name, text| fs::write(draft.join(name), text).with_context(|| cannot_write(name));
    let (model, mut tally) = (scoring.model, Tally::new(scoring.model, supplementary));
    let rows = scoring.write_sheet(
        &mut create(SCORES)?,
        &cannot_write(SCORES),
        &mut |batch, scores| {
            biplot.add(batch, scores);
            tally.add(batch, scores);
        },
    )?;
    let correlations = tally.finish(scoring);
    let loadings = model.components();
    for (file, names, numbers) in [
        (LOADINGS, model.columns(), loadings.t()),
        (CORRELATIONS, &correlations.names[..], correlations.values.view()),
    ] {
        write_by_column(&mut create(file)?, names, numbers).with_context(|| cannot_write(file))?;
    }
    model.save(create(MODEL)?).with_context(|| cannot_write(MODEL))?;

    let mut page = brief(model, Some(&correlations), (!scoring.was_fitted).then_some(rows));
    page.heading("Plots");
    let plots = [
        (SCREE, scree::CAPTION.to_owned(), scree::draw(model)?),
        (CIRCLE, circle::caption(&correlations), circle::draw(&correlations, model, biplot.axes)?),
        (BIPLOT, biplot.caption(), biplot.draw(model, scoring.table)?),
    ];
    for (file, caption, svg) in plots {
        write(file, svg.clone())?;
        page.figure(Figure::new(file, caption, svg));
    }
    if !notes().is_empty() {
        page.heading("Notes");
        page.list(notes());
    }
    write(PAGE, page.to_html()?).map(|()| (rows, correlations))
}
