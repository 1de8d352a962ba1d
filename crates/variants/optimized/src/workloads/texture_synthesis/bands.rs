//! A *band* is some consecutive rows of a picture, stored column by column as words. The surroundings of any
//! pixel of its middle row are then one run of words, at no more memory than a copy for each row.

use std::hint::select_unpredictable as select;

use cortexbench_core::pictures::Picture;
use cortexbench_simd::{WORD_LANES, WordSimd, Words};

use super::Source;

/// So many candidates are compared together.
pub(super) const BATCH: usize = 4;

/// The sample's band for each valid row. A source's *place* is its row times the sample's width, plus its column.
pub(super) struct Bands {
    words: Vec<u16>,
    width: usize,
    /// The rows of a band.
    pub(super) depth: usize,
    /// This has all its bits set in each word of the surroundings that a cost counts.
    mask: Vec<Words>,
    /// The sum of the squares of those words, for each place.
    squares: Vec<u32>,
}

/// Writes one row of a band.
#[inline(always)]
pub(super) fn interleave(greys: &[u8], band: &mut [u16], row: usize, depth: usize) {
    for (column, &grey) in band.chunks_exact_mut(depth).zip(greys) {
        column[row] = grey.into();
    }
}

/// Keeps the words that the mask has, and returns the sum of their squares.
#[inline(always)]
fn masked<S: WordSimd>(simd: S, words: &[u16], mask: &[Words], kept: &mut [Words]) -> u32 {
    let mut sums = simd.zero_sums();
    let (words, mask) = (&words.as_chunks().0[..kept.len()], &mask[..kept.len()]);
    for ((words, mask), kept) in words.iter().zip(mask).zip(kept) {
        let own = simd.and(simd.load(words), simd.load(mask));
        (*kept, sums) = (simd.words(own), simd.add_products(sums, own, own));
    }
    simd.totals([sums; 4])[0]
}

impl Bands {
    pub(super) fn new(sample: &Picture, reach: usize, depth: usize) -> Self {
        let ((height, width), greys) =
            (sample.dim(), sample.as_slice().expect("the layout is standard"));
        let (count, length) = (height - 2 * reach, width * depth);
        let mut words = vec![0; count * length + WORD_LANES];
        for (top, band) in words.chunks_exact_mut(length).take(count).enumerate() {
            (0..depth).for_each(|row| interleave(&greys[(top + row) * width..], band, row, depth));
        }
        Self { words, width, depth, mask: Vec::new(), squares: vec![0; count * width - 2 * reach] }
    }

    #[inline(always)]
    pub(super) fn set_mask<S: WordSimd>(&mut self, simd: S, mask: &[Words]) {
        if mask != self.mask {
            let mut scratch = mask.to_vec();
            for (place, square) in self.squares.iter_mut().enumerate() {
                *square = masked(simd, &self.words[place * self.depth..], mask, &mut scratch);
            }
            self.mask = mask.to_vec();
        }
    }

    /// Finds the first candidate of least cost, as ‖theirs‖² − 2·theirs·own + ‖own‖². `own` starts with the pixel's
    /// surroundings, and `scratch` is as long as the mask. A length that is known lets them stay in registers.
    #[inline(always)]
    pub(super) fn choose<S: WordSimd>(
        &self,
        simd: S,
        candidates: &[[Source; BATCH]],
        own: &[u16],
        scratch: &mut [Words],
    ) -> Source {
        let mut registers = [[0; WORD_LANES]; 8];
        match scratch.len() {
            1 => self.choose_with(simd, candidates, own, &mut registers[..1]),
            2 => self.choose_with(simd, candidates, own, &mut registers[..2]),
            3 => self.choose_with(simd, candidates, own, &mut registers[..3]),
            5 => self.choose_with(simd, candidates, own, &mut registers[..5]),
            6 => self.choose_with(simd, candidates, own, &mut registers[..6]),
            8 => self.choose_with(simd, candidates, own, &mut registers),
            _ => self.choose_with(simd, candidates, own, scratch),
        }
    }

    #[inline(always)]
    fn choose_with<S: WordSimd>(
        &self,
        simd: S,
        candidates: &[[Source; BATCH]],
        own: &[u16],
        kept: &mut [Words],
    ) -> Source {
        let own_square = masked(simd, own, &self.mask, kept);
        let (words, squares, length) = (&*self.words, &*self.squares, kept.len() * WORD_LANES);
        let (mut least, mut best) = (u32::MAX, &candidates[0][0]);
        for batch in candidates {
            let (mut sums, mut costs) = ([simd.zero_sums(); BATCH], [0; BATCH]);
            for (n, &[row, column]) in batch.iter().enumerate() {
                let place = usize::from(row) * self.width + usize::from(column);
                let theirs = words[place * self.depth..][..length].as_chunks().0;
                for (own, theirs) in kept.iter().zip(theirs) {
                    sums[n] = simd.add_products(sums[n], simd.load(own), simd.load(theirs));
                }
                costs[n] = squares[place].wrapping_add(own_square);
            }
            for (n, dot) in simd.totals(sums).into_iter().enumerate() {
                let cost = costs[n].wrapping_sub(dot << 1);
                (least, best) =
                    (select(cost < least, cost, least), select(cost < least, &batch[n], best));
            }
        }
        *best
    }
}
