//! Each step is a pass over all the particles that makes a new array, and each resampling finds σ again.

use std::array::from_fn;

use cortexbench_core::localization::{
    DENSITY, FIRST_SPEED, GRAVITY, HALF_TURN, HEIGHT_SPREAD, JITTER, Kind, Localization,
    LocalizationOutput, PARTICLE_LENGTH, Record, noise, uniform,
};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};

use crate::original::{Original, discard};
use crate::pictures::Plane;

type Quaternion<T> = [T; 4];
type Triple<T> = [T; 3];

struct Particles<T> {
    attitudes: Vec<Quaternion<T>>,
    velocities: Vec<Triple<T>>,
    positions: Vec<Triple<T>>,
}

#[expect(clippy::ptr_arg, reason = "a solver takes its task's data")]
fn solve(
    job: &Localization,
    records: &Vec<Record<f32>>,
    call: &mut Call,
) -> Result<LocalizationOutput<f32>, Failure> {
    Ok(call.stage("filter", || filter(job, records)))
}

fn filter<T: Scalar>(job: &Localization, records: &[Record<T>]) -> LocalizationOutput<T> {
    let _function = T::function("filter");
    let (mut particles, mut means) = (Particles::first(job.particles), Vec::new());
    let (mut parents, mut is_placed) = (None, false);
    for record in T::each("fi.L1", records.iter()) {
        match record.kind {
            Kind::Odometer => parents = Some(particles.resample()),
            Kind::Gyroscope => particles.turn(record.vector, T::of(job.interval)),
            Kind::Accelerometer => {
                let down = vec![[T::ZERO, T::ZERO, -constant::<T>(GRAVITY)]; job.particles];
                let gravity = rotate(&particles.attitudes, &down);
                parents = Some(particles.resample());
                particles.accelerate(job, record.vector, &gravity);
            }
            Kind::Gps => {
                if is_placed {
                    particles.resample();
                } else {
                    particles.place(record);
                }
                parents = Some(particles.resample());
            }
        }
        is_placed |= matches!(record.kind, Kind::Accelerometer | Kind::Gps);
        means.push(particles.mean());
    }
    let parents = parents.unwrap_or_else(|| draw_parents::<T>(job.particles));
    LocalizationOutput::new(parents, (0..job.particles).map(|j| particles.get(j)).collect(), means)
}

fn constant<T: Scalar>(value: f32) -> T {
    T::of(value.into())
}

fn table<T: Scalar>(count: usize, entry: fn(usize, usize) -> f32) -> Vec<Triple<T>> {
    (0..count).map(|j| from_fn(|c| constant(entry(j, c)))).collect()
}

fn cosine_and_sine<T: Scalar>(angle: T) -> [T; 2] {
    [angle.widen().cos(), angle.widen().sin()].map(T::of)
}

impl<T: Scalar> Particles<T> {
    fn first(count: usize) -> Self {
        let (uniforms, zero) = (table::<T>(count, uniform), T::ZERO);
        let angles = uniforms.iter().map(|u| cosine_and_sine(constant::<T>(HALF_TURN) * u[0]));
        let headings = Vec::from_iter(angles.map(|[cosine, sine]| [cosine, zero, zero, sine]));
        let [cosine, sine] = cosine_and_sine(constant::<T>(HALF_TURN / 2.0));
        Self {
            attitudes: multiply(&headings, &vec![[cosine, sine, zero, zero]; count]),
            velocities: uniforms
                .iter()
                .map(|u| u.map(|u| constant::<T>(FIRST_SPEED) * u))
                .collect(),
            positions: vec![[zero; 3]; count],
        }
    }

    fn len(&self) -> usize {
        self.attitudes.len()
    }

    fn get(&self, j: usize) -> [T; PARTICLE_LENGTH] {
        let (q, v, x) = (self.attitudes[j], self.velocities[j], self.positions[j]);
        [q[0], q[1], q[2], q[3], v[0], v[1], v[2], x[0], x[1], x[2]]
    }

    fn turn(&mut self, reading: Triple<T>, interval: T) {
        let _function = T::function("turn");
        let mut turns = vec![[T::ONE, T::ZERO, T::ZERO, T::ZERO]; self.len()];
        for (j, noise) in T::each("tu.L1", table::<T>(self.len(), noise).iter().enumerate()) {
            let rate: Triple<T> = from_fn(|c| reading[c] + constant::<T>(JITTER) * noise[c]);
            let speed = (rate[0] * rate[0] + rate[1] * rate[1] + rate[2] * rate[2]).sqrt();
            if speed > T::ZERO {
                let [cosine, sine] = cosine_and_sine(speed * interval / T::of(2.0));
                let [x, y, z] = rate.map(|part| part / speed * sine);
                turns[j] = [cosine, x, y, z];
            }
        }
        self.attitudes = multiply(&self.attitudes, &turns);
    }

