//! Householder reduction C = Q·T·Qᵀ, from the last row up.
//!
//! Row i gives the reflector I − u·uᵀ, with uᵀu = 2. With p = A·u and w = p − (uᵀp / 2)·u, it turns A
//! into A − u·wᵀ − w·uᵀ. The device applies that update one step late, in the same pass as the next
//! product, so the host applies it to the one row that it needs sooner.

use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::Array2;

use super::{TRANSFER, cells};
use crate::queue::Queue;

const GROUP: usize = 32;

pub(super) struct Reduced<T> {
    pub(super) diagonal: Vec<f64>,
    /// Element k couples k and k + 1. The last is zero.
    pub(super) off_diagonal: Vec<f64>,
    /// Row i holds its u, and zeros from element i on.
    pub(super) reflectors: Array2<T>,
}

/// Reduces the leading m × m part of `c` to tridiagonal form.
pub(super) fn tridiagonalise<T: Real>(
    queue: &Queue,
    c: &Array2<T>,
    m: usize,
    call: &mut Call,
) -> Result<Reduced<T>, Failure> {
    let width = c.ncols();
    let a = call.stage(TRANSFER, || queue.upload(cells(c)))?;
    call.stage(stage::TRIDIAGONALISE, || {
        let (kernel, out) = (queue.kernel("reflect")?, queue.allocate::<T>(2 * width)?);
        let (mut on_device, mut vectors) = (queue.allocate(3 * width)?, Array2::zeros((3, width)));
        let (mut diagonal, mut off_diagonal) = (vec![0.0; m], vec![0.0; m]);
        let mut reflectors = Array2::zeros((m, width));
        let mut row: Vec<f64> = c.row(m - 1).iter().take(m).map(|value| value.widen()).collect();
        for i in (1..m).rev() {
            diagonal[i] = row.pop().expect("the row reaches the diagonal");
            off_diagonal[i - 1] = make_reflector(&mut row);
            let u: Vec<f64> = row.iter().map(|&value| T::of(value).widen()).collect();
            reflectors.row_mut(i).iter_mut().zip(&u).for_each(|(to, &from)| *to = T::of(from));

            vectors.row_mut(2).assign(&reflectors.row(i));
            queue.write(&mut on_device, cells(&vectors))?;
            let arguments =
                [(&a).into(), (&on_device).into(), (&out).into(), i.into(), width.into()];
            queue.launch(&kernel, [i.next_multiple_of(GROUP)], [GROUP], &arguments)?;
            let pairs = queue.read(&out, 2 * i)?;
            let pairs =
                pairs.as_chunks().0.iter().map(|&[p, last]: &[T; 2]| (p.widen(), last.widen()));

            let half = pairs.clone().zip(&u).map(|((p, _), u)| p * u).sum::<f64>() / 2.0;
            let w: Vec<f64> = pairs.clone().zip(&u).map(|((p, _), u)| p - half * u).collect();
            let updated =
                pairs.enumerate().map(|(j, (_, a))| a - u[i - 1] * w[j] - w[i - 1] * u[j]);
            row = updated.collect();
            vectors.row_mut(0).assign(&reflectors.row(i));
            let padded = w.iter().map(|&value| T::of(value)).chain(std::iter::repeat(T::zero()));
            vectors.row_mut(1).iter_mut().zip(padded).for_each(|(to, from)| *to = from);
        }
        diagonal[0] = row[0];
        Ok(Reduced { diagonal, off_diagonal, reflectors })
    })
}

/// Turns a row into the u that reflects it onto its last element, and returns that element's value.
fn make_reflector(row: &mut [f64]) -> f64 {
    let scale: f64 = row.iter().map(|value| value.abs()).sum();
    if scale == 0.0 {
        return 0.0;
    }
    row.iter_mut().for_each(|value| *value /= scale);
    let (squares, last) = (row.iter().map(|value| value * value).sum::<f64>(), row.len() - 1);
    let image = -squares.sqrt().copysign(row[last]);
    let length = (squares - row[last] * image).sqrt();
    row[last] -= image;
    row.iter_mut().for_each(|value| *value /= length);
    scale * image
}
