//! Squared Euclidean distances, from differences, so that nothing cancels.

use cortexbench_simd::{Buffer, Cpu, Float, Simd, Vector};

/// Independent sums, to hide the latency of a multiply-add.
const VECTORS: usize = 4;

/// Computes ‖x − y‖², with the coordinates across the lanes.
#[inline(always)]
pub(crate) fn squared_distance<T: Float, S: Simd<T>>(simd: S, x: &[T], y: &[T]) -> T {
    let mut sums = [simd.splat(T::zero()); VECTORS];
    let mut xs = x.chunks_exact(VECTORS * S::LANES);
    let mut ys = y.chunks_exact(VECTORS * S::LANES);
    for (x, y) in xs.by_ref().zip(ys.by_ref()) {
        for (index, sum) in sums.iter_mut().enumerate() {
            let step = simd.load(&x[index * S::LANES..]) - simd.load(&y[index * S::LANES..]);
            *sum = sum.add_product(step, step);
        }
    }
    let mut sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (x, y) in xs.remainder().chunks(S::LANES).zip(ys.remainder().chunks(S::LANES)) {
        let step = simd.load_padded(x) - simd.load_padded(y);
        sum = sum.add_product(step, step);
    }
    sum.sum()
}

/// Points in panels, a point to a lane, which suits few coordinates. Spare lanes are at infinity.
pub(crate) struct Targets<T> {
    panels: Buffer<T>,
    /// The number of lanes.
    pub(crate) padded: usize,
}

impl<T: Float> Targets<T> {
    /// Packs points that are given as rows of m coordinates.
    pub(crate) fn new(cpu: Cpu, points: &[T], m: usize) -> Self {
        let width = VECTORS * cpu.lanes::<T>();
        let padded = (points.len() / m).next_multiple_of(width);
        let mut panels = Buffer::zeros(padded * m);
        panels.fill(T::infinity());
        for (panel, points) in panels.chunks_mut(width * m).zip(points.chunks(width * m)) {
            for (lane, point) in points.chunks(m).enumerate() {
                panel.chunks_mut(width).zip(point).for_each(|(row, &value)| row[lane] = value);
            }
        }
        Self { panels, padded }
    }

    /// The squared distance from a point to each lane.
    #[inline(always)]
    pub(crate) fn measure<S: Simd<T>>(&self, simd: S, point: &[T], out: &mut [T]) {
        let width = VECTORS * S::LANES;
        let mut rows = self.panels.chunks_exact(width);
        for out in out[..self.padded].chunks_exact_mut(width) {
            let mut sums = [simd.splat(T::zero()); VECTORS];
            for (&coordinate, row) in point.iter().zip(rows.by_ref()) {
                for (index, sum) in sums.iter_mut().enumerate() {
                    let step = simd.load(&row[index * S::LANES..]) - simd.splat(coordinate);
                    *sum = sum.add_product(step, step);
                }
            }
            for (index, sum) in sums.into_iter().enumerate() {
                sum.store(&mut out[index * S::LANES..]);
            }
        }
    }
}

/// The lesser, as one instruction: `min` must also look for NaN.
#[inline(always)]
pub(crate) fn lesser<T: Float>(a: T, b: T) -> T {
    if a < b { a } else { b }
}
