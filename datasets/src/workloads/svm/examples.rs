//! A person's rows in the LIBSVM format, with each feature scaled to ±1 by the training rows.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{bail, ensure};
use cortexbench_core::svm::LARGEST_TEST_FEATURE;
use cortexbench_core::task::Input;
use cortexbench_table::read_lines;
use itertools::Itertools;
use ndarray::Array2;

use super::{Examples, input, shapes};
use crate::pairs::MostColumns;
use crate::{Request, libsvm};

/// A row's class, and its features under their indices as they are written.
type Row = (i32, Vec<(u32, f64)>);

/// How a feature that varies is scaled, and its place among those that do.
struct Feature {
    place: usize,
    least: f64,
    greatest: f64,
}

impl Feature {
    fn scaled(&self, value: f64) -> f64 {
        2.0 * ((value - self.least) / (self.greatest - self.least)) - 1.0
    }
}

pub(super) fn read(request: &Request<'_>, test_path: Option<&Path>) -> anyhow::Result<Input> {
    let (path, train) = (request.path.display(), read_rows(request.path, request)?);
    let test = test_path.map(|path| read_rows(path, request)).transpose()?;
    let test = test.as_ref().unwrap_or(&train);
    let classes = train.iter().map(|(class, _)| *class).unique().collect_vec();
    if let [class] = classes[..] {
        bail!("{path}: there is a single class, {class}, and training needs two");
    }
    let features = varying_features(&train);
    ensure!(!features.is_empty(), "{path}: no feature differs from one row to another");
    (request.ensure_fits)(&shapes([train.len(), test.len()], features.len(), classes.len()))?;
    (request.notify)(format!(
        "each feature is scaled to ±1 by the training rows, in which {} of them vary",
        features.len()
    ));
    let strangers = test.iter().filter(|(class, _)| !classes.contains(class)).count();
    if strangers > 0 {
        (request.notify)(format!(
            "{strangers} of the test rows are of a class that no training row has, and count as wrong"
        ));
    }
    let test = dense(test, &features);
    if let Some(((row, place), _)) =
        test.0.indexed_iter().find(|(_, x)| x.abs() > LARGEST_TEST_FEATURE)
    {
        bail!(
            "{}: in row {}, feature {} is over {LARGEST_TEST_FEATURE:e} times as far out as any training row's",
            test_path.unwrap_or(request.path).display(),
            row + 1,
            features.keys().collect_vec()[place]
        );
    }
    Ok(input(dense(&train, &features), test))
}

fn read_rows(path: &Path, request: &Request<'_>) -> anyhow::Result<Vec<Row>> {
    let (mut rows, mut numbers) = (Vec::new(), 0);
    read_lines(path, |_, line| {
        let mut pairs = Vec::new();
        let label = libsvm::parse(line, MostColumns::new(usize::MAX, 1), &mut pairs)?;
        let Some(label) = label else { return Ok(()) };
        numbers += 4 + 2 * pairs.len();
        rows.push((libsvm::class(label, request)?, pairs));
        (numbers <= request.room)
            .then_some(())
            .ok_or_else(|| "the rows do not fit in memory".to_owned())
    })?;
    ensure!(!rows.is_empty(), "{}: there are no rows", path.display());
    Ok(rows)
}

/// A feature that a row leaves out is zero there. One that never varies would be scaled to zero, so it is dropped.
fn varying_features(rows: &[Row]) -> BTreeMap<u32, Feature> {
    let mut ranges = BTreeMap::new();
    for &(index, value) in rows.iter().flat_map(|(_, pairs)| pairs) {
        let (count, least, greatest) = ranges.entry(index).or_insert((0, value, value));
        (*count, *least, *greatest) = (*count + 1, value.min(*least), value.max(*greatest));
    }
    let ranges =
        ranges.into_iter().map(|(index, (count, least, greatest))| match count < rows.len() {
            true => (index, least.min(0.0), greatest.max(0.0)),
            false => (index, least, greatest),
        });
    let varying = ranges.filter(|(_, least, greatest)| least < greatest).enumerate();
    varying
        .map(|(place, (index, least, greatest))| (index, Feature { place, least, greatest }))
        .collect()
}

fn dense(rows: &[Row], features: &BTreeMap<u32, Feature>) -> Examples {
    let zeros = features.values().map(|feature| feature.scaled(0.0)).collect_vec();
    let mut cells = Array2::from_shape_fn((rows.len(), zeros.len()), |(_, place)| zeros[place]);
    for (mut cells, (_, pairs)) in cells.outer_iter_mut().zip(rows) {
        for (index, value) in pairs {
            if let Some(feature) = features.get(index) {
                cells[feature.place] = feature.scaled(*value);
            }
        }
    }
    (cells, rows.iter().map(|(class, _)| *class).collect())
}
