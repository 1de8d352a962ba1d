//! Gives each point its nearest centre.
//!
//! A point keeps an upper bound on the distance to its own centre, and lower bounds on the others.
//! By the triangle inequality a centre's move loosens a bound by no more than its length, and while
//! the bounds stay apart the label stands. Narrow points keep one lower bound (Hamerly, 2010). Wide
//! ones, whose distances cost more, keep one for each centre (Elkan, 2003).

use cortexbench_simd::{Cpu, Float, Kernel, MAX_LANES, Simd, Vector, blocks};
use itertools::izip;

use super::sums::Sums;
use crate::distance::{lesser, squared_distance};

/// From so many coordinates, a point keeps a bound for each centre.
pub(super) const WIDE_POINTS: usize = 32;
/// The narrow points whose bounds are moved before any of them is measured.
const STRETCH: usize = 512;

type Lanes<T> = [T; MAX_LANES];

pub(super) struct Centres<T> {
    pub(super) rows: Vec<T>,
    pub(super) columns: usize,
    /// How far each has just moved, at most.
    pub(super) drifts: Vec<T>,
    /// The share by which a bound is loosened, to cover all the rounding that it will meet.
    pub(super) slack: T,
}

impl<T: Float> Centres<T> {
    #[inline(always)]
    fn squared_distance<S: Simd<T>>(&self, simd: S, point: &[T], centre: usize) -> T {
        squared_distance(simd, point, &self.rows[centre * self.columns..][..point.len()])
    }

    /// Finds, for the point in each lane, its nearest centre, an upper bound on the distance to
    /// that, and a lower bound on the others.
    #[inline(always)]
    fn nearest_two<S: Simd<T>>(
        &self,
        simd: S,
        points: &[Lanes<T>],
    ) -> (Lanes<u32>, Lanes<T>, Lanes<T>) {
        let (mut labels, [mut least, mut next]) = ([0; MAX_LANES], [[T::infinity(); MAX_LANES]; 2]);
        for (label, centre) in (0..).zip(self.rows.chunks_exact(self.columns)) {
            let mut sums = [simd.splat(T::zero()); MAX_LANES];
            for (&coordinate, lanes) in centre.iter().zip(points) {
                for (sum, lanes) in sums.iter_mut().zip(lanes.chunks_exact(S::LANES)) {
                    let step = simd.splat(coordinate) - simd.load(lanes);
                    *sum = sum.add_product(step, step);
                }
            }
            let mut squares = [T::zero(); MAX_LANES];
            sums.iter()
                .zip(squares.chunks_exact_mut(S::LANES))
                .for_each(|(sum, out)| sum.store(out));
            for lane in 0..MAX_LANES {
                let (squared, before) = (squares[lane], least[lane]);
                next[lane] = lesser(next[lane], if squared > before { squared } else { before });
                labels[lane] = if squared < before { label } else { labels[lane] };
                least[lane] = lesser(squared, before);
            }
        }
        for lane in 0..MAX_LANES {
            (least[lane], next[lane]) = (self.above(least[lane]), self.below(next[lane]));
        }
        (labels, least, next)
    }

    #[inline(always)]
    fn above(&self, squared: T) -> T {
        squared.sqrt() * (T::one() + self.slack)
    }

    #[inline(always)]
    fn below(&self, squared: T) -> T {
        squared.sqrt() * (T::one() - self.slack)
    }
}

/// A run of points, with all that is kept of them between passes.
pub(super) struct Shard<'a, T> {
    points: &'a [T],
    labels: &'a mut [usize],
    upper: Vec<T>,
    lower: Vec<T>,
    pub(super) sums: Sums<T>,
    /// Whether a pass has put the points in the sums.
    is_placed: bool,
    pub(super) changed: bool,
    pub(super) error: f64,
}

impl<'a, T: Float> Shard<'a, T> {
    pub(super) fn new(points: &'a [T], labels: &'a mut [usize], k: usize, bounds: usize) -> Self {
        Self {
            upper: vec![T::infinity(); labels.len()],
            lower: vec![T::zero(); labels.len() * bounds],
            sums: Sums::new(k, points.len() / labels.len()),
            points,
            labels,
            is_placed: false,
            changed: false,
            error: 0.0,
        }
    }

