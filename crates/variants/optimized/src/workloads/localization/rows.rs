//! Some numbers of each of some particles, with a row for each number.

use std::array::from_fn;
use std::iter::StepBy;
use std::ops::{Index, IndexMut, Range};

use cortexbench_simd::{Buffer, MAX_LANES, Simd, Vector, padded_stride};

/// Each row has room for a vector that starts just past its last particle.
pub(super) struct Rows<const N: usize> {
    cells: Buffer<f32>,
    stride: usize,
    pub(super) count: usize,
}

impl<const N: usize> Rows<N> {
    pub(super) fn zeros(count: usize) -> Self {
        let stride = padded_stride::<f32>(count + MAX_LANES);
        Self { cells: Buffer::zeros(N * stride), stride, count }
    }

    /// `number` is given the row and the particle.
    #[inline(always)]
    pub(super) fn from_fn(count: usize, number: impl Fn(usize, usize) -> f32) -> Self {
        let mut rows = Self::zeros(count);
        (0..N).for_each(|c| rows.fill(c, |j| number(c, j)));
        rows
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, row: usize, number: impl Fn(usize) -> f32) {
        let count = self.count;
        self[row][..count].iter_mut().enumerate().for_each(|(j, cell)| *cell = number(j));
    }

    #[inline(always)]
    pub(super) fn column(&self, j: usize) -> [f32; N] {
        from_fn(|c| self[c][j])
    }

    /// The rows must have zeros past their last particle.
    pub(super) fn means(&self) -> [f32; N] {
        from_fn(|c| {
            let mut sums = [0.0; MAX_LANES];
            for vector in self[c].as_chunks::<MAX_LANES>().0 {
                sums.iter_mut().zip(vector).for_each(|(sum, &own)| *sum += f64::from(own));
            }
            (sums.iter().sum::<f64>() / self.count as f64) as f32
        })
    }

    /// The first particle of each vector.
    #[inline(always)]
    pub(super) fn starts<S: Simd<f32>>(&self) -> StepBy<Range<usize>> {
        (0..self.count).step_by(S::LANES)
    }

    /// Reads a vector from each of M rows, from row `first` on.
    #[inline(always)]
    pub(super) fn load<S: Simd<f32>, const M: usize>(
        &self,
        simd: S,
        first: usize,
        at: usize,
    ) -> [S::Vector; M] {
        let (mut vectors, cells) = ([simd.splat(0.0); M], &*self.cells);
        for (c, vector) in vectors.iter_mut().enumerate() {
            *vector = simd.load(&cells[(first + c) * self.stride + at..]);
        }
        vectors
    }

    #[inline(always)]
    pub(super) fn store(&mut self, vectors: &[impl Vector<f32>], first: usize, at: usize) {
        let cells = &mut *self.cells;
        for (c, vector) in vectors.iter().enumerate() {
            vector.store(&mut cells[(first + c) * self.stride + at..]);
        }
    }

    /// Fills an even number of rows with those of some particles of the source.
    #[inline(always)]
    pub(super) fn gather<const M: usize>(
        &mut self,
        rows: Range<usize>,
        source: &Rows<M>,
        places: &[usize],
    ) {
        for c in rows.step_by(2) {
            let ([a, b], pair) =
                ([c, c + 1].map(|c| &source[c]), &mut self.cells[c * self.stride..]);
            let (first, second) = pair.split_at_mut(self.stride);
            for (first, second, &place) in itertools::izip!(first, second, places) {
                (*first, *second) = (a[place], b[place]);
            }
        }
    }

    /// Each row's dot product with the weights.
    #[inline(always)]
    pub(super) fn weighted_sums<S: Simd<f32>>(&self, simd: S, weights: &Rows<1>) -> [f32; N] {
        let mut sums = [0.0; N];
        for (c, total) in sums.iter_mut().enumerate() {
            let mut sum = simd.splat(0.0);
            for (numbers, weights) in
                self[c].chunks_exact(S::LANES).zip(weights[0].chunks_exact(S::LANES))
            {
                sum = sum.add_product(simd.load(numbers), simd.load(weights));
            }
            *total = sum.sum();
        }
        sums
    }

    /// All the rows at once.
    #[inline(always)]
    pub(super) fn split_mut(&mut self) -> [&mut [f32]; N] {
        let mut rows = self.cells.chunks_exact_mut(self.stride);
        from_fn(|_| rows.next().expect("there are N rows"))
    }
}

impl<const N: usize> Index<usize> for Rows<N> {
    type Output = [f32];

    #[inline(always)]
    fn index(&self, row: usize) -> &[f32] {
        &self.cells[row * self.stride..][..self.stride]
    }
}

impl<const N: usize> IndexMut<usize> for Rows<N> {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.cells[row * self.stride..][..self.stride]
    }
}
