//! The normalised Laplacian L = I − M of points, with M = D^−½·W·D^−½, Wᵢⱼ = exp(−‖xᵢ − xⱼ‖²) off the
//! diagonal, and D its row sums.
//!
//! With r the distance from a point to its nearest, Dᵢ ≥ exp(−rᵢ²). So a weight whose squared
//! distance passes max(rᵢ², rⱼ²) + ln(n/ε) is below ε/n in M and against both sums. A whole row of
//! such weights is lost in rounding, and M is stored without them.

use cortexbench_linalg::{Eigen, Engine, Error, Float, Spectrum};
use cortexbench_simd::{Kernel, MAX_LANES, Simd};
use itertools::izip;
use ndarray::ArrayView2;

use super::exponential::exp_of_negated;
use super::filtered;
use super::inverted::Inverted;
use super::ritz::Pairs;
use super::sparse::{BAND_ROWS, Band, Sparse};
use crate::distance::{Targets, lesser};

pub(super) struct Laplacian<T> {
    engine: Engine,
    pub(super) m: Sparse<T>,
    /// No eigenvalue of M is lower.
    pub(super) floor: f64,
}

impl<T: Float> Laplacian<T> {
    /// Builds the Laplacian of the rows. Each must have a weight that does not underflow.
    pub(super) fn new(engine: Engine, x: ArrayView2<'_, T>) -> Self {
        let ((n, columns), cpu) = (x.dim(), engine.cpu());
        let x = x.as_standard_layout();
        let points = x.as_slice().expect("the layout is standard");
        let cloud = &Cloud { points, columns, targets: Targets::new(cpu, points, columns) };
        let [mut reaches, mut scales] = [(); 2].map(|()| vec![T::zero(); n]);
        let mut bands: Vec<Band<T>> = (0..n).step_by(BAND_ROWS).map(Band::empty).collect();
        engine.with_team((n * n * (6 * columns + 20)) as f64, |team| {
            team.for_each(reaches.chunks_mut(BAND_ROWS).zip(&bands), |(reaches, band)| {
                cpu.run(FindReaches { cloud, first: band.first, reaches });
            });
            team.for_each(bands.iter_mut().zip(scales.chunks_mut(BAND_ROWS)), |(band, scales)| {
                cpu.run(Weigh { cloud, reaches: &reaches, band, scales });
            });
            team.for_each(bands.iter_mut(), |band| normalise(band, &scales));
        });
        // W + I is positive semidefinite, so M ≥ −D⁻¹.
        let floor = -T::max_magnitude(&scales).widened().powi(2).min(1.0);
        Self { engine, m: Sparse { order: n, bands }, floor }
    }

    /// M's k largest pairs by the cheaper iteration, unless the dense solver is the way.
    pub(super) fn iterate(&self, k: usize) -> Result<Option<Pairs<T>>, Error> {
        let Self { engine, m, floor } = self;
        let inverted = Inverted::plan(m, k);
        // The dense reduction takes 4/3·n³ flops, and a sparse product has half the rate of a dense one.
        let dense = (m.order as f64).powi(3);
        let other_flops = inverted.as_ref().map_or(dense, |plan| plan.flops::<T>(engine) / 2.0);
        match (filtered::largest(engine, m, *floor, k, other_flops)?, inverted) {
            (None, Some(inverted)) => inverted.largest(engine, m),
            (found, _) => Ok(found),
        }
    }

    /// The k smallest eigenpairs, ascending.
    pub(super) fn lowest(self, k: usize) -> Result<Pairs<T>, Error> {
        let (found, Self { engine, m, .. }) = (self.iterate(k)?, self);
        let (values, vectors) = match found {
            Some(pairs) => pairs,
            None => {
                let Eigen { values, vectors, .. } =
                    engine.eigen(&m.into_dense(), Spectrum::Largest(k))?;
                (values, vectors)
            }
        };
        Ok((values.mapv_into(|value| T::one() - value), vectors))
    }
}

