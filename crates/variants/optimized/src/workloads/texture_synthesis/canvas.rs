//! The result as it grows.

use cortexbench_core::pictures::Picture;
use cortexbench_core::texture_synthesis::{Texture, TextureSynthesis};
use cortexbench_simd::{Cpu, WORD_LANES};
use itertools::izip;
use ndarray::Array2;

use super::Source;
use super::generator::{Generator, Jump};

/// Each row of a plane has r places more at either end, which wrap around. Pixel x is thus at x + r.
pub(super) struct Canvas<'a> {
    /// The sample in row order, from its first valid source on.
    sample: &'a [u8],
    sample_width: usize,
    pub(super) reach: usize,
    pub(super) height: usize,
    pub(super) width: usize,
    /// The sources' rows, and their columns.
    pub(super) sources: [Vec<u16>; 2],
    pub(super) greys: Vec<u8>,
}

impl<'a> Canvas<'a> {
    /// Only the last r rows and columns are read before they are visited, so the other draws are skipped.
    pub(super) fn scattered(
        job: &TextureSynthesis,
        sample: &'a Picture,
        generator: &mut Generator,
    ) -> Self {
        let (r, sample_width) = (job.reach(), sample.ncols());
        let (height, width) = (job.scale * sample.nrows(), job.scale * sample_width);
        // A vector may be read from one place before a row, or from its last.
        let length = 1 + height * (width + 2 * r) + WORD_LANES;
        let mut canvas = Self {
            sample: &sample.as_slice().expect("the layout is standard")[r * sample_width + r..],
            sample_width,
            reach: r,
            height,
            width,
            sources: [vec![0; length], vec![0; length]],
            greys: vec![0; length],
        };
        let unread = Jump::over(width - r);
        for y in 0..height {
            let first = if y + r < height { width - r } else { 0 };
            if first > 0 {
                generator.skip(unread);
            }
            for x in first..width {
                canvas.paint(canvas.start(y), x, generator.draw(false));
            }
        }
        canvas
    }

    /// The place of a row's first entry. The row may be past the last, and then wraps around.
    #[inline(always)]
    pub(super) fn start(&self, y: usize) -> usize {
        1 + y % self.height * (self.width + 2 * self.reach)
    }

    /// The other entry of its row that holds pixel x, if there is one.
    #[inline(always)]
    pub(super) fn twin(&self, x: usize) -> Option<usize> {
        let at = x + self.reach;
        if x < self.reach { Some(at + self.width) } else { at.checked_sub(self.width) }
    }

    /// Gives pixel x of the row at `start` a source, and returns its grey.
    #[inline(always)]
    pub(super) fn paint(&mut self, start: usize, x: usize, [row, column]: Source) -> u8 {
        let grey = self.sample[usize::from(row) * self.sample_width + usize::from(column)];
        let (own, twin) = (x + self.reach, self.twin(x));
        let mut write = |at: usize| {
            (self.sources[0][at], self.sources[1][at], self.greys[at]) = (row, column, grey);
        };
        write(start + own);
        twin.into_iter().for_each(|twin| write(start + twin));
        grey
    }

    pub(super) fn finish(self, cpu: Cpu) -> Texture {
        let (size, r, across) =
            ((self.height, self.width), self.reach as u32, self.sample_width as u32);
        let (mut sources, mut image) =
            (Vec::with_capacity(size.0 * size.1), Vec::with_capacity(size.0 * size.1));
        cpu.vectorize(
            #[inline(always)]
            || {
                for first in (0..self.height).map(|y| self.start(y) + self.reach) {
                    let own = first..first + self.width;
                    let pairs = izip!(&self.sources[0][own.clone()], &self.sources[1][own.clone()]);
                    sources.extend(pairs.map(|(&row, &column)| {
                        (u32::from(row) + r) * across + u32::from(column) + r
                    }));
                    image.extend_from_slice(&self.greys[own]);
                }
            },
        );
        const FULL: &str = "every row was added";
        Texture::new(
            Array2::from_shape_vec(size, sources).expect(FULL),
            Array2::from_shape_vec(size, image).expect(FULL),
        )
    }
}
