//! Smooths whole levels, and searches copies of D and −D that are in column order.

use cortexbench_core::pictures::Picture;
use cortexbench_core::sift::{
    CANDIDATE_THRESHOLD, EDGE_RATIO, Keypoint, LEVELS, Sift, SiftOutput, THRESHOLD, is_site,
    octaves, taps,
};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;
use crate::pictures::filter::{self, ACROSS, DOWN, plain};

fn solve<T: Scalar>(_: &Sift, image: &Picture, call: &mut Call) -> Result<SiftOutput<T>, Failure> {
    let mut first = call.stage("smooth", || smooth(&doubled::<T>(image), 0));
    let mut keypoints = Vec::new();
    for octave in 0..octaves(image.dim().into()) {
        let differences;
        (differences, first) = call.stage("smooth", || build_octave(first));
        call.stage("search", || {
            for sign in [T::ONE, -T::ONE] {
                let sites = maxima(&in_column_order(&differences, sign), differences[0].size());
                keypoints.extend(
                    sites.into_iter().filter_map(|site| refine(&differences, octave, site)),
                );
            }
        });
    }
    Ok(SiftOutput(keypoints))
}

/// Scales the greys to 0…1, and puts the means of the nearest pixels between them.
fn doubled<T: Scalar>(image: &Picture) -> Plane<T> {
    let _function = T::function("double");
    let (low, high) = image.fold((u8::MAX, 0), |(low, high), &v| (v.min(low), v.max(high)));
    let (low, range) = (T::of(low.into()), T::of((high - low).max(1).into()));
    let mut scaled = Plane::<T>::of_greys(image.view());
    for grey in T::each("do.L1", scaled.cells.iter_mut()) {
        *grey = (*grey - low) / range;
    }
    let mut doubled = Plane::zeros(scaled.size().map(|side| 2 * side));
    for y in T::each("do.L2", 0..doubled.height - 1) {
        for x in T::each("do.L2.1", 0..doubled.width - 1) {
            let along = |row: usize| scaled[[row, x / 2]] + scaled[[row, x.div_ceil(2)]];
            doubled[[y, x]] = (along(y / 2) + along(y.div_ceil(2))) * T::of(0.25);
        }
    }
    doubled
}

fn smooth<T: Scalar>(source: &Plane<T>, level: usize) -> Plane<T> {
    let (_function, taps) = (T::function("smooth"), taps(level));
    plain(&plain(source, &taps, ACROSS), &taps, DOWN)
}

/// From an octave's G₀, makes its differences and the next octave's G₀.
fn build_octave<T: Scalar>(mut level: Plane<T>) -> (Vec<Plane<T>>, Plane<T>) {
    let mut half = Plane::zeros(level.size().map(|side| side.div_ceil(2)));
    let mut differences = Vec::new();
    for l in 1..LEVELS {
        let (next, _function) = (smooth(&level, l), T::function("subtract"));
        let mut difference = Plane::zeros(level.size());
        for n in T::each("su.L1", 0..level.cells.len()) {
            difference.cells[n] = next.cells[n] - level.cells[n];
        }
        differences.push(difference);
        level = next;
        if l == 3 {
            for (y, x) in ndarray::indices((half.height, half.width)) {
                half[[y, x]] = level[[2 * y, 2 * x]];
            }
        }
    }
    (differences, half)
}

fn in_column_order<T: Scalar>(differences: &[Plane<T>], sign: T) -> Vec<T> {
    let (_function, [rows, columns]) = (T::function("copy"), differences[0].size());
    let mut copy = vec![T::ZERO; differences.len() * rows * columns];
    for (l, difference) in T::each("co.L1", differences.iter().enumerate()) {
        for x in T::each("co.L1.1", 0..columns) {
            for y in T::each("co.L1.1.1", 0..rows) {
                copy[(l * columns + x) * rows + y] = sign * difference[[y, x]];
            }
        }
    }
    copy
}

/// The l, x and y of each sample that is large enough, and above its 26 neighbours.
#[inline(never)]
fn maxima<T: Scalar>(samples: &[T], [rows, columns]: [usize; 2]) -> Vec<[usize; 3]> {
    let _function = T::function("maxima");
    let place = |l: usize, x: usize, y: usize| (l * columns + x) * rows + y;
    let cube = (0..27).filter(|&n| n != 13).map(|n| place(n / 9, n / 3 % 3, n % 3));
    let (cube, mut sites) = (Vec::from_iter(cube), Vec::new());
    for l in T::each("ma.L1", 1..LEVELS - 2) {
        for x in T::each("ma.L1.1", 1..columns - 1) {
            for y in T::each("ma.L1.1.1", 1..rows - 1) {
                let (value, corner) = (samples[place(l, x, y)], place(l - 1, x - 1, y - 1));
                if value >= T::of(CANDIDATE_THRESHOLD)
                    && cube.iter().all(|&neighbour| value > samples[corner + neighbour])
                    && is_site([rows, columns], [l, x, y])
                {
                    sites.push([l, x, y]);
                }
            }
        }
    }
    sites
}

/// The original never solves its linear system, so the offset is minus the gradient.
fn refine<T: Scalar>(
    differences: &[Plane<T>],
    octave: usize,
    [l, x, y]: [usize; 3],
) -> Option<Keypoint<T>> {
    let _function = T::function("refine");
    let (own, half) = (&differences[l], T::of(0.5));
    let value = own[[y, x]];
    let ends = [
        [own[[y, x - 1]], own[[y, x + 1]]],
        [own[[y - 1, x]], own[[y + 1, x]]],
        [differences[l - 1][[y, x]], differences[l + 1][[y, x]]],
    ];
    let offset = ends.map(|[before, after]| half * (before - after));
    let [a, c, _] = ends.map(|[before, after]| before + after - (value + value));
    let rising = own[[y + 1, x + 1]] + own[[y - 1, x - 1]];
    let b = T::of(0.25) * (rising - own[[y - 1, x + 1]] - own[[y + 1, x - 1]]);
    let refined = value - half * offset.iter().map(|&by| by * by).sum();
    let is_round = T::of(EDGE_RATIO) * (a * c - b * b) > (a + c) * (a + c);
    let site = [octave, l, x, y].map(|index| index as u32);
    (refined.abs() > T::of(THRESHOLD) && is_round).then_some(Keypoint { site, value, offset })
}

impl Original for Sift {
    const SOURCES: &[Source] = &[filter::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_pictures(self, input, solve::<T>)
    }
}
