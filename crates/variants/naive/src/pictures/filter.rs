//! SD-VBS's filters, which sum one output at a time.
//!
//! A pass with 2h + 1 taps k gives Σᵢ kᵢ·A[x + i − h]. A plain pass takes A as zero outside. A ringed
//! pass leaves the outer h rows and columns of its result at zero.

use cortexbench_probe::{Labelled, Scalar, Source};

use super::Plane;

pub(crate) const SOURCE: Source = Source { file: file!(), text: include_str!("filter.rs") };

pub(crate) const BINOMIAL: [f64; 5] = [0.0625, 0.25, 0.375, 0.25, 0.0625];
pub(crate) const TRIANGLE: [f64; 3] = [0.25, 0.5, 0.25];
/// This gives minus the gradient.
pub(crate) const DIFFERENCE: [f64; 3] = [0.5, 0.0, -0.5];

/// The rows and the columns from one tap to the next.
type Direction = [usize; 2];

pub(crate) const ACROSS: Direction = [0, 1];
pub(crate) const DOWN: Direction = [1, 0];

fn converted<T: Scalar>(taps: &[f64]) -> Vec<T> {
    taps.iter().map(|&tap| T::of(tap)).collect()
}

#[inline(never)]
pub(crate) fn ringed<T: Scalar>(
    source: &Plane<T>,
    taps: &[f64],
    [down, across]: Direction,
) -> Plane<T> {
    let (mut sums, reach, count) = (Plane::zeros(source.size()), taps.len() / 2, taps.len());
    let taps = Labelled::new("ri.m1", converted::<T>(taps), count);
    let (pixels, rows) = (source.labelled("ri.m2"), sums.cells.chunks_exact_mut(source.width));
    for (y, row) in T::each("ri.L1", rows.enumerate().take(source.height - reach).skip(reach)) {
        for (x, cell) in T::each("ri.L1.1", row[reach..source.width - reach].iter_mut().enumerate())
        {
            let (top, left) = (y - reach * down, x + reach - reach * across);
            let mut sum = T::ZERO.named("ri.s1");
            for i in T::each("ri.L1.1.1", 0..count) {
                let pixel = pixels.get(top + i * down, left + i * across);
                sum = T::statement("F1", sum + taps.get(0, i) * pixel);
            }
            *cell = sum;
        }
    }
    sums
}

pub(crate) fn blur<T: Scalar>(source: &Plane<T>) -> Plane<T> {
    let _function = T::function("blur");
    ringed(&ringed(source, &BINOMIAL, ACROSS), &BINOMIAL, DOWN)
}

#[inline(never)]
pub(crate) fn plain<T: Scalar>(
    source: &Plane<T>,
    taps: &[f64],
    [down, across]: Direction,
) -> Plane<T> {
    let (mut sums, reach, count) = (Plane::zeros(source.size()), taps.len() / 2, taps.len());
    let taps = Labelled::new("pl.m1", converted::<T>(taps), count);
    let (pixels, side) = (source.labelled("pl.m2"), down * source.height + across * source.width);
    for y in T::each("pl.L1", 0..source.height) {
        for x in T::each("pl.L1.1", 0..source.width) {
            let (at, mut sum) = (down * y + across * x, T::ZERO);
            sum = sum.named("pl.s1");
            for i in T::each("pl.L1.1.1", reach.saturating_sub(at)..count.min(side + reach - at)) {
                let pixel =
                    pixels.get(y + i * down - reach * down, x + i * across - reach * across);
                sum = T::statement("F2", sum + taps.get(0, i) * pixel);
            }
            sums[[y, x]] = sum;
        }
    }
    sums
}

/// Two plain passes as one square of taps, with a test of the bounds for each.
#[inline(never)]
pub(crate) fn square<T: Scalar>(source: &Plane<T>, down: &[f64], across: &[f64]) -> Plane<T> {
    let _function = T::function("convolve");
    let products = down.iter().flat_map(|p| across.iter().map(move |q| T::of(p * q)));
    let taps = Labelled::new("sq.m1", Vec::from_iter(products), across.len());
    let (mut sums, pixels) = (Plane::zeros(source.size()), source.labelled("sq.m2"));
    let mut cells = sums.labelled_mut("sq.m3");
    for y in T::each("sq.L1", 0..source.height) {
        for x in T::each("sq.L1.1", 0..source.width) {
            for i in T::each("sq.L1.1.1", 0..down.len()) {
                let row = (y + i).wrapping_sub(down.len() / 2);
                for j in T::each("sq.L1.1.1.1", 0..across.len()) {
                    let column = (x + j).wrapping_sub(across.len() / 2);
                    if row < source.height && column < source.width {
                        let term = taps.get(i, j) * pixels.get(row, column);
                        cells.set(y, x, T::statement("F3", cells.get(y, x) + term));
                    }
                }
            }
        }
    }
    sums
}

/// The product of two pictures, pixel by pixel.
pub(crate) fn product<T: Scalar>(a: &Plane<T>, b: &Plane<T>) -> Plane<T> {
    let _function = T::function("multiply");
    let mut products = Plane::zeros(a.size());
    for n in T::each("mu.L1", 0..a.cells.len()) {
        products.cells[n] = a.cells[n] * b.cells[n];
    }
    products
}
