//! The hot loops, offered to an analysis of their machine code.

use std::hint::black_box;

use cortexbench_probe::{HotLoop, Iteration::StridedBytes, Size};

use super::hot_loops::{rotate_columns, row_times_column, subtract_column, sum_products};

/// The columns of a matrix that has long columns and still fits the cache.
const NARROW: usize = 4;

/// The four hot loops of PCA. This is for the `cortexbench` program, and is not stable.
pub fn hot_loops(Size { rows: n, columns: m }: Size) -> Vec<HotLoop> {
    // The mean order of the reflectors, weighted by their work.
    let i = 3 * m / 4;
    // A call with i iterations reaches NARROW + 1 cells for each.
    let cached_order = |cells: &[f32]| cells.len() / (NARROW + 1) / NARROW * NARROW - NARROW;
    vec![
        HotLoop::new("co.L1.1.1", sum_products::<f32> as _, StridedBytes(8), |cells| {
            let (symmat, data) = cells.split_at_mut(NARROW * NARROW);
            sum_products(data, symmat, data.len() / NARROW, black_box(NARROW), 0, 1);
            data.len() / NARROW
        })
        .at_size(move |cells, k| {
            let (data, symmat) = cells.split_at_mut(n * m);
            sum_products(data, symmat, n, m, k / m % m, k % m);
            n
        }),
        HotLoop::new("tq.L1.1.1.1.1", rotate_columns::<f32> as _, StridedBytes(8), |cells| {
            rotate_columns(cells, cells.len() / NARROW, black_box(NARROW), 0, 0.6, 0.8);
            cells.len() / NARROW
        })
        .at_size(move |cells, k| {
            rotate_columns(cells, m, m, m - 2 - k % (m - 1), 0.6, 0.8);
            m
        }),
        HotLoop::new("tr.L1.1.1.1", row_times_column::<f32> as _, StridedBytes(4), move |cells| {
            black_box(row_times_column(cells, black_box(NARROW), cached_order(cells), 1));
            cached_order(cells)
        })
        .at_size(move |cells, k| {
            black_box(row_times_column(cells, m, i, k % i));
            i
        }),
        HotLoop::new("tr.L1.1.1.2", subtract_column::<f32> as _, StridedBytes(8), |cells| {
            subtract_column(cells, cells.len() / NARROW, black_box(NARROW), 0, 1, 0.0);
            cells.len() / NARROW
        })
        .at_size(move |cells, k| {
            subtract_column(cells, i, m, i, k % i, 0.0);
            i
        }),
    ]
}
