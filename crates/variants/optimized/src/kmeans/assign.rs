//! Gives each point its nearest centre.
//!
//! A point keeps an upper bound on the distance to its own centre, and lower bounds on the others.
//! By the triangle inequality a centre's move loosens a bound by no more than its length, and while
//! the bounds stay apart the label stands. Narrow points keep one lower bound (Hamerly, 2010). Wide
//! ones, whose distances cost more, keep one for each centre (Elkan, 2003).

use cortexbench_simd::{Cpu, Float, Kernel, Simd};

use super::sums::Sums;
use crate::distance::{Targets, lesser, squared_distance};

pub(super) struct Centres<T> {
    pub(super) rows: Vec<T>,
    pub(super) columns: usize,
    /// The same, if the points are narrow.
    pub(super) targets: Option<Targets<T>>,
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

    #[inline(always)]
    fn assign_narrow<S: Simd<T>>(&mut self, simd: S, centres: &Centres<T>, targets: &Targets<T>) {
        let drifts = &centres.drifts;
        let largest_drift = T::max_magnitude(drifts);
        let mut squares = vec![T::zero(); targets.padded];
        for (i, point) in self.points.chunks_exact(centres.columns).enumerate() {
            self.upper[i] += drifts[self.labels[i]];
            self.lower[i] -= largest_drift;
            if self.upper[i] < self.lower[i] {
                continue;
            }
            targets.measure(simd, point, &mut squares);
            let (mut label, mut least, mut next) = (0, T::infinity(), T::infinity());
            for (centre, &squared) in squares[..drifts.len()].iter().enumerate() {
                next = lesser(next, if squared > least { squared } else { least });
                label = std::hint::select_unpredictable(squared < least, centre, label);
                least = lesser(squared, least);
            }
            (self.upper[i], self.lower[i]) = (centres.above(least), centres.below(next));
            self.place(i, point, label);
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
        match &centres.targets {
            Some(targets) => shard.assign_narrow(simd, centres, targets),
            None => shard.assign_wide(simd, centres),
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
