//! The offset of least Σ|P − Q|, for a block in each lane.
//!
//! |p − q| = 2·max(p, q) − p − q. ΣP is the same at every offset and ΣQ slides, so a pixel costs one
//! maximum and one addition. No sum passes 2·25·255, which 16 bits hold.

use cortexbench_core::motion::{OFFSETS, SIDE};

use super::planes::{LANES, Lanes, Window};

/// The side of the square that a block is sought in.
pub(super) const REACH: usize = OFFSETS + SIDE - 1;

/// One instruction, or two on narrow vectors.
#[inline(always)]
fn lanewise(mut a: Lanes, b: Lanes, operation: impl Fn(i16, i16) -> i16) -> Lanes {
    for lane in 0..LANES {
        a[lane] = operation(a[lane], b[lane]);
    }
    a
}

#[inline(always)]
fn add(a: Lanes, b: Lanes) -> Lanes {
    lanewise(a, b, i16::wrapping_add)
}

#[inline(always)]
fn subtract(a: Lanes, b: Lanes) -> Lanes {
    lanewise(a, b, i16::wrapping_sub)
}

/// The place of each best patch's corner in the window, counted along its rows.
#[inline(always)]
pub(super) fn search(Window(blocks): &Window<SIDE>, Window(window): &Window<REACH>) -> Lanes {
    let (mut least, mut best) = ([i16::MAX; LANES], [0; LANES]);
    let mut columns = [[0; LANES]; REACH];
    for row in &window[..SIDE - 1] {
        for j in 0..REACH {
            columns[j] = add(columns[j], row[j]);
        }
    }
    for top in 0..OFFSETS {
        let mut maxima = [[0; LANES]; OFFSETS];
        for (pixels, row) in blocks.iter().zip(&window[top..]) {
            for (j, &pixel) in pixels.iter().enumerate() {
                for left in 0..OFFSETS {
                    maxima[left] = add(maxima[left], lanewise(pixel, row[left + j], i16::max));
                }
            }
        }

        for j in 0..REACH {
            columns[j] = add(columns[j], window[top + SIDE - 1][j]);
        }
        let mut patch = add(add(columns[0], columns[1]), add(columns[2], columns[3]));
        for left in 0..OFFSETS {
            patch = add(patch, columns[left + SIDE - 1]);
            let distance = subtract(add(maxima[left], maxima[left]), patch);
            let place = (top * REACH + left) as i16;
            // Places rise, so the maximum keeps the last that was strictly better.
            let if_better = lanewise(distance, least, |new, old| if new < old { place } else { 0 });
            (best, least) =
                (lanewise(best, if_better, i16::max), lanewise(least, distance, i16::min));
            patch = subtract(patch, columns[left]);
        }
        for j in 0..REACH {
            columns[j] = subtract(columns[j], window[top][j]);
        }
    }
    best
}
