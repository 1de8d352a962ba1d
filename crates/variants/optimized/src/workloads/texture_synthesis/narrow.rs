//! An ordinary visit of a row, where the reach is 1. Four candidates of four terms each are too few for
//! vectors, so all of it stays in scalar registers.

use std::hint::select_unpredictable as select;

use cortexbench_core::pictures::Picture;
use itertools::izip;

use super::Source;
use super::canvas::Canvas;
use super::generator::Generator;

/// A pixel of the sample.
#[derive(Clone, Copy)]
struct Pixel {
    /// The grey to its left, and the three above it.
    surroundings: [u8; 4],
    source: Source,
    grey: u8,
    is_valid: bool,
}

pub(super) struct Narrow {
    pixels: Vec<Pixel>,
    width: usize,
}

impl Narrow {
    pub(super) fn new(sample: &Picture) -> Self {
        let (height, width) = sample.dim();
        let pixel = |((y, x), &grey): ((usize, usize), &u8)| {
            let is_valid = (1..height - 1).contains(&y) && (1..width - 1).contains(&x);
            let surroundings = match is_valid {
                true => {
                    [[y, x - 1], [y - 1, x - 1], [y - 1, x], [y - 1, x + 1]].map(|at| sample[at])
                }
                false => [0; 4],
            };
            Pixel {
                surroundings,
                source: [y, x].map(|at| (at as u16).wrapping_sub(1)),
                grey,
                is_valid,
            }
        };
        Self { pixels: sample.indexed_iter().map(pixel).collect(), width }
    }

    #[inline(always)]
    fn place(&self, [row, column]: Source) -> usize {
        (usize::from(row) + 1) * self.width + usize::from(column) + 1
    }

    pub(super) fn visit(&self, canvas: &mut Canvas<'_>, generator: &mut Generator, y: usize) {
        let (start, above, length) =
            (canvas.start(y), canvas.start(y + canvas.height - 1), canvas.width + 2);
        let [rows, columns] = canvas.sources.each_ref().map(|plane| &plane[above..][..length]);
        // These are the sources below those of the row above, and its greys.
        let downs = Vec::from_iter(
            izip!(rows, columns)
                .map(|(&row, &column)| (self.place([row, column]) + self.width) as u32),
        );
        let greys = canvas.greys[above..][..length].to_vec();
        let mut left = self.place(canvas.sources.each_ref().map(|plane| plane[start]));
        let [rows, columns] = canvas.sources.each_mut().map(|plane| &mut plane[start + 1..]);
        let painted = izip!(rows, columns, &mut canvas.greys[start + 1..]);
        for (downs, greys, (row, column, grey)) in
            izip!(downs.windows(3), greys.windows(3), painted)
        {
            let own = [self.pixels[left].grey, greys[0], greys[1], greys[2]];
            let mut least = u64::MAX;
            let candidates =
                [left + 1, downs[0] as usize + 1, downs[1] as usize, downs[2] as usize - 1];
            for (order, mut place) in (0..).zip(candidates) {
                if !self.pixels[place].is_valid {
                    place = self.place(generator.replace(self.pixels[place].source));
                }
                let pairs = self.pixels[place].surroundings.into_iter().zip(own);
                let cost: i32 = pairs.map(|(a, b)| (i32::from(a) - i32::from(b)).pow(2)).sum();
                // The least of these is the first candidate of least cost, whose place is in its low half.
                let key = (4 * cost as u64 + order) << 32 | place as u64;
                least = select(key < least, key, least);
            }
            left = least as u32 as usize;
            ([*row, *column], *grey) = (self.pixels[left].source, self.pixels[left].grey);
        }
        for x in [0, canvas.width - 1] {
            canvas.paint(start, x, canvas.sources.each_ref().map(|plane| plane[start + 1 + x]));
        }
    }
}
