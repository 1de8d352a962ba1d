//! The eigenvalues of D + ρ·z·zᵀ: the roots of f(λ) = 1 + Σ wᵢ / (dᵢ − λ), with wᵢ = ρ·zᵢ².
//!
//! One root lies after each pole dᵢ. A vector's worth of roots is found together: the sums over
//! the poles are SIMD, and each root then takes its own step.
//!
//! A step keeps the nearest pole exact, and replaces all the others by one pole that matches their
//! value and two derivatives. That model's root is a quadratic's, and converges cubically. A step
//! that leaves the bracket of the root is replaced by bisection.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cortexbench_simd::{Cpu, MAX_LANES, Team};

use crate::kernels::secular::{FarSums, LoewnerProducts, SumFarPoles};
use crate::{Error, Float};

/// Bisection alone would halve an offset from 1 to ε³, and then resolve it, in fewer steps.
const MAX_STEPS: usize = 256;

/// The roots or poles of one task.
const TASK_LEN: usize = 4 * MAX_LANES;

/// Root j is `origins[j] + offsets[j]`, the origin being its nearest pole.
pub(super) struct Roots<T> {
    pub(super) origins: Vec<T>,
    pub(super) offsets: Vec<T>,
}

/// `poles` ascend strictly and `weights` are positive. The largest of them all is near 1.
pub(super) fn solve_secular<T: Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    poles: &[T],
    weights: &[T],
) -> Result<Roots<T>, Error> {
    let [mut origins, mut offsets] = [(); 2].map(|()| vec![T::zero(); poles.len()]);
    let lanes = cpu.lanes::<T>();
    let failed = AtomicBool::new(false);
    let tasks = origins.chunks_mut(TASK_LEN).zip(offsets.chunks_mut(TASK_LEN)).enumerate();
    team.for_each(tasks, |(task, (origins, offsets))| {
        for (group, out) in origins.chunks_mut(lanes).zip(offsets.chunks_mut(lanes)).enumerate() {
            if !solve_group(cpu, poles, weights, task * TASK_LEN + group * lanes, out) {
                failed.store(true, Relaxed);
            }
        }
    });
    if failed.into_inner() { Err(Error::NoConvergence) } else { Ok(Roots { origins, offsets }) }
}

/// Finds the roots from `first` on, as many as `out` holds. Returns whether all converged.
fn solve_group<T: Float>(
    cpu: Cpu,
    poles: &[T],
    weights: &[T],
    first: usize,
    out: (&mut [T], &mut [T]),
) -> bool {
    let count = out.0.len();
    let mut searches = [Search::start(poles, weights, first); MAX_LANES];
    let searches = &mut searches[..count];
    for (lane, search) in searches.iter_mut().enumerate().skip(1) {
        *search = Search::start(poles, weights, first + lane);
    }
    // Spare lanes stay at a point that is no pole.
    let mut origins = [T::nearest(searches[0].near.position); MAX_LANES];
    let mut offsets = [T::nearest(searches[0].offset); MAX_LANES];
    for step in 0..MAX_STEPS {
        for (lane, search) in searches.iter().enumerate() {
            (origins[lane], offsets[lane]) =
                (T::nearest(search.near.position), T::nearest(search.offset));
        }
        if searches.iter().all(|search| search.done) {
            out.0.copy_from_slice(&origins[..count]);
            out.1.copy_from_slice(&offsets[..count]);
            return true;
        }
        let far =
            cpu.run(SumFarPoles { poles, weights, first, origins: &origins, offsets: &offsets });
        for (lane, search) in searches.iter_mut().enumerate().filter(|(_, search)| !search.done) {
            let mut sums = Sums::of_lane(&far, lane);
            if step == 0 {
                search.choose_origin(&mut sums);
            }
            search.step::<T>(sums);
        }
    }
    false
}

#[derive(Clone, Copy)]
struct Neighbour {
    position: f64,
    weight: f64,
}

/// The sums Σ w·q, Σ |w·q|, Σ w·q² and Σ w·q³, where q = τ / (d − λ) and τ is the offset. As |q| ≤
/// 1, none overflows.
struct Sums {
    value: f64,
    magnitude: f64,
    squares: f64,
    cubes: f64,
}

impl Sums {
    fn of_lane<T: Float>(far: &FarSums<T>, lane: usize) -> Self {
        let (below, above) = (far.below[lane].widened(), far.above[lane].widened());
        Self {
            value: below + above,
            magnitude: below.abs() + above.abs(),
            squares: far.squares[lane].widened(),
            cubes: far.cubes[lane].widened(),
        }
    }

    fn add(&mut self, weight: f64, ratio: f64) {
        self.value += weight * ratio;
        self.magnitude += (weight * ratio).abs();
        self.squares += weight * ratio * ratio;
        self.cubes += weight * ratio * ratio * ratio;
    }
}