struct Cloud<'a, T> {
    points: &'a [T],
    columns: usize,
    targets: Targets<T>,
}

impl<T: Float> Cloud<'_, T> {
    /// The squared distances from point i, which is infinitely far from itself.
    #[inline(always)]
    fn measure<S: Simd<T>>(&self, simd: S, i: usize, out: &mut [T]) {
        self.targets.measure(simd, &self.points[i * self.columns..][..self.columns], out);
        out[i] = T::infinity();
    }
}

/// r² + ln(n/ε), for the points from `first` on.
struct FindReaches<'a, T> {
    cloud: &'a Cloud<'a, T>,
    first: usize,
    reaches: &'a mut [T],
}

impl<T: Float> Kernel<T> for FindReaches<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { cloud, first, reaches } = self;
        let margin = (T::nearest((cloud.points.len() / cloud.columns) as f64) / T::epsilon()).ln();
        let mut squares = vec![T::infinity(); cloud.targets.padded.next_multiple_of(MAX_LANES)];
        for (i, reach) in (first..).zip(reaches) {
            cloud.measure(simd, i, &mut squares);
            let mut least = [T::infinity(); MAX_LANES];
            for squares in squares.as_chunks::<MAX_LANES>().0 {
                least.iter_mut().zip(squares).for_each(|(least, &s)| *least = lesser(*least, s));
            }
            *reach = least.into_iter().fold(T::infinity(), lesser) + margin;
        }
    }
}

/// Fills a band with the weights within reach, and gives its rows' D^−½.
struct Weigh<'a, T> {
    cloud: &'a Cloud<'a, T>,
    reaches: &'a [T],
    band: &'a mut Band<T>,
    scales: &'a mut [T],
}

impl<T: Float> Kernel<T> for Weigh<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        /// The points whose nearness is one word of bits.
        const GROUP: usize = u64::BITS as usize;
        let Self { cloud, reaches, band, scales } = self;
        let mut squares = vec![T::zero(); cloud.targets.padded];
        for (i, scale) in (band.first..).zip(scales) {
            cloud.measure(simd, i, &mut squares);
            let start = band.values.len();
            for (first, squares, others) in
                izip!((0..).step_by(GROUP), squares.chunks(GROUP), reaches.chunks(GROUP))
            {
                let flags = squares.iter().zip(others).enumerate();
                let mut near = flags.fold(0_u64, |near, (bit, (&squared, &reach))| {
                    near | u64::from((squared < reach) | (squared < reaches[i])) << bit
                });
                let bits = (0..near.count_ones()).map(|_| {
                    let bit = near.trailing_zeros();
                    near &= near - 1;
                    first + bit
                });
                band.columns.extend(bits);
            }
            if i == band.first {
                // The first row shows about how much room the others need.
                let room = band.columns.len() * (BAND_ROWS + BAND_ROWS / 4);
                band.columns.reserve(room);
                band.values.reserve(room);
            }
            band.values.extend(band.columns[start..].iter().map(|&j| squares[j as usize]));
            band.bounds.push(band.values.len());
            let weights = &mut band.values[start..];
            for weight in weights.iter_mut() {
                *weight = T::nearest(exp_of_negated(weight.widened()));
            }
            let mut sums = [0.0; MAX_LANES];
            for weights in weights.chunks(MAX_LANES) {
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight.widened());
            }
            let sum: f64 = sums.iter().sum();
            *scale = T::nearest(sum.sqrt().recip());
        }
    }
}

fn normalise<T: Float>(band: &mut Band<T>, scales: &[T]) {
    let mut values = std::mem::take(&mut band.values);
    for (row, places) in band.rows() {
        for (value, &column) in values[places.clone()].iter_mut().zip(&band.columns[places]) {
            *value = *value * scales[row] * scales[column as usize];
        }
    }
    band.values = values;
}
