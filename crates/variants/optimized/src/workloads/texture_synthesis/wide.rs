//! One visit of a row, for any reach.

use std::array::from_fn;

use cortexbench_core::texture_synthesis::TextureSynthesis;
use cortexbench_simd::{WORD_LANES, WordKernel, WordSimd, Words};

use super::Source;
use super::bands::{BATCH, Bands, interleave};
use super::canvas::Canvas;
use super::generator::Generator;
use crate::bits::set_bits;

/// So many stretches have their bits in one `u64`.
const GROUP: usize = 4;

pub(super) struct Visit<'a, 'b> {
    pub(super) job: &'a TextureSynthesis,
    pub(super) bands: &'a mut Bands,
    pub(super) canvas: &'a mut Canvas<'b>,
    pub(super) generator: &'a mut Generator,
    pub(super) y: usize,
    pub(super) is_full: bool,
}

/// Up to a vector's worth of neighbours in one row, in the order in which they propose candidates.
struct Stretch {
    /// The place in the canvas of the first, for the pixel at x = 0.
    start: usize,
    /// The place of the neighbour below that one.
    below: usize,
    /// Each neighbour's rows and columns from the pixel.
    offsets: [Words; 2],
    /// Each of these has a bit for a lane: that it holds a neighbour, and that the one to its left and the one below
    /// it have proposed before it.
    lanes: u32,
    follows_left: u32,
    follows_below: u32,
}

/// Each of these has a bit for a candidate.
#[derive(Default)]
struct Marks {
    /// It needs a cost.
    listed: u64,
    /// It is not valid, and another is drawn.
    drawn: u64,
    /// Its column is valid.
    has_column: u64,
}

impl Marks {
    #[inline(always)]
    fn add(&mut self, stretch: usize, own: Self) {
        self.listed |= own.listed << (stretch * WORD_LANES);
        self.drawn |= own.drawn << (stretch * WORD_LANES);
        self.has_column |= own.has_column << (stretch * WORD_LANES);
    }
}

#[inline(always)]
fn vector<S: WordSimd>(simd: S, words: &[u16], at: usize) -> S::Vector {
    simd.load(words[at..].first_chunk().expect("each plane is padded"))
}

impl Visit<'_, '_> {
    /// The place in the canvas of a row of the surroundings, counted from their top.
    fn start(&self, row: usize) -> usize {
        self.canvas.start(self.y + self.canvas.height + row - self.canvas.reach)
    }

    fn stretches(&self) -> Vec<Stretch> {
        let (r, depth) = (self.canvas.reach, self.bands.depth);
        let length = |row| {
            if row == depth {
                0
            } else if row == r {
                r
            } else {
                2 * r + 1
            }
        };
        let lanes =
            |row, first: usize| (1 << length(row).saturating_sub(first).min(WORD_LANES)) - 1;
        let stretch = |row: usize, first: usize| Stretch {
            start: self.start(row) + first,
            below: self.start(row + 1) + first,
            offsets: [
                [row.wrapping_sub(r) as u16; WORD_LANES],
                from_fn(|lane| (first + lane).wrapping_sub(r) as u16),
            ],
            lanes: lanes(row, first),
            follows_left: !u32::from(first == 0),
            follows_below: lanes(row + 1, first),
        };
        let of_row =
            |row| (0..length(row)).step_by(WORD_LANES).map(move |first| stretch(row, first));
        (0..depth).rev().flat_map(of_row).collect()
    }

    /// All the bits are set in each word of the surroundings that a cost counts.
    fn mask(&self) -> Vec<Words> {
        let (r, depth) = (self.canvas.reach, self.bands.depth);
        let counts = |row: usize, column| match self.is_full {
            true => row <= r || self.job.compares_below(self.y, row - r, self.canvas.height),
            false => row < r || column < r,
        };
        let length = (2 * r + 1) * depth;
        let word =
            |at: usize| if at < length && counts(at % depth, at / depth) { u16::MAX } else { 0 };
        (0..length).step_by(WORD_LANES).map(|first| from_fn(|lane| word(first + lane))).collect()
    }

