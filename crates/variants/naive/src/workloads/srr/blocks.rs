//! The blocks that are the same around every tile.

use std::array::from_fn;

use cortexbench_core::srr::{SCALE, Srr, Warp};
use cortexbench_probe::Scalar;

use super::hot_loops::{Block, TILE, Tile};

/// `[i][j]` is for the neighbour i − 1 tiles down and j − 1 across. A row is a pixel of the tile.
pub(super) struct Blocks<T> {
    /// The blocks of A. A column is a pixel of the neighbour.
    pub(super) system: [[Block<T>; 3]; 3],
    /// The blocks of the Bₖᵀ. A column is a frame.
    pub(super) sampling: [[Block<T>; 3]; 3],
}

impl<T: Scalar> Blocks<T> {
    pub(super) fn new(srr: &Srr, warps: &[Warp]) -> Self {
        let (damping, data_weight) = srr.weights();
        let weights = |sample| from_fn(|p| from_fn(|k| weight(&warps[k], sample, p)));
        // Each pixel's weight in each frame's samples, up to two tiles away.
        let table: [[[Tile<f64>; TILE]; 5]; 5] =
            from_fn(|r| from_fn(|c| weights([r as isize - 2, c as isize - 2])));
        let in_frames =
            |[r, c]: [isize; 2], pixel: usize| &table[(r + 2) as usize][(c + 2) as usize][pixel];
        let system = around(|neighbour, p, q| {
            let samples = (-1..=1).flat_map(|r| (-1..=1).map(move |c| [r, c]));
            let shared = samples.flat_map(|[r, c]| {
                let from_neighbour = in_frames([r - neighbour[0], c - neighbour[1]], q);
                in_frames([r, c], p).iter().zip(from_neighbour).map(|(own, other)| own * other)
            });
            damping * f64::from(neighbour == [0, 0] && p == q) + data_weight * shared.sum::<f64>()
        });
        Self { system, sampling: around(|neighbour, p, k| in_frames(neighbour, p)[k]) }
    }
}

/// The nine blocks with this element for each neighbour, row and column.
fn around<T: Scalar>(element: impl Fn([isize; 2], usize, usize) -> f64) -> [[Block<T>; 3]; 3] {
    from_fn(|i| {
        from_fn(|j| {
            let neighbour = [i as isize - 1, j as isize - 1];
            from_fn(|cell| T::of(element(neighbour, cell / TILE, cell % TILE)))
        })
    })
}

/// The weight of a tile's pixel in a frame's sample that lies so many tiles down and across.
fn weight(warp: &Warp, sample: [isize; 2], pixel: usize) -> f64 {
    let on_axis = |axis: usize, at: usize| {
        let index = at.checked_add_signed(-(SCALE as isize * sample[axis] + warp.offsets[axis]));
        index.and_then(|index| warp.weights()[axis].get(index).copied()).unwrap_or(0.0)
    };
    on_axis(0, pixel / SCALE) * on_axis(1, pixel % SCALE) / TILE as f64
}
