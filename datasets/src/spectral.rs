//! spectral's cases, in upstream's shapes.

use cortexbench_core::spectral::Spectral;
use cortexbench_core::task::{Input, MATRIX, Task};
use cortexbench_core::{Arrays, Parameters, Precision, Shape};
use ndarray::{Array2, ArrayView2, Ix2, Zip};

use crate::kmeans::{self, CLUSTERS, case, clusters, tiny_case};
use crate::random::SplitMix64;
use crate::{Argument, CaseDefinition, Definition, matrix};

pub(crate) static DEFINITION: Definition = Definition {
    name: Spectral::NAME,
    settings: &[&CLUSTERS],
    arguments: &[
        Argument::Path("FILE"),
        Argument::Size("ROWS"),
        Argument::Size("COLS"),
        Argument::Required(&CLUSTERS),
        Argument::Ignored("SIGMA"),
        Argument::Ignored("DIV"),
    ],
    reader: &matrix::READER,
    exports: &[],
    describe: None,
    warn: Some(warn),
    cases,
    of_shape: matrix::uniform_case,
    tiny: tiny_case,
    configure: |settings| Ok(Box::new(Spectral::new(clusters(settings)?))),
};

/// A weight of under this share of both points' sums moves no eigenvalue by more than rounding does.
const NEGLIGIBLE: f64 = 1e-14;

fn warn(parameters: &Parameters, input: &Input, answer: &Arrays) -> Vec<String> {
    let mut warnings = kmeans::warn(parameters, input, answer);
    // Each part gives an eigenvalue of zero.
    let zeros =
        answer.get("eigenvalues").filter(|values| values.iter().all(|value| value.abs() < 1e-4));
    if let Some((zeros, x)) =
        zeros.zip(input.rounded(Precision::F64).array::<f64, Ix2>(MATRIX).ok())
    {
        let (parts, k) = (connected_parts(x.view()), zeros.len());
        warnings.extend((parts > k).then(|| {
            format!(
                "the graph has {parts} connected parts, which is more than the {k} clusters, so the labels are \
                 arbitrary; ask for {parts} or more, or scale the data down"
            )
        }));
    }
    warnings
}

fn connected_parts(x: ArrayView2<'_, f64>) -> usize {
    let weight = |i, j| {
        Zip::from(x.row(i)).and(x.row(j)).fold(0.0, |sum, a, b| sum - (a - b) * (a - b)).exp()
    };
    let sum = |i| (0..x.nrows()).filter(|&j| j != i).map(|j| weight(i, j)).sum::<f64>();
    let sums = Vec::from_iter((0..x.nrows()).map(sum));
    let (mut unreached, mut parts) = (Vec::from_iter(0..x.nrows()), 0);
    while let Some(start) = unreached.pop() {
        let mut frontier = vec![start];
        while let Some(i) = frontier.pop() {
            frontier.extend(
                unreached.extract_if(.., |&mut j| weight(i, j) > NEGLIGIBLE * sums[i].min(sums[j])),
            );
        }
        parts += 1;
    }
    parts
}

fn cases() -> Vec<CaseDefinition> {
    let apart = "seeded blobs that barely touch";
    vec![
        case("small", [600, 2, 15], "R15", apart, blobs::<15>),
        case("medium", [788, 2, 7], "Aggregation", apart, blobs::<7>),
        case("large", [1600, 2, 16], "D31", apart, blobs::<16>),
    ]
}

/// K blobs in the plane, one after another as in upstream's files. They have a deviation of 0.7,
/// and stand on distinct places of a 6 × 6 grid whose step is 4.5.
fn blobs<const K: usize>(shape: Shape) -> Array2<f64> {
    const SIDE: usize = 6;
    let (mut random, mut free) = (SplitMix64::new(), Vec::from_iter(0..SIDE * SIDE));
    let places = [(); K].map(|()| free.remove(random.below(free.len())));
    Array2::from_shape_fn((shape.rows(), 2), |(i, axis)| {
        let place = places[i * K / shape.rows()];
        4.5 * [place % SIDE, place / SIDE][axis] as f64 + 0.7 * random.bell()
    })
}
