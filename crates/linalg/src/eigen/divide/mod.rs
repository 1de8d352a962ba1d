//! Divide and conquer for a tridiagonal matrix (Cuppen, 1981; Gu and Eisenstat, 1995).
//!
//! Taking |e| off the two diagonal elements beside a coupling e tears the matrix in two:
//!
//! T = diag(T₁, T₂) + |e|·t·tᵀ, with t = 1 and sign(e) at those two places.
//!
//! Each half is solved the same way, down to small leaves, and [`merge`] joins them. Eigenvectors
//! are kept as rows, so a subproblem owns a run of rows and fills their diagonal block.

mod deflate;
mod interpolate;
mod merge;
mod secular;
mod sources;

use std::ops::Range;
use std::sync::OnceLock;

use cortexbench_simd::{Buffer, Cpu, Team, padded_stride};

use super::{Spectrum, ql};
use crate::kernels::rotate::rotate;
use crate::{Engine, Error, Float, Tuning};

/// The largest tridiagonal matrix that is solved by QL iteration rather than divided.
const LEAF: usize = 16;

/// Eigenvalues in no order, and their eigenvectors as rows.
pub(super) struct Basis<T> {
    pub(super) values: Vec<T>,
    rows: Buffer<T>,
    stride: usize,
}

impl<T: Float> Basis<T> {
    pub(super) fn vector(&self, index: usize) -> &[T] {
        &self.rows[index * self.stride..][..self.values.len()]
    }
}

/// A matrix whose two halves are solved. One that is too small to tear is solved whole.
pub(super) struct Halves<'a, T> {
    cpu: Cpu,
    tuning: &'static Tuning,
    basis: Basis<T>,
    couplings: &'a [T],
}

/// Does all but the last merge.
pub(super) fn solve_halves<'a, T: Float>(
    &Engine { cpu, tuning, .. }: &Engine,
    team: &mut Team<'_>,
    values: Vec<T>,
    couplings: &'a [T],
) -> Result<Halves<'a, T>, Error> {
    let stride = padded_stride::<T>(values.len());
    let basis = Basis { rows: Buffer::zeros(values.len() * stride), values, stride };
    let mut halves = Halves { cpu, tuning, basis, couplings };
    let mut whole = halves.whole();

    // The threads take a subtree each, and then share every merge above those.
    let (mut subtrees, mut merges) = (Vec::new(), Vec::new());
    let depth = team.size().next_power_of_two().ilog2().max(1);
    whole.reborrow().tear(depth, &mut subtrees, &mut merges);
    let failure = OnceLock::new();
    team.for_each(subtrees.into_iter(), |subtree| {
        if let Err(error) = subtree.solve() {
            failure.get_or_init(|| error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)?;
    merges.pop();
    for range in merges {
        merge::merge(team, whole.part(range), Spectrum::All)?;
    }
    Ok(halves)
}

impl<T: Float> Halves<'_, T> {
    fn whole(&mut self) -> Block<'_, T> {
        let Self { cpu, tuning, couplings, basis: Basis { ref mut values, ref mut rows, stride } } =
            *self;
        Block { cpu, tuning, offset: 0, values, couplings, rows, stride }
    }

    /// The first half's eigenvectors as rows, with their stride, if they are fewer than those that are
    /// `wanted` of the whole. The merge reads their last elements, and is linear in the others. So a
    /// transform of those others may be applied now, instead of to the merged vectors.
    pub(super) fn first_vectors(&mut self, wanted: usize) -> Option<(&mut [T], usize)> {
        let whole = self.whole();
        let middle = Some(whole.middle()).filter(|&middle| !whole.is_leaf() && middle < wanted)?;
        Some((&mut whole.rows[..middle * whole.stride], whole.stride))
    }

    /// Finds all the eigenvalues, and the eigenvectors of at least those that `spectrum` chooses.
    pub(super) fn merge(
        mut self,
        team: &mut Team<'_>,
        spectrum: Spectrum,
    ) -> Result<Basis<T>, Error> {
        let whole = self.whole();
        if !whole.is_leaf() {
            merge::merge(team, whole, spectrum)?;
        }
        Ok(self.basis)
    }
}