/// The search for one root. Its scalar work is in `f64`, on offsets that `T` can hold.
#[derive(Clone, Copy)]
struct Search {
    near: Neighbour,
    far: Neighbour,
    offset: f64,
    /// The root's distance from the origin lies between these.
    least: f64,
    most: f64,
    done: bool,
}

impl Search {
    /// Starts midway between the root's poles. The last root is at most Σ w past the last pole.
    fn start<T: Float>(poles: &[T], weights: &[T], root: usize) -> Self {
        let pole =
            |i: usize| Neighbour { position: poles[i].widened(), weight: weights[i].widened() };
        let near = pole(root);
        let (far, offset) = if root + 1 < poles.len() {
            (pole(root + 1), T::nearest(0.5) * (poles[root + 1] - poles[root]))
        } else {
            let total: f64 = weights.iter().map(|weight| weight.widened()).sum();
            let bound = T::nearest(total) * (T::one() + T::epsilon());
            (Neighbour { position: f64::INFINITY, weight: 0.0 }, bound)
        };
        Self {
            near,
            far,
            offset: offset.widened(),
            least: 0.0,
            most: offset.widened(),
            done: false,
        }
    }

    /// f increases between poles, so if it is negative at the midpoint, the upper pole is nearer.
    fn choose_origin(&mut self, sums: &mut Sums) {
        let scaled_f = self.offset + sums.value + self.far.weight - self.near.weight;
        if scaled_f < 0.0 && self.far.weight > 0.0 {
            std::mem::swap(&mut self.near, &mut self.far);
            (self.offset, sums.value, sums.cubes) = (-self.offset, -sums.value, -sums.cubes);
        }
    }

    fn step<T: Float>(&mut self, mut sums: Sums) {
        let (tau, weight, epsilon) = (self.offset, self.near.weight, T::epsilon().widened());
        sums.add(self.far.weight, tau / (self.far.position - self.near.position - tau));

        // τ·f, which is positive beyond the root on either side of the origin.
        let others = tau + sums.value;
        let excess = others - weight;
        if excess > 0.0 {
            self.most = tau.abs();
        } else {
            self.least = tau.abs();
        }

        // At offset τ·y the others are modelled as others + squares·(y − 1) / (1 − κ·(y − 1)).
        // Setting y times that to the origin's weight gives a·y² + b·y − c = 0.
        let kappa = sums.cubes / (sums.squares + f64::MIN_POSITIVE);
        let a = sums.squares - others * kappa;
        let b = others * (1.0 + kappa) - sums.squares + weight * kappa;
        let c = weight * (1.0 + kappa);
        let radical = (b * b + 4.0 * a * c).sqrt();
        let y = if b >= 0.0 { 2.0 * c / (b + radical) } else { (radical - b) / (2.0 * a) };

        // The model is off by about squares·|y − 1|³, so a short step needs no second look.
        let last_step = (y - 1.0).abs().powi(3) <= 0.125 * epsilon;
        let within_rounding = excess.abs() <= epsilon * (tau.abs() + sums.magnitude + weight);
        let bracket_closed = self.most - self.least <= 2.0 * epsilon * self.most;
        self.done = last_step || within_rounding || bracket_closed;

        let distance = T::nearest(y * tau.abs()).widened();
        if last_step || (!self.done && self.least < distance && distance < self.most) {
            self.offset = distance.copysign(tau);
        } else if !self.done {
            self.offset = T::nearest(0.5 * (self.least + self.most)).widened().copysign(tau);
        }
    }
}

/// The |z|·√ρ for which the computed roots are exact, by Löwner's formula:
///
/// ρ·zᵢ² = (λᵢ − dᵢ) · Π (λⱼ − dᵢ) / (dⱼ − dᵢ), over j ≠ i.
///
/// Eigenvectors formed from it are orthogonal to working precision, however close the roots.
pub(super) fn consistent_z<T: Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    poles: &[T],
    Roots { origins, offsets }: &Roots<T>,
) -> Vec<T> {
    let mut z = vec![T::zero(); poles.len()];
    let lanes = cpu.lanes::<T>();
    team.for_each(z.chunks_mut(TASK_LEN).enumerate(), |(task, z)| {
        for (group, z) in z.chunks_mut(lanes).enumerate() {
            let first = task * TASK_LEN + group * lanes;
            let products = cpu.run(LoewnerProducts { poles, origins, offsets, first });
            for ((z, product), i) in z.iter_mut().zip(products).zip(first..) {
                *z = ((origins[i] - poles[i] + offsets[i]) * product).sqrt();
            }
        }
    });
    z
}
