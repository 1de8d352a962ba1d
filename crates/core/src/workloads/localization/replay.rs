//! The job with σ found in `f32`, and all else in `f64` with rotations as cross products.

use std::array::from_fn;

use super::{
    DENSITY, FIRST_SPEED, GRAVITY, HALF_TURN, HEIGHT_SPREAD, JITTER, Kind, Localization,
    LocalizationOutput, PARTICLE_LENGTH, Record, noise, uniform,
};
use crate::reference::{dot, sum};

type Triple = [f64; 3];

#[derive(Clone, Copy)]
struct Quaternion(f64, Triple);

#[derive(Clone, Copy)]
struct Particle {
    attitude: Quaternion,
    velocity: Triple,
    position: Triple,
}

fn cross(a: Triple, b: Triple) -> Triple {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

impl Quaternion {
    fn times(self, Self(b, v): Self) -> Self {
        let (Self(a, u), normal) = (self, cross(self.1, v));
        Self(a * b - dot(&u, &v), from_fn(|c| a * v[c] + b * u[c] + normal[c]))
    }

    fn conjugate(self) -> Self {
        Self(self.0, self.1.map(|part| -part))
    }

    fn rotate(self, vector: Triple) -> Triple {
        self.times(Self(0.0, vector)).times(self.conjugate()).1
    }
}

impl Particle {
    fn first(j: usize) -> Self {
        let (sine, cosine) = (f64::from(HALF_TURN) * f64::from(uniform(j, 0))).sin_cos();
        let (roll_sine, roll_cosine) = f64::from(HALF_TURN / 2.0).sin_cos();
        let roll = Quaternion(roll_cosine, [roll_sine, 0.0, 0.0]);
        Self {
            attitude: Quaternion(cosine, [0.0, 0.0, sine]).times(roll),
            velocity: from_fn(|c| f64::from(FIRST_SPEED) * f64::from(uniform(j, c))),
            position: [0.0; 3],
        }
    }

    fn numbers(&self) -> [f64; PARTICLE_LENGTH] {
        let Self { attitude: Quaternion(w, [i, j, k]), velocity: v, position: x } = *self;
        [w, i, j, k, v[0], v[1], v[2], x[0], x[1], x[2]]
    }
}

fn parents(count: usize) -> Vec<u32> {
    let densities = (0..count).map(|i| f64::from(-uniform(i, 0) / 2.0).exp() as f32 * DENSITY);
    let total: f32 = densities.clone().sum();
    let weights = Vec::from_iter(densities.map(|density| density / total));
    let parent = |j| {
        let rests = weights.iter().scan(uniform(j, 0), |rest, weight| {
            *rest -= weight;
            Some(*rest)
        });
        rests.take(count - 1).take_while(|&rest| rest > 0.0).count() as u32
    };
    (0..count).map(parent).collect()
}

pub(super) fn replay(job: &Localization, records: &[Record<f64>]) -> LocalizationOutput<f64> {
    let [interval, drift, jitter] = [job.interval as f32, job.drift as f32, JITTER].map(f64::from);
    let (count, parents) = (job.particles, parents(job.particles));
    let noise = Vec::<Triple>::from_iter((0..count).map(|j| from_fn(|c| noise(j, c).into())));
    let resampled = |old: &[Particle]| Vec::from_iter(parents.iter().map(|&i| old[i as usize]));
    let mut particles = Vec::from_iter((0..count).map(Particle::first));
    let (mut means, mut is_placed) = (Vec::new(), false);
    for &Record { kind, vector: d, spread } in records {
        match kind {
            Kind::Odometer => particles = resampled(&particles),
            Kind::Gyroscope => {
                for (particle, noise) in particles.iter_mut().zip(&noise) {
                    let rate: Triple = from_fn(|c| d[c] + jitter * noise[c]);
                    let speed = dot(&rate, &rate).sqrt();
                    let (sine, cosine) = (speed * interval / 2.0).sin_cos();
                    if speed > 0.0 {
                        let turn = Quaternion(cosine, rate.map(|part| part / speed * sine));
                        particle.attitude = particle.attitude.times(turn);
                    }
                }
            }
            Kind::Accelerometer => {
                let mut moved = resampled(&particles);
                for ((new, old), noise) in moved.iter_mut().zip(&particles).zip(&noise) {
                    let gravity = old.attitude.rotate([0.0, 0.0, -f64::from(GRAVITY)]);
                    let stride = new.attitude.conjugate().rotate(new.velocity);
                    for c in 0..3 {
                        new.position[c] += stride[c] * interval + jitter * noise[c];
                        new.velocity[c] += (d[c] - gravity[c]) * interval + drift * noise[c];
                    }
                }
                particles = moved;
            }
            Kind::Gps if is_placed => particles = resampled(&resampled(&particles)),
            Kind::Gps => {
                let spread = [spread[0], spread[1], HEIGHT_SPREAD.into()];
                for (particle, noise) in particles.iter_mut().zip(&noise) {
                    particle.position = from_fn(|c| noise[c] * spread[c] + d[c]);
                }
                particles = resampled(&particles);
            }
        }
        is_placed |= matches!(kind, Kind::Accelerometer | Kind::Gps);
        let numbers = Vec::from_iter(particles.iter().map(Particle::numbers));
        means.push(from_fn(|c| sum(numbers.iter().map(|own| own[c])) / count as f64));
    }
    LocalizationOutput::new(parents, particles.iter().map(Particle::numbers).collect(), means)
}
