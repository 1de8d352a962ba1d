//! From X to A, and on to C = AᵀA.

use cortexbench_core::pca::Mode;
use cortexbench_core::{Failure, Real};

use super::Job;
use crate::runtime::Memory;

/// A column is summed in up to so many runs of rows.
const MOST_RUNS: usize = 256;
const SHORTEST_RUN: usize = 32;
/// The rounding of a sum grows with its length, so one of C's is split after so many rows.
const LONGEST_SUM: usize = 8192;

/// C, and what the eigensolver takes.
pub(super) struct Gram<'a, T> {
    pub(super) c: Memory<'a, T>,
    /// One negative number.
    pub(super) unit: Memory<'a, T>,
    /// This is C / unit.
    pub(super) scaled: Memory<'a, T>,
}

impl<'a> Job<'a> {
    /// A, with its padding.
    pub(super) fn standardise<T: Real>(&self, x: Memory<'a, T>) -> Result<Memory<'a, T>, Failure> {
        let Self { queue, n, m, height, width, .. } = self;
        let filled = |value| queue.filled(*width, T::of(value));
        let (means, remainders, scales) = (filled(0.0)?, filled(0.0)?, filled(1.0)?);
        if self.mode != Mode::SumsOfSquares {
            let rows = n.div_ceil(MOST_RUNS).max(SHORTEST_RUN);
            let (runs, across) = (n.div_ceil(rows), width.div_ceil(queue.layout.sweep()));
            let (sums, unused) = (queue.allocate::<T>(2 * runs * width)?, queue.allocate(*width)?);
            // The first pass is about the first row, so that a constant column's mean is exact.
            for (centres, means) in [(&x, &means), (&means, &unused)] {
                queue.launch(
                    "sum_columns",
                    [across, runs],
                    &[&x, centres, &sums, n, m, width, &rows],
                )?;
                queue.launch(
                    "describe_columns",
                    [across],
                    &[
                        &sums,
                        centres,
                        means,
                        &remainders,
                        &scales,
                        n,
                        m,
                        width,
                        &runs,
                        &self.correlates(),
                    ],
                )?;
            }
        }
        let a = queue.allocate(height * width)?;
        queue.launch(
            "standardise",
            [*height],
            &[&x, &means, &remainders, &scales, &a, n, m, width],
        )?;
        Ok(a)
    }

    pub(super) fn gram<T: Real>(&self, a: &Memory<'a, T>) -> Result<Gram<'a, T>, Failure> {
        let Self { queue, m, height, width, tiling, .. } = self;
        let (tiles, cells) = (self.tiles() * (self.tiles() + 1) / 2, width * width);
        let parts = tiling.parts(*height, tiles, height / LONGEST_SUM.max(*width));
        let c = queue.allocate(parts.count * cells)?;
        queue.launch("gram", [tiles, parts.count], &[a, &c, height, &parts.depth, width])?;
        parts.add(queue, &c, cells)?;

        let (unit, scaled) = (queue.allocate(1)?, queue.allocate(cells)?);
        queue.launch("find_unit", [1], &[&c, &unit, m, width, &self.correlates()])?;
        queue.launch("divide_by_unit", [*width], &[&c, &unit, &scaled, width])?;
        Ok(Gram { c, unit, scaled })
    }

    fn correlates(&self) -> usize {
        usize::from(self.mode == Mode::Correlation)
    }
}
