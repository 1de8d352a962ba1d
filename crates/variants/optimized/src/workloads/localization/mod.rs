//! σ is found once. It has few distinct values, so a resampling reads only those particles, the *survivors*.
//!
//! Every attitude is turned, since each turns by its own angle. A velocity or a position is only read if it
//! is a survivor's, or after the last resampling, so it is only found then. Both are linear in what a particle
//! inherits and in its noise, so their means follow from the means of those.
//!
//! A record takes about a microsecond and needs the last one's survivors, so there are no threads.

mod attitudes;
mod group;
mod parents;
mod rotation;
mod rows;
#[cfg(test)]
mod tests;

use cortexbench_core::localization::{
    ATTITUDE, GRAVITY, JITTER, Kind, Localization, LocalizationOutput, PARTICLE_LENGTH, POSITION,
    Record, VELOCITY,
};
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Kernel, Simd};
use itertools::Itertools;

use self::attitudes::Attitudes;
use self::group::{Group, Kick};
use self::parents::Parents;
use self::rows::Rows;

type Particle = [f32; PARTICLE_LENGTH];

#[expect(clippy::ptr_arg, reason = "a solver takes its task's data")]
pub(crate) fn solve(
    job: &Localization,
    records: &Vec<Record<f32>>,
    call: &mut Call,
) -> Result<LocalizationOutput<f32>, Failure> {
    Ok(filter(&Engine::new()?, job, records, call))
}

fn filter(
    engine: &Engine,
    job: &Localization,
    records: &[Record<f32>],
    call: &mut Call,
) -> LocalizationOutput<f32> {
    let (parents, cloud) = call.stage("prepare", || {
        let parents = engine.cpu().run(Parents { count: job.particles });
        let cloud = Cloud::new(&parents);
        (parents, cloud)
    });
    let (particles, means) =
        call.stage("filter", || engine.cpu().run(Filter { job, records, cloud }));
    LocalizationOutput::new(parents, particles, means)
}

struct Cloud {
    attitudes: Attitudes,
    survivors: Group,
    everyone: Group,
    /// The share of all particles that are copies of each survivor.
    shares: Rows<1>,
    /// What each survivor hands down.
    heritage: Rows<PARTICLE_LENGTH>,
    mean: Particle,
    mean_noise: [f32; 3],
}

impl Cloud {
    fn new(parents: &[u32]) -> Self {
        let (copies, survivors): (Vec<_>, Vec<_>) =
            parents.iter().map(|&parent| parent as usize).dedup_with_count().unzip();
        let places =
            copies.iter().enumerate().flat_map(|(place, &n)| std::iter::repeat_n(place, n));
        let everyone = Group::of_everyone(places.collect());
        Self {
            heritage: Rows::zeros(survivors.len()),
            shares: Rows::from_fn(copies.len(), |_, place| {
                copies[place] as f32 / parents.len() as f32
            }),
            survivors: everyone.select(survivors),
            attitudes: Attitudes::new(copies),
            mean: everyone.numbers.means(),
            mean_noise: everyone.noise.means(),
            everyone,
        }
    }

    #[inline(always)]
    fn resample<S: Simd<f32>>(&mut self, simd: S, kick: Option<Kick>, is_last: bool) {
        self.survivors.read_attitudes(&self.attitudes);
        self.survivors.bequeath(simd, kick, &mut self.heritage);
        self.survivors.inherit(simd, &self.heritage, kick);
        if is_last {
            self.everyone.read_attitudes(&self.attitudes);
            self.everyone.inherit(simd, &self.heritage, kick);
        }
        self.mean = self.heritage.weighted_sums(simd, &self.shares);
        if let Some(Kick { reading, interval, drift }) = kick {
            let up = self.attitudes.mean_up(simd);
            for (c, noise) in self.mean_noise.into_iter().enumerate() {
                self.mean[VELOCITY][c] += (reading[c] + GRAVITY * up[c]) * interval + drift * noise;
                self.mean[POSITION][c] += JITTER * noise;
            }
        }
        self.attitudes.inherit(simd, &self.heritage);
    }
}

struct Filter<'a> {
    job: &'a Localization,
    records: &'a [Record<f32>],
    cloud: Cloud,
}

impl Kernel<f32> for Filter<'_> {
    /// The last particles, and the mean after each record.
    type Output = (Vec<Particle>, Vec<Particle>);

    #[inline(always)]
    fn run<S: Simd<f32>>(self, simd: S) -> Self::Output {
        let Self { job, records, mut cloud } = self;
        let (interval, drift) = (job.interval as f32, job.drift as f32);
        let last_resampling = records.iter().rposition(|record| record.kind != Kind::Gyroscope);
        let (mut means, mut is_placed) = (Vec::with_capacity(records.len()), false);
        cloud.attitudes.start(simd);
        for (t, record @ &Record { kind, vector: reading, .. }) in records.iter().enumerate() {
            let resamplings = match kind {
                Kind::Gyroscope => {
                    let mean = cloud.attitudes.turn(simd, &cloud.everyone.noise, reading, interval);
                    cloud.mean[ATTITUDE].copy_from_slice(&mean);
                    0
                }
                Kind::Odometer | Kind::Accelerometer => 1,
                Kind::Gps if is_placed => 2,
                Kind::Gps => {
                    cloud.survivors.place(record);
                    1
                }
            };
            let kick = (kind == Kind::Accelerometer).then_some(Kick { reading, interval, drift });
            for _ in 0..resamplings {
                cloud.resample(simd, kick, last_resampling == Some(t));
            }
            is_placed |= matches!(kind, Kind::Accelerometer | Kind::Gps);
            means.push(cloud.mean);
        }
        cloud.everyone.read_attitudes(&cloud.attitudes);
        ((0..job.particles).map(|j| cloud.everyone.numbers.column(j)).collect(), means)
    }
}
