//! The quadratic loops of a divide-and-conquer merge. Each costs one division per pole and root.
//!
//! A root is held as λ = origin + offset, with its nearest pole as the origin. Every difference is
//! taken as (pole − origin) − offset, which keeps its relative accuracy however small it is.

use cortexbench_simd::{Kernel, MAX_LANES, Simd, Vector};

use crate::Float;

/// One value for each of a vector's worth of consecutive roots or poles.
pub(crate) type PerLane<T> = [T; MAX_LANES];

/// The sums of w·q, w·q² and w·q³ for root j, over all poles but j and j + 1, between which it
/// lies. Here q = offset / (pole − λ).
pub(crate) struct FarSums<T> {
    /// Σ w·q, apart for the poles on each side, since their terms have opposite signs.
    pub(crate) below: PerLane<T>,
    pub(crate) above: PerLane<T>,
    pub(crate) squares: PerLane<T>,
    pub(crate) cubes: PerLane<T>,
}

/// The [`FarSums`] of the roots from `first` on, a root to a lane.
pub(crate) struct SumFarPoles<'a, T> {
    pub(crate) poles: &'a [T],
    pub(crate) weights: &'a [T],
    pub(crate) first: usize,
    pub(crate) origins: &'a PerLane<T>,
    pub(crate) offsets: &'a PerLane<T>,
}

struct Side<V> {
    sum: V,
    squares: V,
    cubes: V,
}

impl<V> Side<V> {
    #[inline(always)]
    fn add<T>(&mut self, weight: V, ratio: V)
    where
        V: Vector<T>,
    {
        let term = weight * ratio;
        let square = term * ratio;
        self.sum = self.sum + term;
        self.squares = self.squares + square;
        self.cubes = self.cubes.add_product(square, ratio);
    }
}

impl<T: Float> Kernel<T> for SumFarPoles<'_, T> {
    type Output = FarSums<T>;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> FarSums<T> {
        let Self { poles, weights, first, .. } = self;
        let (origin, offset) = (simd.load(self.origins), simd.load(self.offsets));
        let zero = simd.splat(T::zero());
        let mut below = Side { sum: zero, squares: zero, cubes: zero };
        let mut above = Side { sum: zero, squares: zero, cubes: zero };

        // Each side is summed from its far end, where the terms are smallest.
        let near_end = poles.len().min(first + S::LANES + 1);
        for (&pole, &weight) in poles[..first].iter().zip(weights) {
            below.add(simd.splat(weight), offset / (simd.splat(pole) - origin - offset));
        }
        for (&pole, &weight) in poles[near_end..].iter().zip(&weights[near_end..]).rev() {
            above.add(simd.splat(weight), offset / (simd.splat(pole) - origin - offset));
        }

        // The poles among these roots are below some of them, above others, and next to two.
        let mut step = [T::zero(); 3 * MAX_LANES];
        step[MAX_LANES + 1..].fill(T::one());
        for index in first..near_end {
            let ratio = offset / (simd.splat(poles[index]) - origin - offset);
            let weight = simd.splat(weights[index]);
            let lane = index - first;
            let is_below = simd.load(&step[MAX_LANES - lane..]);
            let is_above = simd.splat(T::one()) - simd.load(&step[MAX_LANES + 2 - lane..]);
            below.add(weight * is_below, ratio);
            above.add(weight * is_above, ratio);
        }

        FarSums {
            below: per_lane(below.sum),
            above: per_lane(above.sum),
            squares: per_lane(below.squares + above.squares),
            cubes: per_lane(below.cubes + above.cubes),
        }
    }
}

/// Computes Π (λⱼ − dᵢ) / (dⱼ − dᵢ) over all j ≠ i, for the poles i from `first` on, with a pole in
/// each lane.
pub(crate) struct LoewnerProducts<'a, T> {
    pub(crate) poles: &'a [T],
    pub(crate) origins: &'a [T],
    pub(crate) offsets: &'a [T],
    pub(crate) first: usize,
}

impl<T: Float> Kernel<T> for LoewnerProducts<'_, T> {
    type Output = PerLane<T>;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> PerLane<T> {
        let Self { poles, origins, offsets, first } = self;
        let own_poles = simd.load_padded(&poles[first..]);
        let one = simd.splat(T::one());
        let mut spike = [T::zero(); 2 * MAX_LANES];
        spike[MAX_LANES] = T::one();

        let mut product = one;
        for (j, ((&pole, &origin), &offset)) in poles.iter().zip(origins).zip(offsets).enumerate() {
            let mut to_root = simd.splat(origin) - own_poles + simd.splat(offset);
            let mut to_pole = simd.splat(pole) - own_poles;
            if (first..first + S::LANES).contains(&j) {
                // The lane where i = j gets the factor 1 / 1.
                let is_own = simd.load(&spike[MAX_LANES - (j - first)..]);
                to_root = is_own.add_product(to_root, one - is_own);
                to_pole = to_pole + is_own;
            }
            product = product * (to_root / to_pole);
        }
        per_lane(product)
    }
}

/// Writes z / (d − λ), which for a root λ is its eigenvector, and returns the sum of the squares. The
/// slices are whole vectors.
pub(crate) struct SecularVector<'a, T> {
    pub(crate) poles: &'a [T],
    pub(crate) z: &'a [T],
    pub(crate) origin: T,
    pub(crate) offset: T,
    pub(crate) out: &'a mut [T],
}

impl<T: Float> Kernel<T> for SecularVector<'_, T> {
    type Output = T;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> T {
        let (origin, offset) = (simd.splat(self.origin), simd.splat(self.offset));
        let out = &mut self.out[..self.poles.len()];
        let mut squares = simd.splat(T::zero());
        let operands = self.poles.chunks_exact(S::LANES).zip(self.z.chunks_exact(S::LANES));
        for (out, (poles, z)) in out.chunks_exact_mut(S::LANES).zip(operands) {
            let component = simd.load(z) / (simd.load(poles) - origin - offset);
            squares = squares.add_product(component, component);
            component.store(out);
        }
        squares.sum()
    }
}

#[inline(always)]
fn per_lane<T: Float>(vector: impl Vector<T>) -> PerLane<T> {
    let mut lanes = [T::zero(); MAX_LANES];
    vector.store(&mut lanes);
    lanes
}
