//! Sequential minimal optimisation, with pairs chosen by second-order gain (Fan, Chen and Lin, 2005).
//!
//! It maximises the dual D = Σyᵢ·cᵢ − ½ΣΣcᵢ·cⱼ·kᵢⱼ, whose gradient is gᵢ = yᵢ − Σcⱼ·kᵢⱼ. Each cᵢ lies
//! between 0 and C·yᵢ, and a step raises one by as much as it lowers another. No model's P is below D.

use cortexbench_core::svm::{DIVISOR, Model};
use cortexbench_simd::{Buffer, Float, Kernel, MAX_LANES, Simd, Vector};
use ndarray::Array2;

pub(super) const MOST_STEPS: usize = 10_000_000;
/// The gap is taken once in so many steps.
const STEPS_PER_GAP: usize = 8;
/// This stands for the curvature between two equal rows.
const LEAST_CURVATURE: f64 = 1e-12;
/// Added to a gradient, this takes its row out of a search.
const BARRED: f64 = 1e30;

/// The vectors are padded with rows that have y = 0 and are barred.
pub(super) struct Smo<'a, T> {
    /// The dot products of all pairs of rows, which are cubed as they are read.
    dots: &'a [T],
    count: usize,
    penalty: T,
    /// The solver stops once P ≤ (1 + gap)·D.
    gap: T,
    y: Buffer<T>,
    c: Buffer<T>,
    gradient: Buffer<T>,
    /// Each row's xᵢ·xᵢ, cubed.
    diagonal: Buffer<T>,
    /// This is zero where c can rise, and otherwise [`BARRED`].
    cannot_rise: Buffer<T>,
    cannot_fall: Buffer<T>,
    /// The values among which the greatest is sought.
    merits: Buffer<T>,
}

#[inline(always)]
fn cubes<T: Float, S: Simd<T>>(simd: S, row: &[T], at: usize) -> S::Vector {
    let dots = match row.get(at..at + S::LANES) {
        Some(whole) => simd.load(whole),
        None => simd.load_padded(&row[at..]),
    };
    dots * dots * dots
}

#[inline(always)]
fn greatest_lane<T: Float, S: Simd<T>>(vector: S::Vector) -> T {
    let mut lanes = [T::zero(); MAX_LANES];
    vector.store(&mut lanes);
    lanes[..S::LANES].iter().fold(lanes[0], |most, &lane| if lane > most { lane } else { most })
}

impl<'a, T: Float> Smo<'a, T> {
    pub(super) fn new(
        dots: &'a Array2<T>,
        signs: impl Iterator<Item = f64>,
        penalty: f64,
        gap: f64,
    ) -> Self {
        let (count, dots) = (dots.nrows(), dots.as_slice().expect("the layout is standard"));
        let zeros = || Buffer::zeros(count.next_multiple_of(MAX_LANES));
        let mut smo = Self {
            dots,
            count,
            penalty: T::nearest(penalty),
            gap: T::nearest(gap),
            y: zeros(),
            c: zeros(),
            gradient: zeros(),
            diagonal: zeros(),
            cannot_rise: zeros(),
            cannot_fall: zeros(),
            merits: zeros(),
        };
        smo.cannot_rise.fill(T::nearest(BARRED));
        smo.cannot_fall.fill(T::nearest(BARRED));
        for (i, sign) in signs.map(T::nearest).enumerate() {
            let dot = dots[i * count + i];
            (smo.y[i], smo.gradient[i], smo.diagonal[i]) = (sign, sign, dot * dot * dot);
            smo.set(i, T::zero());
        }
        smo
    }

