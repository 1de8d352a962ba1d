//! The checkers' filters, in `f64`.
//!
//! A pass with 2h + 1 taps k gives Σᵢ kᵢ·A[x + i − h]. A plain pass takes A as zero outside. A ringed
//! pass also sets the outer h rows and columns of its result to zero.

use ndarray::{Array2, ArrayView2, Axis, Zip, s};

use crate::reference::{add_scaled, vectorized};
use crate::stopping::heed;

pub(crate) type Plane = Array2<f64>;

pub(crate) const DOWN: Axis = Axis(0);
pub(crate) const ACROSS: Axis = Axis(1);

pub(crate) const BINOMIAL: [f64; 5] = [0.0625, 0.25, 0.375, 0.25, 0.0625];
pub(crate) const TRIANGLE: [f64; 3] = [0.25, 0.5, 0.25];
/// This gives minus the gradient.
pub(crate) const DIFFERENCE: [f64; 3] = [0.5, 0.0, -0.5];

/// So many sums of a row are taken together, and stay in the L1 cache.
const PIECE: usize = 512;

pub(crate) fn widened(picture: ArrayView2<'_, u8>) -> Plane {
    picture.mapv(f64::from)
}

pub(crate) fn plain(source: &Plane, taps: &[f64], axis: Axis) -> Plane {
    let ((height, width), reach) = (source.dim(), taps.len() / 2);
    let (mut sums, cells) = (Plane::zeros(source.dim()), source.as_standard_layout());
    let cells = cells.as_slice().expect("the layout is standard");
    let (mut padded, zeros) = (vec![0.0; width + 2 * reach], vec![0.0; width]);
    for (y, mut row) in sums.rows_mut().into_iter().enumerate() {
        heed();
        if axis == ACROSS {
            padded[reach..][..width].copy_from_slice(&cells[y * width..][..width]);
        }
        let terms = |i: usize| match (y + i).wrapping_sub(reach) {
            _ if axis == ACROSS => &padded[i..],
            from if from < height => &cells[from * width..],
            _ => &zeros[..],
        };
        let row = row.as_slice_mut().expect("a row is contiguous");
        vectorized(
            #[inline(always)]
            || {
                for (piece, start) in row.chunks_mut(PIECE).zip((0..).step_by(PIECE)) {
                    // A new page that is read before it is written faults twice.
                    piece.fill(0.0);
                    for (i, &tap) in taps.iter().enumerate() {
                        add_scaled(piece, tap, &terms(i)[start..]);
                    }
                }
            },
        );
    }
    sums
}

/// A plain pass across, and then one down.
pub(crate) fn both_ways(source: &Plane, taps: &[f64]) -> Plane {
    plain(&plain(source, taps, ACROSS), taps, DOWN)
}

pub(crate) fn ringed(source: &Plane, taps: &[f64], axis: Axis) -> Plane {
    let mut sums = plain(source, taps, axis);
    let (height, width) = sums.dim();
    let (rows, columns) = ((taps.len() / 2).min(height), (taps.len() / 2).min(width));
    for ring in
        [s![..rows, ..], s![height - rows.., ..], s![.., ..columns], s![.., width - columns..]]
    {
        sums.slice_mut(ring).fill(0.0);
    }
    sums
}

/// The corner response (ac − b²) / (a + c + floor) and the trace a + c, where a, b and c are Gx²,
/// Gx·Gy and Gy² after plain passes of the taps.
pub(crate) fn response([x, y]: [Plane; 2], taps: &[f64], floor: f64) -> [Plane; 2] {
    let [mut a, mut b, c] = [[&x, &x], [&x, &y], [&y, &y]].map(|[p, q]| both_ways(&(p * q), taps));
    Zip::from(&mut a).and(&mut b).and(&c).for_each(|a, b, c| {
        (*a, *b) = ((*a * c - *b * *b) / (*a + c + floor), *a + c);
    });
    [a, b]
}
