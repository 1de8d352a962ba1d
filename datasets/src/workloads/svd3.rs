//! svd3's cases, in upstream's shapes.

use cortexbench_core::Shape;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::task::Task;
use ndarray::Array2;

use crate::matrix::{self, fill, shape};
use crate::{Argument, CaseDefinition, Definition};

const SMALL_COUNTS: &str = "seeded small counts, 42% dense";

pub(crate) static DEFINITION: Definition = Definition {
    name: Svd3::NAME,
    description: "singular values",
    settings: &[],
    arguments: &[Argument::Path("FILE")],
    reader: &matrix::READER,
    exports: &[],
    describe: None,
    remark: None,
    cases,
    of_shape: Some(matrix::uniform_case),
    tiny: || matrix::case("tiny", shape(64, 64), SMALL_COUNTS, small_counts::<42, 64>),
    traced: matrix::traced_case,
    configure: |_| Ok(Box::new(Svd3::default())),
};

fn cases() -> Vec<CaseDefinition> {
    let case = |name, side, file, description, generate| {
        let upstream = matrix::upstream(format!("cortex/svd3/{file}"), None);
        matrix::case(name, shape(side, side), description, generate).mirroring(upstream)
    };
    let medium = "seeded small counts, 20% dense, of rank 476";
    let large = "seeded small counts, 12% dense, of rank 974";
    vec![
        case("small", 100, "small.txt", SMALL_COUNTS, small_counts::<42, 100>),
        case("medium", 500, "med.txt", medium, small_counts::<20, 476>),
        case("large", 1000, "large.txt", large, small_counts::<12, 974>),
    ]
}

/// So many percent of the cells are counts, each half as likely as the one before. The rows past
/// the rank repeat the first ones.
fn small_counts<const PERCENT: usize, const RANK: usize>(shape: Shape) -> Array2<f64> {
    let cells = fill(shape, |random| {
        let (chance, count) = (random.below(100), 1 + random.draw().trailing_zeros());
        if chance < PERCENT { count.into() } else { 0.0 }
    });
    Array2::from_shape_fn(cells.dim(), |(i, j)| cells[[i % RANK, j]])
}
