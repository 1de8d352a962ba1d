//! The passes over a table: one to fit, and one to project.

use std::time::Duration;

use anyhow::{Context, ensure};
use cortexbench_harness::ensure_memory;
use cortexbench_pca::{Error, Pca};
use cortexbench_table::{Batch, Table};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ndarray::Array2;

use super::Model;
use crate::output::tell;

const STEPS: u64 = 1000;
/// A fit holds about so many arrays of min(n, m) × m numbers.
const WORKING_ARRAYS: f64 = 7.0;

pub(super) fn fit(table: &mut Table, settings: &Pca) -> anyhow::Result<Model> {
    let (settings, m) = (settings.clone().columns(table.columns()), table.columns().len());
    let (mut rows, mut allowed) = (settings.accumulator(m)?, 0);
    let bar = progress("reading");
    let found = table.read(false, |batch| -> anyhow::Result<()> {
        let held = m.min(rows.rows() + batch.values.nrows());
        if held > allowed && held * m > 1 << 22 {
            allowed = held + held / 8;
            let job = format!("a fit of {m} columns and {held} rows or more");
            ensure_memory(&job, WORKING_ARRAYS * 8.0 * held as f64 * m as f64)?;
        }
        advance(&bar, &batch);
        Ok(rows.add(&batch.values)?)
    })?;
    bar.suspend(|| tell_dropped(found, rows.rows()));
    bar.set_message("solving");
    settings.fit_accumulated(&rows).with_context(|| table.path().display().to_string())
}

/// Gives `visit` each batch with its scores, and returns the number of rows that had any.
pub(super) fn project(
    table: &mut Table,
    model: &Model,
    was_fitted: bool,
    mut visit: impl FnMut(&Batch, &Array2<f64>) -> anyhow::Result<()>,
) -> anyhow::Result<usize> {
    let (bar, path, mut used) = (progress("scoring"), table.path().display().to_string(), 0);
    let found = table.read(true, |batch| {
        advance(&bar, &batch);
        used += batch.values.nrows();
        match model.transform(&batch.values) {
            Err(Error::RowOverflow(i)) => {
                anyhow::bail!("{path}: the scores of data row {} overflow", batch.numbers[i])
            }
            scores => visit(&batch, &scores?),
        }
    })?;
    drop(bar);
    if was_fitted {
        ensure!(used == model.rows(), "{path} changed while it was being read");
    } else {
        tell_dropped(found, used);
    }
    Ok(used)
}

fn tell_dropped(found: usize, used: usize) {
    if used < found {
        tell(format_args!(
            "note: dropped {} of {found} rows, for their missing values",
            found - used
        ));
    }
}

/// It shows only on a terminal.
fn progress(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::new(STEPS)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

fn advance(bar: &ProgressBar, batch: &Batch) {
    bar.set_position((batch.progress.unwrap_or(0.0) * STEPS as f64) as u64);
}
