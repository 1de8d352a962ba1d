//! spectral's cases, in upstream's shapes.

use cortexbench_core::Shape;
use cortexbench_core::spectral::Spectral;
use cortexbench_core::task::Task;
use ndarray::Array2;

use crate::random::SplitMix64;
use crate::workloads::kmeans::{self, CLUSTERS, case, clusters, seeded, traced_case};
use crate::{Argument, CaseDefinition, Definition, clusters, matrix};

const APART: &str = "seeded blobs that barely touch";

pub(crate) static DEFINITION: Definition = Definition {
    name: Spectral::NAME,
    description: "graph clustering",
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
    exports: &[clusters::LABELS],
    describe: Some(clusters::describe::<false>),
    remark: Some(kmeans::remark),
    cases,
    of_shape: Some(matrix::uniform_case),
    tiny: || seeded("tiny", [100, 2, 4], APART, blobs::<4>),
    traced: traced_case,
    configure: |settings| Ok(Box::new(Spectral::new(clusters(settings)?))),
};

fn cases() -> Vec<CaseDefinition> {
    vec![
        case("small", [600, 2, 15], "R15", APART, blobs::<15>),
        case("medium", [788, 2, 7], "Aggregation", APART, blobs::<7>),
        case("large", [1600, 2, 16], "D31", APART, blobs::<16>),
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
