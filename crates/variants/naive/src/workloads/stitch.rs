//! Square filters, a sort that scans every candidate for each place, and a copy of the list for each corner.

use cortexbench_core::pictures::Picture;
use cortexbench_core::stitch::{
    COVER, LENGTH, REACH, SAMPLES, STEP, Stitch, StitchOutput, TRACE_FLOOR, first_sample,
};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};

use crate::original::{Original, on_pictures};
use crate::pictures::Plane;
use crate::pictures::filter::{self, BINOMIAL, DIFFERENCE, TRIANGLE, product, square};

#[derive(Clone, Copy)]
struct Candidate<T> {
    response: T,
    place: [u32; 2],
}

fn solve<T: Scalar>(
    _: &Stitch,
    image: &Picture,
    call: &mut Call,
) -> Result<StitchOutput<T>, Failure> {
    let (greys, candidates) = call.stage("candidates", || {
        let greys = Plane::<T>::of_greys(image.view());
        let candidates = candidates(&responses(&blur(&greys)));
        (greys, candidates)
    });
    let corners = call.stage("spread", || spread(sorted(&candidates)));
    let descriptors = call.stage("describe", || {
        let smooth = blur(&blur(&greys));
        corners.iter().map(|&corner| descriptor(&smooth, corner)).collect()
    });
    Ok(StitchOutput::new(corners, descriptors))
}

fn blur<T: Scalar>(source: &Plane<T>) -> Plane<T> {
    square(source, &BINOMIAL, &BINOMIAL)
}

fn responses<T: Scalar>(blurred: &Plane<T>) -> Plane<T> {
    let (x, y) = (&square(blurred, &[1.0], &DIFFERENCE), &square(blurred, &DIFFERENCE, &[1.0]));
    let [a, b, c] =
        [[x, x], [x, y], [y, y]].map(|[p, q]| square(&product(p, q), &TRIANGLE, &TRIANGLE));
    let (_function, mut responses) = (T::function("responses"), Plane::zeros(a.size()));
    for n in T::each("re.L1", 0..a.cells.len()) {
        let (a, b, c) = (a.cells[n], b.cells[n], c.cells[n]);
        responses.cells[n] = (a * c - b * b) / (a + c + T::of(TRACE_FLOOR));
    }
    responses
}

/// The positive local maxima, column by column.
#[inline(never)]
fn candidates<T: Scalar>(responses: &Plane<T>) -> Vec<Candidate<T>> {
    let (_function, [height, width]) = (T::function("maxima"), responses.size());
    let mut candidates = Vec::new();
    for x in T::each("ma.L1", 0..width) {
        for y in T::each("ma.L1.1", 0..height) {
            let mut largest = T::ZERO;
            for row in y.saturating_sub(1)..height.min(y + 2) {
                for column in x.saturating_sub(1)..width.min(x + 2) {
                    if responses[[row, column]] > largest {
                        largest = responses[[row, column]];
                    }
                }
            }
            if largest > T::ZERO && responses[[y, x]] == largest {
                candidates.push(Candidate { response: largest, place: [x as u32, y as u32] });
            }
        }
    }
    candidates
}

/// Each place takes the first of the largest responses that are left.
#[inline(never)]
fn sorted<T: Scalar>(candidates: &[Candidate<T>]) -> Vec<Candidate<T>> {
    let _function = T::function("sort");
    let mut left = Vec::from_iter(candidates.iter().map(|candidate| candidate.response));
    let mut sorted = Vec::new();
    for _ in T::each("so.L1", 0..left.len()) {
        let (mut best, mut largest) = (0, T::ZERO);
        for n in T::each("so.L1.1", 0..left.len()) {
            if left[n] > largest {
                (best, largest) = (n, left[n]);
            }
        }
        left[best] = T::ZERO;
        sorted.push(candidates[best]);
    }
    sorted
}

/// Keeps the strongest that is left, and copies those that it does not cover, until none is left.
#[inline(never)]
fn spread<T: Scalar>(mut left: Vec<Candidate<T>>) -> Vec<[u32; 2]> {
    let (_function, mut corners) = (T::function("spread"), Vec::new());
    while let Some((&Candidate { response, place: [x, y] }, rest)) = left.split_first() {
        corners.push([x, y]);
        let mut uncovered = Vec::with_capacity(rest.len());
        for other in T::each("sp.L1", rest.iter()) {
            let square = |a: u32, b: u32| (a.abs_diff(b) as usize).pow(2);
            let is_near = square(x, other.place[0]) + square(y, other.place[1]) <= REACH * REACH;
            if !(is_near && T::of(COVER) * response >= other.response) {
                uncovered.push(*other);
            }
        }
        left = uncovered;
    }
    corners
}

fn descriptor<T: Scalar>(smooth: &Plane<T>, [x, y]: [u32; 2]) -> [T; LENGTH] {
    let _function = T::function("describe");
    let (left, top) =
        (first_sample(x as usize, smooth.width), first_sample(y as usize, smooth.height));
    let samples: [T; LENGTH] =
        std::array::from_fn(|n| smooth[[STEP * (top + n % SAMPLES), STEP * (left + n / SAMPLES)]]);
    let mean = |terms: [T; LENGTH]| terms.into_iter().sum::<T>() / T::of(LENGTH as f64);
    let centre = mean(samples);
    let centred = samples.map(|sample| sample - centre);
    let sigma = mean(centred.map(|sample| sample * sample)).sqrt();
    centred.map(|sample| if sigma > T::ZERO { sample / sigma } else { T::ZERO })
}

impl Original for Stitch {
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
