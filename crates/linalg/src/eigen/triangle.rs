//! The working copy of a symmetric matrix, scaled so that its largest element lies in [1, 2).
//!
//! After that no square overflows, and no tolerance depends on the units.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use cortexbench_simd::{Buffer, Cpu, MAX_LANES, Team, blocks};
use ndarray::{ArrayView2, Axis};

use crate::binade::binade;
use crate::kernels::sweep::{BAND, Staircase};
use crate::{Error, Float, finite};

/// A power of two, as two factors because one may not be representable.
#[derive(Clone, Copy)]
pub(super) struct Scale<T>([T; 2]);

impl<T: Float> Scale<T> {
    fn to_unit(largest: f64) -> Self {
        if largest == 0.0 {
            return Self([T::one(); 2]);
        }
        let first = binade(largest.sqrt()).recip();
        Self([first, binade(largest * first).recip()].map(T::nearest))
    }

    #[inline(always)]
    fn apply(self, value: T) -> T {
        value * self.0[0] * self.0[1]
    }

    pub(super) fn undo(self, value: T) -> Result<T, Error> {
        Some(value / self.0[1] / self.0[0]).filter(|value| value.is_finite()).ok_or(Error::Overflow)
    }
}

pub(super) struct Triangle<T> {
    pub(super) order: usize,
    pub(super) shape: Staircase,
    /// The rows, and rows of zeros up to a whole band.
    pub(super) elements: Buffer<T>,
}

/// The rows of one task: whole diagonal blocks at any SIMD level.
const TASK_ROWS: usize = 4 * MAX_LANES;

impl<T: Float> Triangle<T> {
    pub(super) fn scaled_copy(
        cpu: Cpu,
        team: &mut Team<'_>,
        a: ArrayView2<'_, T>,
    ) -> Result<(Self, Scale<T>), Error> {
        let scale = Scale::to_unit(largest_in_lower_triangle(cpu, team, a)?);
        let (order, shape) = (a.nrows(), Staircase::new(cpu.lanes::<T>()));
        let mut elements = Buffer::zeros(shape.start(order.next_multiple_of(BAND)));

        let mut rest = &mut elements[..];
        let tasks = blocks(0..order, TASK_ROWS).map(|rows| {
            let len = shape.start(rows.end) - shape.start(rows.start);
            (rows, rest.split_off_mut(..len).expect("the rows were allocated"))
        });
        team.for_each(tasks, |(rows, mut targets)| {
            for i in rows {
                let target = targets.split_off_mut(..shape.width(i)).expect("as above");
                let row = a.row(i);
                let row = row.as_standard_layout();
                let row = &row.as_slice().expect("the layout is standard")[..=i];
                cpu.vectorize(
                    #[inline(always)]
                    || target.iter_mut().zip(row).for_each(|(to, &from)| *to = scale.apply(from)),
                );
                for j in i + 1..order.min(shape.width(i)) {
                    target[j] = scale.apply(a[[j, i]]);
                }
            }
        });
        Ok((Self { order, shape, elements }, scale))
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        &self.elements[self.shape.row(row)]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.elements[self.shape.row(row)]
    }
}

/// Finds the largest magnitude in the lower triangle, and refuses a NaN or infinity in either.
fn largest_in_lower_triangle<T: Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    a: ArrayView2<'_, T>,
) -> Result<f64, Error> {
    // Magnitudes order like their bits, with NaN above infinity.
    let (lower, upper) = (AtomicU64::new(0), AtomicU64::new(0));
    let bits = |values: &[T]| cpu.max_magnitude(values).widened().abs().to_bits();
    team.for_each(a.axis_chunks_iter(Axis(0), TASK_ROWS).enumerate(), |(task, rows)| {
        let rows = rows.as_standard_layout();
        let rows = rows.as_slice().expect("the layout is standard").chunks(a.ncols());
        let (mut below, mut above) = (0, 0);
        for (row, i) in rows.zip(task * TASK_ROWS..) {
            below = below.max(bits(&row[..=i]));
            above = above.max(bits(&row[i + 1..]));
        }
        lower.fetch_max(below, Relaxed);
        upper.fetch_max(above, Relaxed);
    });
    let [lower, upper] = [lower, upper].map(|bits| f64::from_bits(bits.into_inner()));
    if lower.is_finite() && upper.is_finite() { Ok(lower) } else { Err(finite::blame(a)) }
}
