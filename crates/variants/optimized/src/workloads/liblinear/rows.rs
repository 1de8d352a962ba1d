//! The rows, in the layout that takes the fewest bytes to read.

use std::borrow::Cow;
use std::ops::Range;

use cortexbench_core::sparse::SparseRows;
use cortexbench_linalg::Engine;
use cortexbench_simd::{CACHE_LINE, Cpu, prefetch};
use ndarray::Array2;

/// From this share of non-zeros, SIMD on whole rows is quicker than indices.
const DENSE: f64 = 0.4;
/// The hardware follows a longer row by itself.
const PREFETCHED_LINES: usize = 8;

pub(super) struct Rows<'a> {
    engine: Engine,
    sparse: &'a SparseRows,
    layout: Layout<'a>,
}

enum Layout<'a> {
    Dense(Cow<'a, [f64]>),
    Sparse(&'a [u32], &'a [f64]),
    /// Every value is 1.
    Pattern(&'a [u32]),
}

impl<'a> Rows<'a> {
    pub(super) fn new(engine: Engine, sparse: &'a SparseRows) -> Self {
        let (shape, indices, values) = (sparse.shape(), sparse.indices(), sparse.values());
        let layout = if values.len() as f64 == shape.cells() {
            Layout::Dense(values.into())
        } else if values.len() as f64 >= DENSE * shape.cells() {
            let mut cells = vec![0.0; shape.rows() * shape.columns()];
            for (row, cells) in cells.chunks_mut(shape.columns()).enumerate() {
                sparse.row(row).for_each(|(column, value)| cells[column] = value);
            }
            Layout::Dense(cells.into())
        } else if values.iter().all(|&value| value == 1.0) {
            Layout::Pattern(indices)
        } else {
            Layout::Sparse(indices, values)
        };
        Self { engine, sparse, layout }
    }

    pub(super) fn cpu(&self) -> Cpu {
        self.engine.cpu()
    }

    pub(super) fn engine(&self) -> Engine {
        self.engine
    }

    /// A copy of some rows, if they are dense.
    pub(super) fn select(&self, rows: &[usize]) -> Option<Array2<f64>> {
        let Layout::Dense(cells) = &self.layout else { return None };
        let mut copy = Vec::with_capacity(rows.len() * self.columns());
        rows.iter().for_each(|&row| copy.extend_from_slice(&cells[self.span(row)]));
        Array2::from_shape_vec((rows.len(), self.columns()), copy).ok()
    }

    pub(super) fn columns(&self) -> usize {
        self.sparse.shape().columns()
    }

    /// The places of a row's entries, by which the other methods take it.
    #[inline]
    pub(super) fn span(&self, row: usize) -> Range<usize> {
        match self.layout {
            Layout::Dense(_) => row * self.columns()..(row + 1) * self.columns(),
            _ => self.sparse.span(row),
        }
    }

    /// Computes x·v for one row x.
    #[inline]
    pub(super) fn dot(&self, span: Range<usize>, vector: &[f64]) -> f64 {
        match self.layout {
            Layout::Dense(ref cells) => self.cpu().dot(&cells[span], vector),
            Layout::Sparse(indices, values) => {
                let (indices, values) = (&indices[span.clone()], &values[span]);
                sum_of(indices.len(), |e| vector[indices[e] as usize] * values[e])
            }
            Layout::Pattern(indices) => {
                let indices = &indices[span];
                sum_of(indices.len(), |e| vector[indices[e] as usize])
            }
        }
    }

    /// Computes ‖x‖² for one row x.
    pub(super) fn square(&self, span: Range<usize>) -> f64 {
        match self.values() {
            Some(values) => self.cpu().dot(&values[span.clone()], &values[span]),
            None => span.len() as f64,
        }
    }

    /// Adds factor·x to v, for one row x.
    #[inline]
    pub(super) fn add_to(&self, span: Range<usize>, factor: f64, vector: &mut [f64]) {
        self.add_mapped(span, vector, |value| factor * value);
    }

    /// Adds a function of each of a row's values to its element of a vector.
    #[inline(always)]
    pub(super) fn add_mapped(
        &self,
        span: Range<usize>,
        vector: &mut [f64],
        map: impl Fn(f64) -> f64,
    ) {
        match self.layout {
            Layout::Dense(ref cells) => self.cpu().vectorize(
                #[inline(always)]
                || vector.iter_mut().zip(&cells[span]).for_each(|(sum, &x)| *sum += map(x)),
            ),
            Layout::Sparse(indices, values) => {
                for (&column, &value) in indices[span.clone()].iter().zip(&values[span]) {
                    vector[column as usize] += map(value);
                }
            }
            Layout::Pattern(indices) => {
                indices[span].iter().for_each(|&column| vector[column as usize] += map(1.0));
            }
        }
    }

    #[inline]
    pub(super) fn prefetch(&self, span: Range<usize>) {
        if let Layout::Sparse(indices, _) | Layout::Pattern(indices) = self.layout {
            prefetch_start(&indices[span.clone()]);
        }
        if let Some(values) = self.values() {
            prefetch_start(&values[span]);
        }
    }

    fn values(&self) -> Option<&[f64]> {
        match &self.layout {
            Layout::Dense(cells) => Some(cells),
            Layout::Sparse(_, values) => Some(values),
            Layout::Pattern(_) => None,
        }
    }
}

#[inline(always)]
fn prefetch_start<T>(items: &[T]) {
    let lines = (size_of_val(items).div_ceil(CACHE_LINE) + 1).min(PREFETCHED_LINES);
    (0..lines).for_each(|line| prefetch(items.as_ptr().wrapping_byte_add(line * CACHE_LINE)));
}

/// Sums the terms in four chains, so that an addition need not wait for the last.
#[inline(always)]
fn sum_of(count: usize, term: impl Fn(usize) -> f64) -> f64 {
    let (mut sums, whole) = ([0.0; 4], count / 4 * 4);
    for first in (0..whole).step_by(4) {
        sums = std::array::from_fn(|chain| sums[chain] + term(first + chain));
    }
    (whole..count).fold((sums[0] + sums[1]) + (sums[2] + sums[3]), |sum, e| sum + term(e))
}
