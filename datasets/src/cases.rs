//! The named cases of each workload. `small`, `medium` and `large` have upstream's shapes.

use std::num::NonZeroUsize;

use cortexbench_core::Shape;
use ndarray::Array2;

use crate::{Entry, Family, generate, images};

const SWEEP: &str = "sweep";

/// Rows, columns and clusters, which are zero where there are none.
type Size = (usize, usize, usize);
/// A size, upstream's file, and the built-in data in words and as a function.
type Row = (Size, &'static str, &'static str, fn(Shape) -> Array2<f64>);

fn shape(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).expect("no case is empty")
}

fn three_sizes(family: &'static Family, rows: [Row; 3]) -> Vec<Entry> {
    let entry = |(name, ((n, m, k), file, description, generate)): (&str, Row)| Entry {
        name: name.to_owned(),
        k: NonZeroUsize::new(k),
        description,
        upstream_file: Some(file),
        generate,
        ..Entry::uniform(family, shape(n, m))
    };
    ["small", "medium", "large"].into_iter().zip(rows).map(entry).collect()
}

pub(crate) fn pca(family: &'static Family) -> Vec<Entry> {
    let centres = "the central 16 × 16 pixels of Fashion-MNIST images";
    let stream = "Fashion-MNIST pixels, as a stream";
    let counts = "seeded counts, 13% dense";
    let rows: [Row; 3] = [
        ((1593, 256, 0), "cortex/pca/small.data", centres, images::central_squares),
        ((722, 800, 0), "cortex/pca/medium.data", stream, images::pixel_stream),
        ((5000, 1059, 0), "cortex/pca/large.data", counts, generate::sparse_counts),
    ];
    let mut entries = three_sizes(family, rows);
    entries.push(Entry {
        name: "images".to_owned(),
        description: "Fashion-MNIST's test images",
        generate: images::pixel_stream,
        ..Entry::uniform(family, shape(10_000, 784))
    });
    entries.extend((5..=12).map(|power| 1 << power).map(|m| Entry {
        name: format!("{SWEEP}-{m}"),
        series: Some(SWEEP),
        ..Entry::uniform(family, shape(4 * m, m))
    }));
    entries
}

pub(crate) fn svd3(family: &'static Family) -> Vec<Entry> {
    use generate::small_counts as counts;
    let small = "seeded small counts, 42% dense";
    let medium = "seeded small counts, 20% dense, of rank 476";
    let large = "seeded small counts, 12% dense, of rank 974";
    let rows: [Row; 3] = [
        ((100, 100, 0), "cortex/svd3/small.txt", small, counts::<42, 100>),
        ((500, 500, 0), "cortex/svd3/med.txt", medium, counts::<20, 476>),
        ((1000, 1000, 0), "cortex/svd3/large.txt", large, counts::<12, 974>),
    ];
    three_sizes(family, rows)
}

pub(crate) fn kmeans(family: &'static Family) -> Vec<Entry> {
    use generate::mixture;
    let mixed = "a seeded mixture of overlapping blobs";
    let pixels = "the first 748 pixels of each Fashion-MNIST image";
    let rows: [Row; 3] = [
        ((1484, 8, 10), "cortex/clustering/datasets/yeast", mixed, mixture::<10>),
        ((13_467, 2, 15), "cortex/clustering/datasets/finland", mixed, mixture::<15>),
        ((10_000, 748, 10), "cortex/clustering/datasets/MINST", pixels, images::leading_pixels),
    ];
    three_sizes(family, rows)
}

pub(crate) fn spectral(family: &'static Family) -> Vec<Entry> {
    use generate::blobs;
    let apart = "seeded blobs that barely touch";
    let rows: [Row; 3] = [
        ((600, 2, 15), "cortex/clustering/datasets/R15", apart, blobs::<15>),
        ((788, 2, 7), "cortex/clustering/datasets/Aggregation", apart, blobs::<7>),
        ((1600, 2, 16), "cortex/clustering/datasets/D31", apart, blobs::<16>),
    ];
    three_sizes(family, rows)
}