/// A subproblem: a diagonal block of T, and the rows for its eigenvectors.
struct Block<'a, T> {
    cpu: Cpu,
    tuning: &'static Tuning,
    /// The block's first row and column in T.
    offset: usize,
    /// The diagonal, and once solved the eigenvalues.
    values: &'a mut [T],
    couplings: &'a [T],
    rows: &'a mut [T],
    stride: usize,
}

impl<'a, T: Float> Block<'a, T> {
    fn reborrow(&mut self) -> Block<'_, T> {
        self.part(0..self.values.len())
    }

    fn part(&mut self, range: Range<usize>) -> Block<'_, T> {
        Block {
            offset: self.offset + range.start,
            values: &mut self.values[range.clone()],
            couplings: &self.couplings[range.clone()],
            rows: &mut self.rows[range.start * self.stride..range.end * self.stride],
            ..*self
        }
    }

    fn is_leaf(&self) -> bool {
        self.values.len() <= LEAF
    }

    /// The size of the first half: whole vectors, so that both halves' rows stay aligned.
    fn middle(&self) -> usize {
        let lanes = self.cpu.lanes::<T>();
        (self.values.len() + lanes) / (2 * lanes) * lanes
    }

    fn halves(self) -> [Self; 2] {
        let middle = self.middle();
        let coupling = self.couplings[middle - 1].abs();
        self.values[middle - 1] -= coupling;
        self.values[middle] -= coupling;
        let values = self.values.split_at_mut(middle);
        let couplings = self.couplings.split_at(middle);
        let rows = self.rows.split_at_mut(middle * self.stride);
        let offset = self.offset + middle;
        [
            Self { values: values.0, couplings: couplings.0, rows: rows.0, ..self },
            Self { values: values.1, couplings: couplings.1, rows: rows.1, offset, ..self },
        ]
    }

    /// Halves `depth` times. The merges that undo it are listed in an order that they can run in.
    fn tear(self, depth: u32, subtrees: &mut Vec<Self>, merges: &mut Vec<Range<usize>>) {
        if depth == 0 || self.is_leaf() {
            return subtrees.push(self);
        }
        let range = self.offset..self.offset + self.values.len();
        for half in self.halves() {
            half.tear(depth - 1, subtrees, merges);
        }
        merges.push(range);
    }

    fn solve(mut self) -> Result<(), Error> {
        if self.is_leaf() {
            return self.solve_leaf();
        }
        for half in self.reborrow().halves() {
            half.solve()?;
        }
        merge::merge(&mut Team::solo(), self, Spectrum::All)
    }

    fn solve_leaf(self) -> Result<(), Error> {
        let size = self.values.len();
        let (mut values, mut couplings) = ([0.0; LEAF], [0.0; LEAF]);
        let mut vectors = [[0.0; LEAF]; LEAF];
        for i in 0..size {
            (values[i], couplings[i]) = (self.values[i].widened(), self.couplings[i].widened());
            vectors[i][i] = 1.0;
        }
        self.cpu.vectorize(
            #[inline(always)]
            || {
                let precision = T::epsilon().widened();
                ql::iterate(&mut values[..size], &mut couplings[..size], precision, |i, c, s| {
                    let (x, y) = vectors.split_at_mut(i + 1);
                    rotate(&mut x[i], &mut y[0], c, s);
                })
            },
        )?;
        for (i, row) in self.rows.chunks_mut(self.stride).enumerate() {
            self.values[i] = T::nearest(values[i]);
            let components = row[self.offset..][..size].iter_mut();
            components
                .zip(vectors[i])
                .for_each(|(component, value)| *component = T::nearest(value));
        }
        Ok(())
    }
}
