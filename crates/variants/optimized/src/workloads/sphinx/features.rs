//! The cepstra, with a frame in each lane, so that no step moves a number between lanes.
//!
//! A frame's 512 reals are taken as 256 complex numbers zₙ = x₂ₙ + i·x₂ₙ₊₁. With Z as their transform and
//! w = e^(−2πi/512), twice the frame's own is (Zₖ + Z̄₂₅₆₋ₖ) − i·wᵏ·(Zₖ − Z̄₂₅₆₋ₖ).

use std::array::from_fn;

use cortexbench_core::Real;
use cortexbench_core::sphinx::{
    CEPSTRA, EMPHASIS, EMPTY_FILTER_LOG, FILTERS, FRAME_LENGTH, FRAME_SHIFT, FrontEnd,
    TRANSFORM_LENGTH, frame_count,
};
use cortexbench_simd::{Cpu, Float, Kernel, MAX_LANES, Simd, Team, Vector};

/// The frames of one task.
pub(super) const BATCH: usize = MAX_LANES;
/// The differences in time reach so many frames to each side.
pub(super) const REACH: usize = 3;

const POINTS: usize = TRANSFORM_LENGTH / 2;
/// The filters end at 4 kHz, so they use no bin from this one on.
const BINS: usize = TRANSFORM_LENGTH / 4;
/// A batch's frames cover so many shifts.
const SHIFTS: usize = BATCH + FRAME_LENGTH / FRAME_SHIFT;

type Complex<V> = [V; 2];

pub(super) struct Cepstra<T> {
    pub(super) frames: usize,
    /// Each cepstrum less its mean. The first frame is repeated [`REACH`] times before the rest, and the last is
    /// repeated for as many beyond a whole batch.
    pub(super) rows: [Vec<T>; CEPSTRA],
}

pub(super) fn cepstra<T: Real + Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    front_end: &FrontEnd<T>,
    audio: &[T],
) -> Cepstra<T> {
    let frames = frame_count(audio.len());
    let mut batches = vec![[[T::zero(); BATCH]; CEPSTRA]; frames.div_ceil(BATCH)];
    team.for_each(batches.iter_mut().enumerate(), |(number, cepstra)| {
        cpu.run(Batch { front_end, audio, start: number * BATCH * FRAME_SHIFT, cepstra });
    });
    let row = |i: usize| {
        let mut row = vec![batches[0][i][0]; REACH];
        batches.iter().for_each(|batch| row.extend(batch[i]));
        row.truncate(REACH + frames);
        let mean = T::of(row[REACH..].iter().map(|own| own.widen()).sum::<f64>() / frames as f64);
        row.resize(batches.len() * BATCH + 2 * REACH, row[row.len() - 1]);
        row.iter_mut().for_each(|own| *own -= mean);
        row
    };
    Cepstra { frames, rows: from_fn(row) }
}

struct Batch<'a, T> {
    front_end: &'a FrontEnd<T>,
    audio: &'a [T],
    /// The first sample of its first frame.
    start: usize,
    cepstra: &'a mut [[T; BATCH]; CEPSTRA],
}

impl<T: Real + Float> Kernel<T> for Batch<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let (samples, zero) = (self.emphasised(), simd.splat(T::zero()));
        let mut points = [[zero; 2]; POINTS];
        for first in (0..BATCH).step_by(S::LANES) {
            window(simd, &self.front_end.window, &samples, first, points.as_flattened_mut());
            transform(simd, &self.front_end.twiddles, &mut points);
            let logs = filter_logs(simd, self.front_end, &points);
            for (cepstrum, cosines) in self.cepstra.iter_mut().zip(&self.front_end.cosines) {
                let mut sum = zero;
                for (log, &cosine) in logs.iter().zip(cosines) {
                    sum = sum.add_product(simd.load(log), simd.splat(cosine));
                }
                sum.store(&mut cepstrum[first..]);
            }
        }
    }
}

impl<T: Real + Float> Batch<'_, T> {
    /// Row i has sample i of each shift, so the like samples of successive frames lie together.
    #[inline(always)]
    fn emphasised(&self) -> [[T; SHIFTS]; FRAME_SHIFT] {
        let (mut values, own) = ([T::zero(); SHIFTS * FRAME_SHIFT], &self.audio[self.start..]);
        let emphasis = T::of(EMPHASIS);
        values[0] = own[0] - self.audio[..self.start].last().map_or(T::zero(), |&x| emphasis * x);
        for ((value, &sample), &before) in values[1..].iter_mut().zip(&own[1..]).zip(own) {
            *value = sample - emphasis * before;
        }
        let mut rows = [[T::zero(); SHIFTS]; FRAME_SHIFT];
        for (i, row) in rows.iter_mut().enumerate() {
            for (shift, slot) in row.iter_mut().enumerate() {
                *slot = values[shift * FRAME_SHIFT + i];
            }
        }
        rows
    }
}