    pub(super) fn measure_error(&mut self, cpu: Cpu, centres: &Centres<T>) {
        self.error = cpu.run(SumErrors { shard: self, centres });
    }

    #[inline(always)]
    fn place(&mut self, i: usize, point: &[T], label: usize) {
        if self.is_placed {
            if label == self.labels[i] {
                return;
            }
            self.sums.remove(self.labels[i], point);
        }
        self.sums.insert(label, point);
        (self.labels[i], self.changed) = (label, true);
    }

    /// The points whose bounds have met are gathered, and then measured with one in each lane.
    #[inline(always)]
    fn assign_narrow<S: Simd<T>>(&mut self, simd: S, centres: &Centres<T>) {
        let (largest_drift, m) = (T::max_magnitude(&centres.drifts), centres.columns);
        let (mut doubtful, mut lanes) = ([0; STRETCH], [[T::zero(); MAX_LANES]; WIDE_POINTS]);
        for stretch in blocks(0..self.labels.len(), STRETCH) {
            let mut count = 0;
            let bounds = izip!(&mut self.upper[stretch.clone()], &mut self.lower[stretch.clone()]);
            for (i, (upper, lower), &label) in izip!(stretch.clone(), bounds, &self.labels[stretch])
            {
                (*upper, *lower) = (*upper + centres.drifts[label], *lower - largest_drift);
                doubtful[count % STRETCH] = i;
                count += usize::from(*upper >= *lower);
            }
            for group in doubtful[..count].chunks(MAX_LANES) {
                for (column, lanes) in lanes[..m].iter_mut().enumerate() {
                    lanes
                        .iter_mut()
                        .zip(group)
                        .for_each(|(lane, &i)| *lane = self.points[i * m + column]);
                }
                let (labels, uppers, lowers) = centres.nearest_two(simd, &lanes[..m]);
                for (&i, label, upper, lower) in izip!(group, labels, uppers, lowers) {
                    (self.upper[i], self.lower[i]) = (upper, lower);
                    self.place(i, &self.points[i * m..][..m], label as usize);
                }
            }
        }
    }

    /// The bound for a point's own centre is infinite, so that it never asks for a look.
    #[inline(always)]
    fn assign_wide<S: Simd<T>>(&mut self, simd: S, centres: &Centres<T>) {
        let k = centres.drifts.len();
        for (i, point) in self.points.chunks_exact(centres.columns).enumerate() {
            let (mut label, lower) = (self.labels[i], &mut self.lower[i * k..][..k]);
            lower.iter_mut().zip(&centres.drifts).for_each(|(bound, &drift)| *bound -= drift);
            lower[label] = T::infinity();
            let upper = &mut self.upper[i];
            *upper += centres.drifts[label];
            if lower.iter().all(|bound| *upper < *bound) {
                continue;
            }
            let mut least = centres.squared_distance(simd, point, label);
            *upper = centres.above(least);
            for centre in 0..k {
                if *upper < lower[centre] {
                    continue;
                }
                let squared = centres.squared_distance(simd, point, centre);
                lower[centre] = centres.below(squared);
                if (squared, centre) < (least, label) {
                    lower[label] = centres.below(least);
                    (label, least, *upper) = (centre, squared, centres.above(squared));
                }
            }
            self.place(i, point, label);
        }
    }
}

/// One pass over a shard.
pub(super) struct Assign<'a, 'b, T> {
    pub(super) shard: &'a mut Shard<'b, T>,
    pub(super) centres: &'a Centres<T>,
}

impl<T: Float> Kernel<T> for Assign<'_, '_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { shard, centres } = self;
        shard.changed = false;
        if centres.columns < WIDE_POINTS {
            shard.assign_narrow(simd, centres);
        } else {
            shard.assign_wide(simd, centres);
        }
        shard.is_placed = true;
    }
}

struct SumErrors<'a, 'b, T> {
    shard: &'a Shard<'b, T>,
    centres: &'a Centres<T>,
}

impl<T: Float> Kernel<T> for SumErrors<'_, '_, T> {
    type Output = f64;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> f64 {
        let Self { shard, centres } = self;
        let mut error = 0.0;
        for (point, &label) in shard.points.chunks_exact(centres.columns).zip(&*shard.labels) {
            error += centres.squared_distance(simd, point, label).widened();
        }
        error
    }
}
