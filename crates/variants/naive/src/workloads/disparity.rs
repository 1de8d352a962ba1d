//! Five passes over the whole pair for each shift, with window sums from an integral image.

use cortexbench_core::disparity::{Disparity, DisparityOutput, NO_MATCH};
use cortexbench_core::frames::Frames;
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::{Array2, ArrayView2, Axis};

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;

fn solve<T: Scalar>(
    job: &Disparity,
    frames: &Frames,
    call: &mut Call,
) -> Result<DisparityOutput, Failure> {
    let (_, height, width) = frames.dim();
    let best = call.stage("match", || {
        let [left, right] =
            [0, 1].map(|k| padded::<T>(frames.index_axis(Axis(0), k), job.window / 2));
        let [mut moved, mut squares, mut integral] = [(); 3].map(|()| Plane::zeros(left.size()));
        let mut costs = Plane::zeros([height, width]);
        let mut least = Plane::filled([height, width], T::of(NO_MATCH.into()));
        let mut best = Plane::filled([height, width], job.shifts as u32);
        for shift in 0..job.shifts {
            move_right(&right, shift, &mut moved);
            square_differences(&left, &moved, &mut squares);
            integrate(&squares, &mut integral);
            sum_windows(&integral, job.window, &mut costs);
            keep_least(&costs, shift as u32, &mut least, &mut best);
        }
        best
    });
    Ok(DisparityOutput(Array2::from_shape_vec((height, width), best.cells)?))
}

fn padded<T: Scalar>(greys: ArrayView2<'_, u8>, margin: usize) -> Plane<T> {
    let mut padded = Plane::zeros([greys.nrows() + 2 * margin, greys.ncols() + 2 * margin]);
    for ((y, x), &grey) in greys.indexed_iter() {
        padded[[y + margin, x + margin]] = T::of(grey.into());
    }
    padded
}

#[inline(never)]
fn move_right<T: Scalar>(source: &Plane<T>, shift: usize, moved: &mut Plane<T>) {
    let _function = T::function("shift");
    moved.cells.fill(T::ZERO);
    let rows =
        moved.cells.chunks_exact_mut(source.width).zip(source.cells.chunks_exact(source.width));
    for (moved, source) in T::each("sh.L1", rows) {
        for x in T::each("sh.L1.1", shift..source.len()) {
            moved[x] = source[x - shift];
        }
    }
}

#[inline(never)]
fn square_differences<T: Scalar>(left: &Plane<T>, right: &Plane<T>, squares: &mut Plane<T>) {
    let _function = T::function("differences");
    let [height, width] = left.size();
    let (left, right) = (left.labelled("di.m1"), right.labelled("di.m2"));
    let mut squares = squares.labelled_mut("di.m3");
    for y in T::each("di.L1", 0..height) {
        for x in T::each("di.L1.1", 0..width) {
            let difference = left.get(y, x) - right.get(y, x);
            squares.set(y, x, T::statement("D1", difference * difference));
        }
    }
}

/// Takes running sums down each column, and then along each row.
#[inline(never)]
fn integrate<T: Scalar>(source: &Plane<T>, sums: &mut Plane<T>) {
    let _function = T::function("integral");
    let [height, width] = source.size();
    sums.cells[..width].copy_from_slice(&source.cells[..width]);
    let (source, mut sums) = (source.labelled("in.m1"), sums.labelled_mut("in.m2"));
    for y in T::each("in.L1", 1..height) {
        for x in T::each("in.L1.1", 0..width) {
            sums.set(y, x, T::statement("D2", sums.get(y - 1, x) + source.get(y, x)));
        }
    }
    for (y, mut sums) in T::each("in.L2", sums.rows(0..height)) {
        for x in T::each("in.L2.1", 1..width) {
            sums.set(y, x, T::statement("D3", sums.get(y, x - 1) + sums.get(y, x)));
        }
    }
}

/// It walks down the columns, as the original does.
#[inline(never)]
fn sum_windows<T: Scalar>(integral: &Plane<T>, w: usize, costs: &mut Plane<T>) {
    let _function = T::function("windows");
    let [height, width] = costs.size();
    let (sums, mut costs) = (integral.labelled("wi.m1"), costs.labelled_mut("wi.m2"));
    for x in T::each("wi.L1", 0..width) {
        let rows = costs.rows(0..height).zip(sums.rows_from(1).zip(sums.rows_from(w)));
        for ((y, mut costs), ((top, upper), (bottom, lower))) in T::each("wi.L1.1", rows) {
            let diagonal = lower.get(bottom, x + w) + upper.get(top, x + 1);
            let cost = diagonal - upper.get(top, x + w) - lower.get(bottom, x + 1);
            costs.set(y, x, T::statement("D4", cost));
        }
    }
}

#[inline(never)]
fn keep_least<T: Scalar>(
    costs: &Plane<T>,
    shift: u32,
    least: &mut Plane<T>,
    best: &mut Plane<u32>,
) {
    let _function = T::function("least");
    let pixels = costs.cells.iter().zip(&mut least.cells).zip(&mut best.cells);
    for ((&cost, least), best) in T::each("le.L1", pixels) {
        if cost < *least {
            (*least, *best) = (cost, shift);
        }
    }
}

impl Original for Disparity {
    const SOURCES: &[Source] = &[Source { file: file!(), text: include_str!("disparity.rs") }];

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

#[cfg(test)]
mod tests {
    use ndarray::Array3;

    use super::*;

    /// At `cif` the integral image rounds, and the original's answer is no longer the exact one.
    #[test]
    fn in_f32_it_has_the_originals_rounding() {
        let Some(data) = std::env::var_os("CORTEXBENCH_TEST_DATA") else {
            assert!(
                std::env::var_os("CI").is_none(),
                "CI is set, and this needs CORTEXBENCH_TEST_DATA"
            );
            return eprintln!("skipped: it needs CORTEXBENCH_TEST_DATA");
        };
        let folder =
            std::path::Path::new(&data).join("cortexsuite/vision/benchmarks/disparity/data/cif");
        let pair =
            ["1.bmp", "2.bmp"].map(|name| image::open(folder.join(name)).unwrap().into_rgb8());
        let frames =
            Array3::from_shape_fn((2, 288, 352), |(k, y, x)| pair[k][(x as u32, y as u32)][1]);
        let expected = std::fs::read_to_string(folder.join("expected_C.txt")).unwrap();
        let expected: Vec<u32> =
            expected.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let differing = [solve::<f32>, solve::<f64>].map(|solve| {
            let map =
                solve(&Disparity::default(), &frames.to_shared(), &mut Call::new(1)).unwrap().0;
            assert_eq!(map.len(), expected.len());
            map.iter().zip(&expected).filter(|(own, original)| own != original).count()
        });
        assert_eq!(differing, [0, 1889]);
    }
}
