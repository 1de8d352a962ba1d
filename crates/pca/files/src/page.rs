//! A model as tables of its variances and leading loadings, and as JSON.

use cortexbench_report::document::{Document, Table, Tone};
use cortexbench_report::units::{count, grouped, percent};
use itertools::Itertools;
use ndarray::{Array1, ArrayView1};

use crate::sheets::component_names;
use crate::{Correlations, Model};

const LISTED_COMPONENTS: usize = 20;
const LOADED_COMPONENTS: usize = 5;
const LISTED_COLUMNS: usize = 20;

/// The object that `--json` prints.
pub fn summary(
    model: &Model,
    correlations: Option<&Correlations>,
    rows_used: usize,
    notes: &[String],
) -> serde_json::Value {
    let mut summary = serde_json::json!({
        "notes": notes,
        "mode": model.mode(),
        "whiten": model.whitens(),
        "rows_used": rows_used,
        "columns": model.columns(),
        "total_variance": model.total_variance(),
        "eigenvalues": model.eigenvalues().to_vec(),
        "standard_deviations": standard_deviations(model).to_vec(),
        "explained_ratio": model.explained_ratio().to_vec(),
        "residual": model.residual(),
        "components": model.components().outer_iter().map(|row| row.to_vec()).collect_vec(),
    });
    if let Some((names @ [_, ..], values)) = correlations.map(|all| all.supplementary(model)) {
        summary["supplementary"] =
            names.iter().zip(values.outer_iter().map(|row| row.to_vec())).collect();
    }
    summary
}

/// Each component's, as R gives them. Those of `sscp` are taken about zero.
fn standard_deviations(model: &Model) -> Array1<f64> {
    model.singular_values() / (model.rows() as f64 - 1.0).sqrt()
}

/// The tables for a person. `projected` counts the rows that got scores, if the model was fitted on others.
pub fn brief(
    model: &Model,
    correlations: Option<&Correlations>,
    projected: Option<usize>,
) -> Document {
    let (k, m) = model.components().dim();
    let mut page = Document::new("Principal components");
    if let Some(rows) = projected {
        page.paragraph(format!("Projected {} on this saved model:", count(rows, "row")));
    }
    let whitened = if model.whitens() { ", whitened" } else { "" };
    page.paragraph(format!(
        "PCA ({}{whitened}) of {} rows and {}",
        model.mode(),
        grouped(model.rows() as u64),
        count(m, "column")
    ));

    page.heading(if k > LISTED_COMPONENTS {
        format!("Variance: the first {LISTED_COMPONENTS} of {k} components")
    } else {
        "Variance".to_owned()
    });
    let mut variances =
        Table::new(1, ["component", "eigenvalue", "share", "cumulative", "standard deviation"]);
    let (shares, deviations) = (model.explained_ratio(), standard_deviations(model));
    for (k, name) in component_names(k.min(LISTED_COMPONENTS)).enumerate() {
        let [value, deviation] = [model.eigenvalues()[k], deviations[k]].map(six_digits);
        let [share, sum] = [shares[k], shares.iter().take(k + 1).sum()].map(percent);
        variances.row(Tone::Plain, [name, value, share, sum, deviation]);
    }
    page.table(variances);
    if let Some(residual) = model.residual() {
        page.paragraph(format!("The largest residual ‖C·v − λ·v‖ / λ is {residual:.1e}."));
    }

    let shown = k.min(LOADED_COMPONENTS);
    page.heading(if m > LISTED_COLUMNS {
        format!("Loadings: the {LISTED_COLUMNS} of {m} columns that weigh most")
    } else {
        "Loadings".to_owned()
    });
    let listed = weightiest_columns(model, 0..shown, LISTED_COLUMNS).sorted();
    let loadings = model.components();
    page.table(by_column(listed.map(|j| (&model.columns()[j], loadings.column(j))), shown));

    if let Some((names @ [_, ..], values)) = correlations.map(|all| all.supplementary(model)) {
        page.heading("Correlations of the supplementary columns");
        page.table(by_column(names.iter().zip(values.outer_iter()), shown));
    }
    page
}

/// A row for each column, with its numbers for the first components.
fn by_column<'a>(
    rows: impl Iterator<Item = (&'a String, ArrayView1<'a, f64>)>,
    components: usize,
) -> Table {
    let mut table =
        Table::new(1, ["column".to_owned()].into_iter().chain(component_names(components)));
    // Adding zero turns a rounded −0 into 0.
    let cell = |x: &f64| {
        if x.is_nan() { String::new() } else { format!("{:.4}", (x * 1e4).round() / 1e4 + 0.0) }
    };
    for (name, numbers) in rows {
        table.row(Tone::Plain, [shortened(name)].into_iter().chain(numbers.iter().map(cell)));
    }
    table
}

/// The columns that have the most variance in these components, as far as the model has them.
pub(crate) fn weightiest_columns(
    model: &Model,
    components: impl IntoIterator<Item = usize>,
    most: usize,
) -> impl Iterator<Item = usize> {
    let shares = model.explained_ratio();
    let components = components.into_iter().filter(|&k| k < shares.len()).collect_vec();
    let weight = |j: usize| {
        components.iter().map(|&k| shares[k] * model.components()[[k, j]].powi(2)).sum::<f64>()
    };
    (0..model.columns().len()).k_largest_by(most, |&a, &b| weight(a).total_cmp(&weight(b)))
}

/// A name that fits a table or a plot.
pub(crate) fn shortened(name: &str) -> String {
    shortened_to(name, 40)
}

/// The middle goes, since long names often differ only at their ends.
pub(crate) fn shortened_to(name: &str, most: usize) -> String {
    let letters = name.chars().count();
    if letters <= most {
        return name.to_owned();
    }
    name.chars().take(most / 2).chain(['…']).chain(name.chars().skip(letters - most / 2)).collect()
}

fn six_digits(value: f64) -> String {
    match value.abs().log10().floor() {
        decade @ -3.0..=5.0 => format!("{value:.*}", (5.0 - decade) as usize),
        _ if value == 0.0 => "0".to_owned(),
        _ => format!("{value:.5e}"),
    }
}
