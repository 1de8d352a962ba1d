//! A model as tables of its variances and leading loadings, and as JSON.

use cortexbench_report::document::{Document, Table, Tone};
use cortexbench_report::units::{count, grouped, percent};
use itertools::Itertools;

use crate::Model;
use crate::sheets::component_names;

const LISTED_COMPONENTS: usize = 20;
const LOADED_COMPONENTS: usize = 5;
const LISTED_COLUMNS: usize = 20;

/// The object that `--json` prints.
pub fn summary(model: &Model, rows_used: usize, notes: &[String]) -> serde_json::Value {
    serde_json::json!({
        "notes": notes,
        "mode": model.mode(),
        "whiten": model.whitens(),
        "rows_used": rows_used,
        "columns": model.columns(),
        "total_variance": model.total_variance(),
        "eigenvalues": model.eigenvalues().to_vec(),
        "explained_ratio": model.explained_ratio().to_vec(),
        "residual": model.residual(),
        "components": model.components().outer_iter().map(|row| row.to_vec()).collect_vec(),
    })
}

/// The tables for a person. `projected` counts the rows that got scores, if the model was fitted on others.
pub fn brief(model: &Model, projected: Option<usize>) -> Document {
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
    let (mut variances, mut sum) =
        (Table::new(1, ["component", "eigenvalue", "share", "cumulative"]), 0.0);
    for ((name, &value), share) in
        component_names(LISTED_COMPONENTS).zip(model.eigenvalues()).zip(model.explained_ratio())
    {
        sum += share;
        variances.row(Tone::Plain, [name, six_digits(value), percent(share), percent(sum)]);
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
    let mut loadings =
        Table::new(1, ["column".to_owned()].into_iter().chain(component_names(shown)));
    for j in weightiest_columns(model, shown, LISTED_COLUMNS).sorted() {
        // Adding zero turns a rounded −0 into 0.
        let cells = (0..shown)
            .map(|k| format!("{:.4}", (model.components()[[k, j]] * 1e4).round() / 1e4 + 0.0));
        loadings.row(Tone::Plain, [shortened(&model.columns()[j])].into_iter().chain(cells));
    }
    page.table(loadings);
    page
}

/// The columns that have the most variance in the first few components.
pub(crate) fn weightiest_columns(
    model: &Model,
    components: usize,
    most: usize,
) -> impl Iterator<Item = usize> {
    let shares = model.explained_ratio();
    let weight = |j: usize| {
        (0..components).map(|k| shares[k] * model.components()[[k, j]].powi(2)).sum::<f64>()
    };
    (0..model.columns().len()).k_largest_by(most, |&a, &b| weight(a).total_cmp(&weight(b)))
}

pub(crate) fn shortened(name: &str) -> String {
    const LETTERS: usize = 40;
    name.chars().take(LETTERS).chain(name.chars().nth(LETTERS).map(|_| '…')).collect()
}

pub(crate) fn six_digits(value: f64) -> String {
    match value.abs().log10().floor() {
        decade @ -3.0..=5.0 => format!("{value:.*}", (5.0 - decade) as usize),
        _ if value == 0.0 => "0".to_owned(),
        _ => format!("{value:.5e}"),
    }
}
