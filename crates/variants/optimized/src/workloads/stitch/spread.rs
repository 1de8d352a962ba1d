//! Keeps each candidate that no kept one covers.
//!
//! A rank holds the responses with one exponent and four leading bits, which differ by less than a
//! sixteenth. So none covers another of its rank, and the order within a rank does not matter.

use cortexbench_core::stitch::{COVER, REACH};
use cortexbench_simd::{Float, Kernel, Simd};

use crate::pictures::Discs;

/// The side of the grid's cells.
const CELL: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Candidate<T> {
    pub(super) response: T,
    pub(super) place: [u32; 2],
}

impl<T: Float> Candidate<T> {
    #[inline(always)]
    fn rank(&self) -> usize {
        (self.response.widened().to_bits() >> 48) as usize
    }
}

/// A band's candidates, sorted by rank.
pub(super) struct Ranked<T> {
    candidates: Vec<Candidate<T>>,
    lowest: usize,
    /// Where each rank starts, from the lowest, and where the last ends.
    starts: Vec<u32>,
}

impl<T> Default for Ranked<T> {
    fn default() -> Self {
        Self { candidates: Vec::new(), lowest: usize::MAX, starts: Vec::new() }
    }
}

impl<T: Float> Ranked<T> {
    pub(super) fn new(unsorted: &[Candidate<T>]) -> Self {
        let ranks = unsorted.iter().map(Candidate::rank);
        let Some((lowest, highest)) = ranks.clone().min().zip(ranks.clone().max()) else {
            return Self::default();
        };
        let mut starts = vec![0; highest - lowest + 2];
        ranks.for_each(|rank| starts[rank - lowest] += 1);
        (1..starts.len()).for_each(|n| starts[n] += starts[n - 1]);
        let mut candidates = unsorted.to_vec();
        for candidate in unsorted {
            let start = &mut starts[candidate.rank() - lowest];
            *start -= 1;
            candidates[*start as usize] = *candidate;
        }
        Self { candidates, lowest, starts }
    }

    #[inline(always)]
    fn of_rank(&self, rank: usize) -> &[Candidate<T>] {
        match rank.checked_sub(self.lowest).and_then(|n| self.starts.get(n..n + 2)) {
            Some(&[start, end]) => &self.candidates[start as usize..end as usize],
            _ => &[],
        }
    }
}

pub(super) struct Spread<'a, T> {
    pub(super) bands: &'a [Ranked<T>],
    pub(super) size: [usize; 2],
}

impl<T: Float> Kernel<T> for Spread<'_, T> {
    /// The corners, from the strongest down.
    type Output = Vec<[u32; 2]>;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> Vec<[u32; 2]> {
        let filled = self.bands.iter().filter(|band| !band.candidates.is_empty());
        let lowest = filled.clone().map(|band| band.lowest).min().unwrap_or(0);
        let end = filled.map(|band| band.lowest + band.starts.len()).max().unwrap_or(0);
        let (mut discs, mut corners, mut kept) =
            (Discs::new(self.size, REACH, CELL), Vec::new(), Vec::new());
        for rank in (lowest..end).rev() {
            for band in self.bands {
                for candidate in band.of_rank(rank) {
                    if !discs.cover(simd, candidate.place, candidate.response) {
                        kept.push(*candidate);
                    }
                }
            }
            kept.sort_unstable_by_key(|kept| (!kept.response.widened().to_bits(), kept.place));
            for Candidate { response, place } in kept.drain(..) {
                discs.add(place, T::nearest(COVER) * response);
                corners.push(place);
            }
        }
        corners
    }
}
