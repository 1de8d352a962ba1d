//! The gap of every edge, and the orders in which the two jobs take them.

use cortexbench_core::multi_ncut::DIRECTIONS;
use cortexbench_core::pictures::Picture;
use cortexbench_simd::{Cpu, WORD_LANES, WordKernel, WordSimd};
use itertools::izip;

use crate::bits::set_bits;
use crate::pictures::Blur;

/// This marks a slot whose other end is outside the picture. No gap is above 255².
const ABSENT: u16 = u16::MAX;
/// The blur is zero within so many pixels of a border.
const RING: isize = 2;
/// So many slots have their bits in one `u64`.
const GROUP: usize = 4 * WORD_LANES;

pub(super) struct Edges {
    /// Each slot's gap, and then absent ones up to a whole group.
    gaps: Vec<u16>,
    pub(super) height: usize,
    pub(super) width: usize,
    /// The pixels from one end to the other, in each direction.
    strides: [isize; 4],
}

/// ⌊|a − b|⌋, which is in the low bits of a sum whose unit in the last place is 1.
#[inline(always)]
fn gap(a: f32, b: f32) -> u64 {
    const UNIT_PLACE: f32 = (1 << 23) as f32;
    let difference = (a - b).abs();
    let nearest = difference + UNIT_PLACE;
    u64::from((nearest.to_bits() - u32::from(nearest - UNIT_PLACE > difference)) as u16)
}

impl Edges {
    pub(super) fn new(cpu: Cpu, image: &Picture) -> Self {
        let ((height, width), blur) = (image.dim(), Blur::new(image.view(), RING));
        let mut gaps = vec![ABSENT; (4 * image.len()).next_multiple_of(GROUP)];
        let (mut sums, mut rows) = (vec![0; width + 4], [(); 3].map(|()| vec![0.0_f32; width + 1]));
        cpu.vectorize(
            #[inline(always)]
            || {
                for (y, gaps) in
                    gaps.as_chunks_mut().0.chunks_exact_mut(width).take(height).enumerate()
                {
                    rows.rotate_left(1);
                    let [above, own, below] = &mut rows;
                    blur.row(y as isize + 1, 0, &mut sums, &mut below[..width]);
                    below.iter_mut().for_each(|grey| *grey = *grey * *grey / 65536.0);
                    let absent = u64::from(ABSENT);
                    let outside = if y == 0 {
                        absent << 48
                    } else if y + 1 == height {
                        absent << 16 | absent << 32
                    } else {
                        0
                    };
                    let others = izip!(&own[1..], &*below, &below[1..], &above[1..]);
                    for (gaps, &own, (&a, &b, &c, &d)) in izip!(&mut *gaps, &*own, others) {
                        let all = gap(own, a)
                            | gap(own, b) << 16
                            | gap(own, c) << 32
                            | gap(own, d) << 48
                            | outside;
                        *gaps = [0, 16, 32, 48].map(|shift| (all >> shift) as u16);
                    }
                    gaps[width - 1] = [ABSENT, gaps[width - 1][1], ABSENT, ABSENT];
                }
            },
        );
        let strides = DIRECTIONS.map(|[down, across]| down * width as isize + across);
        Self { gaps, height, width, strides }
    }

    pub(super) fn slots(&self) -> usize {
        4 * self.height * self.width
    }

    #[inline(always)]
    pub(super) fn exists(&self, slot: usize) -> bool {
        self.gaps[slot] != ABSENT
    }

    #[inline(always)]
    pub(super) fn ends(&self, slot: usize) -> [usize; 2] {
        [slot / 4, (slot / 4).wrapping_add_signed(self.strides[slot % 4])]
    }

    #[inline(always)]
    pub(super) fn weight(&self, slot: usize) -> f32 {
        f32::from(self.gaps[slot]).sqrt()
    }

    /// All the edges from the lightest, with ties in the order of their numbers.
    pub(super) fn ascending(&self) -> Vec<u32> {
        let slots = (0..self.slots() as u32).filter(|&slot| self.exists(slot as usize));
        counting_sort(slots, ABSENT.into(), |slot| self.gaps[slot as usize].into())
    }

    /// The edges whose weight is positive and at most k, from the heaviest.
    pub(super) fn descending_from(&self, cpu: Cpu, k: f32) -> Vec<u32> {
        let above = ((k * k).min(f32::from(ABSENT - 2)) as u16) + 1;
        let most = (0..=above).rfind(|&gap| f32::from(gap).sqrt() <= k).unwrap_or(0);
        let mut slots = Vec::new();
        if most > 0 {
            cpu.run_on_words(Light { gaps: &self.gaps, most, slots: &mut slots });
        }
        counting_sort(slots.iter().copied(), most.into(), |slot| {
            (most - self.gaps[slot as usize]).into()
        })
    }

    /// The original's list ends with the last edges by number, in place of as many that have no weight. This is the
    /// slot of the first.
    pub(super) fn first_repeated(&self, cpu: Cpu) -> usize {
        let mut weightless = cpu.vectorize(
            #[inline(always)]
            || self.gaps.iter().map(|&gap| u32::from(gap == 0)).sum::<u32>(),
        );
        let mut slot = self.slots();
        while weightless > 0 {
            slot -= 1;
            weightless -= u32::from(self.exists(slot));
        }
        slot
    }
}

/// Sorts by keys that are below `keys`, and keeps the order of equal ones.
#[inline(always)]
fn counting_sort(
    slots: impl Iterator<Item = u32> + Clone,
    keys: usize,
    key: impl Fn(u32) -> usize,
) -> Vec<u32> {
    let (mut starts, mut total) = (vec![0_u32; keys], 0);
    slots.clone().for_each(|slot| starts[key(slot)] += 1);
    for start in &mut starts {
        (*start, total) = (total, total + *start);
    }
    let mut sorted = vec![0; total as usize];
    for slot in slots {
        let start = &mut starts[key(slot)];
        sorted[*start as usize] = slot;
        *start += 1;
    }
    sorted
}

/// Lists the slots whose gap is from 1 to `most`.
struct Light<'a> {
    gaps: &'a [u16],
    most: u16,
    slots: &'a mut Vec<u32>,
}

impl WordKernel for Light<'_> {
    #[inline(always)]
    fn run<S: WordSimd>(self, simd: S) {
        let (one, span) = (simd.splat(1), simd.splat(self.most - 1));
        for (group, first) in
            self.gaps.as_chunks().0.as_chunks::<4>().0.iter().zip((0..).step_by(GROUP))
        {
            let mut light = [one; 4];
            for (light, gaps) in light.iter_mut().zip(group) {
                *light = simd.at_most(simd.subtract(simd.load(gaps), one), span);
            }
            let [a, b, c, d] = light;
            let bits = u64::from(simd.bits([a, b])) | u64::from(simd.bits([c, d])) << 32;
            self.slots.extend(set_bits(bits).map(|lane| first + lane as u32));
        }
    }
}
