//! Each rung's counterparts of `naive`'s hot loops, offered to an analysis of their machine code.

use std::array;
use std::hint::black_box;

use cortexbench_core::Failure;
use cortexbench_probe::{HotLoop, Iteration::Operations, Size, Source};

use crate::blocked::{Blocked, DEPTH_BYTES, RESIDENT_COLUMNS};
use crate::kernels::Kernels;
use crate::loops::{Rotation, TILE};
use crate::plain::Plain;
use crate::workloads::pca::Rung;

/// The inner loops, which need only `cortexbench-probe`.
pub const LOOPS_SOURCE: Source = Source { file: "loops.rs", text: include_str!("loops.rs") };

/// The hot loops, each named `VARIANT/LABEL`. This is for the `cortexbench` program, and is not
/// stable.
pub fn hot_loops(size: Size) -> Result<Vec<HotLoop>, Failure> {
    let (scalar, widest) = (Kernels::scalar(), Kernels::widest()?);
    let mut loops = Vec::new();
    for (variant, kernels) in [("unit-stride", scalar), ("simd", widest)] {
        loops.extend([column_products(variant, kernels, size), rotation(variant, kernels, size)]);
        loops.extend(reflection(variant, kernels, size, Plain::<f32>::COLUMNS_TOGETHER));
    }
    loops.extend([tile(widest, size), sweep(widest, size)]);
    loops.extend(reflection("blocked", widest, size, Blocked::<f32>::COLUMNS_TOGETHER));
    Ok(loops)
}

fn cached_dot(name: String, kernels: Kernels<f32>) -> HotLoop {
    HotLoop::new(name, kernels.code().dot, Operations(2), move |cells| {
        let (a, b) = cells.split_at(cells.len() / 2);
        black_box(kernels.dot(a, b));
        a.len()
    })
}

fn column_products(variant: &str, kernels: Kernels<f32>, size: Size) -> HotLoop {
    let Size { rows: n, columns: m } = size;
    cached_dot(format!("{variant}/co.L1.1.1"), kernels).at_size(move |cells, k| {
        black_box(kernels.dot(&cells[k / m % m * n..][..n], &cells[k % m * n..][..n]));
        n
    })
}

fn rotation(variant: &str, kernels: Kernels<f32>, Size { columns: m, .. }: Size) -> HotLoop {
    let rotate = move |rows: &mut [f32]| {
        let (left, right) = rows.split_at_mut(rows.len() / 2);
        kernels.rotate(left, right, 0.6, 0.8);
        left.len()
    };
    HotLoop::new(format!("{variant}/tq.L1.1.1.1.1"), kernels.code().rotate, Operations(6), rotate)
        .at_size(move |cells, k| rotate(&mut cells[(m - 2 - k % (m - 1)) * m..][..2 * m]))
}

/// The two loops that apply a reflector to a column of Q.
fn reflection(variant: &str, kernels: Kernels<f32>, size: Size, together: usize) -> [HotLoop; 2] {
    let m = size.columns;
    // The mean order of the reflectors, weighted by their work.
    let i = 3 * m / 4;
    let together = together.min(i);
    let add = HotLoop::new(
        format!("{variant}/tr.L1.1.1.2"),
        kernels.code().add_scaled,
        Operations(2),
        move |cells| {
            let (y, x) = cells.split_at_mut(cells.len() / 2);
            kernels.add_scaled(y, 0.0, x);
            y.len()
        },
    );
    [
        cached_dot(format!("{variant}/tr.L1.1.1.1"), kernels).at_size(move |cells, k| {
            let (q, reflectors) = cells.split_at(together * m);
            let u = &reflectors[k / together % (m - together) * m..][..i];
            black_box(kernels.dot(u, &q[k % together * m..][..i]));
            i
        }),
        add.at_size(move |cells, k| {
            let (q, reflectors) = cells.split_at_mut(together * m);
            let u = &reflectors[k / together % (m - together) * m..][..i];
            kernels.add_scaled(&mut q[k % together * m..][..i], 0.0, u);
            i
        }),
    ]
}

fn tile(kernels: Kernels<f32>, Size { rows: n, columns: m }: Size) -> HotLoop {
    let products = move |cells: &[f32], stride: usize, len: usize, i: usize, j: usize| {
        let columns = |first: usize| array::from_fn(|k| &cells[(first + k) * stride..][..len]);
        black_box(kernels.dot_tile(columns(i), columns(j)));
        TILE * TILE * len
    };
    let (tiles, resident) = (m / TILE, RESIDENT_COLUMNS.min(m) / TILE);
    HotLoop::new("blocked/co.L1.1.1", kernels.code().dot_tile, Operations(2), move |cells| {
        let len = cells.len() / (2 * TILE) / 16 * 16;
        products(cells, len, len, 0, TILE)
    })
    .at_size(move |cells, k| {
        let depth = n.min(DEPTH_BYTES / size_of::<f32>());
        products(cells, n, depth, k / resident % tiles * TILE, k % resident * TILE)
    })
}

fn sweep(kernels: Kernels<f32>, Size { columns: m, .. }: Size) -> HotLoop {
    /// More rows than any cached strip has.
    const ROWS: usize = 1024;
    let width = kernels.strip_width();
    let rotations = (0..m.max(ROWS)).rev().map(|index| Rotation { index, s: 0.6, c: 0.8 });
    let rotations: Vec<_> = rotations.collect();
    let apply = move |strip: &mut [f32]| {
        let count = strip.len() / width - 1;
        kernels.sweep(strip, &rotations[rotations.len() - count..]);
        count * width
    };
    HotLoop::new("blocked/tq.L1.1.1.1.1", kernels.code().sweep, Operations(6), apply.clone())
        .at_size(move |cells, _| apply(&mut cells[..m * width]))
}