/// The first value is taken off before the mean is, so that a constant frame becomes exactly zero.
#[inline(always)]
fn window<T: Real + Float, S: Simd<T>>(
    simd: S,
    weights: &[T],
    samples: &[[T; SHIFTS]; FRAME_SHIFT],
    first: usize,
    values: &mut [S::Vector],
) {
    let (origin, zero) = (simd.load(&samples[0][first..]), simd.splat(T::zero()));
    let (values, padding) = values.split_at_mut(FRAME_LENGTH);
    let mut sums = [zero; 2];
    for (shift, values) in values.chunks_mut(FRAME_SHIFT).enumerate() {
        for (pair, rows) in values.as_chunks_mut::<2>().0.iter_mut().zip(samples.as_chunks::<2>().0)
        {
            for n in 0..2 {
                pair[n] = simd.load(&rows[n][first + shift..]) - origin;
                sums[n] = sums[n] + pair[n];
            }
        }
    }
    let mean = (sums[0] + sums[1]) / simd.splat(T::of(FRAME_LENGTH as f64));
    for (value, &weight) in values.iter_mut().zip(weights) {
        *value = (*value - mean) * simd.splat(weight);
    }
    padding.fill(zero);
}

#[inline(always)]
fn times<T: Copy, S: Simd<T>>(
    simd: S,
    [re, im]: Complex<S::Vector>,
    by: [T; 2],
) -> Complex<S::Vector> {
    let [c, s] = [simd.splat(by[0]), simd.splat(by[1])];
    [(re * c).sub_product(im, s), (im * c).add_product(re, s)]
}

#[inline(always)]
fn sum_and_difference<T, V: Vector<T>>(a: Complex<V>, b: Complex<V>) -> [Complex<V>; 2] {
    [[a[0] + b[0], a[1] + b[1]], [a[0] - b[0], a[1] - b[1]]]
}

/// Four passes of radix 4, decimating in frequency. Point k ends at k with its digits in base 4 reversed.
#[inline(always)]
fn transform<T: Copy, S: Simd<T>>(
    simd: S,
    twiddles: &[[T; 2]],
    points: &mut [Complex<S::Vector>; POINTS],
) {
    for quarter in [64, 16, 4, 1] {
        for k in 0..quarter {
            let turn = k * TRANSFORM_LENGTH / (4 * quarter);
            let turns = [twiddles[turn], twiddles[2 * turn], twiddles[3 * turn]];
            for group in points.chunks_exact_mut(4 * quarter) {
                let places = [k, k + quarter, k + 2 * quarter, k + 3 * quarter];
                let [even, even_rest] = sum_and_difference(group[places[0]], group[places[2]]);
                let [odd, [re, im]] = sum_and_difference(group[places[1]], group[places[3]]);
                let [first, third] = sum_and_difference(even, odd);
                let second = [even_rest[0] + im, even_rest[1] - re];
                let fourth = [even_rest[0] - im, even_rest[1] + re];
                group[places[0]] = first;
                for (n, point) in [second, third, fourth].into_iter().enumerate() {
                    group[places[n + 1]] =
                        if quarter == 1 { point } else { times(simd, point, turns[n]) };
                }
            }
        }
    }
}

#[inline(always)]
fn filter_logs<T: Real + Float, S: Simd<T>>(
    simd: S,
    front_end: &FrontEnd<T>,
    points: &[Complex<S::Vector>; POINTS],
) -> [[T; MAX_LANES]; FILTERS] {
    let place = |k: usize| (k & 3) << 6 | (k & 12) << 2 | (k >> 2 & 12) | (k >> 6 & 3);
    let zero = simd.splat(T::zero());
    let mut powers = [zero; BINS];
    for (k, power) in powers.iter_mut().enumerate().skip(1) {
        let (own, mirror) = (points[place(k)], points[place(POINTS - k)]);
        let odd = times(simd, [own[1] + mirror[1], mirror[0] - own[0]], front_end.twiddles[k]);
        let [re, im] = [own[0] + mirror[0] + odd[0], own[1] - mirror[1] + odd[1]];
        *power = (re * re).add_product(im, im);
    }
    let mut logs = [[T::zero(); MAX_LANES]; FILTERS];
    for (log, filter) in logs.iter_mut().zip(&front_end.filters) {
        let mut sum = zero;
        for (&power, &weight) in powers[filter.first_bin..].iter().zip(&filter.weights) {
            sum = sum.add_product(power, simd.splat(weight));
        }
        (sum * simd.splat(T::of(0.25))).store(log);
    }
    for power in logs.iter_mut().flat_map(|own| &mut own[..S::LANES]) {
        *power = if *power > T::zero() { power.ln() } else { T::of(EMPTY_FILTER_LOG) };
    }
    logs
}
