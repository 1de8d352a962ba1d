//! The steps that srr and motion add to the original's jobs once their quirks are mended.

use cortexbench_core::Real;
use cortexbench_core::frames::COUNT;
use cortexbench_core::motion::{Alignment, MotionOutput};
use cortexbench_core::srr::{SCALE, SrrData, Warp};
use ndarray::{Array2, Array3, Array4, ArrayView2, Axis, s};

/// What srr's mended job solves for a correction from.
pub struct Start {
    /// Frame 0, enlarged bicubically.
    pub image: Array2<f64>,
    /// Each gₖ − Bₖ·image, or 0 where the sample is not inside.
    pub misfits: Array3<f64>,
    /// The warps without their shifts, which the misfits already have.
    pub warps: Vec<Warp>,
}

impl Start {
    /// `warps` are the mended ones.
    pub fn new<T: Real>(
        SrrData { frames, vectors, .. }: &SrrData<T>,
        mut warps: Vec<Warp>,
    ) -> Self {
        let first = frames.index_axis(Axis(0), 0).mapv(f64::from);
        let wide = enlarge_rows(first.t(), vectors[[0, 0]].widen());
        let image = enlarge_rows(wide.t(), vectors[[0, 1]].widen());
        let (_, height, width) = frames.dim();
        let misfits = Array3::from_shape_fn(frames.dim(), |(k, r, c)| {
            let warp @ Warp { offsets, shifts, .. } = &warps[k];
            if !warp.is_inside([r, c], [height, width]) {
                return 0.0;
            }
            let [down, across] = warp.weights();
            let top = (SCALE * r).wrapping_add_signed(offsets[0]);
            let left = (SCALE * c).wrapping_add_signed(offsets[1]);
            // A window may end one pixel past the image, where its weight is 0.
            let row = |y: usize| -> f64 {
                (left..image.ncols()).zip(across).map(|(x, v)| v * image[[y, x]]).sum()
            };
            let sample: f64 = (top..image.nrows()).zip(down).map(|(y, u)| u * row(y)).sum();
            let grey =
                frames[[k, r.wrapping_add_signed(-shifts[0]), c.wrapping_add_signed(-shifts[1])]];
            f64::from(grey) - sample / (SCALE * SCALE) as f64
        });
        warps.iter_mut().for_each(|warp| warp.shifts = [0; 2]);
        Self { image, misfits, warps }
    }

    /// The answer, from its correction.
    pub fn finish<T: Real>(self, mut correction: Array2<T>) -> Array2<T> {
        correction.zip_mut_with(&self.image, |d, &start| *d = T::of(d.widen() + start));
        correction
    }
}

/// Four rows for each, on Catmull and Rom's spline through rows that were moved by `shift`.
fn enlarge_rows(rows: ArrayView2<'_, f64>, shift: f64) -> Array2<f64> {
    let mut enlarged = Array2::zeros((SCALE * rows.nrows(), rows.ncols()));
    for (y, mut row) in enlarged.rows_mut().into_iter().enumerate() {
        let at = (y as f64 + 0.5) / SCALE as f64 - 0.5 - shift;
        let (t, u) = (at - at.floor(), 1.0 - (at - at.floor()));
        let weights = [
            -t * u * u / 2.0,
            u + t * u * (1.0 - 1.5 * t),
            t + t * u * (1.0 - 1.5 * u),
            -t * t * u / 2.0,
        ];
        for (source, weight) in (at.floor() as isize - 1..).zip(weights) {
            row.scaled_add(weight, &rows.row(source.clamp(0, rows.nrows() as isize - 1) as usize));
        }
    }
    enlarged
}

/// The answer of motion's mended job, from the vectors of the aligned frames' blocks.
pub fn vote<T: Real>(alignment: Alignment, mut blocks: Array4<T>) -> MotionOutput<T> {
    let sign = |direction: usize| if direction == 0 { T::one() } else { -T::one() };
    for ((k, direction, _, axis), component) in blocks.indexed_iter_mut() {
        *component += sign(direction) * T::of(alignment.offsets[[k, axis]] as f64);
    }
    let motion = Array2::from_shape_fn((COUNT, 2), |(k, axis)| {
        let all = blocks.slice(s![k, .., .., axis]);
        let voters =
            all.indexed_iter().filter(|&((direction, n), _)| alignment.votes[[k, direction, n]]);
        let mut values: Vec<T> =
            voters.map(|((direction, _), &value)| sign(direction) * value).collect();
        values.sort_unstable_by(|a, b| b.widen().total_cmp(&a.widen()));
        // Adding 0 turns the −0 of a backward vector into 0.
        values.get(values.len() / 2).map_or(T::zero(), |&median| median + T::zero())
    });
    let mut output = MotionOutput::new(blocks, motion);
    output.votes = Some(alignment.votes);
    output
}
