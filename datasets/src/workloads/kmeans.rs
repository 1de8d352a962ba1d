//! kmeans's cases, in upstream's shapes, and what spectral shares with it.

use std::num::NonZeroUsize;

use cortexbench_core::kmeans::Kmeans;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters, Refusal, Shape};
use itertools::Itertools;
use ndarray::Array2;

use crate::matrix::{self, Generate, images, shape};
use crate::random::SplitMix64;
use crate::{Argument, CaseDefinition, Definition, Setting, Settings, clusters};

const MIXED: &str = "a seeded mixture of overlapping blobs";

pub(crate) static CLUSTERS: Setting = Setting {
    key: "k",
    flag: Some("clusters"),
    short: Some('k'),
    value_name: "K",
    help: "The number of clusters [default: the case's]",
    is_for_files: false,
    normalise: |text| {
        let rule = "the number of clusters is a whole number from 1 to the number of points";
        let k: NonZeroUsize = text.trim().parse().map_err(|_| Refusal::new(rule))?;
        Ok(k.to_string())
    },
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Kmeans::NAME,
    description: "clustering",
    settings: &[&CLUSTERS],
    arguments: &[
        Argument::Path("FILE"),
        Argument::Size("ROWS"),
        Argument::Size("COLS"),
        Argument::Required(&CLUSTERS),
    ],
    reader: &matrix::READER,
    exports: &[clusters::LABELS, clusters::CENTRES],
    describe: Some(clusters::describe::<true>),
    remark: Some(remark),
    cases,
    of_shape: Some(matrix::uniform_case),
    tiny: || seeded("tiny", [800, 8, 10], MIXED, mixture::<10>),
    traced: traced_case,
    configure: |settings| Ok(Box::new(Kmeans::new(clusters(settings)?))),
};

pub(crate) fn clusters(settings: &Settings) -> Result<NonZeroUsize, Refusal> {
    let missing = || Refusal::new("give the number of clusters, with --clusters K");
    settings.get(&CLUSTERS).ok_or_else(missing)
}

pub(crate) fn remark(parameters: &Parameters, _: &Input, answer: &Arrays) -> Vec<String> {
    let k = parameters.get(CLUSTERS.key).and_then(|k| k.as_u64()).unwrap_or(0) as usize;
    let filled = answer
        .get("labels")
        .map_or(k, |labels| labels.values().map(|label| label as usize).unique().count());
    let remark = || {
        format!(
            "{} of the {k} clusters came out empty, as happens when starting rows coincide; ask for fewer, or reorder the rows",
            k - filled
        )
    };
    (filled < k).then(remark).into_iter().collect()
}

pub(crate) fn traced_case() -> CaseDefinition {
    CaseDefinition { settings: Settings::default().with(&CLUSTERS, 3), ..matrix::traced_case() }
}

/// A case of n points of m coordinates in k clusters.
pub(crate) fn seeded(
    name: &str,
    [n, m, k]: [usize; 3],
    description: &'static str,
    generate: Generate,
) -> CaseDefinition {
    let case = matrix::case(name, shape(n, m), description, generate);
    CaseDefinition { settings: Settings::default().with(&CLUSTERS, k), ..case }
}

/// Such a case, which upstream has in `file`.
pub(crate) fn case(
    name: &str,
    size @ [n, m, _]: [usize; 3],
    file: &str,
    description: &'static str,
    generate: Generate,
) -> CaseDefinition {
    let upstream =
        matrix::upstream(format!("cortex/clustering/datasets/{file}"), Some(shape(n, m)));
    seeded(name, size, description, generate).mirroring(upstream)
}

fn cases() -> Vec<CaseDefinition> {
    let pixels = "the first 748 pixels of each Fashion-MNIST image";
    vec![
        case("small", [1484, 8, 10], "yeast", MIXED, mixture::<10>),
        case("medium", [13_467, 2, 15], "finland", MIXED, mixture::<15>),
        case("large", [10_000, 748, 10], "MINST", pixels, images::leading_pixels),
    ]
}

/// Each row is from any of K blobs, with centres in the unit cube and a deviation of 0.04·m.
fn mixture<const K: usize>(shape: Shape) -> Array2<f64> {
    let (mut random, m) = (SplitMix64::new(), shape.columns());
    let centres = Array2::from_shape_simple_fn((K, m), || random.uniform());
    let mut points = Array2::zeros((shape.rows(), m));
    for mut point in points.rows_mut() {
        let centre = centres.row(random.below(K));
        point.zip_mut_with(&centre, |x, centre| *x = centre + 0.04 * m as f64 * random.bell());
    }
    points
}
