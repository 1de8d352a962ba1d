//! What `run` shows and writes of the clusters of kmeans and spectral.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Context;
use cortexbench_core::task::{Input, MATRIX};
use cortexbench_core::{Arrays, Parameters, Precision};
use cortexbench_sheet::Sheet;
use cortexbench_table::excerpt;
use itertools::Itertools;
use ndarray::{Array1, Ix2};

use crate::names::Names;
use crate::{Describe, Export, Settings, to_digits};

/// The most clusters, and the most coordinates of a centre, that are printed.
const SHOWN_CLUSTERS: usize = 30;
const SHOWN_COLUMNS: usize = 8;

pub(crate) const LABELS: Export = Export::sheet(
    "labels",
    "List each row's cluster beside the columns that were set aside",
    write_labels,
);
pub(crate) const CENTRES: Export =
    Export::sheet("csv", "List each cluster's size and centre", write_centres);

/// A cluster that has points.
struct Cluster {
    label: usize,
    size: usize,
    centre: Array1<f64>,
}

fn labels(answer: &Arrays) -> anyhow::Result<impl Iterator<Item = usize>> {
    Ok(answer
        .get("labels")
        .context("the answer has no labels")?
        .values()
        .map(|label| label as usize))
}

fn clusters(input: &Input, answer: &Arrays) -> anyhow::Result<Vec<Cluster>> {
    let (points, mut clusters) =
        (input.rounded(Precision::F64).array::<f64, Ix2>(MATRIX)?, BTreeMap::new());
    for (label, point) in labels(answer)?.zip(points.rows()) {
        let empty = || Cluster { label, size: 0, centre: Array1::zeros(point.len()) };
        let cluster = clusters.entry(label).or_insert_with(empty);
        cluster.size += 1;
        cluster.centre += &point;
    }
    clusters.values_mut().for_each(|cluster| cluster.centre /= cluster.size as f64);
    Ok(clusters.into_values().collect())
}

pub(crate) fn describe<const WITH_CENTRES: bool>(
    _: &Settings,
    _: &Parameters,
    input: &Input,
) -> anyhow::Result<Describe> {
    let input = input.clone();
    Ok(Box::new(move |answer| {
        let (clusters, names) = (clusters(&input, answer).unwrap_or_default(), Names::of(&input));
        let line = |Cluster { label, size, centre }: &Cluster| {
            let line =
                format!("Cluster {label}: {size} {}", if *size == 1 { "row" } else { "rows" });
            let coordinate = |(j, &x)| format!("{} {}", excerpt(&names.column(j)), to_digits(x, 5));
            let shown = centre.iter().enumerate().take(SHOWN_COLUMNS).map(coordinate).join(", ");
            let more = if centre.len() > SHOWN_COLUMNS { ", …" } else { "" };
            if WITH_CENTRES { format!("{line}, centred at {shown}{more}") } else { line }
        };
        let rest = clusters.len().saturating_sub(SHOWN_CLUSTERS);
        let rest =
            (rest > 0).then(|| format!("There are {rest} more, and --labels FILE lists them all."));
        clusters.iter().take(SHOWN_CLUSTERS).map(line).chain(rest).collect()
    }))
}

fn write_labels(
    input: &Input,
    answer: &Arrays,
    _: &str,
    file: &mut dyn Write,
) -> anyhow::Result<()> {
    let names = Names::of(input);
    let mut sheet = Sheet::begin(file, names.header(["cluster"]))?;
    labels(answer)?.enumerate().try_for_each(|(row, label)| sheet.row(names.row(row), label))?;
    Ok(sheet.finish()?)
}

fn write_centres(
    input: &Input,
    answer: &Arrays,
    _: &str,
    file: &mut dyn Write,
) -> anyhow::Result<()> {
    let (clusters, names) = (clusters(input, answer)?, Names::of(input));
    let columns =
        (0..clusters.first().map_or(0, |first| first.centre.len())).map(|j| names.column(j));
    let mut sheet =
        Sheet::begin(file, ["cluster", "rows"].map(String::from).into_iter().chain(columns))?;
    for Cluster { label, size, centre } in clusters {
        sheet.row([label.to_string()], (size, centre.to_vec()))?;
    }
    Ok(sheet.finish()?)
}
