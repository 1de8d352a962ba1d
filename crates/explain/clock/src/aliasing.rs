//! One hot loop with and without the promise that its arrays do not overlap.
//!
//! `&mut` makes that promise, as C's `restrict` does. A slice of `Cell`s does not.

use std::cell::Cell;
use std::hint::black_box;

use cortexbench_probe::{HotLoop, Iteration};

/// A plane rotation has four multiplications and two additions.
const ROTATION: Iteration = Iteration::Operations(6);

#[inline(never)]
fn rotate_exclusive(left: &mut [f32], right: &mut [f32], s: f32, c: f32) {
    for (left, right) in left.iter_mut().zip(right) {
        (*left, *right) = (c * *left - s * *right, s * *left + c * *right);
    }
}

#[inline(never)]
fn rotate_shared(left: &[Cell<f32>], right: &[Cell<f32>], s: f32, c: f32) {
    for (left, right) in left.iter().zip(right) {
        let (x, y) = (left.get(), right.get());
        left.set(c * x - s * y);
        right.set(s * x + c * y);
    }
}

/// The loop with the promise that its arrays do not overlap, and without it.
pub fn pair() -> [HotLoop; 2] {
    let exclusive = black_box(rotate_exclusive as fn(&mut [f32], &mut [f32], f32, f32));
    let exclusive = HotLoop::new("restrict/with", exclusive as *const (), ROTATION, move |cells| {
        let (left, right) = cells.split_at_mut(cells.len() / 2);
        exclusive(left, right, 0.6, 0.8);
        left.len()
    });
    [exclusive, shared("restrict/without", |half| half)]
}

/// The loop without that promise, on arrays that do overlap.
pub fn overlapping() -> HotLoop {
    shared("restrict/overlapping", |half| half / 2)
}

fn shared(name: &str, gap: fn(usize) -> usize) -> HotLoop {
    let shared = black_box(rotate_shared as fn(&[Cell<f32>], &[Cell<f32>], f32, f32));
    HotLoop::new(name, shared as *const (), ROTATION, move |cells| {
        let (half, cells) = (cells.len() / 2, Cell::from_mut(cells).as_slice_of_cells());
        shared(&cells[..half], &cells[gap(half)..][..half], 0.6, 0.8);
        half
    })
}
