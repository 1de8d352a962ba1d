//! Each frame's best Gaussians, with a frame in each lane.
//!
//! One pass scores every Gaussian, and keeps each lane's four best scores by minima and maxima alone. A second
//! finds whose they are.

use std::array::from_fn;

use cortexbench_core::Real;
use cortexbench_core::sphinx::{CEPSTRA, GAUSSIANS, Gaussian, KEPT, STREAMS, Shortlist};
use cortexbench_simd::{Cpu, Float, Kernel, MAX_LANES, Simd, Team, Vector};

use super::features::{BATCH, Cepstra, REACH};

/// With s = √precision, a Gaussian's score is its peak less the sum of (mean·s − z·s)², which is two
/// multiply-adds for each term.
struct Scaled<T> {
    peak: T,
    /// Each term's mean·s and s.
    terms: [[T; 2]; CEPSTRA],
}

/// Each stream's Gaussians.
pub(super) struct Codebooks<T>([Vec<Scaled<T>>; STREAMS]);

impl<T: Real + Float> Codebooks<T> {
    pub(super) fn new(gaussians: &[Vec<Gaussian<T>>; STREAMS]) -> Self {
        let scaled = |Gaussian { peak, means, precisions, .. }: &Gaussian<T>| {
            let scales = precisions.map(|own| own.widen().sqrt());
            Scaled {
                peak: *peak,
                terms: from_fn(|i| [means[i].widen() * scales[i], scales[i]].map(T::of)),
            }
        };
        Self(gaussians.each_ref().map(|stream| stream.iter().map(scaled).collect()))
    }

    pub(super) fn shortlists(
        &self,
        cpu: Cpu,
        team: &mut Team<'_>,
        cepstra: &Cepstra<T>,
    ) -> Vec<[Shortlist; STREAMS]> {
        let mut frames =
            vec![[Shortlist::default(); STREAMS]; cepstra.frames.next_multiple_of(BATCH)];
        team.for_each(frames.chunks_mut(BATCH).enumerate(), |(number, shortlists)| {
            cpu.run(Batch {
                codebooks: self,
                rows: &cepstra.rows,
                first: number * BATCH,
                shortlists,
            });
        });
        frames.truncate(cepstra.frames);
        frames
    }
}

struct Batch<'a, T> {
    codebooks: &'a Codebooks<T>,
    rows: &'a [Vec<T>; CEPSTRA],
    first: usize,
    shortlists: &'a mut [[Shortlist; STREAMS]],
}

impl<T: Real + Float> Kernel<T> for Batch<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let mut scores = [simd.splat(T::zero()); GAUSSIANS];
        for (offset, frames) in (0..).step_by(S::LANES).zip(self.shortlists.chunks_mut(S::LANES)) {
            for (stream, gaussians) in self.codebooks.0.iter().enumerate() {
                let z = stream_of(simd, self.rows, self.first + offset, stream);
                let best = score(simd, gaussians, &z, &mut scores);
                for (frame, own) in frames.iter_mut().zip(identify::<T, S>(&scores, best)) {
                    frame[stream] =
                        Shortlist::new(own.map(|(score, number)| (score.widen(), number)));
                }
            }
        }
    }
}

/// One stream of the features of the frames from `first` on.
#[inline(always)]
fn stream_of<T: Real + Float, S: Simd<T>>(
    simd: S,
    rows: &[Vec<T>; CEPSTRA],
    first: usize,
    stream: usize,
) -> [S::Vector; CEPSTRA] {
    let mut z = [simd.splat(T::zero()); CEPSTRA];
    for (z, row) in z.iter_mut().zip(rows) {
        let mut near = [*z; 2 * REACH + 1];
        for (frame, cepstrum) in (first..).zip(&mut near) {
            *cepstrum = simd.load(&row[frame..]);
        }
        let [back_3, back_2, back_1, now, on_1, on_2, on_3] = near;
        *z = [now, on_2 - back_2, (on_3 - back_1) - (on_1 - back_3)][stream];
    }
    z
}

/// Fills in the scores, and returns each lane's best in descending order.
#[inline(always)]
fn score<T: Real + Float, S: Simd<T>>(
    simd: S,
    gaussians: &[Scaled<T>],
    z: &[S::Vector; CEPSTRA],
    scores: &mut [S::Vector; GAUSSIANS],
) -> [S::Vector; KEPT] {
    let mut best = [simd.splat(T::neg_infinity()); KEPT];
    for (gaussian, slot) in gaussians.iter().zip(scores) {
        let mut score = simd.splat(gaussian.peak);
        for (&z, &[centre, scale]) in z.iter().zip(&gaussian.terms) {
            let distance = simd.splat(centre).sub_product(z, simd.splat(scale));
            score = score.sub_product(distance, distance);
        }
        *slot = score;
        for known in &mut best {
            (*known, score) = (known.max(score), known.min(score));
        }
    }
    best
}

/// Gives each lane's best scores with their Gaussians' numbers.
#[inline(always)]
fn identify<T: Real + Float, S: Simd<T>>(
    scores: &[S::Vector; GAUSSIANS],
    best: [S::Vector; KEPT],
) -> [[(T, u8); KEPT]; MAX_LANES] {
    let (mut candidates, mut count) = ([0_u8; GAUSSIANS], 0);
    for (number, score) in scores.iter().enumerate() {
        candidates[count % GAUSSIANS] = number as u8;
        count += usize::from(score.at_least(best[KEPT - 1]) != 0);
    }
    let mut lists = [[(T::zero(), 0); KEPT]; MAX_LANES];
    for (rank, best) in best.into_iter().enumerate() {
        let mut lanes = [T::zero(); MAX_LANES];
        best.store(&mut lanes);
        lists.iter_mut().zip(lanes).for_each(|(list, score)| list[rank].0 = score);
    }
    // A Gaussian takes the best rank that it reaches and that is free, so the lower number wins a tie.
    let mut free = [u32::MAX; KEPT];
    for &number in &candidates[..count] {
        let (mut unplaced, mut placed) = (u32::MAX, 0_u64);
        for rank in 0..KEPT {
            let lanes = scores[usize::from(number)].at_least(best[rank]) & free[rank] & unplaced;
            (free[rank], unplaced) = (free[rank] & !lanes, unplaced & !lanes);
            placed |= u64::from(lanes) << (MAX_LANES * rank);
        }
        while placed != 0 {
            let bit = placed.trailing_zeros() as usize;
            lists[bit % MAX_LANES][bit / MAX_LANES].1 = number;
            placed &= placed - 1;
        }
    }
    lists
}
