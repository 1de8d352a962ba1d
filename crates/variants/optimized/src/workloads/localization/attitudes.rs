//! The attitudes of all the particles.

use std::f32::consts::TAU;

use cortexbench_core::localization::{HALF_TURN, JITTER, PARTICLE_LENGTH, uniform};
use cortexbench_simd::{Simd, Vector, blocks};
use itertools::izip;

use super::rotation::{cosine_and_sine, multiply, upward};
use super::rows::Rows;

/// So many particles are taken together. Sums of so few are accurate enough in `f32`.
const PIECE: usize = 512;

pub(super) struct Attitudes {
    /// Past the last particle there are zeros, which stay zero when they are turned.
    pub(super) rows: Rows<4>,
    /// The number of consecutive particles that are copies of each survivor.
    copies: Vec<usize>,
}

/// Sums that are taken in vectors within a piece, and in `f64` across the pieces.
struct Totals<const N: usize>([f64; N]);

impl<const N: usize> Totals<N> {
    #[inline(always)]
    fn add(&mut self, sums: [impl Vector<f32>; N]) {
        for (total, sum) in self.0.iter_mut().zip(sums) {
            *total += f64::from(sum.sum());
        }
    }

    fn means(self, count: usize) -> [f32; N] {
        self.0.map(|total| (total / count as f64) as f32)
    }
}

#[inline(always)]
fn jittered<S: Simd<f32>>(
    simd: S,
    [x, y, z]: [S::Vector; 3],
    jitter: S::Vector,
    noise: (&[f32], &[f32], &[f32]),
) -> [S::Vector; 3] {
    [
        x.add_product(simd.load(noise.0), jitter),
        y.add_product(simd.load(noise.1), jitter),
        z.add_product(simd.load(noise.2), jitter),
    ]
}

impl Attitudes {
    pub(super) fn new(copies: Vec<usize>) -> Self {
        Self { rows: Rows::zeros(copies.iter().sum()), copies }
    }

    #[inline(always)]
    pub(super) fn start<S: Simd<f32>>(&mut self, simd: S) {
        let angles = Rows::<1>::from_fn(self.rows.count, |_, j| HALF_TURN / TAU * uniform(j, 0));
        let (zero, (sine, cosine)) = (simd.splat(0.0), f64::from(HALF_TURN / 2.0).sin_cos());
        let roll = [simd.splat(cosine as f32), simd.splat(sine as f32), zero, zero];
        for at in self.rows.starts::<S>() {
            let [cosine, sine] = cosine_and_sine(simd, simd.load(&angles[0][at..]));
            self.rows.store(&multiply([cosine, zero, zero, sine], roll), 0, at);
        }
        self.rows.store(&[zero; 4], 0, self.rows.count);
    }

    /// Returns the new mean. Each piece has its turns found first, since shorter loops overlap better.
    #[inline(always)]
    pub(super) fn turn<S: Simd<f32>>(
        &mut self,
        simd: S,
        noise: &Rows<3>,
        reading: [f32; 3],
        interval: f32,
    ) -> [f32; 4] {
        let (count, mut totals) = (self.rows.count, Totals([0.0; 4]));
        let (to_turns, lanes) = (interval / 2.0 / TAU, S::LANES);
        let (jitter, least) = (simd.splat(JITTER * to_turns), simd.splat(f32::MIN_POSITIVE));
        let [dx, dy, dz] = reading.map(|rate| rate * to_turns);
        let reading = [simd.splat(dx), simd.splat(dy), simd.splat(dz)];
        let [ws, xs, ys, zs] = self.rows.split_mut();
        let mut factors = [[simd.splat(0.0); 2]; PIECE / 4];
        for piece in blocks(0..count.next_multiple_of(lanes), PIECE) {
            let [gx, gy, gz] = [0, 1, 2].map(|c| noise[c][piece.clone()].chunks_exact(lanes));
            let noise = izip!(gx, gy, gz);
            for (factors, noise) in factors.iter_mut().zip(noise.clone()) {
                let [x, y, z] = jittered(simd, reading, jitter, noise);
                let angle = least.add_product(x, x).add_product(y, y).add_product(z, z).sqrt();
                *factors = [angle, simd.splat(1.0) / angle];
            }
            for factors in &mut factors[..piece.len() / lanes] {
                let ([cosine, sine], reciprocal) = (cosine_and_sine(simd, factors[0]), factors[1]);
                *factors = [cosine, sine * reciprocal];
            }
            let mut sums = [simd.splat(0.0); 4];
            let [ws, xs, ys, zs] =
                [&mut *ws, xs, ys, zs].map(|row| row[piece.clone()].chunks_exact_mut(lanes));
            for (&[cosine, scale], noise, w, x, y, z) in izip!(&factors, noise, ws, xs, ys, zs) {
                let [i, j, k] = jittered(simd, reading, jitter, noise);
                let turn = [cosine, scale * i, scale * j, scale * k];
                let turned =
                    multiply([simd.load(w), simd.load(x), simd.load(y), simd.load(z)], turn);
                for (c, row) in [w, x, y, z].into_iter().enumerate() {
                    turned[c].store(row);
                    sums[c] = sums[c] + turned[c];
                }
            }
            totals.add(sums);
        }
        totals.means(count)
    }

    /// The mean of rot(q, (0, 0, 1)).
    #[inline(always)]
    pub(super) fn mean_up<S: Simd<f32>>(&self, simd: S) -> [f32; 3] {
        let mut totals = Totals([0.0; 3]);
        for piece in blocks(0..self.rows.count.next_multiple_of(S::LANES), PIECE) {
            let mut sums = [simd.splat(0.0); 3];
            let [ws, xs, ys, zs] =
                [0, 1, 2, 3].map(|c| self.rows[c][piece.clone()].chunks_exact(S::LANES));
            for (w, x, y, z) in izip!(ws, xs, ys, zs) {
                let up = upward([simd.load(w), simd.load(x), simd.load(y), simd.load(z)]);
                sums = [sums[0] + up[0], sums[1] + up[1], sums[2] + up[2]];
            }
            totals.add(sums);
        }
        totals.means(self.rows.count)
    }

    /// A run's last vector may reach into the next runs, which are written after it.
    #[inline(always)]
    pub(super) fn inherit<S: Simd<f32>>(&mut self, simd: S, heritage: &Rows<PARTICLE_LENGTH>) {
        for (c, row) in self.rows.split_mut().into_iter().enumerate() {
            let mut start = 0;
            for (&copies, &number) in self.copies.iter().zip(&heritage[c]) {
                let (number, end) = (simd.splat(number), start + copies);
                number.store(&mut row[start..]);
                if copies > S::LANES {
                    let whole = start.next_multiple_of(S::LANES)..end.next_multiple_of(S::LANES);
                    for vector in row[whole].chunks_exact_mut(S::LANES) {
                        number.store(vector);
                    }
                }
                start = end;
            }
            simd.splat(0.0).store(&mut row[start..]);
        }
    }
}
