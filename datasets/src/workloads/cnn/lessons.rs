//! The input of training: seeded weights, distorted probes, and the images in a seeded order.

use std::f64::consts::TAU;

use cortexbench_core::ElementType;
use cortexbench_core::cnn::{
    IMAGES, INPUT_SIDE, Image, LABELS, PROBES, WEIGHT_COUNT, WEIGHTS, framed,
};
use cortexbench_core::task::{Input, Shapes};
use itertools::{Itertools, iproduct};
use ndarray::{Array1, Array3, Axis};

use crate::random::SplitMix64;

const IMAGES_PER_PROBE: usize = 120;
/// The smoothing of a probe's random shifts reaches so many cells.
const REACH: usize = 10;
const MIDDLE: f64 = 14.0;

type Field = [[f64; INPUT_SIDE]; INPUT_SIDE];

pub(super) fn shapes(count: usize) -> Shapes {
    let probes = [count.div_ceil(IMAGES_PER_PROBE), INPUT_SIDE, INPUT_SIDE];
    super::inference_shapes(count).with(PROBES, ElementType::F64, &probes)
}

pub(super) fn input(labels: Vec<u8>, images: &Array3<u8>) -> Input {
    let (mut random, count) = (SplitMix64::new(), labels.len());
    let weights = Array1::from_shape_simple_fn(WEIGHT_COUNT, || 0.05 * signed(&mut random));
    let each: &[Image] = images.as_slice().expect("the layout is standard").as_chunks().0;
    let probes = (0..count.div_ceil(IMAGES_PER_PROBE))
        .map(|_| distorted(&each[random.below(count)], &mut random));
    let probes = Array3::from(probes.collect_vec());
    let mut order = (0..count).collect_vec();
    (1..count).rev().for_each(|last| order.swap(last, random.below(last + 1)));
    Input::default()
        .with(WEIGHTS, weights)
        .with(PROBES, probes)
        .with(IMAGES, images.select(Axis(0), &order))
        .with(LABELS, Array1::from_iter(order.iter().map(|&image| labels[image])))
}

fn signed(random: &mut SplitMix64) -> f64 {
    2.0 * random.uniform() - 1.0
}

/// The network's input for an image that is bent by smooth random shifts, stretched and turned.
fn distorted(image: &Image, random: &mut SplitMix64) -> Field {
    let mut shifts = [[[0.0; INPUT_SIDE]; INPUT_SIDE]; 2];
    for (column, row, axis) in iproduct!(0..INPUT_SIDE, 0..INPUT_SIDE, 0..2) {
        shifts[axis][row][column] = signed(random);
    }
    let [across, down] = shifts.map(|field| smoothed(&field));
    let [widening, heightening, turn] = [0.0975, 0.0975, 9.75].map(|most| most * signed(random));
    let ((sine, cosine), input) = (turn.to_radians().sin_cos(), framed(image).collect_vec());
    std::array::from_fn(|row| {
        std::array::from_fn(|column| {
            let (r, c) = (row as f64 - MIDDLE, column as f64 - MIDDLE);
            let y = MIDDLE + r * (2.0 - cosine - heightening) + c * sine - down[row][column];
            let x = MIDDLE + c * (2.0 - cosine - widening) - r * sine - across[row][column];
            (1024.0 * bilinear(&input, y, x) + 0.5).floor() / 1024.0
        })
    })
}

/// A Gaussian of deviation 8 is applied along the rows, and then along the columns.
fn smoothed(field: &Field) -> Field {
    let taps: [f64; REACH + 1] =
        std::array::from_fn(|step| (-((step * step) as f64) / 128.0).exp());
    let along_rows_and_turned = |field: &Field| -> Field {
        std::array::from_fn(|column| {
            let near = column.saturating_sub(REACH)..INPUT_SIDE.min(column + REACH + 1);
            field.map(|row| {
                near.clone().map(|other| taps[column.abs_diff(other)] * row[other]).sum()
            })
        })
    };
    let sums = along_rows_and_turned(&along_rows_and_turned(field));
    sums.map(|row| row.map(|sum| 0.325 * TAU.sqrt() / 8.0 * sum))
}

/// Outside the input, it is the background's 1.
fn bilinear(input: &[f64], y: f64, x: f64) -> f64 {
    let inside = 0.0..(INPUT_SIDE - 1) as f64;
    if !inside.contains(&y) || !inside.contains(&x) {
        return 1.0;
    }
    let between = |a: f64, b: f64, place: f64| a + (b - a) * place.fract();
    let [upper, lower] = [0, 1].map(|below| {
        let left = (y as usize + below) * INPUT_SIDE + x as usize;
        between(input[left], input[left + 1], x)
    });
    between(upper, lower, y)
}