    #[inline(always)]
    fn row(&self, i: usize) -> &'a [T] {
        &self.dots[i * self.count..][..self.count]
    }

    #[inline(always)]
    fn bounds(&self, i: usize) -> [T; 2] {
        let end = self.penalty * self.y[i];
        [end.min(T::zero()), end.max(T::zero())]
    }

    #[inline(always)]
    fn set(&mut self, i: usize, c: T) {
        let bar = |is_barred| if is_barred { T::nearest(BARRED) } else { T::zero() };
        let [low, high] = self.bounds(i);
        (self.c[i], self.cannot_rise[i], self.cannot_fall[i]) = (c, bar(c >= high), bar(c <= low));
    }

    /// The first row whose merit is the greatest of these.
    #[inline(always)]
    fn find<S: Simd<T>>(&self, simd: S, greatest: S::Vector) -> usize {
        let greatest = simd.splat(greatest_lane::<T, S>(greatest));
        for (index, merits) in self.merits.chunks_exact(S::LANES).enumerate() {
            let found = simd.load(merits).at_least(greatest);
            if found != 0 {
                return index * S::LANES + found.trailing_zeros() as usize;
            }
        }
        unreachable!("the greatest merit is one of them")
    }

    /// Takes a step into the gradient, and finds the row that can rise and has the greatest.
    #[inline(always)]
    fn update<S: Simd<T>>(&mut self, simd: S, [i, j]: [usize; 2], step: T) -> usize {
        let (risen, fallen, step) =
            (self.row(i), self.row(j), simd.splat(step / T::nearest(DIVISOR)));
        let mut greatest = simd.splat(T::neg_infinity());
        let vectors =
            self.gradient.chunks_exact_mut(S::LANES).zip(self.merits.chunks_exact_mut(S::LANES));
        let starts = (0..self.count).step_by(S::LANES).zip(self.cannot_rise.chunks_exact(S::LANES));
        for ((gradient, merits), (at, bars)) in vectors.zip(starts) {
            let change = cubes(simd, risen, at) - cubes(simd, fallen, at);
            let new = simd.load(gradient).sub_product(step, change);
            let merit = new - simd.load(bars);
            new.store(gradient);
            merit.store(merits);
            greatest = greatest.max(merit);
        }
        self.find(simd, greatest)
    }

    /// Finds the row whose fall gains most if row i rises, and the least gradient of any that can fall.
    #[inline(always)]
    fn partner<S: Simd<T>>(&mut self, simd: S, i: usize) -> (usize, T) {
        let (zero, floor) = (simd.splat(T::zero()), simd.splat(T::nearest(LEAST_CURVATURE)));
        let (row, top, own) =
            (self.row(i), simd.splat(self.gradient[i]), simd.splat(self.diagonal[i]));
        let (mut greatest, mut steepest) = (zero, simd.splat(T::neg_infinity()));
        let vectors =
            self.gradient.chunks_exact(S::LANES).zip(self.diagonal.chunks_exact(S::LANES));
        let starts = (0..self.count).step_by(S::LANES).zip(self.cannot_fall.chunks_exact(S::LANES));
        for (((gradient, diagonal), (at, bars)), merits) in
            vectors.zip(starts).zip(self.merits.chunks_exact_mut(S::LANES))
        {
            let (slope, shared) =
                (top - simd.load(gradient) - simd.load(bars), cubes(simd, row, at));
            let curvature = (own - shared) + (simd.load(diagonal) - shared);
            let gain = slope.max(zero) * slope.max(zero) / curvature.max(floor);
            gain.store(merits);
            (greatest, steepest) = (greatest.max(gain), steepest.max(slope));
        }
        (self.find(simd, greatest), self.gradient[i] - greatest_lane::<T, S>(steepest))
    }

    /// Raises c at row i and lowers it at row j, by the amount that it returns.
    #[inline(always)]
    fn step(&mut self, i: usize, j: usize) -> T {
        let shared = self.row(i)[j] * self.row(i)[j] * self.row(i)[j];
        let curvature = (self.diagonal[i] - shared) + (self.diagonal[j] - shared);
        let slope = (self.gradient[i] - self.gradient[j]) * T::nearest(DIVISOR);
        let ([_, high], [low, _]) = (self.bounds(i), self.bounds(j));
        let (headroom, legroom) = (high - self.c[i], self.c[j] - low);
        let step = (slope / curvature.max(T::nearest(LEAST_CURVATURE))).min(headroom).min(legroom);
        self.set(i, if step < headroom { self.c[i] + step } else { high });
        self.set(j, if step < legroom { self.c[j] - step } else { low });
        step
    }

    /// Returns a factor for the model, and whether it is then within the gap. No row that can move is
    /// further than `violation` inside the margin. Unless a weight is at its bound, a little more than
    /// 1/(1 − violation) therefore clears every slack, which would otherwise be most of P.
    #[inline(always)]
    fn assess<S: Simd<T>>(&self, simd: S, offset: T, violation: T) -> (T, bool) {
        let clearing = (T::one() + self.gap / T::nearest(16.0)) / (T::one() - violation);
        let fits = clearing * T::max_magnitude(&self.c) <= self.penalty;
        let factor = if violation < T::one() && fits { clearing.max(T::one()) } else { T::one() };
        let zero = simd.splat(T::zero());
        let (mut weights, mut square, mut slacks) = (zero, zero, zero);
        for at in (0..self.count).step_by(S::LANES) {
            let (y, c) = (simd.load(&self.y[at..]), simd.load(&self.c[at..]));
            let sums = y - simd.load(&self.gradient[at..]);
            let shortfall = y.sub_product(sums - simd.splat(offset), simd.splat(factor));
            (weights, square) = (weights.add_product(y, c), square.add_product(c, sums));
            slacks = slacks + (y * shortfall).max(zero);
        }
        let half_square = square.sum() / T::nearest(2.0);
        let primal = factor * factor * half_square + self.penalty * slacks.sum();
        (factor, primal <= (T::one() + self.gap) * (weights.sum() - half_square))
    }
}

impl<T: Float> Kernel<T> for Smo<'_, T> {
    /// There is no model if the steps ran out.
    type Output = Option<Model<T>>;

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) -> Option<Model<T>> {
        let (mut pair, mut step, half) = ([0, 0], T::zero(), T::nearest(0.5));
        for steps in 0..MOST_STEPS {
            let i = self.update(simd, pair, step);
            let (j, least) = self.partner(simd, i);
            let (offset, violation) =
                (-(self.gradient[i] + least) * half, (self.gradient[i] - least) * half);
            let is_last = violation <= T::epsilon() * (T::one() + offset.abs());
            if is_last || steps % STEPS_PER_GAP == 0 {
                let (factor, is_within) = self.assess(simd, offset, violation);
                if is_within || is_last {
                    let alphas = self.c[..self.count].iter().map(|&c| factor * c.abs()).collect();
                    return Some(Model { alphas, offset: factor * offset });
                }
            }
            (pair, step) = ([i, j], self.step(i, j));
        }
        None
    }
}
