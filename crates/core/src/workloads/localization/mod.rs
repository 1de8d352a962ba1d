//! SD-VBS's particle filter, whose random numbers are a fixed table and whose weights ignore the sensors.
//! `docs/workloads/localization.md` gives every step.
//!
//! A particle is a quaternion q, a velocity v and a position x. Each record turns the particles, moves
//! them or resamples them. Resampling makes particle j a copy of particle σ(j), and σ depends only on
//! the number of particles.

mod judge;
mod replay;

use std::ops::Range;

use ndarray::{Array1, Array2, Ix1, Ix2};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's array that has each record's [`Kind`].
pub const KINDS: &str = "kinds";
/// The name of its array that has each record's readings.
pub const READINGS: &str = "readings";
/// The name of the answer's σ.
pub const PARENTS: &str = "parents";
/// The name of its last particles.
pub const PARTICLES: &str = "particles";
/// The name of its mean particle after each record.
pub const MEANS: &str = "means";

/// The readings of a record.
pub const RECORD_LENGTH: usize = 8;
/// The numbers of a particle.
pub const PARTICLE_LENGTH: usize = 10;
/// The places of q in a particle, with the scalar part first.
pub const ATTITUDE: Range<usize> = 0..4;
/// The places of v.
pub const VELOCITY: Range<usize> = 4..7;
/// The places of x.
pub const POSITION: Range<usize> = 7..10;

/// The acceleration of gravity, which points along −z.
pub const GRAVITY: f32 = 9.8;
/// The share of the table of noise that a gyroscope's reading and a position take.
pub const JITTER: f32 = 0.1;
/// The share of the table of uniform numbers that the first velocities are.
pub const FIRST_SPEED: f32 = 0.1;
/// The spread in height of the first GPS record.
pub const HEIGHT_SPREAD: f32 = 15.0;
/// The original's π.
#[expect(clippy::approx_constant, reason = "the job is defined with these digits")]
pub const HALF_TURN: f32 = 3.1416;
/// The factor κ of every weight.
pub const DENSITY: f32 = 0.063_505_54;

const MOST_PARTICLES: usize = 100_000;
/// Larger readings could overflow `f32`.
const LARGEST_READING: f64 = 1e12;
/// A faster turn would lose its angle in `f32`.
const FASTEST_TURN: f64 = 1e4;

/// U, the table that stands for uniform random numbers.
#[inline]
pub fn uniform(particle: usize, axis: usize) -> f32 {
    let [low, high] = [particle.min(axis), particle.max(axis)].map(|index| index as f64 + 1.0);
    (f64::from(0.9_f32) * low / high) as f32
}

/// G, the table that stands for normal random numbers.
#[inline]
pub fn noise(particle: usize, axis: usize) -> f32 {
    let uniform = f64::from(uniform(particle, axis));
    (-2.0 * uniform.ln() / uniform) as f32
}

/// The workload, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Localization {
    /// The number n of particles.
    pub particles: usize,
    /// The time Δ from one record to the next.
    pub interval: f64,
    /// The share ν of the table of noise that a velocity takes.
    pub drift: f64,
}

impl Default for Localization {
    fn default() -> Self {
        Self { particles: 1000, interval: 0.01, drift: 0.02 }
    }
}

/// The sensor that a record is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its sensor's name, with its number in the input")]
pub enum Kind {
    Odometer = 1,
    Gyroscope = 2,
    Accelerometer = 3,
    Gps = 4,
}

impl Kind {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Odometer, Self::Gyroscope, Self::Accelerometer, Self::Gps];

    /// The kind that has this number.
    pub fn of(number: f64) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| f64::from(kind as u8) == number)
    }
}

/// A sensor's readings.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Record<T> {
    /// The sensor.
    pub kind: Kind,
    /// The readings d₀…d₂.
    pub vector: [T; 3],
    /// The readings d₆ and d₇, which are a GPS record's spread in x and y.
    pub spread: [T; 2],
}

impl<T: Copy> Record<T> {
    /// The same record in another number type.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Record<U> {
        let Self { kind, vector, spread } = *self;
        Record { kind, vector: vector.map(&convert), spread: spread.map(&convert) }
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LocalizationOutput<T> {
    /// The particle that each is copied from.
    pub parents: Vec<u32>,
    /// The particles after the last record.
    pub particles: Vec<[T; PARTICLE_LENGTH]>,
    /// Their mean after each record.
    pub means: Vec<[T; PARTICLE_LENGTH]>,
}

impl<T> LocalizationOutput<T> {
    /// An answer from its parts.
    pub fn new(
        parents: Vec<u32>,
        particles: Vec<[T; PARTICLE_LENGTH]>,
        means: Vec<[T; PARTICLE_LENGTH]>,
    ) -> Self {
        Self { parents, particles, means }
    }
}

impl<T: Real> From<LocalizationOutput<T>> for Arrays {
    fn from(output: LocalizationOutput<T>) -> Self {
        Self::from([
            named(PARENTS, Array1::from(output.parents)),
            named(PARTICLES, Array2::from(output.particles)),
            named(MEANS, Array2::from(output.means)),
        ])
    }
}

impl Task for Localization {
    const NAME: &'static str = "localization";
    type Data<T: Real> = Vec<Record<T>>;
    type Output<T: Real> = LocalizationOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Vec<Record<T>>, Refusal> {
        let (kinds, readings) = (input.array::<u32, Ix1>(KINDS)?, input.array::<T, Ix2>(READINGS)?);
        if kinds.is_empty() || readings.dim() != (kinds.len(), RECORD_LENGTH) {
            let rule = format!("there must be records, each with {RECORD_LENGTH} readings");
            return Err(Refusal::new(rule));
        }
        let records = kinds.iter().zip(readings.rows()).zip(1..).map(|((&kind, d), number)| {
            let refuse = |cause: String| Refusal::new(format!("record {number} has {cause}"));
            let kind = Kind::of(kind.into()).ok_or_else(|| refuse(format!("no kind {kind}")))?;
            let most = if kind == Kind::Gyroscope { FASTEST_TURN } else { LARGEST_READING };
            if let Some(past) = d.iter().map(|value| value.widen()).find(|value| value.abs() > most)
            {
                return Err(refuse(format!("the reading {past:e}, past the limit of {most:e}")));
            }
            Ok(Record { kind, vector: [d[0], d[1], d[2]], spread: [d[6], d[7]] })
        });
        records.collect()
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    /// The rounding of `f32` decides σ.
    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F32
    }

    /// Most of the original's work finds σ again, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let ([records], particles) = (shapes.axes(KINDS).unwrap_or_default(), self.particles);
        let output_elements = PARTICLE_LENGTH as f64 * (records as f64 + particles as f64);
        Cost { output_elements, working_elements: 4.0 * output_elements, ..Cost::default() }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("particles", self.particles, 1..=MOST_PARTICLES)?;
        ensure_within("interval", self.interval, 0.0001..=1.0)?;
        ensure_within("drift", self.drift, 0.0..=1000.0)?;
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let records = Self::decode::<f64>(&input.rounded(Precision::F64))?;
        Ok(Box::new(judge::LocalizationJudge::new(self, &records)))
    }
}
