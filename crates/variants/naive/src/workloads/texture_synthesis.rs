//! Each pixel lists its candidates, drops the repeats by searching that list, and compares every one in full.

use cortexbench_core::pictures::Picture;
use cortexbench_core::task::Input;
use cortexbench_core::texture_synthesis::{
    INCREMENT, MULTIPLIER, STATE_BITS, Texture, TextureSynthesis,
};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::Array2;

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;

/// A row and a column.
type Place = [usize; 2];
/// The rows and the columns of the result around a pixel, which wrap around.
type Surroundings<'a> = [&'a [usize]; 2];

/// Offsets are counted from the top left of a pixel's surroundings, so the pixel itself is at (r, r).
struct Synthesis<T> {
    job: TextureSynthesis,
    sample: Plane<T>,
    result: Plane<T>,
    sources: Plane<Place>,
    state: u64,
    candidates: Vec<Place>,
}

fn solve<T: Scalar>(
    job: &TextureSynthesis,
    sample: &Picture,
    call: &mut Call,
) -> Result<Texture, Failure> {
    let sample = Plane::<T>::of_greys(sample.view());
    let size = sample.size().map(|side| side * job.scale);
    let mut synthesis = Synthesis {
        job: *job,
        sample,
        result: Plane::zeros(size),
        sources: Plane::filled(size, [0; 2]),
        state: 0,
        candidates: Vec::new(),
    };
    call.stage("scatter", || synthesis.scatter());
    call.stage("grow", || synthesis.grow());
    let Synthesis { sample, result, sources, .. } = synthesis;
    let places = sources.cells.iter().map(|[row, column]| (row * sample.width + column) as u32);
    let greys = result.cells.iter().map(|grey| grey.widen() as u8);
    Ok(Texture::new(
        Array2::from_shape_vec(size, places.collect())?,
        Array2::from_shape_vec(size, greys.collect())?,
    ))
}

impl<T: Scalar> Synthesis<T> {
    /// Draws a valid row, for axis 0, or a valid column.
    fn draw(&mut self, axis: usize) -> usize {
        self.state =
            self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % (1 << STATE_BITS);
        let choices = (self.sample.size()[axis] - 2 * self.job.reach()) as u64;
        self.job.reach() + ((self.state * choices) >> STATE_BITS) as usize
    }

    fn copy(&mut self, source: Place, [y, x]: Place) {
        let at = y * self.result.width + x;
        (self.sources.cells[at], self.result.cells[at]) = (source, self.sample[source]);
    }

    fn scatter(&mut self) {
        let _function = T::function("scatter");
        for y in T::each("sc.L1", 0..self.result.height) {
            for x in T::each("sc.L1.1", 0..self.result.width) {
                let column = self.draw(1);
                let row = self.draw(0);
                self.copy([row, column], [y, x]);
            }
        }
    }

    fn grow(&mut self) {
        let (_function, r) = (T::function("grow"), self.job.reach());
        let [wrapped_rows, wrapped_columns] = self
            .result
            .size()
            .map(|side| Vec::from_iter((side - r..2 * side + r).map(|at| at % side)));
        for (y, is_full) in T::each("gr.L1", self.job.visits(self.result.height)) {
            let rows = &wrapped_rows[y..=y + if is_full { 2 * r } else { r }];
            for x in T::each("gr.L1.1", 0..self.result.width) {
                let surroundings = [rows, &wrapped_columns[x..x + 2 * r + 1]];
                self.list_candidates(surroundings);
                let (mut least, mut best) = (T::of(f64::INFINITY), [0; 2]);
                for &candidate in T::each("gr.L1.1.1", self.candidates.iter()) {
                    let cost = self.cost(candidate, surroundings, y, is_full);
                    if cost < least {
                        (least, best) = (cost, candidate);
                    }
                }
                self.copy(best, [y, x]);
            }
        }
    }

    #[inline(never)]
    fn list_candidates(&mut self, [rows, columns]: Surroundings<'_>) {
        let (_function, r) = (T::function("candidates"), self.job.reach());
        self.candidates.clear();
        for (i, &down) in T::each("ca.L1", rows.iter().enumerate().rev()) {
            let length = if i == r { columns.len() / 2 } else { columns.len() };
            for (j, &across) in T::each("ca.L1.1", columns[..length].iter().enumerate()) {
                let source = self.sources[[down, across]];
                let (mut row, mut column) = (source[0] + r - i, source[1] + r - j);
                if column.wrapping_sub(r) >= self.sample.width - 2 * r {
                    (column, row) = (self.draw(1), self.draw(0));
                } else if row.wrapping_sub(r) >= self.sample.height - 2 * r {
                    (row, column) = (self.draw(0), self.draw(1));
                } else if T::each("ca.L1.1.1", self.candidates.iter())
                    .any(|&known| known == [row, column])
                {
                    continue;
                }
                self.candidates.push([row, column]);
            }
        }
    }

    #[inline(never)]
    fn cost(&self, [p, q]: Place, [rows, columns]: Surroundings<'_>, y: usize, is_full: bool) -> T {
        let (_function, r) = (T::function("cost"), self.job.reach());
        let (sample, result) = (self.sample.labelled("co.m1"), self.result.labelled("co.m2"));
        let mut sum = T::ZERO.named("co.s1");
        for (a, &row) in T::each("co.L1", rows.iter().enumerate()) {
            if a > r && !self.job.compares_below(y, a - r, self.result.height) {
                continue;
            }
            let length = if a == r && !is_full { columns.len() / 2 } else { columns.len() };
            for (b, &column) in T::each("co.L1.1", columns[..length].iter().enumerate()) {
                let difference = sample.get(p + a - r, q + b - r) - result.get(row, column);
                sum = T::statement("T1", sum + difference * difference);
            }
        }
        sum
    }
}

impl Original for TextureSynthesis {
    const SOURCES: &[Source] =
        &[Source { file: file!(), text: include_str!("texture_synthesis.rs") }];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f64(solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_pictures(self, input, solve::<T>)
    }
}