    fn band(&self) -> Vec<u16> {
        let (depth, length) = (self.bands.depth, self.canvas.width + 2 * self.canvas.reach);
        let mut band = vec![0; length * depth + WORD_LANES];
        for row in 0..depth {
            interleave(&self.canvas.greys[self.start(row)..][..length], &mut band, row, depth);
        }
        band
    }
}

impl Stretch {
    /// Writes the candidates. A valid one that the neighbour to the left or below has proposed needs no cost.
    #[inline(always)]
    fn propose<S: WordSimd>(
        &self,
        simd: S,
        sources: &[Vec<u16>; 2],
        x: usize,
        last: [S::Vector; 2],
        proposed: &mut [Source; WORD_LANES],
    ) -> Marks {
        let ([rows, columns], at, one) = (sources, self.start + x, simd.splat(1));
        let (row, column) = (vector(simd, rows, at), vector(simd, columns, at));
        let continues_left = simd.and(
            simd.equal(vector(simd, rows, at - 1), row),
            simd.equal(vector(simd, columns, at - 1), simd.subtract(column, one)),
        );
        let continues_below = simd.and(
            simd.equal(simd.subtract(vector(simd, rows, self.below + x), one), row),
            simd.equal(vector(simd, columns, self.below + x), column),
        );
        let row = simd.subtract(row, simd.load(&self.offsets[0]));
        let column = simd.subtract(column, simd.load(&self.offsets[1]));
        let valid = simd.bits([simd.at_most(column, last[1]), simd.at_most(row, last[0])]);
        let (has_column, drawn) = (valid & self.lanes, self.lanes & !(valid & valid >> WORD_LANES));
        let repeats = simd.bits([continues_left, continues_below]);
        let repeats = repeats & self.follows_left | repeats >> WORD_LANES & self.follows_below;
        let (rows, columns) = (simd.words(row), simd.words(column));
        for lane in 0..WORD_LANES {
            proposed[lane] = [rows[lane], columns[lane]];
        }
        let listed = self.lanes & !repeats | drawn;
        Marks { listed: listed.into(), drawn: drawn.into(), has_column: has_column.into() }
    }
}

impl WordKernel for Visit<'_, '_> {
    #[inline(always)]
    fn run<S: WordSimd>(self, simd: S) {
        let (stretches, mask, mut band, start) =
            (self.stretches(), self.mask(), self.band(), self.canvas.start(self.y));
        let Self { bands, canvas, generator: shared, .. } = self;
        let (mut generator, r, depth) = (*shared, canvas.reach, bands.depth);
        let last = [
            simd.splat(generator.choices[0] as u16 - 1),
            simd.splat(generator.choices[1] as u16 - 1),
        ];
        let mut proposed = [[[0; 2]; WORD_LANES]; GROUP];
        let (mut candidates, mut scratch) =
            (vec![[0; 2]; (stretches.len() + GROUP) * WORD_LANES], mask.clone());
        bands.set_mask(simd, &mask);
        for x in 0..canvas.width {
            let mut count = 0;
            for group in stretches.chunks(GROUP) {
                let mut marks = Marks::default();
                for (n, stretch) in group.iter().enumerate() {
                    marks.add(n, stretch.propose(simd, &canvas.sources, x, last, &mut proposed[n]));
                }
                let Marks { listed, drawn, has_column } = marks;
                let proposed = proposed.as_flattened_mut();
                for lane in set_bits(drawn) {
                    proposed[lane] = generator.draw(has_column >> lane & 1 == 1);
                }
                for (candidate, lane) in
                    candidates[count..][..proposed.len()].iter_mut().zip(set_bits(listed))
                {
                    *candidate = proposed[lane];
                    count += 1;
                }
            }
            // The last batch is filled with a repeat, which cannot win.
            let repeat = candidates[0];
            candidates[count..][..BATCH].fill(repeat);
            let batches = &candidates.as_chunks().0[..count.div_ceil(BATCH)];
            let best = bands.choose(simd, batches, &band[x * depth..], &mut scratch);
            let grey = canvas.paint(start, x, best).into();
            band[(x + r) * depth + r] = grey;
            canvas.twin(x).into_iter().for_each(|twin| band[twin * depth + r] = grey);
        }
        *shared = generator;
    }
}
