//! PCA's cases. `small`, `medium` and `large` have upstream's shapes.

use cortexbench_core::Shape;
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::task::Task;
use ndarray::Array2;

use crate::matrix::{self, fill, images, shape};
use crate::{Argument, CaseDefinition, Definition, Setting};

const PIXEL_STREAM: &str = "Fashion-MNIST pixels, as a stream";
const SWEEP: &str = "sweep";

static MODE: Setting = Setting {
    key: "mode",
    flag: Some("mode"),
    short: None,
    value_name: "R|V|S",
    help: "Correlations (R), covariances (V) or sums of squares (S) [default: R]",
    is_for_files: false,
    normalise: |text| Ok(text.parse::<Mode>()?.to_string()),
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Pca::NAME,
    description: "principal components",
    settings: &[&MODE],
    arguments: &[
        Argument::Path("FILE"),
        Argument::Size("ROWS"),
        Argument::Size("COLS"),
        Argument::Optional(&MODE),
    ],
    reader: &matrix::READER,
    exports: &[],
    describe: None,
    remark: None,
    cases,
    of_shape: Some(matrix::uniform_case),
    tiny: || matrix::case("tiny", shape(400, 64), PIXEL_STREAM, images::pixel_stream),
    traced: matrix::traced_case,
    configure: |settings| Ok(Box::new(Pca::new(settings.get(&MODE).unwrap_or_default()))),
};

fn cases() -> Vec<CaseDefinition> {
    let mirrored = |name: &str, shape, description, generate| {
        let upstream = matrix::upstream(format!("cortex/pca/{name}.data"), Some(shape));
        matrix::case(name, shape, description, generate).mirroring(upstream)
    };
    let centres = "the central 16 × 16 pixels of Fashion-MNIST images";
    let named = [
        mirrored("small", shape(1593, 256), centres, images::central_squares),
        mirrored("medium", shape(722, 800), PIXEL_STREAM, images::pixel_stream),
        mirrored("large", shape(5000, 1059), "seeded counts, 13% dense", sparse_counts),
        matrix::case(
            "images",
            shape(10_000, 784),
            "Fashion-MNIST's test images",
            images::pixel_stream,
        ),
    ];
    let sweep = (5..=12).map(|power| 1 << power).map(|m| CaseDefinition {
        name: format!("{SWEEP}-{m}"),
        series: Some(SWEEP),
        ..matrix::uniform_case(shape(4 * m, m))
    });
    named.into_iter().chain(sweep).collect()
}

/// 13% of the cells are whole numbers from 300 to 999, and the rest are zero.
fn sparse_counts(shape: Shape) -> Array2<f64> {
    fill(shape, |random| {
        let (chance, count) = (random.draw() % 100, 300 + random.draw() % 700);
        if chance < 13 { count as f64 } else { 0.0 }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_large_case_has_its_defined_sum() {
        assert_eq!(sparse_counts(Shape::new(5000, 1059).unwrap()).sum(), 447_366_916.0);
    }
}
