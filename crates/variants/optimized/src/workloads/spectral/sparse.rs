//! A square matrix by its nonzeros, in bands of compressed rows, and its product with a block of
//! vectors.

use cortexbench_simd::{Cpu, Float, Kernel, Simd, Team, Vector};
use ndarray::Array2;

/// The rows of a band, which is one task.
pub(super) const BAND_ROWS: usize = 32;

pub(super) struct Sparse<T> {
    pub(super) order: usize,
    pub(super) bands: Vec<Band<T>>,
}

pub(super) struct Band<T> {
    pub(super) first: usize,
    /// Where each row starts, and then where the last ends.
    pub(super) bounds: Vec<usize>,
    pub(super) columns: Vec<u32>,
    pub(super) values: Vec<T>,
}

impl<T> Band<T> {
    pub(super) fn empty(first: usize) -> Self {
        Self { first, bounds: vec![0], columns: Vec::new(), values: Vec::new() }
    }

    /// Each row's number, and the places of its nonzeros.
    #[inline(always)]
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
        (self.first..).zip(self.bounds.windows(2).map(|pair| pair[0]..pair[1]))
    }
}

/// Y ← a·A·X + b·X + c·Y: a plain product, or a step of a three-term recurrence.
#[derive(Clone, Copy)]
pub(super) struct Step<T> {
    pub(super) a: T,
    pub(super) b: T,
    pub(super) c: T,
}

impl<T: Float> Sparse<T> {
    pub(super) fn nonzeros(&self) -> usize {
        self.bands.iter().map(|band| band.values.len()).sum()
    }

    /// A row's columns and values.
    #[inline]
    pub(super) fn row(&self, row: usize) -> (&[u32], &[T]) {
        let (band, within) = (&self.bands[row / BAND_ROWS], row % BAND_ROWS);
        let places = band.bounds[within]..band.bounds[within + 1];
        (&band.columns[places.clone()], &band.values[places])
    }

    pub(super) fn into_dense(self) -> Array2<T> {
        let mut dense = Array2::zeros((self.order, self.order));
        for band in self.bands {
            for (row, places) in band.rows() {
                places.for_each(|at| dense[[row, band.columns[at] as usize]] = band.values[at]);
            }
        }
        dense
    }

    /// X and Y are row-major, and a whole number of vectors wide.
    pub(super) fn apply(&self, cpu: Cpu, team: &mut Team<'_>, step: Step<T>, x: &[T], y: &mut [T]) {
        let width = x.len() / self.order;
        team.for_each(self.bands.iter().zip(y.chunks_mut(BAND_ROWS * width)), |(band, y)| {
            cpu.run(MultiplyBand { band, step, width, x, y });
        });
    }
}

struct MultiplyBand<'a, T> {
    band: &'a Band<T>,
    step: Step<T>,
    width: usize,
    x: &'a [T],
    y: &'a mut [T],
}

impl<T: Float> Kernel<T> for MultiplyBand<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) {
        let mut first = 0;
        while first < self.width {
            first += match (self.width - first) / S::LANES {
                1 => self.strip::<S, 1>(simd, first),
                2 => self.strip::<S, 2>(simd, first),
                3 | 5 => self.strip::<S, 3>(simd, first),
                4 | 7 | 8 => self.strip::<S, 4>(simd, first),
                _ => self.strip::<S, 6>(simd, first),
            };
        }
    }
}

impl<T: Float> MultiplyBand<'_, T> {
    /// Does so many vectors of columns from `first` on, and returns their width.
    #[inline(always)]
    fn strip<S: Simd<T>, const VECTORS: usize>(&mut self, simd: S, first: usize) -> usize {
        let Self { band, step, width, x, .. } = *self;
        let strip_of = |row: usize| &x[row * width + first..][..VECTORS * S::LANES];
        for ((row, places), y) in band.rows().zip(self.y.chunks_mut(width)) {
            let mut sums = [simd.splat(T::zero()); VECTORS];
            for (&column, &value) in band.columns[places.clone()].iter().zip(&band.values[places]) {
                let x = strip_of(column as usize);
                for (index, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add_product(simd.splat(value), simd.load(&x[index * S::LANES..]));
                }
            }
            for (index, sum) in sums.into_iter().enumerate() {
                let (x, y) =
                    (&strip_of(row)[index * S::LANES..], &mut y[first + index * S::LANES..]);
                let rest = simd.splat(step.b) * simd.load(x) + simd.splat(step.c) * simd.load(y);
                rest.add_product(simd.splat(step.a), sum).store(y);
            }
        }
        VECTORS * S::LANES
    }
}
