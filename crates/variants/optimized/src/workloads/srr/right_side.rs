//! h = ΣBₖᵀgₖ: each sample goes to its four boxes, and Boxᵀ spreads those.

use cortexbench_core::srr::{SCALE, Warp};
use cortexbench_simd::{Cpu, Float, Team};
use ndarray::{ArrayView3, s};

use super::spread::{Bands, OVERHANG, Spreader, boxes, window_sums};

/// A frame's pixel, or its misfit in the mended job.
pub(super) trait Sample: Copy + Into<f64> + Sync {}

impl Sample for u8 {}
impl Sample for f64 {}

pub(super) fn right_side<T: Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    bands: Bands,
    frames: ArrayView3<'_, impl Sample>,
    warps: &[Warp],
) -> Vec<T> {
    let mut h = vec![T::zero(); bands.pixels()];
    team.for_each(bands.split(&mut h), |(rows, band)| {
        let (mut spreader, mut row) = (Spreader::new(bands), BoxRow::new(frames.view(), warps));
        let mut pixel_rows = band.chunks_exact_mut(bands.width);
        cpu.vectorize(
            #[inline(always)]
            || {
                for y in rows.start as isize - OVERHANG as isize..rows.end as isize {
                    row.fill(y, spreader.next_row());
                    if y >= rows.start as isize
                        && let Some(pixels) = pixel_rows.next()
                    {
                        for (pixel, sum) in
                            pixels.iter_mut().zip(window_sums(spreader.spread_down()))
                        {
                            *pixel = sum;
                        }
                    }
                }
            },
        );
    });
    h
}

/// Sums one row of boxes. A frame's samples fall on every fourth, so the four phases are kept apart.
struct BoxRow<'a, T, S> {
    frames: ArrayView3<'a, S>,
    warps: &'a [Warp],
    samples: Vec<T>,
    /// Each starts one tile before the overhang.
    phases: [Vec<T>; SCALE],
}

impl<'a, T: Float, S: Sample> BoxRow<'a, T, S> {
    fn new(frames: ArrayView3<'a, S>, warps: &'a [Warp]) -> Self {
        let (_, _, width) = frames.dim();
        let phases = std::array::from_fn(|_| vec![T::zero(); width + 2]);
        Self { frames, warps, samples: vec![T::zero(); width], phases }
    }

    #[inline(always)]
    fn fill(&mut self, y: isize, out: &mut [T]) {
        let (scale, height) = (SCALE as isize, self.frames.dim().1 as isize);
        self.phases.iter_mut().for_each(|phase| phase.fill(T::zero()));
        for (k, warp) in self.warps.iter().enumerate() {
            for pair @ [(top, ..), _] in boxes(warp).as_chunks().0 {
                let r = (y - top).div_euclid(scale);
                if (y - top) % scale != 0 || !(0..height).contains(&r) {
                    continue;
                }
                let greys = self.frames.slice(s![k, (r - warp.shifts[0]).clamp(0, height - 1), ..]);
                shift(
                    greys.to_slice().expect("the layout is standard"),
                    warp.shifts[1],
                    &mut self.samples,
                );
                for &(_, x, weight) in pair {
                    let (place, weight) =
                        ((SCALE + OVERHANG).wrapping_add_signed(x), T::nearest(weight));
                    for (sum, &sample) in
                        self.phases[place % SCALE][place / SCALE..].iter_mut().zip(&self.samples)
                    {
                        *sum += weight * sample;
                    }
                }
            }
        }
        let [a, b, c, d] = &self.phases;
        for (tile, &a, &b, &c, &d) in
            itertools::izip!(out.as_chunks_mut().0, &a[1..], &b[1..], &c[1..], &d[1..])
        {
            *tile = [a, b, c, d];
        }
    }
}

/// Moves a row to the right, and repeats the pixel at the edge that it leaves.
#[inline(always)]
fn shift<T: Float>(greys: &[impl Sample], by: isize, out: &mut [T]) {
    let within = |index: isize| index.clamp(0, greys.len() as isize) as usize;
    let (start, end) = (within(by), within(greys.len() as isize + by));
    out[..start].fill(T::nearest(greys[0].into()));
    out[end..].fill(T::nearest(greys[greys.len() - 1].into()));
    for (sample, &grey) in out[start..end].iter_mut().zip(&greys[within(-by)..]) {
        *sample = T::nearest(grey.into());
    }
}
