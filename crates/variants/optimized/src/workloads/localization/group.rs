//! The velocities and the positions of some particles.

use cortexbench_core::localization::{
    ATTITUDE, FIRST_SPEED, GRAVITY, HEIGHT_SPREAD, JITTER, PARTICLE_LENGTH, POSITION, Record,
    VELOCITY, noise, uniform,
};
use cortexbench_simd::{Simd, Vector};

use super::attitudes::Attitudes;
use super::rotation::{rotate_back, upward};
use super::rows::Rows;

/// What an accelerometer's record adds to a resampling.
#[derive(Clone, Copy)]
pub(super) struct Kick {
    pub(super) reading: [f32; 3],
    pub(super) interval: f32,
    pub(super) drift: f32,
}

pub(super) struct Group {
    members: Vec<usize>,
    /// The place of each one's parent among the survivors.
    parents: Vec<usize>,
    pub(super) noise: Rows<3>,
    /// The attitudes here are copies.
    pub(super) numbers: Rows<PARTICLE_LENGTH>,
}

impl Group {
    pub(super) fn of_everyone(parents: Vec<usize>) -> Self {
        let count = parents.len();
        let mut numbers = Rows::zeros(count);
        for (c, row) in VELOCITY.enumerate() {
            numbers.fill(row, |j| FIRST_SPEED * uniform(j, c));
        }
        Self {
            members: (0..count).collect(),
            parents,
            noise: Rows::from_fn(count, |c, j| noise(j, c)),
            numbers,
        }
    }

    pub(super) fn select(&self, members: Vec<usize>) -> Self {
        Self {
            parents: members.iter().map(|&j| self.parents[j]).collect(),
            noise: Rows::from_fn(members.len(), |c, place| self.noise[c][members[place]]),
            numbers: Rows::from_fn(members.len(), |c, place| self.numbers[c][members[place]]),
            members,
        }
    }

    #[inline(always)]
    pub(super) fn read_attitudes(&mut self, attitudes: &Attitudes) {
        self.numbers.gather(ATTITUDE, &attitudes.rows, &self.members);
    }

    pub(super) fn place(&mut self, &Record { vector, spread: [x, y], .. }: &Record<f32>) {
        for (c, spread) in [x, y, HEIGHT_SPREAD].into_iter().enumerate() {
            for (cell, noise) in self.numbers[POSITION.start + c].iter_mut().zip(&self.noise[c]) {
                *cell = noise * spread + vector[c];
            }
        }
    }

    /// Copies the members. With a kick, each x first gains rot(q*, v)·Δ.
    #[inline(always)]
    pub(super) fn bequeath<S: Simd<f32>>(
        &self,
        simd: S,
        kick: Option<Kick>,
        heritage: &mut Rows<PARTICLE_LENGTH>,
    ) {
        let interval = simd.splat(kick.map_or(0.0, |kick| kick.interval));
        for at in self.numbers.starts::<S>() {
            let mut numbers: [_; PARTICLE_LENGTH] = self.numbers.load(simd, 0, at);
            let [w, i, j, k, vx, vy, vz, ..] = numbers;
            for (x, stride) in
                numbers[POSITION].iter_mut().zip(rotate_back([w, i, j, k], [vx, vy, vz]))
            {
                *x = x.add_product(stride, interval);
            }
            heritage.store(&numbers, 0, at);
        }
    }

    /// Gives each member its parent's v and x. A kick then acts by the member's own old attitude.
    #[inline(always)]
    pub(super) fn inherit<S: Simd<f32>>(
        &mut self,
        simd: S,
        heritage: &Rows<PARTICLE_LENGTH>,
        kick: Option<Kick>,
    ) {
        self.numbers.gather(VELOCITY.start..POSITION.end, heritage, &self.parents);
        let Some(Kick { reading, interval, drift }) = kick else { return };
        for at in self.numbers.starts::<S>() {
            let (up, noise): (_, [_; 3]) =
                (upward(self.numbers.load(simd, 0, at)), self.noise.load(simd, 0, at));
            let mut motion: [_; 6] = self.numbers.load(simd, VELOCITY.start, at);
            for c in 0..3 {
                let acceleration = simd.splat(reading[c]).add_product(up[c], simd.splat(GRAVITY));
                motion[c] = motion[c]
                    .add_product(acceleration, simd.splat(interval))
                    .add_product(noise[c], simd.splat(drift));
                motion[3 + c] = motion[3 + c].add_product(noise[c], simd.splat(JITTER));
            }
            self.numbers.store(&motion, VELOCITY.start, at);
        }
    }
}
