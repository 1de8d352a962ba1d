//! The scale space again in `f64`, and the sites that could be keypoints within a tolerance.

use std::collections::HashMap;
use std::ops::Range;

use ndarray::{Axis, concatenate, s};
use rayon::prelude::*;

use super::{CANDIDATE_THRESHOLD, EDGE_RATIO, LEVELS, THRESHOLD, is_site, octaves, taps};
use crate::pictures::Picture;
use crate::pictures::filter::{Plane, both_ways};
use crate::stopping::heed;

/// An octave is built in bands of so many rows, so that its levels are never held whole.
const BAND: usize = 384;
/// The rows beyond a band that its levels depend on, which the taps' reaches add up to.
const MARGIN: usize = 50;

/// A site that passes the tests when they are eased.
pub(super) struct Site {
    /// Its value, and then its offset.
    pub(super) numbers: [f64; 4],
    /// Whether it also passes when they are tightened.
    pub(super) is_sure: bool,
}

type Sites = Vec<([usize; 4], Site)>;

/// Each such site, under its o, l, x and y.
pub(super) fn sites(image: &Picture, tolerance: f64) -> HashMap<[usize; 4], Site> {
    let (mut base, mut sites) = (doubled(image), HashMap::new());
    for octave in 0..octaves(image.dim().into()) {
        let tops = (0..base.nrows()).into_par_iter().step_by(BAND);
        let bands =
            tops.map(|top| band(&base, octave, top..base.nrows().min(top + BAND), tolerance));
        let (found, halves): (Vec<Sites>, Vec<Plane>) = bands.unzip();
        sites.extend(found.into_iter().flatten());
        let halves = Vec::from_iter(halves.iter().map(|half| half.view()));
        base = concatenate(Axis(0), &halves).expect("the bands have one width");
    }
    sites
}

fn doubled(image: &Picture) -> Plane {
    let (low, high) = image.fold((u8::MAX, 0), |(low, high), &v| (v.min(low), v.max(high)));
    let (height, width) = (2 * image.nrows(), 2 * image.ncols());
    Plane::from_shape_fn((height, width), |(y, x)| {
        if y + 1 == height || x + 1 == width || low == high {
            return 0.0;
        }
        let along =
            |row| [x / 2, x.div_ceil(2)].map(|column| f64::from(image[[row, column]] - low));
        let sum: f64 = [y / 2, y.div_ceil(2)].map(along).as_flattened().iter().sum();
        sum / 4.0 / f64::from(high - low)
    })
}

/// The sites in some rows of an octave, and those rows' share of the next octave.
fn band(base: &Plane, octave: usize, rows: Range<usize>, tolerance: f64) -> (Sites, Plane) {
    let top = rows.start.saturating_sub(MARGIN);
    let mut level = base.slice(s![top..base.nrows().min(rows.end + MARGIN), ..]).to_owned();
    if octave == 0 {
        level = both_ways(&level, &taps(0));
    }
    let (mut differences, mut half) = (Vec::new(), Plane::default((0, 0)));
    for l in 1..LEVELS {
        let next = both_ways(&level, &taps(l));
        differences.push(&next - &level);
        level = next;
        if l == 3 {
            let even = level.slice(s![rows.start - top..rows.end - top;2, ..;2]);
            half = even.as_standard_layout().into_owned();
        }
    }
    let mut sites = Vec::new();
    for (l, y) in (1..=3).flat_map(|l| rows.clone().map(move |y| (l, y))) {
        heed();
        let values = differences[l].row(y - top).into_iter().enumerate();
        let strong = values.filter(|(_, value)| value.abs() >= CANDIDATE_THRESHOLD - tolerance);
        for (x, _) in strong.filter(|&(x, _)| is_site(base.dim().into(), [l, x, y])) {
            let at = |[i, j, k]: [usize; 3]| differences[l + k - 1][[y + j - 1 - top, x + i - 1]];
            sites.extend(examine(at, tolerance).map(|site| ([octave, l, x, y], site)));
        }
    }
    (sites, half)
}

/// `at` gives D in the cube around a site, by x, y and l from 0 to 2.
fn examine(at: impl Fn([usize; 3]) -> f64, tolerance: f64) -> Option<Site> {
    let value = at([1; 3]);
    // This is the least amount by which a test on values is passed.
    let mut slack = value.abs() - CANDIDATE_THRESHOLD;
    for n in (0..27).filter(|&n| n != 13) {
        slack = slack.min(value.signum() * (value - at([n % 3, n / 3 % 3, n / 9])));
        if slack < -tolerance {
            return None;
        }
    }
    let ends = [[[0, 1, 1], [2, 1, 1]], [[1, 0, 1], [1, 2, 1]], [[1, 1, 0], [1, 1, 2]]];
    let ends = ends.map(|pair| pair.map(&at));
    let [x, y, l] = ends.map(|[before, after]| (before - after) / 2.0);
    let [a, c, _] = ends.map(|[before, after]| before + after - 2.0 * value);
    let b = (at([2, 2, 1]) + at([0, 0, 1]) - at([2, 0, 1]) - at([0, 2, 1])) / 4.0;
    let slack = slack.min((value - (x * x + y * y + l * l) / 2.0).abs() - THRESHOLD);
    let roundness = EDGE_RATIO * (a * c - b * b) - (a + c) * (a + c);
    let passes = |by: f64| slack > by && roundness > 32.0 * by * (a + c).abs();
    passes(-tolerance).then(|| Site { numbers: [value, x, y, l], is_sure: passes(tolerance) })
}
