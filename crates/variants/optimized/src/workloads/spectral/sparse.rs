//! A square matrix by its nonzeros, in bands of compressed rows, and its product with a block of
//! vectors.

use cortexbench_linalg::Engine;
use cortexbench_simd::{Buffer, Cpu, Float, Kernel, Simd, Team, Vector};
use ndarray::{Array2, ArrayView2, s};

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

/// The matrix a·A + b·I.
#[derive(Clone, Copy)]
pub(super) struct Step<T> {
    pub(super) a: T,
    pub(super) b: T,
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

    /// A copy in `f32` of the elements above a limit.
    pub(super) fn larger_elements(&self, limit: T) -> Sparse<f32> {
        let mut kept = Vec::new();
        let of_band = |band: &Band<T>| {
            kept.resize(band.values.len(), 0);
            let (mut bounds, mut count) = (vec![0], 0);
            for (_, places) in band.rows() {
                // The next place overwrites one that is not kept, so that no branch depends on the data.
                for (place, &value) in places.clone().zip(&band.values[places]) {
                    kept[count] = place;
                    count += usize::from(value > limit);
                }
                bounds.push(count);
            }
            let columns = kept[..count].iter().map(|&place| band.columns[place]).collect();
            let values =
                kept[..count].iter().map(|&place| band.values[place].widened() as f32).collect();
            Band { first: band.first, bounds, columns, values }
        };
        Sparse { order: self.order, bands: self.bands.iter().map(of_band).collect() }
    }

    /// Copies a block into rows of whole vectors. `convert` gets each element with its column.
    pub(super) fn padded_block<U: Copy>(
        &self,
        cpu: Cpu,
        x: ArrayView2<'_, U>,
        convert: impl Fn(usize, U) -> T,
    ) -> Buffer<T> {
        let (width, x) = (x.ncols().next_multiple_of(cpu.lanes::<T>()), x.as_standard_layout());
        let mut block = Buffer::zeros(self.order * width);
        let rows = x.as_slice().expect("the layout is standard").chunks(x.ncols());
        for (target, row) in block.chunks_mut(width).zip(rows) {
            target
                .iter_mut()
                .zip(row)
                .enumerate()
                .for_each(|(column, (to, &from))| *to = convert(column, from));
        }
        block
    }

    /// Computes A·X, in the precision of A.
    pub(super) fn times<U: Float>(&self, engine: &Engine, x: ArrayView2<'_, U>) -> Array2<U> {
        let block = self.padded_block(engine.cpu(), x, |_, value| T::nearest(value.widened()));
        let mut product = Array2::zeros((self.order, block.len() / self.order));
        engine.with_team(2.0 * (self.nonzeros() * x.ncols()) as f64, |team| {
            let sums = product.as_slice_mut().expect("the layout is standard");
            self.add_product(engine.cpu(), team, Step { a: T::one(), b: T::zero() }, &block, sums);
        });
        product.slice(s![.., ..x.ncols()]).mapv(|value| U::nearest(value.widened()))
    }

    /// Adds the step's product with X to Y. Both are row-major, and a whole number of vectors wide.
    pub(super) fn add_product(
        &self,
        cpu: Cpu,
        team: &mut Team<'_>,
        step: Step<T>,
        x: &[T],
        y: &mut [T],
    ) {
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
            // Two nonzeros at a time have sums of their own, to hide the latency of a multiply-add.
            let mut sums = [[simd.splat(T::zero()); VECTORS]; 2];
            let (columns, last_column) = band.columns[places.clone()].as_chunks::<2>();
            let (values, last_value) = band.values[places].as_chunks::<2>();
            for (columns, values) in columns.iter().zip(values) {
                add_multiple(simd, &mut sums[0], values[0], strip_of(columns[0] as usize));
                add_multiple(simd, &mut sums[1], values[1], strip_of(columns[1] as usize));
            }
            for (&column, &value) in last_column.iter().zip(last_value) {
                add_multiple(simd, &mut sums[0], value, strip_of(column as usize));
            }
            for index in 0..VECTORS {
                let (x, y) =
                    (&strip_of(row)[index * S::LANES..], &mut y[first + index * S::LANES..]);
                let rest = simd.load(y).add_product(simd.splat(step.b), simd.load(x));
                rest.add_product(simd.splat(step.a), sums[0][index] + sums[1][index]).store(y);
            }
        }
        VECTORS * S::LANES
    }
}

#[inline(always)]
fn add_multiple<T: Float, S: Simd<T>>(simd: S, sums: &mut [S::Vector], factor: T, x: &[T]) {
    for (index, sum) in sums.iter_mut().enumerate() {
        *sum = sum.add_product(simd.splat(factor), simd.load(&x[index * S::LANES..]));
    }
}