    fn accelerate(&mut self, job: &Localization, reading: Triple<T>, gravity: &[Triple<T>]) {
        let _function = T::function("accelerate");
        let (interval, drift, jitter) =
            (T::of(job.interval), T::of(job.drift), constant::<T>(JITTER));
        let strides = rotate(&conjugates(&self.attitudes), &self.velocities);
        for (j, noise) in T::each("ac.L1", table::<T>(self.len(), noise).iter().enumerate()) {
            let (x, v) = (self.positions[j], self.velocities[j]);
            self.positions[j] = from_fn(|c| x[c] + strides[j][c] * interval + jitter * noise[c]);
            self.velocities[j] =
                from_fn(|c| v[c] + (reading[c] - gravity[j][c]) * interval + drift * noise[c]);
        }
    }

    fn place(&mut self, &Record { vector, spread: [x, y], .. }: &Record<T>) {
        let (spread, noise) = ([x, y, constant(HEIGHT_SPREAD)], table::<T>(self.len(), noise));
        self.positions = noise.iter().map(|g| from_fn(|c| g[c] * spread[c] + vector[c])).collect();
    }

    fn resample(&mut self) -> Vec<u32> {
        fn copies<P: Copy>(old: &[P], parents: &[u32]) -> Vec<P> {
            parents.iter().map(|&parent| old[parent as usize]).collect()
        }
        let parents = draw_parents::<T>(self.len());
        self.attitudes = copies(&self.attitudes, &parents);
        self.velocities = copies(&self.velocities, &parents);
        self.positions = copies(&self.positions, &parents);
        parents
    }

    fn mean(&self) -> [T; PARTICLE_LENGTH] {
        let _function = T::function("mean");
        let mut sums = [T::Wide::ZERO; PARTICLE_LENGTH];
        for j in T::each("me.L1", 0..self.len()) {
            sums.iter_mut().zip(self.get(j)).for_each(|(sum, number)| *sum += number.wide());
        }
        sums.map(|sum| T::narrow(sum / T::Wide::of(self.len() as f64)))
    }
}

/// Finds σ in n² steps.
#[inline(never)]
fn draw_parents<T: Scalar>(count: usize) -> Vec<u32> {
    let _function = T::function("resample");
    let seeds = Vec::from_iter((0..count).map(|j| constant::<T>(uniform(j, 0))));
    let density = |&seed: &T| T::narrow((-seed / T::of(2.0)).wide().exp()) * constant(DENSITY);
    let densities = Vec::from_iter(T::each("re.L1", seeds.iter()).map(density));
    let total: T = densities.iter().copied().sum();
    let (mut rests, mut counts) = (Plane { height: count, width: 1, cells: seeds }, vec![0; count]);
    for &density in T::each("re.L2", densities.iter()) {
        count_positive(&rests.cells, &mut counts);
        subtract(&mut rests, density / total);
    }
    counts.into_iter().map(|count| count - 1).collect()
}

#[inline(never)]
fn count_positive<T: Scalar>(rests: &[T], counts: &mut [u32]) {
    for j in T::each("re.L2.1", 0..rests.len()) {
        if rests[j] > T::ZERO {
            counts[j] += 1;
        }
    }
}

#[inline(never)]
fn subtract<T: Scalar>(rests: &mut Plane<T>, weight: T) {
    let (height, weight) = (rests.height, weight.named("re.s1"));
    let mut cells = rests.labelled_mut("re.m1");
    for j in T::each("re.L2.2", 0..height) {
        cells.set(j, 0, T::statement("P1", cells.get(j, 0) - weight));
    }
}

/// Hamilton's product of each pair.
fn multiply<T: Scalar>(left: &[Quaternion<T>], right: &[Quaternion<T>]) -> Vec<Quaternion<T>> {
    let _function = T::function("multiply");
    let products = T::each("mu.L1", left.iter().zip(right)).map(|(&[w, x, y, z], b)| {
        [
            w * b[0] - x * b[1] - y * b[2] - z * b[3],
            w * b[1] + x * b[0] + y * b[3] - z * b[2],
            w * b[2] - x * b[3] + y * b[0] + z * b[1],
            w * b[3] + x * b[2] - y * b[1] + z * b[0],
        ]
    });
    products.collect()
}

fn conjugates<T: Scalar>(quaternions: &[Quaternion<T>]) -> Vec<Quaternion<T>> {
    quaternions.iter().map(|&[w, x, y, z]| [w, -x, -y, -z]).collect()
}

/// The vector part of q ⊗ (0, a) ⊗ q* for each pair.
fn rotate<T: Scalar>(attitudes: &[Quaternion<T>], vectors: &[Triple<T>]) -> Vec<Triple<T>> {
    let pure = Vec::from_iter(vectors.iter().map(|&[x, y, z]| [T::ZERO, x, y, z]));
    let turned = multiply(&multiply(attitudes, &pure), &conjugates(attitudes));
    turned.into_iter().map(|[_, x, y, z]| [x, y, z]).collect()
}

impl Original for Localization {
    const SOURCES: &[Source] = &[Source { file: file!(), text: include_str!("localization.rs") }];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f32(solve)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let records = Vec::from_iter(Self::decode::<f64>(input)?.iter().map(|r| r.map(T::of)));
        Ok(move || {
            discard(filter(self, &records));
            Ok(())
        })
    }
}
